"""One address gives a whole page, or to htmx just the part that changes."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

read_or_post = require_http_methods(["GET", "HEAD", "POST"])


def is_htmx(request: HttpRequest) -> bool:
    """Whether htmx asks for a part. To restore its history, it asks for a whole page."""
    sent = request.META.get
    return sent("HTTP_HX_REQUEST") == "true" and sent("HTTP_HX_HISTORY_RESTORE_REQUEST") != "true"


def page_or_partial(
    request: HttpRequest, page: str, partial: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    return render(request, partial if is_htmx(request) else page, context, status=status)


def go_to(request: HttpRequest, address: str) -> HttpResponse:
    """Send the browser to another page, whether htmx or a plain form asked."""
    return HttpResponseClientRedirect(address) if is_htmx(request) else redirect(address)
