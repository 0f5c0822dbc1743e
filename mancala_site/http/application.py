"""The site as an ASGI application: the event loop waits for clients, and a few threads run Django.

Django's own ASGI handler starts a thread, and so a database connection, for every request. A pool
keeps both, and takes a third less of the processor.
"""

import asyncio
from string import punctuation
from typing import Any
from urllib.parse import quote
from wsgiref.types import WSGIApplication

from a2wsgi import WSGIMiddleware
from django.conf import settings

from .streams import STREAM_PATH, Message, Receive, Send, Streams


class Application:
    def __init__(self, django: WSGIApplication) -> None:
        # With no limit on the queue of its answer, a thread never waits for a slow reader.
        self._pool: Any = WSGIMiddleware(django, settings.THREADS, send_queue_size=0)  # type: ignore[arg-type]
        self._streams = Streams()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        try:
            async with asyncio.timeout(settings.REQUEST_SECONDS):
                body = await _whole_body(scope, receive)
        except (TimeoutError, ConnectionError):
            closing = [(b"content-length", b"0"), (b"connection", b"close")]
            await send({"type": "http.response.start", "status": 408, "headers": closing})
            await send({"type": "http.response.body"})
            return

        async def received() -> Message:
            return {"type": "http.request", "body": body}

        async def answer(send: Send) -> None:
            await self._pool(_fit_for_wsgi(scope), received, send)

        if scope["path"] == STREAM_PATH:
            await self._streams.serve(answer, receive, send)
        else:
            await answer(send)


async def _whole_body(scope: Message, receive: Receive) -> bytes:
    """Django reads no body of unstated length, and refuses one that is too long unread."""
    length = int(dict(scope["headers"]).get(b"content-length", 0))
    body = b""
    while len(body) < length <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionError
        body += message["body"]
    return body


def _fit_for_wsgi(scope: Message) -> Message:
    return scope | {
        # WSGI cannot tell X_Forwarded_For, which any client can send, from a proxy's header.
        "headers": [(name, value) for name, value in scope["headers"] if b"_" not in name],
        "query_string": quote(scope["query_string"], safe=punctuation).encode(),
    }
