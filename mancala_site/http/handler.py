"""Django's WSGI handler, reading every request as UTF-8."""

import re
from typing import Any

from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpResponseBase

_ANY_PARAMETER_BUT_THE_BOUNDARY = re.compile(r";(?!\s*boundary=)[^;]*", re.IGNORECASE)


class Handler(WSGIHandler):
    def __call__(self, environ: dict[str, Any], start_response: Any) -> HttpResponseBase:
        # Django decodes with whichever codec this header names, and fails before any middleware.
        if sent := environ.get("CONTENT_TYPE"):
            environ["CONTENT_TYPE"] = _ANY_PARAMETER_BUT_THE_BOUNDARY.sub("", sent)
        return super().__call__(environ, start_response)
