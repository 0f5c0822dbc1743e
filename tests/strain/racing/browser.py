"""A visitor who calls the site in this process, so that its queries can be held up."""

from copy import copy
from functools import cache
from typing import Self

from django.core.handlers.wsgi import WSGIHandler
from django.test import RequestFactory

from tests.support.visitor import Page, Visitor

_site = cache(WSGIHandler)


class Browser(Visitor):
    def tab(self) -> Self:
        other = copy(self)
        other.cookies = copy(self.cookies)
        return other

    def _ask(self, method: str, path: str, body: str | None, headers: dict[str, str]) -> Page:
        cookies = "; ".join(f"{name}={morsel.value}" for name, morsel in self.cookies.items())
        sent = headers | {"Cookie": cookies, "Host": "localhost"}
        kind = sent.pop("Content-Type", "")
        request = RequestFactory().generic(method, path, body or "", kind, headers=sent)
        response = _site().get_response(request)
        self.cookies.update(response.cookies)
        return Page(response.status_code, response.getvalue().decode(), dict(response.headers))
