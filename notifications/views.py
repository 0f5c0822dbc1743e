from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.players.visitors import locked_player
from games.requests import Request
from games.responses import read_or_post

from . import outbox, subscriptions
from .forms import ChoicesForm, SubscribeForm
from .models import Subscription


@read_or_post
def choices(request: Request) -> HttpResponse:
    if not (subscription := subscriptions.of_browser(request)):
        return render(request, "notifications/choices.html")
    form = ChoicesForm(request.POST if request.method == "POST" else None, instance=subscription)
    if not form.is_valid():
        status = 422 if form.errors else 200
        return render(request, "notifications/choices.html", {"form": form}, status=status)
    with locked_player(request):
        # Its service may just have ended it.
        if Subscription.objects.filter(pk=subscription.pk).update(**form.cleaned_data):
            outbox.schedule_reminder(subscription)
    messages.success(request, _("Saved."))
    return redirect("notifications:choices")


@require_POST
def turn_on(request: Request) -> HttpResponse:
    """Only a script comes here, as only a script can subscribe."""
    if not (form := SubscribeForm(request.POST)).is_valid():
        return HttpResponse(next(iter(form.errors.values()))[0], "text/plain", status=422)
    subscriptions.begin(request, **form.cleaned_data)
    return HttpResponse(status=204)


@require_POST
def turn_off(request: Request) -> HttpResponse:
    subscriptions.end(request)
    messages.success(request, _("Notifications are off on this device."))
    return redirect("notifications:choices")
