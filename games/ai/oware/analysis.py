"""What a budget shows of an Oware position: estimates, and near the end sometimes a proof."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from games.ai.kernel.evaluation import SEED
from games.ai.solver.analysis import Analysis, PitValue
from games.ai.solver.errors import OutOfNodesError
from games.ai.solver.packing import value_of_share
from games.engine import Position

from .kernel.search import AT_BEST, AT_WORST
from .search import DEEPEST, Search

_LINE = 6
_PARTS_OF_THE_BUDGET = 50
"""The proof gets one, and so does each further sowing of the line."""


class _Bounds(NamedTuple):
    lowest: int
    highest: int


def analyse(position: Position, nodes: int, count: Callable[[int], object]) -> Analysis:
    """`count` is told of nodes as they are spent."""
    part = nodes // _PARTS_OF_THE_BUDGET
    proof = Search(position, part)
    bounds = _proven_bounds(proof)
    spent = proof.nodes
    count(spent)

    guesses = dict.fromkeys(bounds, 0)
    if any(lowest < highest for lowest, highest in bounds.values()):
        guessing = Search(position, nodes - _LINE * part)
        for values in guessing.deepening():
            guesses = values
            count(proof.nodes + guessing.nodes - spent)
            spent = proof.nodes + guessing.nodes

    pits = {pit: _within(bounds[pit], guesses[pit]) for pit in bounds}
    value = max(pit.value for pit in pits.values())
    best = tuple(pit for pit in pits if pits[pit].value == value)
    first = max(best, key=lambda pit: (pits[pit].exact, guesses[pit]))
    if all(pits[pit].exact for pit in best) and _none_could_be_as_good(bounds, best):
        return Analysis(value, True, best, pits, _proven_line(proof, first, part), spent)
    return Analysis(value, False, best, pits, _likely_line(proof, first, part), spent)


def _proven_bounds(search: Search) -> dict[int, _Bounds]:
    """Search each pit twice: as if every line that is cut short were lost, and as if won."""
    position = search.position
    widest = _Bounds(value_of_share(position, 0), value_of_share(position, position.seeds_in_play))
    bounds = dict.fromkeys(search.sowings, widest)
    depth = 1
    with suppress(OutOfNodesError):
        while depth <= DEEPEST:
            for pit in [pit for pit, (lowest, highest) in bounds.items() if lowest < highest]:
                lowest = search.value(pit, depth, AT_WORST) // SEED
                highest = search.value(pit, depth, AT_BEST) // SEED
                bounds[pit] = _Bounds(lowest, highest)
            depth += 1 + depth // 4
    return bounds


def _within(bounds: _Bounds, guess: int) -> PitValue:
    """Round a guess to a margin that the game could end with. Those go in steps of two."""
    lowest, highest = bounds
    steps = round((guess / SEED - lowest) / 2)
    return PitValue(min(lowest + 2 * max(steps, 0), highest), lowest == highest)


def _none_could_be_as_good(bounds: dict[int, _Bounds], best: tuple[int, ...]) -> bool:
    value = bounds[best[0]].lowest
    return all(highest < value for pit, (_, highest) in bounds.items() if pit not in best)


def _proven_line(search: Search, first: int, nodes: int) -> tuple[int, ...]:
    line = [first]
    while len(line) < _LINE and not (sowing := search.sowings[line[-1]]).ends_game:
        search = Search(sowing.after, nodes)
        bounds = _proven_bounds(search)
        pit = max(bounds, key=lambda pit: bounds[pit].lowest)
        if any(highest > bounds[pit].lowest for _, highest in bounds.values()):
            break
        line.append(pit)
    return tuple(line)


def _likely_line(search: Search, first: int, nodes: int) -> tuple[int, ...]:
    line = [first]
    while len(line) < _LINE and not (sowing := search.sowings[line[-1]]).ends_game:
        search = Search(sowing.after, nodes)
        line.append(search.best_pits()[0])
    return tuple(line)
