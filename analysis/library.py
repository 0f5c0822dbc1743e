"""Analyses by position: looked up if anyone has asked before, and else searched.

A request searches only for a moment. What that does not prove is stored as an estimate, and a
worker replaces it.
"""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.db import transaction

from games import ai, searches
from games.ai import Analysis
from games.ai.oware.levels import SHARP_NODES
from games.ai.solver import book
from games.ai.solver.reach import proof_in_reach, table_seeds
from games.engine import Position, Sowing
from games.models import Game
from games.players import limits
from games.playing.fair_play import Guard
from games.requests import Request
from games.searches import Task, Urgency
from games.searches.asking import WANTED_BY_A_PAGE, WANTED_BY_A_PROGRAM

from .models import StoredAnalysis

if TYPE_CHECKING:
    from games.ai.solver.searcher import Searcher

REQUEST_NODES = 250_000
RELAY_REQUEST_NODES = 1_500_000
"""With relays, a smaller search often misses a turn that decides the game."""
POSITION_NODES = 4_000_000
"""What a worker spends where a proof may be out of reach."""
PROOF_NODES = 400_000_000
"""Ten times what the hardest known position of a four-seed game needs."""
OWARE_NODES = 30 * SHARP_NODES
"""Its search is so fast that a request does all of it, for every pit."""
INSTALMENT_NODES = 1_500_000
"""After so many, a review stores what it has found, and its page is told."""
_OWARE_INSTALMENT_NODES = 15 * OWARE_NODES
WORSE_PITS_NODES = 30_000
_GLANCE_NODES = 400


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
            bare = _rows(position)
            lead = position.margin(position.to_move) - bare.margin(bare.to_move)
            analysis = Analysis.from_json(row.found).shifted(lead)
            is_proven = analysis.is_complete if thorough else analysis.exact
            is_final = is_proven or _tried_hard_enough(row, position, thorough=thorough)
            found[position] = Found(analysis, not is_final)
    return found


def _tried_hard_enough(row: StoredAnalysis, position: Position, *, thorough: bool) -> bool:
    return position.rule_set.positions_recur or (
        row.is_thorough >= thorough
        and row.table_seeds >= table_seeds(position.rules)
        and row.budget >= _budget(position)
    )


def known(positions: Iterable[Position], *, thorough: bool = False) -> dict[Position, Analysis]:
    """Return the analyses that no search will improve."""
    found = stored(positions, thorough=thorough).items()
    return {position: each.analysis for position, each in found if not each.is_pending}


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
    if not found.is_pending:
        return found
    wanted_for = WANTED_BY_A_PROGRAM if patience else WANTED_BY_A_PAGE
    task = _task(position, thorough=thorough)
    searches.want(task, urgency, searches.asker_of(request), wanted_for)
    if not patience:
        return found
    searches.wait_for(lambda: bool(known([position], thorough=thorough)), patience)
    return stored([position], thorough=thorough)[position]


def look_ahead(request: Request, position: Position, *, may_queue: bool) -> Found:
    """Return the best pits further on in a turn whose first position has been looked up."""
    found = _in_a_moment(request, position, thorough=False)
    if found.is_pending and may_queue:
        searches.want(_task(position, thorough=False), Urgency.STUDY, searches.asker_of(request))
    return found


def _in_a_moment(request: Request, position: Position, *, thorough: bool) -> Found:
    if found := stored([position], thorough=thorough).get(position):
        return found
    # What the book or the tables hold is neither counted nor stored.
    if (glance := ai.analyse(position, _GLANCE_NODES)).is_complete:
        return Found(glance)
    searches.refuse_if_full(searches.asker_of(request))
    limits.SEARCHES.spend(limits.address_of(request))
    nodes = _request_budget(position)
    limit = None if thorough else WORSE_PITS_NODES
    analysis = ai.analyse(_rows(position), nodes, for_worse_pits=limit)
    _store(position, analysis, nodes, thorough=thorough)
    return stored([position], thorough=thorough)[position]


@dataclass(frozen=True)
class Prove(Task):
    position: str
    every_pit: bool

    def run(self, searcher: "Searcher") -> None:
        position = Position.parse(self.position)
        # The best pits can be shown meanwhile, and the hash keeps what they cost.
        if not self.every_pit or proof_in_reach(position):
            _search_in_worker(searcher, position, thorough=False)
        if self.every_pit:
            _search_in_worker(searcher, position, thorough=True)


@dataclass(frozen=True)
class ProveGame(Task):
    """A review's positions, the last first: the hash then makes each earlier one easier."""

    game: int

    def run(self, searcher: "Searcher") -> None:
        if not (game := Game.objects.filter(pk=self.game).first()):
            return
        positions = [game.start, *(sowing.after for sowing in game.history)]
        done = known(positions)
        found: dict[Position, Analysis] = {}
        is_quick = game.start.rule_set.positions_recur
        instalment = _OWARE_INSTALMENT_NODES if is_quick else INSTALMENT_NODES
        for position in (position for position in reversed(positions) if position not in done):
            if sum(analysis.nodes for analysis in found.values()) >= instalment:
                _store_instalment(found)
                found = {}
                self.tell_askers()
            rows = _rows(position)
            found[rows] = ai.analyse_with(searcher, rows, _budget(rows), WORSE_PITS_NODES)
        _store_instalment(found)


@transaction.atomic
def _store_instalment(found: Mapping[Position, Analysis]) -> None:
    # In the order of their keys, so that no two workers wait for each other's rows.
    for position in sorted(found, key=_key):
        _store(position, found[position], _budget(position), thorough=False)


def _task(position: Position, *, thorough: bool) -> Prove:
    return Prove(_key(position), every_pit=thorough)


def _search_in_worker(searcher: "Searcher", position: Position, *, thorough: bool) -> None:
    if not known([position], thorough=thorough):
        budget = _budget(position)
        limit = None if thorough else WORSE_PITS_NODES
        analysis = ai.analyse_with(searcher, position, budget, limit)
        _store(position, analysis, budget, thorough=thorough)


def _request_budget(position: Position) -> int:
    if position.rule_set.positions_recur:
        return OWARE_NODES
    return RELAY_REQUEST_NODES if position.rule_set.has_relays else REQUEST_NODES


def _budget(position: Position) -> int:
    if position.rule_set.positions_recur:
        return OWARE_NODES
    return PROOF_NODES if proof_in_reach(position) else POSITION_NODES


@transaction.atomic
def _store(position: Position, analysis: Analysis, budget: int, *, thorough: bool) -> None:
    """Keep an analysis of the bare rows, unless another process has just proven more."""
    facts = {"found": analysis.to_json(), "budget": budget, "is_thorough": thorough}
    facts["table_seeds"] = table_seeds(position.rules)
    rows = StoredAnalysis.objects.select_for_update()
    row, is_new = rows.get_or_create(rows=_key(position), defaults=facts)
    if not is_new and budget > REQUEST_NODES:
        if _proven_pits(analysis) < _proven_pits(Analysis.from_json(row.found)):
            del facts["found"]
        rows.filter(pk=row.pk).update(**facts)


def _proven_pits(analysis: Analysis) -> int:
    return sum(pit.exact for pit in analysis.pits.values())


def _rows(position: Position) -> Position:
    """Leave out the stores and the seats, under the rules where they change no best pit."""
    if position.rule_set.positions_recur:
        return position
    return book.position_of(book.key_of(position), position.rules)


def _key(position: Position) -> str:
    if not position.rule_set.positions_recur:
        return _rows(position).full_notation
    # What a pit is worth depends on which positions would now be repetitions.
    facts = " ".join(map(str, [*(position.earlier or ()), position]))
    return f"{position.rules} {hashlib.sha256(facts.encode()).hexdigest()[:40]}"
