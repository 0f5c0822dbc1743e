"""What a release stored opens whole in every later one. Never remake these dumps: add new ones."""

import json
import sqlite3
from contextlib import closing

import pytest
from django.apps import apps

from games.players.periods import NEVER_SAVED
from tests.support.cases import DATA
from tests.support.server import Server
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow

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
            if path.startswith("/friend/") and page.status == 302:
                # An old link leads a player to the pair's latest game, and this one is still whole.
                assert visitors[name].get(page.headers["Location"]).status == 200
                page = visitors[name].get_part(path)
            if path.startswith("/review/") and "?" not in path:
                # A review opens on its key move, and what was kept is of its end.
                page = visitors[name].get(page.find('id="step-last"[^>]*href="(.*?)"') or path)
            assert (page.status, expected in page.markup) == (200, True), (name, path)

        stranger = visitors["stranger"]
        stranger.get("/me/restore/")
        stranger.post("/me/restore/", {"code": kept["code"]})
        games = json.loads(stranger.get("/me/export/").text)["games"]
        assert [[game["kind"], game["sowings"]] for game in games] == kept["games"]
        assert stranger.finish("/").is_over


@pytest.fixture(scope="module")
def migrated(tmp_path_factory):
    """The newest release's database, brought up to date."""
    server = Server(folder := tmp_path_factory.mktemp("migrated"))
    with closing(sqlite3.connect(folder / "mancala.sqlite3")) as database, database:
        database.executescript(DUMPS[-1].read_text())
    server.manage("migrate")
    return server


def rows_in(server):
    return [json.loads(line) for line in server.manage("dumpdata", "--format=jsonl").splitlines()]


def test_the_newest_dump_has_every_kind_of_record(migrated):
    saved = {model._meta.label_lower for model in apps.get_models() if model not in NEVER_SAVED}
    assert {row["model"] for row in rows_in(migrated)} == saved


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_a_releases_dumpdata_loads_to_the_same_games_as_its_database(dump, tmp_path):
    """Each `.jsonl` is what that release's own `dumpdata` made of its database."""
    by_migrating, by_loading = Server(tmp_path / "migrated"), Server(tmp_path / "loaded")
    with closing(sqlite3.connect(by_migrating.folder / "mancala.sqlite3")) as database, database:
        database.executescript(dump.read_text())
    by_migrating.manage("migrate")
    by_loading.manage("migrate")
    by_loading.manage("loaddata", str(dump.with_suffix(".jsonl")))

    def summary(server):
        facts = ["name", "start_text", "position_text", "sowings", "ending", "score", "csrf_digest"]
        return [
            [row["model"], row["pk"], *map(row["fields"].get, facts)] for row in rows_in(server)
        ]

    assert summary(by_loading) == summary(by_migrating)


def test_games_of_the_first_release_get_their_rules_and_endings(tmp_path):
    with closing(sqlite3.connect(tmp_path / "mancala.sqlite3", isolation_level=None)) as database:
        database.executescript((DATA / "release-1.0.sql").read_text())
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
