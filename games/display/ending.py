"""What the card says when a game is over."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import ngettext_lazy

from games.engine import Side
from games.engine.turns import turns_of

from .captions import prompt
from .sentences import GOOD_GAME, SO_CLOSE, Role, Sentences
from .state import BoardState

CLOSE_MARGIN = 4
_SEEDS_FOR_A_MOVE = 2
"""How a chain is weighed against a capture: three moves in a row are as good as six seeds."""

BEST_CAPTURE: Sentences = {
    Role.YOU: ngettext_lazy(
        "Your best moment: capturing %(count)s seed.",
        "Your best moment: capturing %(count)s seeds at once.",
        "count",
    ),
    Role.NAMED: ngettext_lazy(
        "Best moment: capturing %(count)s seed.",
        "Best moment: capturing %(count)s seeds at once.",
        "count",
    ),
}
BEST_CHAIN: Sentences = {
    Role.YOU: ngettext_lazy(
        "Your best moment: %(count)s move in a row.",
        "Your best moment: %(count)s moves in a row.",
        "count",
    ),
    Role.NAMED: ngettext_lazy(
        "Best moment: %(count)s move in a row.", "Best moment: %(count)s moves in a row.", "count"
    ),
}
BEST_SWEEP: Sentences = {
    Role.YOU: ngettext_lazy(
        "Your best moment: keeping %(count)s seed at the end.",
        "Your best moment: keeping %(count)s seeds at the end.",
        "count",
    ),
    Role.NAMED: ngettext_lazy(
        "Best moment: keeping %(count)s seed at the end.",
        "Best moment: keeping %(count)s seeds at the end.",
        "count",
    ),
}


def headline(board: BoardState) -> str:
    """The line above the board names the winner, so a loser's card need not say it again."""
    you = board.voice.you
    if you is None or board.winner is not you.other:
        return prompt(board)
    is_close = board.position.is_over and board.position.margin(you.other) <= CLOSE_MARGIN
    return str(SO_CLOSE if is_close else GOOD_GAME)


@dataclass(frozen=True, slots=True)
class Moment:
    at: int
    """How many sowings came before it."""
    worth: int
    words: str


def best_moment(board: BoardState) -> Moment | None:
    """Return the viewer's finest feat, or the winner's if the viewer has no side of their own."""
    if not (side := board.voice.you or board.winner):
        return None
    return max(_moments(board, side), key=lambda moment: moment.worth, default=None)


def _moments(board: BoardState, side: Side) -> Iterator[Moment]:
    say = board.voice.say
    for at, sowing in enumerate(board.sowings):
        if sowing.side is side and sowing.captured:
            yield Moment(at, sowing.captured, say(BEST_CAPTURE, side, count=sowing.captured))
        # Seeds that were left over are no feat, and are named only if there is nothing else.
        if kept := sowing.swept_by(side):
            yield Moment(at, 0, say(BEST_SWEEP, side, count=kept))
    at = 0
    for turn in turns_of(board.sowings):
        if turn[0].side is side and len(turn) > 1:
            yield Moment(at, len(turn) * _SEEDS_FOR_A_MOVE, say(BEST_CHAIN, side, count=len(turn)))
        at += len(turn)
