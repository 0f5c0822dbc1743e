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
def background_proofs_end_with_their_test(request):
    """Only tests that commit start one. It must be over before their tables are emptied."""
    if (marker := request.node.get_closest_marker("django_db")) and marker.kwargs:
        request.getfixturevalue("transactional_db")
    yield
    with best._one_at_a_time:
        pass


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
