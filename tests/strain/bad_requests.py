"""Send generated bad requests to every route of a real server, and look for a 500.

It runs on SQLite, or on the throwaway PostgreSQL database that DATABASE_URL names.
"""

import argparse
import math
import os
import random
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from http.client import HTTPException

import django
from django.urls import URLPattern, URLResolver, get_resolver

from tests.strain.established_visitor import EstablishedVisitor
from tests.strain.spoiled_requests import Request, Spoiler
from tests.strain.stored import site_on_either_database, unsound_data
from tests.support.server import Server
from tests.support.visitor import Visitor

_SENDERS = 4
_LAPS_A_VISITOR = 25


@dataclass
class Report:
    answers: Counter[tuple[str, int]] = field(default_factory=Counter)
    """By route and status."""
    faults: list[str] = field(default_factory=list)

    @property
    def never_accepted(self) -> set[str]:
        """The routes at which no request got past every check."""
        return set(routes()) - {route for route, status in self.answers if status < 400}


def routes(patterns: Sequence[URLPattern | URLResolver] = (), prefix: str = "") -> Iterator[str]:
    for pattern in patterns or get_resolver().url_patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield prefix + str(pattern.pattern)


def _send(port: int, request: Request) -> int:
    """Return the status, or 0 if there was no answer."""
    connection = Visitor(port).connect(port)
    try:
        connection.request(request.method, request.target, request.body or None, request.headers)
        response = connection.getresponse()
        if response.headers["Content-Type"] != "text/event-stream":
            response.read()
        return response.status
    except (OSError, HTTPException):
        return 0
    finally:
        connection.close()


def _visit(server: Server, seed: str, count: int, bystander: EstablishedVisitor) -> Report:
    """One new visitor goes round all the routes, again and again."""
    rng = random.Random(seed)
    report = Report()
    every = list(routes())
    spoiler = Spoiler(rng)
    own = EstablishedVisitor(server, rng.getrandbits(32))
    for number in range(count):
        if number % len(every) == 0:
            rng.shuffle(every)
        route = every[number % len(every)]
        owner = bystander if rng.random() < 0.15 else own
        path = spoiler.path(route, owner.parts(route))
        form, posts = own.form_for(route, path)
        request = spoiler.request(path, form, own.cookies_for(route), posts)
        report.answers[route, status := _send(server.port, request)] += 1
        if not 0 < status < 500:
            report.faults.append(f"{status or 'No answer'}: {request}")
        own.recover(route, request.method, status)
    return report


def run(server: Server, requests: int, seed: int = 0) -> Report:
    bystander = EstablishedVisitor(server, seed)
    report = Report()
    before = bystander.me.get("/me/export/").text
    share = min(_LAPS_A_VISITOR * len(list(routes())), math.ceil(requests / 2))
    with ThreadPoolExecutor(_SENDERS) as pool:
        visits = [
            pool.submit(_visit, server, f"{seed} {n}", min(share, requests - n), bystander)
            for n in range(0, requests, share)
        ]
    for visit in visits:
        report.answers += visit.result().answers
        report.faults += visit.result().faults
    if bystander.me.get("/me/export/").text != before:
        report.faults.append("A bystander's data has changed.")
    report.faults += unsound_data(server, players_left=True)
    return report


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "mancala_site.settings"
    django.setup()
    with site_on_either_database() as site:
        found = run(site, asked.requests, asked.seed)
        errors = Counter(re.findall(r"(?m)^[\w.]+(?:Error|Exception)\b.*", site.log.read_text()))
    statuses = Counter(status for _route, status in found.answers.elements())
    print(f"{statuses.total():,} requests to {len(list(routes()))} routes")
    print("statuses:", ", ".join(f"{status}: {n:,}" for status, n in sorted(statuses.items())))
    print("routes that accepted none:", ", ".join(sorted(found.never_accepted)) or "none")
    print(f"{len(found.faults)} faults", *found.faults[:50], sep="\n")
    if found.faults:
        print(
            "In the server's log:", *(f"{n} {e:.200}" for e, n in errors.most_common(20)), sep="\n"
        )
    sys.exit(bool(found.faults))
