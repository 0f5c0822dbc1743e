"""One address gives a whole page, or to htmx just the part that changes."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from .requests import Request

read_or_post = require_http_methods(["GET", "HEAD", "POST"])


def page_or_partial(
    request: Request, page: str, partial: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    wants_part = request.htmx and not request.htmx.history_restore_request
    return render(request, partial if wants_part else page, context, status=status)


def go_to(request: Request, address: str) -> HttpResponse:
    """Send the browser to another page, whether htmx or a plain form asked."""
    return HttpResponseClientRedirect(address) if request.htmx else redirect(address)
