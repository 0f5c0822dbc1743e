"""How a finished game on a Daily Board went, and the text that shares it."""

from dataclasses import dataclass
from functools import cached_property
from textwrap import wrap

from django.utils.translation import gettext, ngettext

from games.models import Kind, Player

from .comparison import best_comparison
from .history import History
from .standings import Standings
from .stars import MOST_STARS, stars_for
from .trail import Loss, Trail

_SQUARES = {Loss.NONE: "🟩", Loss.SMALL: "🟨", Loss.LARGE: "🟥"}
_SQUARES_A_LINE = 10


@dataclass(frozen=True)
class Result:
    trail: Trail
    player: Player
    link: str
    """The address of the board."""

    @property
    def counts(self) -> bool:
        return self.trail.game.kind == Kind.DAILY

    @property
    def comparison(self) -> str:
        board = self.trail.board
        score = self.trail.score
        if not self.counts:
            return best_comparison(board, score, None, [])
        earlier = self._history.scores_before(board.day)
        return best_comparison(board, score, Standings.of(board, score), earlier)

    @property
    def streak(self) -> int:
        """The one that this day ends, however late it was finished."""
        return self._history.streaks.get(self.trail.board.day, 0) if self.counts else 0

    @property
    def has_crown(self) -> bool:
        return self.trail.score == self.trail.board.best

    @property
    def stars(self) -> int:
        return stars_for(self.trail.score, self.trail.board.best)

    @property
    def each_star(self) -> list[bool]:
        return [star < self.stars for star in range(MOST_STARS)]

    @property
    def moves_in_words(self) -> list[tuple[Loss, str]]:
        """What the squares say, leaving out any kind that did not occur."""
        none, small, large = (counts := self.trail.counts).values()
        sentences = [
            ngettext("%(moves)s move cost nothing.", "%(moves)s moves cost nothing.", none),
            ngettext(
                "%(moves)s move cost one or two seeds.",
                "%(moves)s moves cost one or two seeds.",
                small,
            ),
            ngettext(
                "%(moves)s move cost three or more.", "%(moves)s moves cost three or more.", large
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
            if self.has_crown:
                stars += "👑"
            stored = gettext("%(stars)s I stored %(score)s of a possible %(best)s.")
            lines.append(stored % {"stars": stars, "score": score, "best": board.best})
        if streak := self.streak:
            days = ngettext("🔥 Streak: %(days)s day", "🔥 Streak: %(days)s days", streak)
            lines.append(days % {"days": streak})
        squares = "".join(_SQUARES[move.loss] for move in self.trail.moves)
        return "\n".join([*lines, *wrap(squares, _SQUARES_A_LINE), self.link])

    @cached_property
    def _history(self) -> History:
        return History.of(self.player)
