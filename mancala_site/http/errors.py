"""The error pages."""

import sys

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.choosing.variant_fields import UnknownRulesError
from games.display import words_for
from games.engine import KalahError
from games.errors import TooManyError
from games.playing.fair_play import NoHelpError


def _explain(
    request: HttpRequest, status: int, title: str, message: str, **more: object
) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"error": message}, status=status)
    if getattr(request, "htmx", False):
        return HttpResponse(message, "text/plain; charset=utf-8", status)
    # The theme is the player's. After a fault of ours, the database may be what failed.
    player = getattr(request, "player", None) if status < 500 else None
    context = {"status": status, "title": title, "message": message, "player": player, **more}
    return HttpResponse(render_to_string("error.html", context), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("The request could not be read. Go back and try again.")
    if isinstance(exception, UnknownRulesError):
        message = str(exception)
    elif isinstance(exception, DisallowedHost):
        message = _(
            "This site is not set up for that address. Its owner can add it to MANCALA_HOSTS."
        )
    return _explain(request, 400, _("That did not make sense"), message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, NoHelpError):
        title = _("No peeking just yet")
        response = _explain(request, 403, title, str(exception), guarded=exception.guarded)
        # A board can show only plain words, so it opens this page, which has the link.
        if request.headers.get("HX-Target") == "table":
            response["HX-Redirect"] = request.get_full_path()
        return response
    return _explain(
        request, 403, _("That is not yours"), str(exception) or _("You cannot do that here.")
    )


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if message := _wrong_origin(request):
        return _explain(request, 403, _("The addresses do not match"), message)
    if settings.CSRF_COOKIE_NAME in request.COOKIES:
        message = _("This page is out of date, so nothing was changed. Reload it and try again.")
        return _explain(request, 403, _("Please try again"), message)
    message = _(
        "Your browser is blocking cookies, so your game cannot be kept. "
        "Allow cookies for this site, then reload the page."
    )
    return _explain(request, 403, _("Cookies are blocked"), message)


def _wrong_origin(request: HttpRequest) -> str | None:
    """Say why a form did not seem to come from this site, if so. Reloading would not help."""
    site = f"{request.scheme}://{request.get_host()}"
    origin = request.headers.get("Origin")
    if origin is None and request.is_secure():
        # Django then goes by the Referer, of which the origin is the first three parts.
        origin = "/".join(request.headers.get("Referer", "null").split("/")[:3])
    if origin in (None, site):
        return None
    if origin in ("", "null"):
        return _(
            "Nothing was changed, as your browser or a proxy hid which site this form came from. "
            "The Origin header must reach the site unchanged."
        )
    if origin == f"https://{request.get_host()}":
        return _(
            "Nothing was changed, as this site does not know that its proxy uses HTTPS. "
            "Its owner can set MANCALA_HTTPS=1, and have the proxy send X-Forwarded-Proto."
        )
    return _(
        "Nothing was changed, as this form came from %(origin)s and arrived at %(site)s. "
        "A proxy must pass on the Host and Origin headers unchanged."
    ) % {"origin": origin, "site": site}


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Our views say what is missing. The URL resolver's exception holds its patterns instead.
    said = exception.args[0] if exception.args and isinstance(exception.args[0], str) else ""
    return _explain(
        request, 404, _("This pit is empty"), said or _("There is no page at this address.")
    )


def wrong_method(request: HttpRequest, allowed: str) -> HttpResponse:
    if allowed == "POST":
        message = _("This address belongs to a button, and has no page of its own.")
    else:
        message = _("The request could not be read. Go back and try again.")
    response = _explain(request, 405, _("This pit is empty"), message)
    response["Allow"] = allowed
    return response


def overtaken(request: HttpRequest) -> HttpResponse:
    message = _(
        "Your data was restored or deleted elsewhere at that moment, so nothing was changed."
    )
    return _explain(request, 409, _("Please try again"), message)


def too_large(request: HttpRequest) -> HttpResponse:
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024
    return _explain(
        request,
        413,
        _("That is too big"),
        _("A request may be at most %(limit)s KB.") % {"limit": limit},
    )


def unsupported_rules(request: HttpRequest, error: KalahError) -> HttpResponse:
    return _explain(request, 400, _("That cannot be analysed"), words_for(error))


def too_many(request: HttpRequest, error: TooManyError) -> HttpResponse:
    response = _explain(request, 429, _("One moment, please"), str(error))
    response["Retry-After"] = error.retry_after
    if request.method == "GET":
        response["Refresh"] = error.retry_after
    return response


def unavailable(request: HttpRequest) -> HttpResponse:
    message = _("We cannot reach the saved games just now. Yours is safe. Try again in a moment.")
    response = _explain(request, 503, _("Back in a moment"), message)
    response["Retry-After"] = 5
    response["Mancala-Page"] = "1"  # The service worker replaces a proxy's 503, but not this.
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    # A database error in a middleware, such as the session's, arrives here.
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        return unavailable(request)
    message = _("Something went wrong on our side. Your game is safe. Please try again.")
    return _explain(request, 500, _("We dropped the seeds"), message)
