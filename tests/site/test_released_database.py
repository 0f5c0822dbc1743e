"""What a release stored opens whole in every later one. Never remake these dumps: add new ones."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from django.apps import apps
from django.utils.module_loading import import_string

from benchmarks.server import Server
from benchmarks.visitor import Visitor
from tests.cases import DATA

DUMPS = sorted(DATA.glob("release-*.sql"))


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_a_released_database_migrates_and_every_kind_of_record_opens(dump, tmp_path):
    kept = json.loads(dump.with_suffix(".json").read_text())
    with closing(sqlite3.connect(tmp_path / "mancala.sqlite3")) as database, database:
        database.executescript(dump.read_text())
        # Sessions run out by design, and this test must not.
        database.execute("UPDATE django_session SET expire_date = '2999-01-01 00:00:00'")

    with Server(tmp_path) as server:
        visitors = {name: Visitor(server.port) for name in [*kept["sessions"], "stranger"]}
        for name, key in kept["sessions"].items():
            visitors[name].cookies["sessionid"] = key
        for name, path, expected in kept["pages"]:
            page = visitors[name].get(path)
            assert (page.status, expected in page.text) == (200, True), (name, path)

        stranger = visitors["stranger"]
        stranger.get("/me/restore/")
        stranger.post("/me/restore/", {"code": kept["code"]})
        games = json.loads(stranger.get("/me/export/").text)["games"]
        assert [[game["kind"], game["sowings"]] for game in games] == kept["games"]
        assert stranger.finish("/").is_over


def test_the_newest_dump_has_every_kind_of_record():
    filled = set(re.findall(r'INSERT INTO "(\w+)"', DUMPS[-1].read_text()))
    assert filled >= {model._meta.db_table for model in apps.get_models()}


def test_the_tasks_that_a_release_queued_can_still_be_found():
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript((DATA / "release-1.1.sql").read_text())
        paths = database.execute("SELECT task_path FROM django_tasks_database_dbtaskresult")
        assert {callable(import_string(path).call) for (path,) in paths} == {True}


def test_games_of_the_first_release_get_their_rules_and_endings(tmp_path):
    with closing(sqlite3.connect(tmp_path / "mancala.sqlite3", isolation_level=None)) as database:
        database.executescript((DATA / "release-1.0.sql").read_text())
        database.execute("UPDATE games_game SET allows_undo = 0")  # As a merge left practice.
        Server(tmp_path).manage("migrate")
        kinds = "SELECT DISTINCT rules, winner != '', resigned != '', ending FROM games_game"
        assert set(database.execute(kinds)) == {
            ("kalah", False, False, ""),
            ("kalah", True, False, "empty-row"),
            ("kalah", True, True, "resignation"),
        }
        named = """SELECT south_nickname, nickname FROM games_game
            JOIN games_player ON south_id = games_player.id WHERE kind = 'friend'"""
        names = database.execute(named).fetchall()
        assert any(in_game for in_game, _ in names)
        assert all(in_game == of_player for in_game, of_player in names)
        with_undo = database.execute("SELECT DISTINCT kind FROM games_game WHERE allows_undo")
        assert with_undo.fetchall() == [("practice",)]


def test_players_of_the_first_release_keep_their_level_and_get_their_streaks(tmp_path):
    with closing(sqlite3.connect(tmp_path / "mancala.sqlite3", isolation_level=None)) as database:
        database.executescript((DATA / "release-1.0.sql").read_text())
        for game, day in enumerate(["2026-12-21", "2026-12-23", "2026-12-24"], 1):
            database.execute(
                "INSERT INTO daily_dailyboard (day, position, opponent_version, best_line, "
                "level_scores) SELECT ?, position, 1, '', '{}' FROM daily_dailyboard LIMIT 1",
                [day],
            )
            database.execute(
                "INSERT INTO daily_firsttry (board_id, game_id, score, started_at, player_id) "
                "SELECT ?, ?, score, started_at, player_id FROM daily_firsttry WHERE id = 1",
                [day, game],
            )
        levels = "SELECT id, level FROM games_player ORDER BY id"
        before = database.execute(levels).fetchall()
        Server(tmp_path).manage("migrate")
        assert database.execute(levels).fetchall() == before
        streaks = database.execute("SELECT streak FROM daily_firsttry ORDER BY board_id, id")
        assert [streak for (streak,) in streaks] == [1, 1, 2, 3, 0]
