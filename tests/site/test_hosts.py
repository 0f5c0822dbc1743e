"""The names that the site answers to, and those that it puts in links."""

import pytest
from django.http import HttpResponse

from games.data_dir import PROJECT_ROOT
from mancala_site.http import home_network
from mancala_site.http.hosts import to_first_host
from tests.support.processes import serving_after
from tests.support.server import Server
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow


@pytest.fixture
def ask(rf, settings):
    settings.FIRST_HOST, settings.HTTPS = "main.example", True
    settings.ALLOWED_HOSTS = ["main.example", "old.example", ".school.example", "192.0.2.7"]
    settings.ALLOWED_HOSTS += ["localhost", "127.0.0.1", "[::1]"]

    def where_to(host, path="/", method="GET", **headers):
        request = rf.generic(method, path, HTTP_HOST=host, **headers)
        return to_first_host(lambda request: HttpResponse())(request).get("Location")

    return where_to


@pytest.mark.parametrize(
    "host", ["www.main.example", "old.example", "a.school.example", "main.example.", "192.0.2.8"]
)
def test_another_name_leads_to_the_first_host(ask, host):
    assert ask(host, "/daily/?a=%26") == "https://main.example/daily/?a=%26"
    assert ask(f"{host}:8443", method="HEAD") == "https://main.example:8443/"
    assert ask(host, "/healthz") is ask(host, method="POST") is None


@pytest.mark.parametrize(
    "host", ["Main.Example:8443", "localhost:8000", "127.0.0.1", "[::1]:80", "192.0.2.7", "a b"]
)
def test_the_first_host_loopback_and_listed_addresses_stay(ask, host):
    assert ask(host) is None


@pytest.mark.parametrize(
    "request_",
    [{"HTTP_COOKIE": "sessionid=abc"}, {"HTTP_HX_REQUEST": "true"}, {"path": "/api/v1/analyse"}],
)
def test_players_and_programs_stay_on_a_listed_name(ask, request_):
    assert ask("old.example", **request_) is None
    assert ask("www.main.example", **request_).startswith("https://main.example/")


def test_without_a_first_host_nobody_is_sent_on(ask, settings):
    settings.FIRST_HOST = None
    assert ask("a.school.example") is None


@pytest.mark.parametrize(
    ("opened_at", "hosts", "own_address", "in_link"),
    [
        ("127.0.0.1:8000", [], "192.0.2.7", "192.0.2.7:8000"),
        ("[::1]:8000", ["*"], "192.0.2.7", "192.0.2.7:8000"),
        ("localhost:8000", ["pi.local"], "192.0.2.7", "pi.local:8000"),
        ("laptop.local:8000", [], "192.0.2.7", "laptop.local:8000"),
        ("127.0.0.1:8000", [], None, "127.0.0.1:8000"),
    ],
)
def test_a_link_has_an_address_that_others_can_open(
    opened_at, hosts, own_address, in_link, rf, settings, monkeypatch
):
    monkeypatch.setattr(home_network, "own_address", lambda: own_address)
    settings.ALLOWED_HOSTS, settings.PUBLIC_HOSTS, settings.FIRST_HOST = ["*"], hosts, "pi.local"
    request = home_network.Request(rf.get("/", HTTP_HOST=opened_at, SERVER_PORT="8000").environ)
    assert request.build_absolute_uri("/friend/abc/") == f"http://{in_link}/friend/abc/"


def test_at_home_the_address_is_printed_and_is_in_invitations(tmp_path):
    server = Server(tmp_path, MANCALA_WORKERS="1", PYTHONPATH=str(PROJECT_ROOT))
    server.program = serving_after("home_network.own_address = lambda: '192.0.2.7'")
    server.host, there = "0.0.0.0", f"http://192.0.2.7:{server.port}"
    with server:
        visitor = Visitor(server.port)
        visitor.get("/friend/")
        path = visitor.post("/friend/", {"seeds": "3", "first": "s"}).headers["Location"]
        invitation = visitor.get(path).text
    assert there + path in invitation
    assert server.url + path not in invitation
    assert f"open {there}/" in server.log.read_text()


def test_the_server_for_windows_passes_on_what_the_proxy_says(tmp_path):
    server = Server(tmp_path, MANCALA_HOSTS=".a.example b.example", PYTHONPATH=str(PROJECT_ROOT))
    server.program = serving_after("servers.run_gunicorn = servers.run_uvicorn")
    with server:
        visitor = Visitor(server.port)
        visitor.headers = {"Host": "b.example", "X-Forwarded-Proto": "https"}
        assert visitor.get("/faq/").status == 200
        visitor.headers["Host"] = "www.b.example"
        assert visitor.get("/faq/").headers["Location"] == "https://b.example/faq/"
