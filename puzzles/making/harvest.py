"""Picking puzzles from numbered games between the computer's levels."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import TYPE_CHECKING

from games import ai
from games.engine import Position, Rules, Side
from puzzles.puzzle import BANDS, Goal, Puzzle
from puzzles.themes import Theme

from .difficulty import rating_of
from .proofs import prove

if TYPE_CHECKING:
    from games.ai.solver.searcher import Searcher

PLAYERS = ("easy", "eager", "hasty", "careful", "normal")
MOST_SEEDS_IN_PLAY = 34
_ONE_AVALANCHE_IN = 3
_OPENING_BY_EASY = 4
"""In sowings. The other levels would play much the same few games."""

_SHARES: dict[object, float] = {
    Rules.AVALANCHE: 0.10,
    Theme.CAPTURE: 0.23,
    Theme.CHAIN: 0.11,
    Theme.DEFENCE: 0.14,
    Theme.LAP: 0.10,
    Theme.STARVING: 0.15,
    Theme.COUNTING: 0.10,
    Goal.STORE: 0.38,
    Goal.TIE: 0.20,
    **dict.fromkeys(range(1, BANDS + 1), 0.23),
    **{("greedy", band): 0.07 for band in range(2, BANDS + 1)},
}
"""The most of the collection that each kind, goal and band may be, and the part of a band where
the pit that stores most is right. The kinds leave a rest, which only sacrifices can fill."""
_HEAD_START = 60
"""Shares are of this many more puzzles than there are, or the first could never be taken."""


class Harvest:
    """The same puzzles come in the same order, however often it is stopped and begun again."""

    def __init__(self, searcher: "Searcher", known: Sequence[Puzzle]) -> None:
        self.searcher = searcher
        self.puzzles: list[Puzzle] = []
        self._rows: set[object] = set()
        self._counts: Counter[object] = Counter()
        for puzzle in known:
            self._keep(puzzle)

    def __iter__(self) -> Iterator[Puzzle]:
        for game in count(self.puzzles[-1].game + 1 if self.puzzles else 1):
            # Only one from a game, as its neighbours are much alike.
            if puzzle := self._pick(game):
                self._keep(replace(puzzle, id=len(self.puzzles) + 1, game=game))
                yield self.puzzles[-1]

    def _pick(self, game: int) -> Puzzle | None:
        found = [
            puzzle
            for position in positions_of(game)
            for goal in (Goal if position.rules is Rules.KALAH else [Goal.STORE])
            if (puzzle := prove(self.searcher, position, goal))
            and self._rows.isdisjoint(_rows(puzzle))
        ]
        for puzzle in sorted(found, key=lambda puzzle: self._counts[_kind(puzzle)]):
            if self._has_room(_kind(puzzle), puzzle.goal):
                rated = replace(puzzle, rating=rating_of(puzzle))
                if self._has_room(*_bands(rated)) or _kind(rated) is Theme.SACRIFICE:
                    return rated
        return None

    def _has_room(self, *groups: object) -> bool:
        total = len(self.puzzles) + _HEAD_START
        return all(self._counts[group] < _SHARES.get(group, 1) * total for group in groups)

    def _keep(self, puzzle: Puzzle) -> None:
        self.puzzles.append(puzzle)
        self._rows |= _rows(puzzle)
        self._counts.update([_kind(puzzle), puzzle.goal, *_bands(puzzle)])


def positions_of(game: int) -> Iterator[Position]:
    """Play a game, and yield its later positions with the mover seated South."""
    rng = random.Random(game)
    levels = dict(zip(Side, rng.choices(PLAYERS, k=2), strict=True))
    now = Position.start(rules=Rules.KALAH if game % _ONE_AVALANCHE_IN else Rules.AVALANCHE)
    for _ in range(_OPENING_BY_EASY):
        now = now.sow(ai.choose_pit(now, "easy", rng)).after
    while not (now.is_over or now.sure_winner):
        if now.seeds_in_play <= MOST_SEEDS_IN_PLAY:
            yield now if now.to_move is Side.SOUTH else now.swapped()
        now = now.sow(ai.choose_pit(now, levels[now.to_move], rng)).after


def _kind(puzzle: Puzzle) -> Rules | Theme:
    return puzzle.position.rules if puzzle.position.rule_set.has_relays else puzzle.themes[0]


def _bands(puzzle: Puzzle) -> list[object]:
    most = max(puzzle.position.sow(pit).stored for pit in puzzle.position.legal_pits())
    is_greedy = puzzle.decisions[0].stored == most
    return [puzzle.band, ("greedy", puzzle.band)] if is_greedy else [puzzle.band]


def _rows(puzzle: Puzzle) -> set[object]:
    """Puzzles that share a decision are alike, whatever is in the stores."""
    choices = (own.before for own in puzzle.decisions if len(own.before.legal_pits()) > 1)
    return {tuple(map(position.row, Side)) for position in choices}
