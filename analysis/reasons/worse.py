"""Choosing the reason to give for a costly sowing."""

from games.ai import Analysis
from games.engine import Rules, Sowing, replay
from games.engine.turns import turns_of, ways_to_finish

from . import at_once, hauls, later, oware
from .comparison import Comparison
from .reason import Reason

_PLAINEST_FIRST = (
    at_once.missed_ending,
    later.running_out,
    at_once.this_turn_and_reply,
    later.leftovers_let_go,
    at_once.opening_free_turns,
    later.big_moments,
    later.totals,
    at_once.seeds_sent_across,
)
_WITH_RELAYS = (
    hauls.this_turn_and_reply,
    later.running_out,
    later.leftovers_let_go,
    later.big_moments,
    later.totals,
)
_IN_OWARE = (oware.unfed_row, oware.missed_capture, oware.allowed_capture, oware.no_defence)
_OWN_KINDS = {Rules.AVALANCHE: _WITH_RELAYS, Rules.OWARE: _IN_OWARE}
_SHARES_OF_COST = (3, 4)
"""A reason must be about a third as many seeds as the cost, or failing that a quarter.

A seed that changes hands moves the margin by two, so a quarter is half of what was lost.
"""


def why_worse(played: Sowing, before: Analysis, after: Analysis | None) -> Reason | None:
    """Return the plainest true reason why a sowing is not best, or None if there is none."""
    if played.pit in before.best or not (case := _compare(played, before, after)):
        return None
    kinds = _OWN_KINDS.get(played.before.rules, _PLAINEST_FIRST)
    for share in _SHARES_OF_COST:
        for find in kinds:
            if found := [finding for finding in find(case) if share * finding.seeds >= case.cost]:
                return max(found, key=lambda finding: finding.seeds).reason
    return None


def _compare(played: Sowing, before: Analysis, after: Analysis | None) -> Comparison | None:
    still_open = [] if played.before.rule_set.has_relays else ways_to_finish(played)
    if still_open is None:
        return None
    value = before.pits[played.pit].value
    if after and after.exact:
        value = after.value if played.after.to_move is played.side else -after.value
    better = replay(played.before, before.line)
    others = ([played.before.sow(pit)] for pit in before.best if pit != better[0].pit)
    return Comparison(
        played,
        cost=max(before.value - value, 1),
        still_open=still_open,
        best_turns=[turns_of(better)[0], *others],
        worse=[played, *replay(played.after, after.line if after else ())],
        better=better,
        is_proven=before.exact and after is not None and after.exact,
    )
