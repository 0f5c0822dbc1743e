"""Analyses by position: looked up if anyone has asked before, and else searched.

A request searches only for a moment. What that does not prove is stored as an estimate, and a
worker replaces it.
"""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.db import transaction

from games import ai, searches
from games.ai import Analysis
from games.ai.solver import book
from games.ai.solver.reach import proof_in_reach
from games.ai.solver.tables import table_cache
from games.engine import Position, Sowing
from games.players import limits
from games.playing.fair_play import Guard
from games.requests import Request
from games.searches import Urgency

from .models import StoredAnalysis

REQUEST_NODES = 250_000
RELAY_REQUEST_NODES = 1_500_000
"""With relays, a smaller search often misses a turn that decides the game."""
POSITION_NODES = 4_000_000
"""What a worker spends where a proof may be out of reach."""
PROOF_NODES = 400_000_000
"""Ten times what the hardest known position of a four-seed game needs."""
REVIEW_WINDOW = 6
"""A review queues only so many positions at a time, so that reviews take turns."""
WORSE_PITS_NODES = 30_000
_GLANCE_NODES = 400

_starting_a_review = threading.Lock()


@dataclass(frozen=True, slots=True)
class Found:
    analysis: Analysis
    is_pending: bool = False
    """Whether a worker would find more."""


def stored(positions: Iterable[Position], *, thorough: bool = False) -> dict[Position, Found]:
    """Return what needs no search, in one query. `thorough` asks for every pit to be proven."""
    keys = {position: _key(position) for position in positions}
    rows = StoredAnalysis.objects.in_bulk(keys.values())
    found = {}
    for position, key in keys.items():
        if position.is_over:
            found[position] = Found(Analysis.of_finished(position))
        elif row := rows.get(key):
            analysis = Analysis.from_json(row.found).shifted(position.margin(position.to_move))
            is_proven = analysis.is_complete if thorough else analysis.exact
            is_final = is_proven or _tried_hard_enough(row, position, thorough=thorough)
            found[position] = Found(analysis, not is_final)
    return found


def _tried_hard_enough(row: StoredAnalysis, position: Position, *, thorough: bool) -> bool:
    return (
        row.is_thorough >= thorough
        and row.table_seeds >= table_cache.current(position.rules).seeds
        and row.budget >= _budget(position)
    )


def known(positions: Iterable[Position], *, thorough: bool = False) -> dict[Position, Analysis]:
    """Return the analyses that no search will improve."""
    found = stored(positions, thorough=thorough).items()
    return {position: each.analysis for position, each in found if not each.is_pending}


def work_out(request: Request, positions: Sequence[Position]) -> None:
    """Make a start on a review's positions: the quick ones now, and the next few in a worker."""
    if not (found := stored(positions)):
        # A whole class at once would take every thread. Those who come second will ask again.
        if not _starting_a_review.acquire(blocking=False):
            return
        try:
            limits.SEARCHES.spend(limits.address_of(request))
            _search_while_quick(positions)
        finally:
            _starting_a_review.release()
        found = stored(positions)
    left = [p for p in positions if p not in found or found[p].is_pending]
    _want(request, left[:REVIEW_WINDOW], Urgency.REVIEW, thorough=False)


def _search_while_quick(positions: Sequence[Position]) -> None:
    """The positions get harder, so after the first that is not quick there is no use in trying."""
    nodes = 0
    for position in positions:
        analysis = _search_within(position, REQUEST_NODES, thorough=False)
        if not analysis.exact or (nodes := nodes + analysis.nodes) >= REQUEST_NODES:
            break


def look_up(
    request: Request,
    position: Position,
    way: Iterable[Sowing] = (),
    *,
    guard: Guard | None = None,
    urgency: Urgency = Urgency.STUDY,
    thorough: bool = True,
    patience: float = 0,
) -> Found:
    """Return the best that is known within `patience` seconds, and have the rest searched.

    `way` is the sowings that led there. What the `guard` hides is refused: unless one is given,
    that is all with which the visitor may have no help.
    """
    guard = guard or Guard.of(request.player)
    guard.refuse_study(position, list(way))
    found = _in_a_moment(request, position, thorough=thorough)
    if found.is_pending:
        _want(request, [position], urgency, thorough=thorough)
        searches.wait_for(lambda: known([position], thorough=thorough).get(position), patience)
        found = stored([position], thorough=thorough)[position]
    return found


def look_ahead(request: Request, position: Position, *, may_queue: bool) -> Found:
    """Return the best pits further on in a turn whose first position has been looked up."""
    found = _in_a_moment(request, position, thorough=False)
    if found.is_pending and may_queue:
        _want(request, [position], Urgency.STUDY, thorough=False)
    return found


def _in_a_moment(request: Request, position: Position, *, thorough: bool) -> Found:
    if found := stored([position], thorough=thorough).get(position):
        return found
    # What the book or the tables hold is neither counted nor stored.
    if (glance := ai.analyse(position, _GLANCE_NODES)).is_complete:
        return Found(glance)
    limits.SEARCHES.spend(limits.address_of(request))
    nodes = RELAY_REQUEST_NODES if position.rule_set.has_relays else REQUEST_NODES
    _search_within(position, nodes, thorough=thorough)
    return stored([position], thorough=thorough)[position]


@searches.search_task
def prove_best_pits(rows: str) -> None:
    _search(Position.parse(rows), thorough=False)


@searches.search_task
def prove_every_pit(rows: str) -> None:
    position = Position.parse(rows)
    # The best pits can be shown meanwhile, and the hash keeps what they cost.
    if proof_in_reach(position):
        _search(position, thorough=False)
    _search(position, thorough=True)


def _search(position: Position, *, thorough: bool) -> None:
    if not known([position], thorough=thorough):
        _search_within(position, _budget(position), thorough=thorough)


def _search_within(position: Position, budget: int, *, thorough: bool) -> Analysis:
    limit = None if thorough else WORSE_PITS_NODES
    analysis = ai.analyse(_rows(position), budget, for_worse_pits=limit)
    _store(position, analysis, budget, thorough=thorough)
    return analysis


def _want(
    request: Request, positions: Sequence[Position], urgency: Urgency, *, thorough: bool
) -> None:
    if subjects := [_key(position) for position in positions]:
        task = prove_every_pit if thorough else prove_best_pits
        searches.want(task, subjects, urgency, searches.asker_of(request))


def _budget(position: Position) -> int:
    return PROOF_NODES if proof_in_reach(position) else POSITION_NODES


@transaction.atomic
def _store(position: Position, analysis: Analysis, budget: int, *, thorough: bool) -> None:
    """Keep an analysis of the bare rows, unless another process has just proven more."""
    facts = {"found": analysis.to_json(), "budget": budget, "is_thorough": thorough}
    facts["table_seeds"] = table_cache.current(position.rules).seeds
    rows = StoredAnalysis.objects.select_for_update()
    row, is_new = rows.get_or_create(rows=_key(position), defaults=facts)
    if not is_new and budget > REQUEST_NODES:
        if _proven_pits(analysis) < _proven_pits(Analysis.from_json(row.found)):
            del facts["found"]
        rows.filter(pk=row.pk).update(**facts)


def _proven_pits(analysis: Analysis) -> int:
    return sum(pit.exact for pit in analysis.pits.values())


def _rows(position: Position) -> Position:
    return book.position_of(book.key_of(position), position.rules)


def _key(position: Position) -> str:
    return _rows(position).full_notation
