"""A log that holds nothing which a visitor sent: no key, code, private link or address.

Libraries put paths, headers and addresses into their messages, and an exception may quote any
value. No pattern finds them all. So a text is written only if it is known to be safe, and
otherwise the line says who reported something, and where in the code.
"""

import logging
import traceback
from http import HTTPMethod

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest

# Ours, whose messages are written with this in mind, and those that never see a request.
_SAFE_LOGGERS = ("games.", "mancala_site.", "django.utils.autoreload")
_SERVERS = ("gunicorn.", "uvicorn.")
# How the servers' messages begin. Those about a request are cut off after these words.
_ABOUT_A_PROCESS = (
    "Worker ",
    "WORKER TIMEOUT",
    "Shutting down",
    "Reason: ",
)
_ABOUT_A_REQUEST = (
    "Invalid request",
    "Error handling request",
    "Invalid HTTP request",
    "Exception in ASGI application",
)


def describe(request: HttpRequest) -> str:
    """Name a request by its route's pattern, as in `POST /resume/<key:key>/`."""
    method = request.method if request.method in list(HTTPMethod) else "(unknown method)"
    route = f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"
    return f"{method} {route}"


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        lines = [f"{self.formatTime(record)} {record.levelname} {_message(record)}"]
        if record.exc_info and (error := record.exc_info[1]):
            lines += [_report(link) for link in _chain(error)]
        return "\n".join(lines)


def _message(record: logging.LogRecord) -> str:
    message = record.getMessage()
    if record.name.startswith(_SAFE_LOGGERS):
        return message
    if record.name.startswith(_SERVERS):
        if message.startswith(_ABOUT_A_PROCESS):
            return message
        for opening in _ABOUT_A_REQUEST:
            if message.startswith(opening):
                return opening
    if isinstance(request := getattr(record, "request", None), HttpRequest):
        return f"{record.name}: {describe(request)}"
    return f"{record.name}: in {record.funcName} ({record.filename}, line {record.lineno})"


def _chain(error: BaseException) -> list[BaseException]:
    """List an exception after those that led to it."""
    chain = [error]
    while (earlier := chain[0].__cause__ or chain[0].__context__) and earlier not in chain:
        chain.insert(0, earlier)
    return chain


def _report(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    report = f"Traceback (most recent call last):\n{frames}{type(error).__name__}"
    # These two tell of the machine, such as a full disk, and not of the data.
    if isinstance(error, OperationalError | InterfaceError):
        return f"{report}: {error}"
    if isinstance(error, OSError) and error.strerror:
        return f"{report}: {error.strerror}"
    return report
