"""Streams of server-sent events. An open one takes no thread and no database connection.

Its request first goes through Django like any other. `games.views.events` answers with the topics
that this visitor may follow, and that answer is replaced by the stream.
"""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from django.conf import settings

from games.live.listener import Listener, News
from games.views.events import CLIENT_HEADER, TOPICS_HEADER

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

STREAM_PATH = "/events/"
MOST_IN_A_PROCESS = 5000
MOST_FOR_AN_ADDRESS = 500
_QUIET_SECONDS = 25
"""A comment is sent after so long without news, as nginx gives up after 60."""
_LIFE_SECONDS = 600
"""The page then opens another, so a browser that was signed out meanwhile stops being told."""
_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


class Streams:
    def __init__(self) -> None:
        self._listener = Listener()
        self._open_by_address: Counter[bytes] = Counter()

    async def serve(
        self, ask_django: Callable[[Send], Awaitable[None]], receive: Receive, send: Send
    ) -> None:
        answer: list[Message] = []

        async def hold(message: Message) -> None:
            answer.append(message)

        await ask_django(hold)
        headers = dict(answer[0]["headers"])
        topics = headers.get(TOPICS_HEADER.lower().encode())
        address = headers.get(CLIENT_HEADER.lower().encode(), b"")
        if topics is None:  # Django has refused the request.
            for message in answer:
                await send(message)
        elif self._has_room_for(address):
            self._open_by_address[address] += 1
            try:
                await self._stream(topics.decode().split(), receive, send)
            finally:
                self._open_by_address[address] -= 1
                if not self._open_by_address[address]:
                    del self._open_by_address[address]
        else:
            await send({"type": "http.response.start", "status": 204})
            await send({"type": "http.response.body"})

    def _has_room_for(self, address: bytes) -> bool:
        if self._open_by_address[address] >= MOST_FOR_AN_ADDRESS * settings.LIMIT_FACTOR:
            return False
        return self._open_by_address.total() < MOST_IN_A_PROCESS

    async def _stream(self, topics: list[str], receive: Receive, send: Send) -> None:
        with self._listener.following(topics) as news:
            hanging_up = asyncio.create_task(_end_when_client_leaves(receive, news))
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout(_LIFE_SECONDS):
                        await _send_news(news, send)
            finally:
                hanging_up.cancel()
        await send({"type": "http.response.body"})


async def _end_when_client_leaves(receive: Receive, news: News) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    news.put_nowait(None)


async def _send_news(news: News, send: Send) -> None:
    text = "retry: 2000\n\n"
    while True:
        await send({"type": "http.response.body", "body": text.encode(), "more_body": True})
        try:
            async with asyncio.timeout(_QUIET_SECONDS):
                line = await news.get()
        except TimeoutError:
            text = ":\n\n"
            continue
        if line is None:
            return
        text = f"data: {line}\n\n"
