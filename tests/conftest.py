from datetime import datetime

import pytest
from django.db import connection
from django.utils import timezone
from hypothesis import settings

from daily import best
from tests.people import Person

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    if connection.vendor != "postgresql":
        left_out = [item for item in items if item.get_closest_marker("postgres")]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if item not in left_out]


@pytest.fixture(autouse=True)
def no_background_proofs(monkeypatch):
    """A thread would outlive its test. The real servers in other tests do start them."""
    monkeypatch.setattr(best, "prove_soon", lambda board: None)


@pytest.fixture
def me():
    return Person()


@pytest.fixture
def other():
    return Person()


@pytest.fixture
def set_clock(monkeypatch):
    def set_to(moment):
        monkeypatch.setattr(timezone, "now", lambda: datetime.fromisoformat(f"{moment}+00:00"))

    return set_to
