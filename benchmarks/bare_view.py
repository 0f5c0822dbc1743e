"""The yardstick: two reads and a write."""

from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils import timezone

from games.models import Allowance
from mancala_site import urls


def bare(request: HttpRequest, key: str) -> HttpResponse:
    Allowance.objects.get_or_create(key=key, defaults={"expires_at": timezone.now()})
    row = Allowance.objects.get(key=key)
    Allowance.objects.filter(key=key).update(used=F("used") + 1)
    return HttpResponse(str(row.used))


# The server looks up some of the site's addresses as it starts.
urlpatterns = [path("<key>", bare), *urls.urlpatterns]
