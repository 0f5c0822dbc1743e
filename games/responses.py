"""One address gives a whole page, or to htmx just the part that changes."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

read_or_post = require_http_methods(["GET", "HEAD", "POST"])


def is_htmx(request: HttpRequest) -> bool:
    details = HtmxDetails(request)
    return bool(details) and not details.history_restore_request


def page_or_partial(
    request: HttpRequest, page: str, partial: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    return render(request, partial if is_htmx(request) else page, context, status=status)


def go_to(request: HttpRequest, address: str) -> HttpResponse:
    """Send the browser to another page, whether htmx or a plain form asked."""
    return HttpResponseClientRedirect(address) if is_htmx(request) else redirect(address)
