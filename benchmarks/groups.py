"""A full group's page, when every member has played every day for a year."""

import sys
from datetime import UTC, datetime, timedelta

from .site import add_scores, database_of, fresh_site
from .timing import spread, timed
from .visitor import Visitor

MEMBERS = 200
DAYS = 365


def main() -> None:
    with fresh_site() as server:
        visitor, today = Visitor(server.port), datetime.now(UTC).date()
        days = [today - timedelta(days=back) for back in range(DAYS)]
        visitor.get("/groups/")
        page = visitor.post("/groups/", {"group_name": "Club", "name": "Maker"}).headers["Location"]
        add_scores(server, days, MEMBERS - 1)
        with database_of(server) as database:
            database.executemany(
                "INSERT INTO daily_dailyboard (day, position, opponent_version, best, best_line, "
                "level_scores) VALUES (?, '', 1, 38, '', '{}')",
                [[str(day)] for day in days],
            )
            database.execute(
                "INSERT INTO daily_member (group_id, player_id, name, joined_at) SELECT 1, "
                "player_id, 'Member ' || min(id), min(started_at) FROM daily_firsttry GROUP BY 2"
            )
        if f"A group of {MEMBERS}" not in visitor.get(page).text:
            sys.exit("The page does not show every member.")
        group = [timed(lambda: visitor.get(page)) for _ in range(200)]
        plain = [timed(lambda: visitor.get("/faq/")) for _ in range(200)]
    print(f"{MEMBERS} members with {DAYS} days each: {spread(group)}")
    print(f"The FAQ, for scale: {spread(plain)}")


if __name__ == "__main__":
    main()
