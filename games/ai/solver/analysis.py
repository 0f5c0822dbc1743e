"""What can be found out about a position within a budget, with proof and guess kept apart."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

from games.engine import Position, format_pits, parse_pits, replay

from .errors import OutOfNodesError
from .packing import value_of_share
from .whole_turns import Turn, guessed_turn, guesses_for, proven_turn

if TYPE_CHECKING:
    from .searcher import Searcher

_GUESSING_NODES = 60_000
_DEEP_GUESSING_NODES = 400_000
_FAR_OFF, _FAR_OFF_NODES = 52, 50_000_000
"""With more seeds in play and fewer nodes than this, a proof is not worth starting."""
_LINE_NODES = 100_000
_GUESSED_LINE = 8
_GUESSED_LINE_TURNS = 3


@dataclass(frozen=True, slots=True)
class PitValue:
    value: int
    exact: bool


@dataclass(frozen=True, slots=True)
class Analysis:
    """Values are final store margins for the side to move."""

    value: int
    exact: bool
    """Whether `value`, `best` and `line` are proven. Each pit says so for itself."""
    best: tuple[int, ...]
    pits: Mapping[int, PitValue]
    line: tuple[int, ...]
    """Best play for both sides, as far as the budget reached."""
    nodes: int = 0

    @classmethod
    def of_finished(cls, position: Position) -> Self:
        return cls(position.margin(position.to_move), True, (), {}, ())

    @property
    def is_complete(self) -> bool:
        """Whether every pit's value is proven."""
        return all(pit.exact for pit in self.pits.values())

    def to_json(self) -> dict[str, Any]:
        return {
            "value": self.value,
            "exact": self.exact,
            "best": list(self.best),
            "pits": {
                str(pit): {"value": v.value, "exact": v.exact} for pit, v in self.pits.items()
            },
            "line": format_pits(self.line),
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        pits = {int(pit): PitValue(**value) for pit, value in data["pits"].items()}
        return cls(
            data["value"], data["exact"], tuple(data["best"]), pits, parse_pits(data["line"])
        )

    def shifted(self, by: int) -> "Analysis":
        """Return the analysis of the same rows with the mover's store `by` seeds further ahead."""
        pits = {pit: PitValue(v.value + by, v.exact) for pit, v in self.pits.items()}
        return Analysis(self.value + by, self.exact, self.best, pits, self.line, self.nodes)


def analyse_with(
    searcher: "Searcher", position: Position, nodes: int, for_worse_pits: int | None = None
) -> Analysis:
    """Prove the value first, then the worse pits, and estimate what the budget does not reach."""
    if position.is_over:
        return Analysis.of_finished(position)
    started = searcher.nodes
    for_guesses = min(nodes // 8, _GUESSING_NODES)
    for_line = min(nodes // 8, _LINE_NODES)
    if position.rule_set.has_relays:
        for_guesses = min(nodes // 6, _DEEP_GUESSING_NODES)

    for_proofs = nodes - for_guesses - for_line
    if position.seeds_in_play > _FAR_OFF and for_proofs < _FAR_OFF_NODES:
        for_proofs = 0
        for_guesses = min(nodes - for_line, _DEEP_GUESSING_NODES)

    proven: dict[int, int] = {}
    turn: Turn = ()
    searcher.allow(for_proofs)
    with suppress(OutOfNodesError):
        value, best_pits = searcher.best_pits(position)
        # With relays, the first pit is of little use without the rest of its turn.
        if position.rule_set.has_relays:
            turn = proven_turn(searcher, position, value)
        proven = dict.fromkeys(best_pits, value)
        # Of equal pits, take the one that a line through this position would.
        if not turn and len(best_pits) > 1:
            turn = (searcher.pit_that_keeps(position, value),)
        if for_worse_pits is not None:
            searcher.allow(min(for_worse_pits, for_proofs - (searcher.nodes - started)))
            for_guesses = min(for_guesses, for_worse_pits // 4)
        for pit in position.legal_pits():
            proven[pit] = value if pit in best_pits else searcher.sowing_value(position.sow(pit))

    pits = {pit: PitValue(value, True) for pit, value in proven.items()}
    if len(pits) < len(position.legal_pits()):
        # Once the best pits are proven, so is this: every other is worse, by two at least.
        ceiling = max(proven.values()) - 2 if proven else None
        for pit, guess in guesses_for(searcher, position, for_guesses).items():
            pits.setdefault(pit, PitValue(_possible_value(position, guess, ceiling), False))

    value = max(pit.value for pit in pits.values())
    best = tuple(pit for pit in sorted(pits) if pits[pit].value == value)
    if position.rule_set.has_relays and not proven:
        line = guessed_turn(searcher, position.sow(best[-1]), for_guesses)
    else:
        searcher.allow(for_line)
        line = _line(searcher, position, turn or best[-1:], value if proven else None)
    in_order = dict(sorted(pits.items()))
    return Analysis(value, bool(proven), best, in_order, line, searcher.nodes - started)


def _possible_value(position: Position, guess: float, ceiling: int | None) -> int:
    """Round a guess to a margin that the game could end with."""
    share = round((guess - value_of_share(position, 0)) / 2)
    value = value_of_share(position, min(max(share, 0), position.seeds_in_play))
    return value if ceiling is None else min(value, ceiling)


def _line(searcher: "Searcher", position: Position, begun: Turn, value: int | None) -> Turn:
    """Go on from a first turn, or part of one, with pits that provably keep `value`.

    With no value, take those that look best: a few, and at least the whole first turn.
    """
    line = list(begun)
    position = replay(position, begun)[-1].before
    is_first_turn = True
    with suppress(OutOfNodesError):
        while not (after := position.sow(line[-1]).after).is_over:
            if value is None:
                is_first_turn = is_first_turn and after.to_move is position.to_move
                if len(line) >= _GUESSED_LINE and not is_first_turn:
                    break
                guesses = searcher.guess_pits(after, _GUESSED_LINE_TURNS)
                line.append(max(guesses, key=guesses.__getitem__))
            else:
                value = value if after.to_move is position.to_move else -value
                line.append(searcher.pit_that_keeps(after, value))
            position = after
    return tuple(line)
