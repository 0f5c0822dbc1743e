"""Analyses by position: looked up if anyone has asked before, else searched within a budget."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor

from django.http import HttpRequest

from games import ai, limits
from games.ai import Analysis, book
from games.ai.tables import keeper
from games.engine import Position, Sowing
from games.fair_play import refuse_own_games
from games.limits.priority import give_way

from .models import StoredAnalysis

POSITION_NODES = 4_000_000
REQUEST_NODES = 1_500_000
"""A request starts on no further position once it has spent this many."""
_WORSE_PITS_NODES = 300_000
_GLANCE_NODES = 400


_patient = ThreadPoolExecutor(1, "analysis", give_way)


def _rows(position: Position) -> Position:
    return book.position_of(book.key_of(position))


def _with_stores(analysis: Analysis, position: Position) -> Analysis:
    return analysis.shifted(position.margin(position.to_move))


def known(positions: Iterable[Position], *, thorough: bool = False) -> dict[Position, Analysis]:
    """Return the analyses that need no search, in one query."""
    keys = {position: str(_rows(position)) for position in positions}
    stored, table_seeds = StoredAnalysis.objects.in_bulk(keys.values()), keeper.current().seeds
    found = {}
    for position, key in keys.items():
        if position.is_over:
            found[position] = Analysis.of_finished(position)
        elif row := stored.get(key):
            analysis = Analysis.from_json(row.found)
            tried_hard_enough = row.is_thorough >= thorough and row.table_seeds >= table_seeds
            if analysis.is_complete or tried_hard_enough:
                found[position] = _with_stores(analysis, position)
    return found


def work_out(
    request: HttpRequest, positions: Sequence[Position], *, thorough: bool = False
) -> dict[Position, Analysis]:
    """Search and store the first positions, as many as one request may. It can raise a 429."""
    found, rows, nodes = {}, {}, 0
    with limits.ANALYSES.slot():
        limits.SEARCHES.spend(limits.address_of(request))
        table_seeds = keeper.current().seeds
        for position in positions:
            key = _rows(position)
            limit = None if thorough else _WORSE_PITS_NODES
            analysis = _patient.submit(
                ai.analyse, key, POSITION_NODES, for_worse_pits=limit
            ).result()
            found[position] = _with_stores(analysis, position)
            rows[key] = StoredAnalysis(str(key), analysis.to_json(), table_seeds, thorough)
            if (nodes := nodes + analysis.nodes) >= REQUEST_NODES:
                break
    StoredAnalysis.objects.bulk_create(
        rows.values(),
        update_conflicts=True,
        unique_fields=["rows"],
        update_fields=["found", "table_seeds", "is_thorough"],
    )
    return found


def analysis_of(request: HttpRequest, position: Position, way: Iterable[Sowing] = ()) -> Analysis:
    """`way` is the sowings that led there. A line out of a game without help is refused too."""
    refuse_own_games(request, [position, *(sowing.before for sowing in way)])
    if found := known([position], thorough=True):
        return found[position]
    # What the book or the tables hold is neither searched nor stored.
    glance = ai.analyse(position, _GLANCE_NODES)
    return glance if glance.is_complete else work_out(request, [position], thorough=True)[position]
