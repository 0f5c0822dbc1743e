"""Tournaments within a group. `docs/tournaments.md` describes them."""
