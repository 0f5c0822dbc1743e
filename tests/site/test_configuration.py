import ipaddress
import re
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from games.ai.solver import tables
from games.data_dir import PROJECT_ROOT
from games.players.limits import address_of
from mancala_site import settings as site_settings
from mancala_site.http.middleware import behind_proxy
from tests.support.server import Server
from tests.support.visitor import Visitor


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MANCALA_DEBUG", "maybe"),
        ("MANCALA_HOSTS", "https://mancala.example"),
        ("MANCALA_HTTPS", "2"),
        ("MANCALA_HSTS_SUBDOMAINS", "all"),
        ("MANCALA_TRUSTED_PROXIES", "nginx"),
        ("MANCALA_SECRET_KEY", "hunter2"),
        ("MANCALA_WORKERS", "0"),
        ("MANCALA_THREADS", "many"),
        ("MANCALA_REQUEST_SECONDS", "0"),
        ("MANCALA_LIMIT_FACTOR", "1.5"),
        ("MANCALA_DAILY_ZONE", "Mars/Olympus"),
        ("MANCALA_TABLE_SEEDS", "99"),
        ("MANCALA_DATA_DIR", str(PROJECT_ROOT / "manage.py" / "data")),
        ("DATABASE_URL", "mysql://me:hunter2@localhost/mancala"),
        ("DATABASE_URL", "hunter2"),
    ],
)
def test_a_bad_value_stops_the_start_and_is_named(name, value, tmp_path):
    with pytest.raises(RuntimeError, match=f"Cannot start: {name} must") as stopped:
        Server(tmp_path, **{name: value}).start()
    assert "Traceback" not in str(stopped.value)
    assert "hunter2" not in str(stopped.value)


@pytest.mark.slow
def test_with_a_public_host_the_deployment_check_is_clean(tmp_path):
    server = Server(tmp_path, MANCALA_HOSTS=" Mancala.example, www.mancala.example ")
    assert "no issues" in server.manage("check", "--deploy", "--fail-level", "WARNING")


@pytest.mark.slow
def test_a_bad_address_to_bind_is_named(tmp_path):
    with pytest.raises(RuntimeError, match="--bind must look like"):
        Server(tmp_path).manage("serve", "--bind", "localhost:99999")


def test_the_docs_list_every_variable():
    sources = "".join(Path(module.__file__).read_text() for module in (site_settings, tables))
    docs = (PROJECT_ROOT / "docs" / "deploy.md").read_text()
    assert set(re.findall(r"\| `(MANCALA_\w+)`", docs)) == set(re.findall(r"MANCALA_\w+", sources))


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("10.0.0.1", "198.51.100.9, 192.0.2.7, 10.0.0.2", "192.0.2.7"),
        ("192.0.2.7", "198.51.100.9", "192.0.2.7"),
        ("10.0.0.1", "", "10.0.0.1"),
        ("10.0.0.1", "2001:db8::1:2", "2001:db8::/64"),
        ("10.0.0.1", "::ffff:192.0.2.7", "192.0.2.7"),
    ],
)
def test_only_trusted_proxies_are_believed(peer, forwarded, client, rf, settings):
    settings.TRUSTED_PROXIES = [ipaddress.ip_network("10.0.0.0/8")]
    request = rf.get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)
    assert behind_proxy(address_of)(request) == client


@pytest.mark.slow
@pytest.mark.parametrize(
    ("asked", "header"), [("", "max-age=31536000"), ("1", "max-age=31536000; includeSubDomains")]
)
def test_hsts_binds_subdomains_only_when_asked(asked, header, tmp_path):
    with Server(tmp_path, MANCALA_HOSTS="a.example", MANCALA_HSTS_SUBDOMAINS=asked) as server:
        visitor = Visitor(server.port)
        visitor.headers = {"Host": "a.example", "X-Forwarded-Proto": "https"}
        assert visitor.get("/faq/").headers["Strict-Transport-Security"] == header


@pytest.mark.parametrize(
    ("system", "processor", "python", "can_install"),
    [
        ("darwin", "x86_64", "3.13", True),
        ("darwin", "x86_64", "3.14", False),
        ("darwin", "arm64", "3.14", True),
        ("linux", "x86_64", "3.14", True),
    ],
)
def test_pip_tells_only_an_intel_mac_which_python_it_needs(system, processor, python, can_install):
    machine = {"sys_platform": system, "platform_machine": processor, "python_version": python}
    lines = (PROJECT_ROOT / "requirements.txt").read_text().splitlines()
    choices = [Requirement(line) for line in lines if line.startswith("numba")]
    [chosen] = [str(each.specifier) for each in choices if each.marker.evaluate(machine)]
    assert chosen.endswith("needs.python.3.13.or.older") != can_install
