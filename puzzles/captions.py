"""The two lines above a puzzle's board."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from analysis.reasons.hauls import haul
from games.display import in_a_row
from games.engine import Side
from games.engine.turns import captured, sowings_of

from .puzzle import Goal
from .solving import Solving, State


def prompt(solving: Solving) -> str:
    match solving.state, solving.puzzle.goal:
        case State.SOLVED, _goal:
            return _("Solved! Here is why") if solving.puzzle.sequel else _("Solved!")
        case State.WRONG, _goal:
            return _("Not quite")
        case State.GIVEN_UP, _goal:
            return _answer(solving)
        case _state, Goal.WIN:
            return _("Find the win")
        case _state, Goal.TIE:
            return _("Save the tie")
    target = solving.puzzle.target or 0
    return ngettext(
        "Store %(seeds)s seed in one turn", "Store %(seeds)s seeds in one turn", target
    ) % {"seeds": target}


def words(solving: Solving) -> str:
    if solving.state is State.OPEN:
        return _task(solving)
    if solving.state is not State.WRONG:
        return solving.point.words
    return _too_few(solving) if solving.puzzle.goal is Goal.STORE else _refutation(solving)


def nudge(solving: Solving, cost_of_answer: int) -> str:
    hint = str(solving.puzzle.themes[0].hint)
    if not cost_of_answer:
        return hint
    warning = ngettext(
        "“Show me” costs %(points)s point.", "“Show me” costs %(points)s points.", cost_of_answer
    )
    return in_a_row(hint, warning % {"points": cost_of_answer})


def _answer(solving: Solving) -> str:
    pits = [str(sowing.pit) for sowing in sowings_of(solving.sowings, Side.SOUTH)]
    sentence = ngettext("Answer: pit %(pits)s", "Answer: pits %(pits)s", len(pits))
    return sentence % {"pits": ", ".join(pits)}


def _task(solving: Solving) -> str:
    goal = solving.puzzle.goal
    if goal is Goal.STORE and solving.played:
        return _("%(seeds)s so far, and you go again.") % {"seeds": haul(solving.sowings)}
    if solving.puzzle.position.rule_set.has_relays:
        return _("Avalanche rules: land on seeds, and you pick them up and sow on.")
    if goal is Goal.STORE:
        return _("No turn can store more. Free turns count too.")
    if solving.played:
        return _("Right! Now find the next one.")
    return _("Only one pit keeps the win.") if goal is Goal.WIN else _("Every pit loses but one.")


def _too_few(solving: Solving) -> str:
    seeds = haul(solving.sowings)
    sentence = ngettext(
        "That turn stored %(seeds)s seed. You can store %(most)s.",
        "That turn stored %(seeds)s seeds. You can store %(most)s.",
        seeds,
    )
    return sentence % {"seeds": seeds, "most": solving.puzzle.target}


def _refutation(solving: Solving) -> str:
    sowings = solving.sowings
    since = sowings[len(Solving.after(solving.puzzle, solving.still_right).line) :]
    taken = captured(sowings_of(since, Side.NORTH))
    capture = ngettext("They capture %(seeds)s seed.", "They capture %(seeds)s seeds.", taken)
    own = (sum(solving.puzzle.position.counts) + solving.margin) // 2
    if solving.margin:
        result = _("At best, you now lose %(own)s to %(other)s.")
    else:
        result = _("At best, it is now a tie.")
    result %= {"own": own, "other": own - solving.margin}
    if taken:
        return in_a_row(capture % {"seeds": taken}, result)
    # Nothing on the board shows what went wrong, so say what to look for.
    return in_a_row(result, str(solving.puzzle.themes[0].hint))
