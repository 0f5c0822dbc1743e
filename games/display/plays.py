"""A sowing as the scripts need it, and the colours of the seeds. Scripts know no rules."""

from collections.abc import Iterable
from itertools import cycle, islice
from typing import Any

from games.engine import Position, Side, Sowing, facing

from .voice import Voice

# Seven in the cycle, so that no two neighbouring pits start out alike.
_COLOURS = "abcdebd"


def gatherings(sowing: Sowing) -> tuple[list[int], list[int]]:
    """Return the pits that a capture empties, and those that the final sweep does."""
    captured = [sowing.last_hole, facing(sowing.last_hole)] if sowing.captured else []
    rows = (side.row for side, swept in zip(Side, sowing.swept, strict=True) if swept)
    return captured, [hole for row in rows for hole in row]


def _sweeping_store(sowing: Sowing) -> int:
    return (Side.SOUTH if sowing.swept[0] else Side.NORTH).store


def play_of(sowing: Sowing, voice: Voice) -> dict[str, Any]:
    """Describe a sowing for `static/js/sowing.js`."""
    captured, swept = gatherings(sowing)
    play = {"from": sowing.origin, "path": sowing.path, "words": voice.sowed(sowing)}
    if sowing.goes_again:
        play["again"] = voice.outcome(sowing)
    if captured:
        play["capture"] = {
            "from": captured,
            "to": sowing.side.store,
            "words": voice.outcome(sowing),
        }
    if swept:
        play["sweep"] = {"from": swept, "to": _sweeping_store(sowing), "words": voice.sweep(sowing)}
    if not sowing.before.sure_winner and (news := voice.sure_win(sowing.after)):
        play["news"] = news
    return play


def colours_after(start: Position, sowings: Iterable[Sowing]) -> list[list[str]]:
    """Follow every seed through the game, in the order that the animation moves them."""
    supply = cycle(_COLOURS)
    holes = [list(islice(supply, count)) for count in start.counts]
    for sowing in sowings:
        hand, holes[sowing.origin] = holes[sowing.origin], []
        for hole in sowing.path:
            holes[hole].append(hand.pop())
        if sowing.captured or any(sowing.swept):
            stores = sowing.side.store, _sweeping_store(sowing)
            for emptied, store in zip(gatherings(sowing), stores, strict=True):
                for hole in emptied:
                    holes[store] += holes[hole]
                    holes[hole] = []
    return holes
