"""Quick, seeded versions of the runs that kill a real server and send it bad requests."""

import sys

import pytest

from tests.strain import bad_requests, crashes
from tests.support.push import PushService
from tests.support.server import Server

pytestmark = pytest.mark.slow


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)])
def site(request, tmp_path):
    url = request.getfixturevalue("postgres")() if request.param == "postgresql" else ""
    environment = {"DATABASE_URL": url, "MANCALA_LIMIT_FACTOR": "1000"}
    with (
        PushService() as pushing,
        Server(tmp_path, MANCALA_PUSH_SERVICES=pushing.origin, **environment) as server,
    ):
        yield server


@pytest.mark.skipif(sys.platform != "linux", reason="They look into /proc: use Linux.")
def test_nothing_acknowledged_is_lost_when_workers_and_the_server_are_killed(site):
    report = crashes.run(site, kills=3)
    assert report.faults == []
    assert set(report.kills) == {"search worker", "web worker", "whole server"}
    assert {"computer board", "daily board", "friend board", "puzzle"} <= set(report.acknowledged)
    assert report.searches > 0


def test_no_bad_request_gets_a_500_or_changes_another_visitors_data(site):
    routes = set(bad_requests.routes())
    report = bad_requests.run(site, requests=6 * len(routes))
    assert report.faults == []
    assert {route for route, _status in report.answers} == routes
    assert len(report.never_accepted) < len(routes) / 5
