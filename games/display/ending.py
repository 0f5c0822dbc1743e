"""What the card says when a game is over."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from django.utils.translation import gettext, ngettext_lazy

from games.engine import Side, Sowing, Sweep

from .captions import prompt
from .sentences import Role, Sentences
from .state import BoardState

CLOSE_MARGIN = 4
_SEEDS_FOR_A_MOVE = 2
"""How a chain is weighed against a capture: three moves in a row are as good as six seeds."""

_CAPTURE: Sentences = {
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
_CHAIN: Sentences = {
    Role.YOU: ngettext_lazy(
        "Your best moment: %(count)s move in a row.",
        "Your best moment: %(count)s moves in a row.",
        "count",
    ),
    Role.NAMED: ngettext_lazy(
        "Best moment: %(count)s move in a row.", "Best moment: %(count)s moves in a row.", "count"
    ),
}
_SWEEP: Sentences = {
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
    return gettext("So close!") if is_close else gettext("Good game!")


def best_moment(board: BoardState) -> str:
    """Name the viewer's finest turn, or the winner's if the viewer has no side of their own."""
    if not (side := board.voice.you or board.winner):
        return ""
    moments = list(_moments(board.sowings, side))
    if not moments:
        return ""
    _worth, sentence, facts = max(moments, key=lambda moment: moment[0])
    return board.voice.say(sentence, side, **facts)


def _moments(
    sowings: Sequence[Sowing], side: Side
) -> Iterator[tuple[int, Sentences, dict[str, int]]]:
    for sowing in sowings:
        if sowing.side is side and sowing.captured:
            yield sowing.captured, _CAPTURE, {"count": sowing.captured}
        # Seeds that were left over are no feat, and are named only if there is nothing else.
        if isinstance(last := sowing.events[-1], Sweep) and last.store == side.store:
            yield 0, _SWEEP, {"count": last.seeds}
    for mover, turn in groupby(sowings, lambda sowing: sowing.side):
        if mover is side and (moves := len(list(turn))) > 1:
            yield moves * _SEEDS_FOR_A_MOVE, _CHAIN, {"count": moves}
