"""A page's stream of server-sent events, without a browser."""

import socket
from contextlib import suppress
from typing import Self

from tests.support.visitor import Visitor


class Stream:
    def __init__(self, visitor: Visitor, game: str = "") -> None:
        self.connection = visitor.connect(visitor.ports[0])
        headers = visitor.headers | {"Cookie": visitor.cookie_header}
        self.connection.request("GET", f"/events/?game={game}", headers=headers)
        self._socket = self.connection.sock
        self.response = self.connection.getresponse()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.response.close()
        self.connection.close()

    def hang_up(self) -> None:
        """End the stream, also for another thread that is waiting for news."""
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def next_news(self) -> str:
        """Wait for the next event, and return its data. An ended stream gives nothing."""
        for line in self.response:
            if line.startswith(b"data: "):
                return line.removeprefix(b"data: ").decode().strip()
        return ""
