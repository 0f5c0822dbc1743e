"""The inner loops of fitting the order of the exact search to what proofs cost.

A question is two rows and the seeds that the mover needs. A sample has a record for each pit.
"""

import numpy as np

from .compiler import compiled, inlined
from .evaluation import SEED, evaluate, output_of
from .machine import WIDTH
from .ordering import correction_lines, rule_of_thumb, seeds_to_spare
from .proof import prove
from .rows import seeds_at, seeds_in
from .rule_sets import sow_by
from .workspace import FIRST_FRAME, NODES_LEFT, RULES, TABLE, TABLE_SEEDS, WEIGHTS

OWN, OTHER, GAIN, AGAIN, SPARE, IS_ENOUGH, NODES = FIELDS = range(7)
"""A pit's record. One that is empty, or settled without a search, has no nodes."""

_OPENING_WHIM = 0.6
_LOSERS_WHIM = 0.3
_LOSERS_NOISE = 1.5 * SEED
_SOFTNESS = 2.0
"""The seeds of promise by which a pit must lead another for the fit to be fairly content."""


@inlined
def _sown(rules: int, own: int, other: int, pit: int) -> tuple[int, int, int, int]:
    """Return the next mover's row and the other, the gain, and 1 for a free turn."""
    mine, theirs, gain, again = sow_by(rules, own, other, pit)
    return (mine, theirs, gain, 1) if again else (theirs, mine, gain, 0)


@inlined
def _likely_pit(
    rules: int, weights: np.ndarray, own: int, other: int, lead: int, is_winner: bool, whim: float
) -> int:
    """A proof follows the winner's first choice, and spends most on the loser's strong pits."""
    is_whim = np.random.random() < whim
    best, chosen = -np.inf, 0
    for pit in range(6):
        if seeds_at(own, pit):
            mine, theirs, gain, again = _sown(rules, own, other, pit)
            spare = seeds_to_spare(weights, mine, theirs, gain, again, lead)
            if is_whim:
                liking = np.random.random()
            elif is_winner:
                correction = output_of(weights, correction_lines(mine, theirs, spare, again))
                liking = rule_of_thumb(spare, gain, again) + correction
            else:
                liking = spare - gain * SEED + np.random.normal(0, _LOSERS_NOISE)
            if liking > best:
                best, chosen = liking, pit
    return chosen


@compiled(f"i8(i8[::1], {WEIGHTS}, i8, i8, i8, i8[:, ::1])")
def walk_down(
    work: np.ndarray, weights: np.ndarray, seed: int, start: int, opening: int, path: np.ndarray
) -> int:
    """Play an opening, and then note the questions along a likely branch of a proof. Count them."""
    np.random.seed(seed)
    own = other = start
    length = need = 0
    is_winner = np.random.random() < 0.5
    for sowings in range(len(path)):
        seeds = seeds_in(own) + seeds_in(other)
        if sowings <= opening:
            share = (evaluate(weights, own, other) / SEED + seeds) / 2
            need = int(share + np.random.random()) + (0 if is_winner else 1)
        if own == 0 or other == 0 or seeds <= work[TABLE_SEEDS] or not 0 < need <= seeds:
            break
        whim = _OPENING_WHIM
        if sowings >= opening:
            path[length, 0], path[length, 1], path[length, 2] = own, other, need
            length += 1
            whim = 0.0 if is_winner else _LOSERS_WHIM
        pit = _likely_pit(work[RULES], weights, own, other, 2 * need - seeds, is_winner, whim)
        own, other, gain, again = _sown(work[RULES], own, other, pit)
        need = need - gain if again else seeds - need + 1
        is_winner = is_winner if again else not is_winner
    return length


@compiled(f"b1(i8[::1], i8[::1], {TABLE}, {WEIGHTS}, i8[::1], i8, i8[:, ::1])")
def try_every_pit(
    work: np.ndarray,
    bounds: np.ndarray,
    table: np.ndarray,
    weights: np.ndarray,
    question: np.ndarray,
    most_nodes: int,
    sample: np.ndarray,
) -> bool:
    """Fill a sample, proving each pit with an empty hash. Return whether all were within reach."""
    own, other, need = question[0], question[1], question[2]
    seeds = seeds_in(own) + seeds_in(other)
    for pit in range(6):
        record = sample[pit]
        record[IS_ENOUGH] = record[NODES] = 0
        if seeds_at(own, pit) == 0:
            continue
        mine, theirs, gain, again = _sown(work[RULES], own, other, pit)
        wanted = need - gain if again else seeds - need + 1
        for entry in range(len(bounds)):
            bounds[entry] = 0
        work[NODES_LEFT] = most_nodes
        share = prove(work, bounds, table, weights, FIRST_FRAME, mine, theirs, wanted)
        if work[NODES_LEFT] < 0:
            return False
        record[OWN], record[OTHER], record[GAIN], record[AGAIN] = mine, theirs, gain, again
        record[SPARE] = seeds_to_spare(weights, mine, theirs, gain, again, 2 * need - seeds)
        record[IS_ENOUGH] = share >= wanted if again else share < wanted
        record[NODES] = most_nodes - work[NODES_LEFT]
    return True


@inlined
def _lines(record: np.ndarray) -> tuple[int, ...]:
    return correction_lines(record[OWN], record[OTHER], record[SPARE], record[AGAIN])


@inlined
def _promise(net: np.ndarray, hidden: np.ndarray, record: np.ndarray) -> float:
    """Return a pit's promise in seeds, and leave the network's sums in `hidden`."""
    lines = _lines(record)
    for unit in range(WIDTH):
        hidden[unit] = 0
    for line in lines[:-1]:
        for unit in range(WIDTH):
            hidden[unit] += net[line, unit]
    promise = rule_of_thumb(record[SPARE], record[GAIN], record[AGAIN]) / SEED
    for unit in range(WIDTH):
        promise += max(hidden[unit], 0) * net[lines[-1], unit]
    return promise


@inlined
def _raise_promise(net: np.ndarray, hidden: np.ndarray, record: np.ndarray, step: float) -> None:
    lines = _lines(record)
    for unit in range(WIDTH):
        hidden[unit] = step * net[lines[-1], unit] * (hidden[unit] > 0)
    for line in lines[:-1]:
        for unit in range(WIDTH):
            net[line, unit] += hidden[unit]


@inlined
def _waste(first: np.ndarray, second: np.ndarray) -> float:
    """Return what it costs to try the second pit before the first, as the log of a ratio."""
    if not (first[IS_ENOUGH] and second[NODES]):
        return 0.0
    spent = second[NODES] if second[IS_ENOUGH] else second[NODES] + first[NODES]
    return float(np.log((spent + 1) / (first[NODES] + 1))) if spent > first[NODES] else 0.0


@compiled("f8(f4[:, ::1], f4[:, ::1], f8[:, ::1], i8[:, :, ::1], i8[::1], f8)")
def descend(
    net: np.ndarray,
    hidden: np.ndarray,
    scratch: np.ndarray,
    samples: np.ndarray,
    order: np.ndarray,
    rate: float,
) -> float:
    """Push each pair of pits towards its cheaper order. Return a sample's mean waste."""
    promises, pushes = scratch[0], scratch[1]
    total = 0.0
    for number in order:
        sample = samples[number]
        for pit in range(6):
            if sample[pit, NODES]:
                promises[pit] = _promise(net, hidden[pit], sample[pit])
            pushes[pit] = 0
        for first in range(6):
            for second in range(6):
                waste = _waste(sample[first], sample[second])
                if waste > 0:
                    lead = promises[first] - promises[second]
                    push = waste / (1 + np.exp(lead / _SOFTNESS))
                    pushes[first] += push
                    pushes[second] -= push
                    total += waste if lead < 0 else 0
        for pit in range(6):
            if pushes[pit]:
                _raise_promise(net, hidden[pit], sample[pit], rate * min(max(pushes[pit], -3), 3))
    return total / len(order)
