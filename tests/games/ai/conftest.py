import pytest

from games.ai.solver import tables


@pytest.fixture(scope="session")
def small_tables():
    return tables.compute(15)


@pytest.fixture(scope="module")
def big_tables():
    """Big enough to have entries that are only bounds, and to solve an opening in seconds."""
    return tables.compute(18)
