"""`prune` on a large site: it reads only what it removes, in short steps, beside other servers."""

import re
import uuid
from datetime import date, timedelta
from functools import partial
from unittest.mock import Mock

import pytest
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from analysis.models import StoredAnalysis
from games.models import Game, Kind, Player
from tests.support.people import at_once


def add_visitors(count, **fields):
    players = Player.objects.bulk_create(Player(pk=uuid.uuid4(), **fields) for _ in range(count))
    Game.objects.bulk_create(Game(kind=Kind.COMPUTER, south=player) for player in players)


def add_analyses(count, days_old=0):
    made = timezone.now() - timedelta(days=days_old)
    facts = {"found": {}, "table_seeds": 0, "is_thorough": True, "created_at": made}
    rows = (StoredAnalysis(rows=uuid.uuid4().hex, **facts) for _ in range(count))
    StoredAnalysis.objects.bulk_create(rows)


def work_of_pruning_three():
    """Count SQLite's instructions, or the rows that PostgreSQL reads from the large tables."""
    add_visitors(3, last_seen=date(2020, 1, 1))
    if connection.vendor == "sqlite":
        steps = []
        connection.connection.set_progress_handler(partial(steps.append, 1), 1)
        try:
            call_command("prune")
        finally:
            connection.connection.set_progress_handler(None, 1)
        return len(steps)
    read = """SELECT sum(seq_tup_read + idx_tup_fetch) FROM pg_stat_xact_user_tables
        WHERE relname IN ('games_player', 'games_game', 'analysis_storedanalysis')"""
    with connection.cursor() as cursor:
        before = cursor.execute(read).fetchone()[0]
        call_command("prune")
        return cursor.execute(read).fetchone()[0] - before


@pytest.mark.slow
@pytest.mark.django_db
def test_the_work_does_not_grow_with_what_stays(monkeypatch):
    # This step counts along an index, and never further than the number of results that are kept.
    monkeypatch.setattr("account.management.commands.prune._delete_all_but_the_newest", Mock())
    works = []
    for _ in range(2):
        add_visitors(2000)
        add_analyses(2000)
        if connection.vendor == "postgresql":
            connection.cursor().execute("ANALYZE")  # It does this by itself, but not in a test.
        works.append(work_of_pruning_three())
    assert Player.objects.count() == 4000
    assert 0 < works[1] < works[0] + 1000


@pytest.mark.django_db
def test_more_than_one_batch_is_removed():
    add_analyses(1200, days_old=401)
    add_analyses(2, days_old=399)
    call_command("prune")
    assert StoredAnalysis.objects.count() == 2


@pytest.mark.django_db
def test_only_so_many_analyses_are_kept_and_the_oldest_go(monkeypatch):
    monkeypatch.setattr("account.management.commands.prune.MOST_RESULTS", 3)
    for days_old in range(5):
        add_analyses(1, days_old)
    call_command("prune")
    ages = [timezone.now() - analysis.created_at for analysis in StoredAnalysis.objects.all()]
    assert sorted(age.days for age in ages) == [0, 1, 2]


@pytest.mark.django_db(transaction=True)
def test_several_servers_may_prune_at_once(capsys):
    add_visitors(20, last_seen=date(2020, 1, 1))
    add_visitors(2)
    at_once([partial(call_command, "prune")] * 3)
    assert (Player.objects.count(), Game.objects.count()) == (2, 2)
    assert sum(map(int, re.findall(r"visitors (\d+)", capsys.readouterr().out))) == 20
