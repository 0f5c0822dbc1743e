"""What goes with a visitor from page to page. It is all in the address, so nothing is stored."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import wraps
from typing import Self
from urllib.parse import parse_qsl, urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from .forms import OPENING_BOARD, PlayForm, link, query_of
from .mathematics import Setup

View = Callable[[HttpRequest], HttpResponse]

_PUPILS_PAGES = ("play", "worksheet")
_TEACHERS_PAGES = ("knott", "schroeder", "endings", "about", "teachers")


def hides_laws(request: HttpRequest) -> bool:
    """Any value counts, so that a teacher's link which was copied badly still hides."""
    return "hide" in request.GET


@dataclass(frozen=True, slots=True)
class Visit:
    setup: Setup = OPENING_BOARD
    move: int = 0
    hides_laws: bool = False

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        return cls._read(request.GET.dict(), hides_laws(request))

    @classmethod
    def to_discover(cls, request: HttpRequest) -> Self:
        """Discover has a `filled` and a `move` of its own, so the game waits there in `setup`."""
        return cls._read(dict(parse_qsl(request.GET.get("setup", ""))), hides_laws(request))

    @classmethod
    def _read(cls, query: dict[str, str], hides_laws: bool) -> Self:
        """What cannot be played is left behind."""
        form = PlayForm(query, hides_laws=hides_laws)
        move = (form.cleaned_data["move"] or 0) if form.is_valid() else 0
        return cls(getattr(form, "setup", OPENING_BOARD), move, hides_laws)

    @property
    def from_the_start(self) -> Self:
        return replace(self, move=0)

    @property
    def hiding(self) -> dict[str, object]:
        return {"hide": "laws"} if self.hides_laws else {}

    @property
    def _game(self) -> dict[str, object]:
        if self.move:
            return query_of(self.setup) | {"move": self.move}
        return {} if self.setup == OPENING_BOARD else query_of(self.setup)

    @property
    def query(self) -> dict[str, object]:
        """What every link and form must keep."""
        return self._game | self.hiding

    @property
    def discover_query(self) -> dict[str, object]:
        waiting = {"setup": urlencode(self._game, safe=",")} if self._game else {}
        return waiting | self.hiding

    @property
    def links(self) -> dict[str, str]:
        """The address of each page that this visitor may see, by its name."""
        names = _PUPILS_PAGES if self.hides_laws else _PUPILS_PAGES + _TEACHERS_PAGES
        links = {name: link(reverse(f"solitaire:{name}"), **self.query) for name in names}
        return links | {"discover": link(reverse("solitaire:discover"), **self.discover_query)}

    @property
    def class_link(self) -> str:
        """It always names its set-up, as it may be printed and kept."""
        game = query_of(self.setup) | self._game
        return link(reverse("solitaire:play"), **game, hide="laws")


def gives_laws_away(view: View) -> View:
    """Send whoever comes with a teacher's link to the game instead."""

    @wraps(view)
    def unless_hidden(request: HttpRequest) -> HttpResponse:
        if not hides_laws(request):
            return view(request)
        return redirect(Visit.of(request).links["play"])

    return unless_hidden
