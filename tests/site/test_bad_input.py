"""Generated nonsense to every route and parser: never a 500, and no game changes."""

import re
from contextlib import suppress
from urllib.parse import quote

import pytest
from django.db import transaction
from django.urls import get_resolver
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from account import codes
from analysis import library
from daily.boards import parse_day
from games.engine import KalahError, Position, read_position_or_game
from games.models import Game
from solitaire.forms import parse_whole
from solitaire.mathematics import SetupError, parse_row

AWKWARD = ["", " ", "\0", "-1", "1.5", "1e999", "nan", "9" * 30, "9" * 5000, "²", "٣", "<b>", "%s"]
nonsense = (
    st.sampled_from(AWKWARD) | st.text(max_size=20) | st.text("0123456789,;-^ sn", max_size=40)
)
plausible = st.sampled_from(
    ["0", "1", "4", "s", "n", "own", "easy", "avalanche", "fair", str(Position.start(1))]
)
FIELDS = """
    action pit game version seen position text seeds side level turn h0 h13 at animate page done
    code replaces nickname first last opponent speed theme lesson board holes fill filled row
    move csv guess mirror picture counts form_key across rules friends unfinished ahead
    south_name north_name sound vibration showing saved group_name name member shows of you
    start avalanche_first opening hide setup only played retry answer missed rewind confirm
""".split()  # noqa: SIM905


def routes(patterns, prefix=""):
    for pattern in patterns:
        if hasattr(pattern, "url_patterns"):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield prefix + str(pattern.pattern)


def games():
    return set(Game.objects.exclude(sowings="").values_list("key", "sowings", "winner", "north"))


@pytest.mark.django_db
@pytest.mark.parametrize("route", list(routes(get_resolver().url_patterns)))
def test_no_route_fails_or_changes_a_game(route, me, other, monkeypatch):
    monkeypatch.setattr(library, "POSITION_NODES", 2000)
    me.post("/analysis/play/", {"position": Position.start(1), "side": "s", "level": "easy"})
    over = me.finish().state["game"]
    me.act(action="new")
    other.act(link := me.invite(), action="join")
    boards = {"daily": me.sow("1", "/daily/"), "friend": me.sow("3", link), "": me.sow("3")}
    state = boards.get(route.partition("/")[0], boards[""]).state
    real = {"key": link.split("/")[2] if "friend" in route else over, "at": "0", "month": "2026-03"}
    real |= {"number": "2", "tip": "3"}
    before, cookies = games(), me.twin().client.cookies

    @settings(max_examples=20, suppress_health_check=list(HealthCheck))
    @given(st.data(), st.dictionaries(st.sampled_from(FIELDS), nonsense | plausible, max_size=8))
    def attempt(data, fields):
        def part(found):
            right = real.get(found[1], "2026-03-01")
            return quote(data.draw(st.just(right) | nonsense.filter(str.strip)), safe="")

        path, htmx = "/" + re.sub(r"<(?:\w+:)?(\w+)>", part, route), data.draw(st.booleans())
        # A real pit with the real state would be a fair sowing.
        fair = any(mark.isdecimal() and 0 < int(mark) < 7 for mark in fields.get("pit", ""))
        me.client.cookies.update(cookies)
        with transaction.atomic():
            assert (
                me.client.get(path, fields, headers={"HX-Request": str(htmx).lower()}).status_code
                < 500
            )
            assert me.post(path, fields if fair else state | fields, htmx).status < 500
            assert route == "me/delete/" or before <= games()
            transaction.set_rollback(True)

    attempt()


@settings(max_examples=500)
@given(nonsense | st.text())
def test_parsers_answer_or_refuse_in_their_own_words(text):
    with suppress(KalahError):
        assert isinstance(read_position_or_game(text)[0], Position)
    with suppress(SetupError):
        assert min(parse_row(text)) >= 0
    for parse in (parse_day, lambda text: parse_whole(text, 0, 10**18)):
        try:
            parse(text)
        except ValueError as error:
            assert str(error).endswith(".")  # noqa: PT017
    assert all(mark.isalnum() for mark in codes.tidy(text))
