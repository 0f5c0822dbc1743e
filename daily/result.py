"""How a finished game on a Daily Board went, and the text that shares it."""

from dataclasses import dataclass
from textwrap import wrap

from django.utils.translation import gettext, ngettext

from games.engine import Side

from .stars import MOST_STARS, WINNING_SCORE, stars_for, two_stars_from
from .trail import Loss, Trail

_SQUARES = {Loss.NONE: "🟩", Loss.SMALL: "🟨", Loss.LARGE: "🟥"}
_SQUARES_A_LINE = 10


@dataclass(frozen=True)
class Result:
    trail: Trail
    link: str
    """The address of the board."""

    @property
    def headline(self) -> str:
        match self.trail.game.winner:
            case Side.SOUTH:
                return gettext("You beat the computer!")
            case Side.NORTH:
                return gettext("The computer won this time")
        return gettext("You tied with the computer")

    @property
    def stars(self) -> int:
        return stars_for(self.trail.score, self.trail.board.best)

    @property
    def each_star(self) -> list[bool]:
        return [star < self.stars for star in range(MOST_STARS)]

    @property
    def next_star(self) -> str:
        """Say what the next star takes, if that is less than the best."""
        best = self.trail.board.best
        if best is None or self.stars > 1 or best <= WINNING_SCORE:
            return ""
        if not self.stars:
            return gettext("A star takes %(score)s.") % {"score": WINNING_SCORE}
        if (needed := two_stars_from(best)) == best:
            return ""
        return gettext("Two stars take %(score)s.") % {"score": needed}

    @property
    def moves_in_words(self) -> list[tuple[Loss, str]]:
        """What the squares say, leaving out any kind that did not occur."""
        none, small, large = (counts := self.trail.counts).values()
        sentences = [
            ngettext("%(moves)s move lost nothing.", "%(moves)s moves lost nothing.", none),
            ngettext(
                "%(moves)s move lost one or two seeds.",
                "%(moves)s moves lost one or two seeds.",
                small,
            ),
            ngettext(
                "%(moves)s move lost three or more.", "%(moves)s moves lost three or more.", large
            ),
        ]
        told = zip(Loss, sentences, strict=True)
        return [(loss, words % {"moves": counts[loss]}) for loss, words in told if counts[loss]]

    @property
    def share_text(self) -> str:
        """It names no pit. Until the proofs are in, it has only what is known."""
        board = self.trail.board
        score = self.trail.score
        lines = [gettext("Mancala Daily Board #%(number)s") % {"number": board.number}]
        if board.best is None:
            lines.append(gettext("I stored %(score)s.") % {"score": score})
        else:
            stars = "".join("★" if is_won else "☆" for is_won in self.each_star)
            stored = gettext("%(stars)s I stored %(score)s of a possible %(best)s.")
            lines.append(stored % {"stars": stars, "score": score, "best": board.best})
        squares = "".join(_SQUARES[move.loss] for move in self.trail.moves)
        return "\n".join([*lines, *wrap(squares, _SQUARES_A_LINE), self.link])
