"""`serve` keeps the FAQ's promises by itself."""

import signal
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.db import OperationalError

from mancala_site.ops import housekeeping
from tests import clock
from tests.support.processes import set_clock_of, until
from tests.support.server import Server
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow


def count(server, model):
    return int(server.manage("shell", "-c", f"print({model}.objects.count())").split()[-1])


def play(server):
    visitor = Visitor(server.port)
    assert visitor.post("/", visitor.get("/").state | {"pit": "3"}).status == 200


def reports(server):
    lines = server.log.read_text().splitlines()
    return [line.split("visitors ")[1] for line in lines if "Removed: " in line]


def test_a_start_prunes_once_for_all_its_processes(database_url, tmp_path):
    server = Server(tmp_path, DATABASE_URL=database_url, MANCALA_WORKERS="3")
    with server:
        play(server)
        until(lambda: reports(server))
    set_clock_of(server, clock.BEGINS + timedelta(days=402))
    with server:
        until(lambda: len(reports(server)) > 1)
        assert [count(server, model) for model in ("Player", "Session", "RateCounter")] == [0, 0, 0]
        assert [report[0] for report in reports(server)] == ["0", "1"]


def test_another_process_takes_over(server):
    until(lambda: reports(server))
    server.process.send_signal(signal.SIGHUP)
    until(lambda: len(reports(server)) == 2)


def test_a_quiet_site_drops_the_counts_when_their_period_ends(tmp_path):
    server = Server(tmp_path)
    set_clock_of(server, clock.BEGINS)
    with server:
        play(server)
    assert count(server, "RateCounter") > 0
    set_clock_of(server, clock.BEGINS + timedelta(minutes=9, seconds=45))
    with server:
        until(lambda: count(server, "RateCounter") == 0)


def moments_of_a_job(monkeypatch, rest_seconds, minutes, failures=0):
    """Let `repeat` run from second 15 on a clock of its own, and say when it did its job."""
    now, moments = 15, []

    def sleep(seconds):
        nonlocal now
        now += seconds
        if now > minutes * 60:
            raise TimeoutError

    def job():
        moments.append(now)
        if len(moments) <= failures:
            raise OperationalError("database is locked")

    monkeypatch.setattr(housekeeping, "time", SimpleNamespace(time=lambda: now, sleep=sleep))
    with pytest.raises(TimeoutError):
        housekeeping.repeat(job, rest_seconds)
    return moments


def test_a_daily_job_is_done_at_once_and_then_each_day(monkeypatch):
    assert moments_of_a_job(monkeypatch, 86400, minutes=3000) == [15, 86460, 172860]


def test_a_job_that_fails_is_tried_each_minute_until_it_succeeds(monkeypatch):
    assert moments_of_a_job(monkeypatch, 86400, minutes=10, failures=2) == [15, 60, 120]


def test_a_job_without_rest_is_done_on_each_full_minute(monkeypatch):
    assert moments_of_a_job(monkeypatch, 0, minutes=3) == [15, 60, 120, 180]
