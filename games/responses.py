"""One address gives a whole page, or to htmx just the part that changes."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

read_or_post = require_http_methods(["GET", "HEAD", "POST"])

AFTER_A_LINK = ".,;:!?)]>\"'”’… \u00a0"
"""What a chat app or a copy may take for the end of a link, though it belongs to the sentence."""


class HtmxRequest(HttpRequest):
    """For annotations: any request, once django-htmx's middleware has seen it."""

    htmx: HtmxDetails


def page_or_partial(
    request: HtmxRequest, page: str, partial: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    wants_part = request.htmx and not request.htmx.history_restore_request
    return render(request, partial if wants_part else page, context, status=status)


def go_to(request: HtmxRequest, address: str) -> HttpResponse:
    """Send the browser to another page, whether htmx or a plain form asked."""
    return HttpResponseClientRedirect(address) if request.htmx else redirect(address)
