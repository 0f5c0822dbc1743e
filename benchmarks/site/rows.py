"""Rows to fill a throwaway site's database with."""

import random
import secrets
import sqlite3
import uuid
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta

from games.engine import Position, format_pits
from tests.support.matches import at_random, play
from tests.support.server import Server, database_of


def _insert(database: sqlite3.Connection, table: str, rows: Iterator[dict[str, object]]) -> None:
    first = next(rows)
    names = ", ".join(f'"{name}"' for name in first)
    marks = ", ".join(f":{n}" for n in first)
    statement = f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({marks})"
    database.execute(statement, first)
    database.executemany(statement, rows)


def _add_players(database: sqlite3.Connection, count: int) -> list[str]:
    ids = [uuid.uuid4().hex for _ in range(count)]
    now = datetime.now(UTC)
    usual = {"opponent": "computer", "level": "normal", "seeds": 4, "first": "you", "nickname": ""}
    usual |= {"speed": "normal", "theme": "auto", "sound": 0, "one_tap": 0, "side_by_side": 0}
    _insert(database, "games_player", ({"id": i, "last_seen": f"{now:%F}", **usual} for i in ids))
    session = {"session_data": "{}", "expire_date": f"{now + timedelta(days=400):%F %T}"}
    _insert(database, "django_session", ({"session_key": i, **session} for i in ids))
    return ids


def add_games(server: Server, count: int, a_player: int = 5) -> None:
    """Store finished games, dealt to the players in turn."""
    rng = random.Random(0)
    now = f"{datetime.now(UTC):%F %T}"
    usual = {"kind": "computer", "computer": "normal", "start_text": str(Position.start())}
    usual |= {"ending": "empty-row", "resigned": "", "created_at": now, "finished_at": now}
    flags = dict.fromkeys(["used_undo", "used_hints"], 0)
    kinds = [
        {
            "position_text": str(end),
            "sowings": format_pits(pits),
            "winner": str(end.sure_winner or "t"),
        }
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
