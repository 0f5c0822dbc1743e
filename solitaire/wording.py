"""A set-up in words: what it is, and what to wonder about it."""

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext, ngettext

from .mathematics import Game, Setup


def description(setup: Setup) -> str:
    return f"{_board(setup)} {_stones(setup)}"


def _board(setup: Setup) -> str:
    if not setup.holes:
        return gettext("The board is endless.")
    board = ngettext("The board has %(holes)s hole.", "The board has %(holes)s holes.", setup.holes)
    return board % {"holes": intcomma(setup.holes)}


def _stones(setup: Setup) -> str:
    if setup.is_full:
        return gettext("Every hole starts with as many stones as its number.")
    if row := setup.free_row:
        own = gettext("The stones, from hole 1: %(row)s. Any other hole is empty.")
        return own % {"row": ", ".join(map(str, row))}
    first = gettext(
        "Holes 1 to %(last)s start with as many stones as their number. The rest are empty."
    )
    return first % {"last": intcomma(setup.filled or 0)}


def opening_question(setup: Setup) -> str:
    if Game(setup).ending:
        return gettext("Can you change the set-up so that the game starts?")
    if setup.is_full and not Game(setup).play(2).ending:
        return gettext("Each move lifts more stones. What is the pattern?")
    if setup.holes:
        return gettext("Will the last stone land in the last hole?")
    if setup.free_row:
        return gettext("What shape will this row settle into?")
    return gettext("When will the row read backwards?")
