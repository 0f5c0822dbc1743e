"""uvicorn's connection, with the limits that it lacks on a request that is slow to arrive."""

import asyncio

from django.conf import settings
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from mancala_site.http.streams import STREAM_PATH

_IDLE_SECONDS = 30
_LAST_SECONDS = 2
_MOST_HEADER_BYTES = 32 * 1024


class Connection(HttpToolsProtocol):
    _deadline: asyncio.TimerHandle | None = None
    """Set while a request's headers are awaited."""
    _header_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._close_after(_IDLE_SECONDS)

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._header_bytes = 0
        self._close_after(settings.REQUEST_SECONDS)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._deadline:
            self._header_bytes += len(data)
            if self._header_bytes > _MOST_HEADER_BYTES:
                self.transport.close()

    def on_headers_complete(self) -> None:
        self._stay_open()
        super().on_headers_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stay_open()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        """At a reload or a stop, let a request arrive that is on its way, and end any stream."""
        if self._deadline:
            self.retire(within=0)
            self._close_after(_LAST_SECONDS)
        elif self.scope["path"] == STREAM_PATH:
            self.transport.close()
        else:
            super().shutdown()

    def _close_after(self, seconds: int) -> None:
        self._stay_open()
        self._deadline = self.loop.call_later(seconds, self.transport.close)

    def _stay_open(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None
