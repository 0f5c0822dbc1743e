"""Sockets that do not wait for ever. gunicorn's threads have no time limit on reading a request."""

import socket
import threading
import time
from contextlib import suppress
from typing import Any

from django.conf import settings

_SECONDS_TO_SEND = 120
_SECONDS_TO_LINGER = 2


class Listener(socket.socket):
    def accept(self) -> tuple[socket.socket, Any]:
        accepted, address = super().accept()
        return Connection(fileno=accepted.detach()), address


class Connection(socket.socket):
    """To its reader, a client that runs out of time looks like one that has hung up."""

    _deadline = 0.0
    _is_over = False

    def setblocking(self, flag: bool) -> None:
        # A connection is made to block when a thread takes it up, which starts a request's time.
        self._deadline = time.monotonic() + settings.REQUEST_SECONDS
        self.settimeout(_SECONDS_TO_SEND if flag else 0)

    def recv(self, size: int, flags: int = 0) -> bytes:
        usual = self.gettimeout()
        left = self._deadline - time.monotonic()
        if left > 0 and not self._is_over:
            self.settimeout(left if usual is None else min(left, usual))
            try:
                return super().recv(size, flags)
            except TimeoutError:
                pass
            finally:
                self.settimeout(usual)
        if not self._is_over:
            self._is_over = True
            super().shutdown(socket.SHUT_RD)  # Tells whoever polls it for another request.
        return b""

    def shutdown(self, how: int) -> None:
        """Say goodbye, and leave it to another thread to wait for the client's.

        The caller is the thread that accepts connections, so everyone would wait with it.
        """
        super().shutdown(how)
        self._is_over = True
        lingering = socket.fromfd(self.fileno(), self.family, self.type)
        threading.Thread(target=_linger, args=[lingering], daemon=True).start()


def _linger(connection: socket.socket) -> None:
    """Closing with something unread resets a connection, and the client may lose its answer."""
    deadline = time.monotonic() + _SECONDS_TO_LINGER
    with connection, suppress(OSError):
        connection.settimeout(_SECONDS_TO_LINGER)
        while connection.recv(65536) and time.monotonic() < deadline:
            pass
