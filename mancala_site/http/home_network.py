"""Links that another device can open, from a page that was opened on the serving machine."""

import socket
from urllib.parse import urlsplit

from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest

from . import handler

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0", "::")


def host_for_others() -> str | None:
    """Return this machine's name or address as other devices know it, if it has one."""
    if settings.PUBLIC_HOSTS and "*" not in settings.PUBLIC_HOSTS:
        return settings.FIRST_HOST
    return own_address()


def own_address() -> str | None:
    """Ask each time, as a laptop moves from one network to the next."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            # This sends nothing. It picks the route to an address that is reserved for examples.
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
    except OSError:
        return None


class Request(WSGIRequest):
    def build_absolute_uri(self, location: str | None = None) -> str:
        """Our pages link to one another by path, so a whole address is always one to pass on."""
        link = super().build_absolute_uri(location)
        parts = urlsplit(link)
        if parts.hostname in _THIS_MACHINE and (host := host_for_others()):
            return link.replace(parts.netloc, f"{host}:{self.get_port()}", 1)
        return link


class Handler(handler.Handler):
    """The site, for a server that listens on every address over plain HTTP."""

    request_class = Request
