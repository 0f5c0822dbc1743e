"""A throwaway site to measure, and rows to fill its database with."""

import os
import random
import secrets
import sqlite3
import subprocess
import sys
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, date, datetime, timedelta
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from games.data_dir import PROJECT_ROOT, data_dir
from games.engine import Position, format_pits

from .matches import at_random, play
from .server import Server


@contextmanager
def fresh_site(code: Path = PROJECT_ROOT, /, **environment: str) -> Iterator[Server]:
    """Serve an empty database with its tables ready. All load comes from one address."""
    # Another commit may have another format, so each builds its own in the shared folder.
    subprocess.run(
        [sys.executable, "-m", "games.ai.background_build"],
        cwd=code,
        env=os.environ | {"MANCALA_DATA_DIR": str(data_dir())},
        check=True,
    )
    # In the data folder, so that the database is on a real disk.
    with TemporaryDirectory(dir=data_dir()) as folder:
        (Path(folder) / "tables").symlink_to(data_dir() / "tables")
        server = Server(Path(folder), MANCALA_LIMIT_FACTOR="1000", **environment)
        server.program = [sys.executable, str(code / "manage.py")]
        with server:
            yield server


@contextmanager
def database_of(server: Server) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(server.folder / "mancala.sqlite3", timeout=60)) as database:
        database.execute("PRAGMA cache_size = -1000000")
        with database:
            yield database
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _insert(database: sqlite3.Connection, table: str, rows: Iterator[dict[str, object]]) -> None:
    first = next(rows)
    names, marks = ", ".join(f'"{name}"' for name in first), ", ".join(f":{n}" for n in first)
    statement = f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({marks})"
    database.execute(statement, first)
    database.executemany(statement, rows)


def _add_players(database: sqlite3.Connection, count: int) -> list[str]:
    ids, now = [uuid.uuid4().hex for _ in range(count)], datetime.now(UTC)
    usual = {"opponent": "computer", "level": "normal", "seeds": 4, "first": "you", "nickname": ""}
    usual |= {"speed": "normal", "theme": "auto", "sound": 0, "one_tap": 0, "side_by_side": 0}
    _insert(database, "games_player", ({"id": i, "last_seen": f"{now:%F}", **usual} for i in ids))
    session = {"session_data": "{}", "expire_date": f"{now + timedelta(days=400):%F %T}"}
    _insert(database, "django_session", ({"session_key": i, **session} for i in ids))
    return ids


def add_attempts(server: Server, own: int, in_all: int) -> None:
    """Give the site's one player the first puzzles, and as many again to others, up to `in_all`."""
    now = f"{datetime.now(UTC):%F %T}"
    usual = {"was_solved": 1, "is_missed": 0, "rating": 1200, "deviation": 100, "tried_at": now}
    with database_of(server) as database:
        players = [key for (key,) in database.execute("SELECT id FROM games_player")]
        players += _add_players(database, in_all // own)
        rows = product(players, range(1, own + 1))
        _insert(
            database, "puzzles_attempt", ({"player_id": p, "puzzle": n, **usual} for p, n in rows)
        )


def add_games(server: Server, count: int, a_player: int = 5) -> None:
    """Store finished games, dealt to the players in turn."""
    rng, now = random.Random(0), f"{datetime.now(UTC):%F %T}"
    usual = {"kind": "computer", "computer": "normal", "start": str(Position.start())}
    usual |= {"ending": "empty-row", "resigned": "", "created_at": now, "finished_at": now}
    flags = dict.fromkeys(["allows_undo", "allows_hints", "used_undo", "used_hints"], 0)
    kinds = [
        {"position": str(end), "sowings": format_pits(pits), "winner": str(end.sure_winner or "t")}
        | dict.fromkeys(["version", "decided_version"], len(pits))
        | usual
        | flags
        for end, pits in (play(at_random(), at_random(), 4, 0, seed) for seed in range(500))
    ]
    with database_of(server) as database:
        players = _add_players(database, count // a_player)
        owned = ({"key": secrets.token_hex(16), "south_id": p} for p in players * a_player)
        _insert(database, "games_game", (game | rng.choice(kinds) for game in owned))


def add_scores(server: Server, days: list[date], a_day: int) -> None:
    """Make first tries of the stored games, each day's by different players, and tally them."""
    add_games(server, len(days) * a_day, a_player=len(days))
    with database_of(server) as database:
        for number, day in enumerate(days):
            database.execute(
                "INSERT INTO daily_firsttry (board_id, player_id, game_id, score, started_at) "
                "SELECT ?, south_id, id, 8 + abs(random() % 14) + abs(random() % 14), created_at "
                "FROM games_game WHERE (id - 1) / ? = ?",
                [str(day), a_day, number],
            )
        database.execute(
            "INSERT INTO daily_tally (board_id, score, players) "
            "SELECT board_id, score, count(*) FROM daily_firsttry GROUP BY 1, 2"
        )
