"""What goes with a visitor from page to page. It is all in the address, so nothing is stored."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Self
from urllib.parse import parse_qsl, urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from .forms import PlayForm, link, query_of
from .mathematics import Setup

View = Callable[[HttpRequest], HttpResponse]


def hides_laws(request: HttpRequest) -> bool:
    """Any value counts, so that a teacher's link which was copied badly still hides."""
    return "hide" in request.GET


@dataclass(frozen=True, slots=True)
class Visit:
    setup: Setup | None = None
    hides_laws: bool = False

    @classmethod
    def to_discover(cls, request: HttpRequest) -> Self:
        """Discover has a `filled` of its own, so the class's set-up waits there in `setup`."""
        waiting = dict(parse_qsl(request.GET.get("setup", "")))
        form = PlayForm(waiting)
        return cls(form.setup if waiting and form.is_valid() else None, hides_laws(request))

    @property
    def hiding(self) -> dict[str, object]:
        return {"hide": "laws"} if self.hides_laws else {}

    @property
    def query(self) -> dict[str, object]:
        """What the links and forms of a page with a set-up must keep."""
        return (query_of(self.setup) if self.setup else {}) | self.hiding

    @property
    def discover_query(self) -> dict[str, object]:
        if self.setup and self.hides_laws:
            return {"setup": urlencode(query_of(self.setup), safe=","), **self.hiding}
        return self.hiding

    @property
    def play_url(self) -> str:
        return link(reverse("solitaire:play"), **self.query)

    @property
    def discover_url(self) -> str:
        return link(reverse("solitaire:discover"), **self.discover_query)

    @property
    def worksheet_url(self) -> str:
        return link(reverse("solitaire:worksheet"), **self.query)

    @property
    def teachers_url(self) -> str:
        return link(reverse("solitaire:teachers"), **self.query)


def gives_laws_away(view: View) -> View:
    """Send whoever comes with a teacher's link to the game instead."""

    @wraps(view)
    def unless_hidden(request: HttpRequest) -> HttpResponse:
        if not hides_laws(request):
            return view(request)
        form = PlayForm(request.GET.dict())
        return redirect(Visit(form.setup if form.is_valid() else None, hides_laws=True).play_url)

    return unless_hidden
