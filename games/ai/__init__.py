"""The computer player and the exact solver. `docs/engine.md` describes the method."""

from games.engine import Position

from .levels import LEVELS, choose_pit

__all__ = ["LEVELS", "choose_pit", "warm_up"]


def warm_up() -> None:
    """Compile or load everything now, so that no player waits for it."""
    choose_pit(Position.start(), "normal")
