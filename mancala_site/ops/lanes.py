"""Keeping the few threads that run the site for requests that are ready to be answered.

The server has hundreds of threads, which only wait for clients. Each hands a whole request to a
lane, and sends the whole answer. So a lane's size bounds the work, and the database connections.
"""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.db import connection
from django.urls import reverse

_PAGES_THAT_ONLY_READ = ("pages:faq", "pages:how_to_play", "healthz", "offline", "service_worker")


class Lanes:
    def __init__(self, application: WSGIApplication) -> None:
        self._application = application
        prefixes = ["", *(f"/{code}" for code, _name in settings.LANGUAGES)]
        paths = [reverse(name) for name in _PAGES_THAT_ONLY_READ]
        self._only_read = {prefix + path for prefix in prefixes for path in paths}
        self._main = self._files = self._reading = ThreadPoolExecutor(settings.THREADS)
        if connection.vendor == "sqlite":
            # One lock holds up every writer, and they soon fill the main lane.
            self._files = ThreadPoolExecutor(2)
            self._reading = ThreadPoolExecutor(settings.THREADS)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        length = int(environ.get("CONTENT_LENGTH") or 0)
        # Django reads no body of unstated length, and one that is too long is refused unread.
        wanted = length if length <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE else 0
        body = environ["wsgi.input"].read(wanted)
        if len(body) < wanted:
            start_response("408 Request Timeout", [("Content-Length", "0")])
            return []
        environ["wsgi.input"] = BytesIO(body)
        lane = self._lane_for(environ["PATH_INFO"])
        return [lane.submit(self._answer, environ, start_response).result()]

    def _lane_for(self, path: str) -> ThreadPoolExecutor:
        if path.startswith(settings.STATIC_URL):
            return self._files
        return self._reading if path in self._only_read else self._main

    def _answer(self, environ: WSGIEnvironment, start_response: StartResponse) -> bytes:
        response = self._application(environ, start_response)
        try:
            return b"".join(response)
        finally:
            # Django then looks after the database connection of the thread that closes it.
            if hasattr(response, "close"):
                response.close()
