"""What happens to every request."""

import ipaddress
import logging
import time
from collections.abc import Callable

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotAllowed
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers

from games.engine import UnsupportedRulesError
from games.errors import StaleError, TooManyError
from mancala_site.ops import logs

from . import errors

logger = logging.getLogger(__name__)

Handler = Callable[[HttpRequest], HttpResponse]

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def behind_proxy(get_response: Handler) -> Handler:
    """Take the client's address from X-Forwarded-For, as far back as trusted proxies wrote it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if settings.TRUSTED_PROXIES:
            address = request.META.get("REMOTE_ADDR", "")
            if not _is_trusted(address):
                request.META.pop("HTTP_X_FORWARDED_PROTO", None)
            earlier = request.META.get("HTTP_X_FORWARDED_FOR", "").replace(",", " ").split()
            while earlier and _is_trusted(address):
                address = earlier.pop()
            request.META["REMOTE_ADDR"] = address
        return get_response(request)

    return middleware


def _is_trusted(address: str) -> bool:
    try:
        return any(ipaddress.ip_address(address) in net for net in settings.TRUSTED_PROXIES)
    except ValueError:
        return False


def access_log(get_response: Handler) -> Handler:
    """Log the route's pattern, which holds nothing that a visitor typed or should keep private."""

    def middleware(request: HttpRequest) -> HttpResponse:
        began = time.perf_counter()
        response = get_response(request)
        took = (time.perf_counter() - began) * 1000
        # Polls that found nothing new would drown everything else.
        level = logging.DEBUG if response.status_code == 204 else logging.INFO
        logger.log(level, "%s %d %.0f ms", logs.describe(request), response.status_code, took)
        return response

    return middleware


def page_headers(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Django's own debug pages have inline styles.
        if not (settings.DEBUG and response.status_code >= 400):
            response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
        # One address gives a page or a partial, and Back must show neither a bare nor an old board.
        patch_vary_headers(response, ["HX-Request"])
        response.setdefault("Cache-Control", "no-store")
        return response

    return middleware


class Compression(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        # A download of megabytes would hold a core for longer than making it did.
        if response.has_header("Content-Disposition"):
            return response
        return super().process_response(request, response)


class Refusals:
    """Answer in plain words when a request is too big or too much, or the database is away."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH") or "0"
        if length.isdecimal() and float(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return errors.too_large(request)
        response = self.get_response(request)
        if isinstance(response, HttpResponseNotAllowed):  # Django leaves it blank.
            return errors.wrong_method(request, response["Allow"])
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, TooManyError):
            return errors.too_many(request, error)
        if isinstance(error, StaleError):
            return errors.overtaken(request)
        if isinstance(error, UnsupportedRulesError):
            return errors.unsupported_rules(request, error)
        if isinstance(error, OperationalError | InterfaceError):
            logger.error("The database failed: %s", error)
            return errors.unavailable(request)
        return None
