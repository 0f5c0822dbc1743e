"""Nothing that a visitor sent reaches the log, under any server."""

import logging
import os
import signal
import socket
import subprocess
import sys

import pytest
from django.db import OperationalError
from django.urls import path

from games.data_dir import PROJECT_ROOT
from mancala_site.ops.logs import DiscreetFormatter
from tests.support.people import Person
from tests.support.processes import serving_after, until
from tests.support.server import Server

pytestmark = pytest.mark.slow

KEY = "c0ffee" * 5 + "42"
CLIENT = "127.0.0.1"
REQUESTS = [
    f"POST /resume/{KEY}/ HTTP/1.1\r\nHost: localhost",
    f"POST / HTTP/1.1\r\nHost: localhost\r\nOrigin: https://{KEY}.example",
    f"GET /nowhere/{KEY}/?code={KEY} HTTP/1.1\r\nHost: localhost",
    f"GET /static/{KEY * 20} HTTP/1.1\r\nHost: localhost",
    f"GET / HTTP/1.1\r\nHost: {KEY}.example",
    f"GET / HTTP/1.1\r\nHost: localhost\r\nBad {KEY}",
    f"GET /friend-to-be/{KEY}/ and more HTTP/1.1",
    f"{KEY[:12].upper()} / HTTP/1.1\r\nHost: localhost",
    f"GET /{KEY}/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: {KEY}",
]


def fail(request, key):
    try:
        int(key)
    except ValueError as error:
        raise KeyError(request.META["REMOTE_ADDR"]) from error


urlpatterns = [path("some-day/<key>/", fail)]


def written(caplog):
    return "\n".join(DiscreetFormatter().format(record) for record in caplog.records)


@pytest.mark.parametrize("how", ["serve", "serve by uvicorn", "gunicorn", "runserver"])
def test_no_request_puts_a_key_or_an_address_into_the_log(how, tmp_path):
    server = Server(tmp_path, PYTHONPATH=str(PROJECT_ROOT))
    server.manage("migrate")
    bind = f"{server.host}:{server.port}"
    as_on_windows = serving_after("servers.run_gunicorn = servers.run_uvicorn")
    gunicorn = [sys.executable, "-m", "gunicorn", "--no-control-socket"]
    command = {
        "serve": [*server.program, "serve", "--bind", bind],
        "serve by uvicorn": [*as_on_windows, "serve", "--bind", bind],
        "gunicorn": [*gunicorn, "--bind", bind, "mancala_site.wsgi"],
        "runserver": [*server.program, "runserver", "--noreload", bind],
    }[how]
    with server.log.open("a") as log:
        options = {"stdout": log, "stderr": log, "start_new_session": True}
        server.process = subprocess.Popen(command, env=server.environment, **options)
    try:
        server.wait_until_ready()
        for request in REQUESTS:
            with socket.create_connection((server.host, server.port), 30) as client:
                client.sendall(f"{request}\r\n\r\n".encode())
                assert client.recv(1)
    finally:
        server.kill()
    log = server.log.read_text().replace(bind, "its own address")
    assert "POST /resume/<key:key>/ 403" in log
    assert [line for line in log.splitlines() if KEY[:12] in line.lower() or CLIENT in line] == []


@pytest.mark.urls(__name__)
def test_a_fault_on_any_route_is_reported_with_its_place_and_without_its_values(caplog):
    Person(raise_request_exception=False).get(f"/some-day/{KEY}/", htmx=True)
    log = written(caplog)
    assert "ERROR django.request: GET /some-day/<key>/" in log
    assert log.index("int(key)\n") < log.index("\nValueError\n") < log.index("\nKeyError")
    assert (KEY in log, CLIENT in log) == (False, False)


def test_an_unknown_librarys_message_is_left_out(caplog):
    logging.getLogger("newcomer").warning(f"{CLIENT} left while we served /{KEY}/")
    assert written(caplog).split(maxsplit=2)[2].startswith("WARNING newcomer: in test_an_unknown")
    assert (KEY in written(caplog), CLIENT in written(caplog)) == (False, False)


@pytest.mark.parametrize(
    ("error", "ending"),
    [
        (OperationalError("database is locked"), "OperationalError: database is locked"),
        (OSError(28, "No space left", f"/{KEY}"), "OSError: No space left"),
    ],
)
def test_what_is_wrong_with_the_machine_is_still_told(caplog, error, ending):
    logging.getLogger("django.request").error("Failed", exc_info=error)
    assert written(caplog).endswith(ending)


def test_a_line_that_cannot_be_written_is_not_printed_elsewhere(tmp_path, capsys):
    (file := tmp_path / "log").touch()
    with file.open() as unwritable:
        logging.StreamHandler(unwritable).emit(logging.makeLogRecord({"msg": KEY}))
    assert capsys.readouterr().err == ""


@pytest.mark.skipif(sys.platform != "linux", reason="They look into /proc: use Linux.")
def test_a_killed_web_process_is_still_told(server):
    killed = server.workers()[0]
    os.kill(killed, signal.SIGKILL)
    until(lambda: f"(pid:{killed}) was sent SIGKILL" in server.log.read_text())
