"""The real server, with clients that stall, a locked database, a twin and a reload."""

import signal
import socket
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from select import select

import pytest

from tests.support.server import Server
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow

HALF_A_HEADER = b"GET /faq/ HTTP/1.1\r\nHost: local"
POST = b"POST / HTTP/1.1\r\nHost: localhost\r\nCookie: csrftoken=" + b"a" * 32 + b"\r\n"
POST += b"Content-Type: application/x-www-form-urlencoded\r\n"
HALF_A_BODY = POST + b"Content-Length: 100\r\n\r\npit=1"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    settings = {"MANCALA_WORKERS": "1", "MANCALA_REQUEST_SECONDS": "5"}
    with Server(tmp_path_factory.mktemp("site"), **settings) as running:
        Visitor(running.port).get("/faq/")
        yield running


@pytest.fixture
def send(site):
    """Open a connection, send something, and leave it open."""
    with ExitStack() as stack:

        def connect(data):
            client = stack.enter_context(socket.create_connection(("127.0.0.1", site.port), 20))
            client.sendall(data)
            return client

        yield connect


def all_of(client):
    with client.makefile("rb") as answer:
        return answer.read()


def are_waiting(clients):
    return select(clients, [], [], 0)[0] == []


def test_stalled_clients_time_out_and_others_are_served_meanwhile(site, send):
    early = [send(b"") for _ in range(20)]
    headers = [send(HALF_A_HEADER) for _ in range(20)]
    bodies = [send(HALF_A_BODY) for _ in range(20)]
    visitor = Visitor(site.port)
    assert visitor.post("/", visitor.get("/").state | {"pit": "3"}).status == 200
    assert are_waiting(early + headers + bodies)

    assert {all_of(client) for client in headers} == {b""}
    assert {all_of(client)[:12] for client in bodies} == {b"HTTP/1.1 408"}
    # A connection that a browser opened early has all its time still before it.
    early[0].sendall(HALF_A_HEADER + b"host\r\nConnection: close\r\n\r\n")
    assert b"</html>" in all_of(early[0])
    assert "Traceback" not in site.log.read_text()


def test_a_trickle_gains_no_more_time(send):
    client = send(HALF_A_HEADER)
    for _ in range(100):
        if select([client], [], [], 0.2)[0]:
            break
        client.sendall(b"a")
    assert not are_waiting([client])


def test_clients_that_never_hang_up_hold_up_nobody(site, send):
    stalled = send(HALF_A_HEADER)
    for _ in range(5):
        refused = send(POST + b"Connection: close\r\nContent-Length: 99999\r\n\r\npit=1")
        assert all_of(refused).startswith(b"HTTP/1.1 413")
    assert are_waiting([stalled])


def test_a_refused_body_may_arrive_late_and_the_connection_lives_on(site):
    def slowly():
        yield b"a" * 20_000
        time.sleep(0.2)
        yield b"a" * 20_000

    with closing(HTTPConnection("127.0.0.1", site.port, timeout=20)) as client:
        client.request("POST", "/", slowly(), {"Content-Length": "40000"})
        with client.getresponse() as refused:
            assert (refused.status, b"at most 32 KB" in refused.read()) == (413, True)
        client.request("GET", "/healthz")
        assert client.getresponse().status == 200


def test_sowings_wait_for_a_locked_database_and_none_is_lost(site):
    writers = [Visitor(site.port) for _ in range(12)]
    forms = [writer.get("/").state | {"pit": "3"} for writer in writers]
    with (
        ThreadPoolExecutor(len(writers)) as pool,
        closing(sqlite3.connect(site.folder / "mancala.sqlite3")) as database,
    ):
        database.execute("BEGIN IMMEDIATE")
        sowings = [pool.submit(w.post, "/", form) for w, form in zip(writers, forms, strict=True)]
        time.sleep(0.3)  # For them to reach the lock.
        assert not any(sowing.done() for sowing in sowings)
        database.rollback()
        assert {sowing.result().status for sowing in sowings} == {200}


def test_a_reload_drops_nobody(site):
    done = threading.Event()

    def keep_asking():
        statuses = set()
        while not done.is_set():
            statuses.add(Visitor(site.port).get("/healthz").status)
        return statuses

    with ThreadPoolExecutor(4) as pool:
        asking = [pool.submit(keep_asking) for _ in range(4)]
        try:
            for _ in range(3):
                old, deadline = set(site.workers()), time.monotonic() + 30
                site.process.send_signal(signal.SIGHUP)
                while old & set(site.workers()):
                    assert time.monotonic() < deadline
                    time.sleep(0.05)
        finally:
            done.set()
        assert [each.result() for each in asking] == [{200}] * 4


def test_ctrl_c_waits_for_no_client(tmp_path):
    with (
        Server(tmp_path, MANCALA_WORKERS="1", MANCALA_REQUEST_SECONDS="600") as server,
        socket.create_connection(("127.0.0.1", server.port)) as stalled,
    ):
        stalled.sendall(HALF_A_HEADER)
        Visitor(server.port).get("/healthz")
        server.process.send_signal(signal.SIGINT)
        # After 20 seconds the master would kill the worker.
        assert server.process.wait(15) == 0


def test_servers_started_together_take_turns_and_share_no_port(tmp_path):
    first, twin, neighbour = (Server(tmp_path, MANCALA_WORKERS="1") for _ in range(3))
    twin.port = first.port
    with ExitStack() as stack:
        for server in (first, twin, neighbour):
            server.launch()
            stack.callback(server.kill)
        neighbour.wait_until_ready()
        visitor = Visitor(first.port, neighbour.port)
        assert visitor.post("/", visitor.get("/").state | {"pit": "3"}).status == 200
        for _ in range(600):  # The loser may still be on its way out.
            if first.process.poll() or twin.process.poll():
                break
            time.sleep(0.1)
        assert {first.process.poll(), twin.process.poll()} == {None, 1}
    log = first.log.read_text()
    assert f"Cannot listen on 127.0.0.1:{first.port}" in log
    assert "Traceback" not in log
