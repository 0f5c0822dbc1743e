"""The Daily Board's opponent, whose replies never change, and the proven best score against it."""

import importlib
from dataclasses import dataclass
from types import ModuleType

import numpy as np

from games.ai.solver.packing import Rows, pack
from games.engine import Position, Rules, UnsupportedRulesError
from games.engine.errors import gettext_noop

LATEST_VERSION = 1
_KNOWN_POSITIONS = 1 << 22
_LONGEST_GAME = 72 * 31


@dataclass(frozen=True, slots=True)
class Best:
    score: int
    line: tuple[int, ...]
    """Both sides' pits."""


def _kernel(version: int) -> ModuleType:
    return importlib.import_module(f"games.ai.kernel.daily_v{version}")


def _pack(position: Position) -> Rows:
    if position.rules is not Rules.KALAH:
        message = gettext_noop("The daily opponent knows only the Classic rules.")
        raise UnsupportedRulesError(message, "unsupported_rules", {"rules": position.rules})
    return pack(position)


def reply(position: Position, version: int = LATEST_VERSION) -> int:
    """Return the pit that the opponent sows in an unfinished position."""
    return int(_kernel(version).reply(*_pack(position))) + 1


def best_against(start: Position, version: int = LATEST_VERSION) -> Best:
    """Prove the most that the side to move can end with in their store.

    It asks whether the opponent can be held to 0 seeds, then to the least that the failure
    left possible, and so on. The first success is the best.
    """
    known = np.zeros(_KNOWN_POSITIONS, np.int64)
    pits = np.zeros(_LONGEST_GAME, np.int64)
    allowed = 0
    while (given := _kernel(version).concede(known, pits, 0, *_pack(start), allowed)) > allowed:
        allowed = given

    own_pits = (int(pit) + 1 for pit in pits)
    line = []
    position = start
    while not position.is_over:
        players_turn = position.to_move is start.to_move
        line.append(next(own_pits) if players_turn else reply(position, version))
        position = position.sow(line[-1]).after
    return Best(position.store(start.to_move), tuple(line))
