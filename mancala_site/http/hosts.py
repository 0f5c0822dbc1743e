"""One name for the site. A browser keeps a cookie for each name, and would be a player for each."""

import re

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect

from .middleware import Handler

_NAME_AND_PORT = re.compile(r"([a-z0-9.-]+?|\[[0-9a-f:.]+\])\.?(:[0-9]{1,5})?")
_NO_NAME = re.compile(r"localhost|[0-9.]+|\[.*\]")
_FOR_PROGRAMS = ("/api/", "/static/", "/service-worker.js")


def to_first_host(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not (host := _better_host(request)):
            return get_response(request)
        scheme = "https" if settings.HTTPS else request.scheme
        # It depends on a cookie, and the owner may yet choose another first host.
        return HttpResponsePermanentRedirect(
            f"{scheme}://{host}{request.get_full_path()}", headers={"Cache-Control": "no-store"}
        )

    return middleware


def _better_host(request: HttpRequest) -> str | None:
    # A form would fail at another name, and a health check must be answered by this very server.
    if not settings.FIRST_HOST or request.method not in ("GET", "HEAD"):
        return None
    if request.path == "/healthz" or not request.path.startswith("/"):
        return None
    asked = _NAME_AND_PORT.fullmatch(request.headers.get("Host", "").lower())
    if not asked or asked[0] == (better := settings.FIRST_HOST + (asked[2] or "")):
        return None
    return None if _is_configured(request) and _must_stay(request, asked[1]) else better


def _is_configured(request: HttpRequest) -> bool:
    try:
        request.get_host()
    except DisallowedHost:
        return False
    return True


def _must_stay(request: HttpRequest, name: str) -> bool:
    """Whether moving would cost a player their games, or break a page or program that works."""
    return bool(
        settings.SESSION_COOKIE_NAME in request.COOKIES
        or "HX-Request" in request.headers
        or request.path.startswith(_FOR_PROGRAMS)
        or _NO_NAME.fullmatch(name)
    )
