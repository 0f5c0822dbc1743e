"""The computers' names and pictures. The pictures are symbols in `faces.svg`."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cache

from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.engine import Side, Sowing
from games.engine.turns import turns_of
from games.models import Game, Player

DAILY_FACE = "clockwork"
_BIG_CAPTURE = 5


class Expression(StrEnum):
    CALM = auto()
    PLEASED = auto()
    DISMAYED = auto()

    @classmethod
    def if_good_for(cls, side: Side | None) -> "Expression":
        """A computer always sits North."""
        return {Side.NORTH: cls.PLEASED, Side.SOUTH: cls.DISMAYED, None: cls.CALM}[side]

    @classmethod
    def after(cls, sowings: Sequence[Sowing]) -> "Expression":
        """A big capture shows on its face until the player's next turn begins."""
        turns = turns_of(sowings)
        since_reply = turns[-2:] if sowings and sowings[-1].side is Side.NORTH else turns[-1:]
        big = [one for turn in since_reply for one in turn if one.captured >= _BIG_CAPTURE]
        return cls.if_good_for(big[-1].side if big else None)


def daily_name() -> str:
    # Translators: The name of the Daily Board's computer, which always answers the same way.
    return gettext("Clockwork")


def computer_name(game: Game) -> str:
    is_on_ladder = game.computer in Player.Level.values
    return str(Player.Level(game.computer).label) if is_on_ladder else daily_name()


def computer_face(game: Game) -> str:
    return game.computer if game.computer in ("", *Player.Level.values) else DAILY_FACE


@cache
def face(name: str, expression: Expression = Expression.CALM) -> SafeString:
    """Draw a face. It is decoration: put the name beside it."""
    return format_html(
        '<svg class="face" aria-hidden="true"><use href="{}#{}-{}"/></svg>',
        static("img/faces.svg"),
        name,
        expression,
    )
