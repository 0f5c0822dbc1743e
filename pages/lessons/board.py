"""The one board that every lesson is tried on."""

from dataclasses import replace
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from games.display import Board, Role, Voice
from games.engine import Side
from games.playing.forms import PitsForm

from .guides import guides_for
from .step import Step, Try


def lesson_context(
    step: Step, query: QueryDict, *, guides_first: bool = False, guides_after_a_miss: bool = False
) -> dict[str, Any]:
    """Return what `pages/lessons/_board.html` needs, after the pits in the query."""
    form = PitsForm(query)
    form.full_clean()
    played = form.cleaned_data.get("played", "")
    before = Try.of(step, played, None)
    attempt = Try.of(step, played, form.cleaned_data.get("pit"))

    wants_guides = guides_after_a_miss if attempt.wrong else guides_first
    board = Board(
        step.start,
        attempt.sowings,
        Voice.against(Role.OTHER_SIDE),
        plates={Side.NORTH: _("Them")},
        hands=() if attempt.is_done else {Side.SOUTH},
        unseen=len(attempt.sowings) - len(before.sowings),
        paused=attempt.is_done,
        guides=guides_for(attempt) if wants_guides and not attempt.is_done else {},
    )
    context = {"attempt": attempt, "step": step, "board": board}
    if shown := attempt.played_out:
        # The board that comes back is the one before the wrong pit, which is only animated.
        context["played_out"] = replace(board, sowings=shown, unseen=len(shown)).plays
    return context
