import os
import secrets
import shutil
from urllib.parse import urlsplit

import psycopg
import pytest

from benchmarks.server import Server
from mancala_site import environment
from tests.site import pseudo


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "site") as running:
        yield running


@pytest.fixture
def postgres():
    """Make empty databases beside the one that DATABASE_URL names."""
    url, made = environment.text("DATABASE_URL"), []
    with psycopg.connect(url, autocommit=True) as admin:

        def create():
            made.append(f"test_{secrets.token_hex(6)}")
            admin.execute(f"CREATE DATABASE {made[-1]}")
            return urlsplit(url)._replace(path=made[-1]).geturl()

        create.admin = admin
        yield create
        for name in made:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="session")
def extracted(tmp_path_factory):
    """Every message that is marked in the source."""
    if not (shutil.which("xgettext") or os.environ.get("CI")):
        pytest.skip("gettext is not installed.")
    return pseudo.extract(tmp_path_factory.mktemp("messages") / "copy")


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)])
def database_url(request):
    """An empty database of each kind, for a server."""
    return request.getfixturevalue("postgres")() if request.param == "postgresql" else ""
