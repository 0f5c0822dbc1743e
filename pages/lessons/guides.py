"""What a lesson draws on the board: a pointer on the pit to press, and numbers along a path."""

from dataclasses import replace

from django.utils.translation import gettext as _

from games.display import Note
from games.engine import Capture, Side, Sowing
from games.engine.turns import biggest_capture, possible_sowings

from .step import Try


def guides_for(attempt: Try) -> dict[int, Note]:
    sowing = attempt.next_sowing
    step = attempt.step
    if step.shows_own_side:
        guides = dict.fromkeys([*Side.SOUTH.row, Side.SOUTH.store], Note("", "", lights=True))
    elif step.is_about_guarding:
        guides = _threat(attempt)
    else:
        guides = _path(sowing, "counted")
    return guides | {sowing.origin: Note("", _("press this one"), "pointer", lights=True)}


def _path(sowing: Sowing, style: str) -> dict[int, Note]:
    guides = {hole: Note(str(count), "", style) for count, hole in enumerate(sowing.path, 1)}
    guides[sowing.last_hole] = replace(guides[sowing.last_hole], style=f"{style} last")
    for side in Side:
        if side.row[-1] in (sowing.origin, *sowing.path[:-1]) and side.store not in sowing.path:
            guides[side.store] = Note("", _("skipped"), "skipped")
    for event in sowing.events:
        if isinstance(event, Capture):
            taken = (pit for pit in event.pits if pit not in sowing.path)
            guides |= dict.fromkeys(taken, Note("", _("would be captured"), lights=True))
    return guides


def _threat(attempt: Try) -> dict[int, Note]:
    """Draw the capture that they would make, if it were their turn."""
    [threat] = biggest_capture(possible_sowings(replace(attempt.now, to_move=Side.NORTH)))
    return _path(threat, "counted theirs") | {threat.origin: Note("!", _("the danger"), "danger")}
