import pytest

from games.ai import tables


@pytest.fixture(scope="session")
def small_tables():
    return tables.compute(15)
