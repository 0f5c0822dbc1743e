import re
import time
import traceback
from datetime import datetime
from itertools import count
from types import SimpleNamespace

import pytest
from django.db import connection
from hypothesis import settings

from games.searches import asking
from tests import workers
from tests.people import Person

WRITES_A_GAME = re.compile(r'(INSERT INTO|UPDATE|DELETE FROM) "games_game"')
EMPTIES_A_SEAT = re.compile(r'SET "(south|north)_id" = NULL WHERE')
OURS = re.compile(r"(account|analysis|daily|friends|games|mancala_site|pages|puzzles|tests)\b")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    if connection.vendor != "postgresql":
        left_out = [item for item in items if item.get_closest_marker("postgres")]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if item not in left_out]


@pytest.fixture(autouse=True)
def a_worker_works_while_a_request_waits(monkeypatch):
    clock = SimpleNamespace(monotonic=time.monotonic, sleep=lambda seconds: workers.run_all())
    monkeypatch.setattr(asking, "time", clock)


@pytest.fixture
def busy_workers(monkeypatch):
    """A request's patience runs out, and nothing is searched until the test says so."""
    clock = SimpleNamespace(monotonic=count().__next__, sleep=lambda seconds: None)
    monkeypatch.setattr(asking, "time", clock)


@pytest.fixture(autouse=True)
def only_play_writes_to_games():
    """In every test, fail on a write to a game by any of our modules but `games.play`."""

    def check(execute, sql, *arguments):
        # Deleting a player empties their seats, which is the foreign key's doing.
        if WRITES_A_GAME.match(sql) and not EMPTIES_A_SEAT.search(sql):
            modules = (
                frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_stack(None)
            )
            writer = next(name for name in modules if OURS.match(name) and name != __name__)
            assert re.match(r"games\.(play|migrations)|tests", writer), f"{writer} wrote: {sql}"
        return execute(sql, *arguments)

    with connection.execute_wrapper(check):
        yield


@pytest.fixture
def me():
    return Person()


@pytest.fixture
def other():
    return Person()


@pytest.fixture
def set_clock(time_machine):
    """Stop this process's clock at a moment in UTC."""

    def set_to(moment):
        time_machine.move_to(datetime.fromisoformat(f"{moment}+00:00"), tick=False)

    return set_to
