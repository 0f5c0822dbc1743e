"""What a whole review comes to: how well each side played, and which moves stand out."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from games.display import Role, Sentences
from games.display.ending import Moment, best_moment

from .reasons import Fault
from .review import Review

_COSTLY_SHOWN = 4
_COSTLY_SHOWN_AFTER_A_WIN = 2

_WERE_BEST: Sentences = {
    Role.YOU: ngettext_lazy(
        "%(best)s of your %(moves)s moves was best",
        "%(best)s of your %(moves)s moves were best",
        "best",
    ),
    Role.NAMED: ngettext_lazy(
        "%(name)s: %(best)s of %(moves)s moves was best",
        "%(name)s: %(best)s of %(moves)s moves were best",
        "best",
    ),
}
_LOOK_BEST: Sentences = {
    Role.YOU: ngettext_lazy(
        "%(best)s of your %(moves)s moves looks best",
        "%(best)s of your %(moves)s moves look best",
        "best",
    ),
    Role.NAMED: ngettext_lazy(
        "%(name)s: %(best)s of %(moves)s moves looks best",
        "%(name)s: %(best)s of %(moves)s moves look best",
        "best",
    ),
}
_LOST_FROM_THE_START: Sentences = {
    Role.YOU: _("Against best play, you could not have won from this start."),
    Role.NAMED: _("Against best play, %(name)s could not have won from this start."),
}


@dataclass(frozen=True)
class Summary:
    """Of a review that has nothing missing."""

    review: Review

    @property
    def accuracy(self) -> list[str]:
        """A line for each side that is under review, and had a choice."""
        lines = []
        for side in self.review.sides:
            if own := self.review.choices_of(side):
                sentence = _WERE_BEST if all(verdict.exact for verdict in own) else _LOOK_BEST
                best = sum(not verdict.cost for verdict in own)
                lines.append(self.review.whole.voice.say(sentence, side, best=best, moves=len(own)))
        return lines

    @property
    def lost_from_the_start(self) -> str:
        whole = self.review.whole
        if self.review.turning_point is not None or self.review.hidden:
            return ""  # It was not lost throughout, or may not have been.
        if whole.winner is None or (loser := whole.winner.other) not in self.review.sides:
            return ""
        if not (opening := self.review.analyses.get(whole.start)):
            return ""
        lead = opening.value if whole.start.to_move is loser else -opening.value
        return whole.voice.say(_LOST_FROM_THE_START, loser) if opening.exact and lead < 0 else ""

    @property
    def commonest(self) -> Fault | None:
        """The kind of mistake that the viewer made most often, and of equals the costliest."""
        you = self.review.whole.voice.you
        costs = defaultdict(list)
        for verdict in self.review.choices_of(you) if you else ():
            if verdict.reason:
                costs[verdict.reason.fault].append(verdict.cost)
        return max(costs, key=lambda fault: (len(costs[fault]), sum(costs[fault])), default=None)

    @cached_property
    def best_moment(self) -> Moment | None:
        """Only a win opens on one."""
        whole = self.review.whole
        return best_moment(whole) if self.review.sides == [whole.winner] else None

    @cached_property
    def key_move(self) -> int | None:
        """Where the review opens: the best moment, or the costliest move with a plain reason."""
        if self.best_moment:
            return self.best_moment.at
        plain = (at for at in self._costly if self.review.verdicts[at].is_plain_to_see)
        return next(plain, self._costly[0] if self._costly else None)

    @property
    def notable_moves(self) -> list[int]:
        shown = _COSTLY_SHOWN_AFTER_A_WIN if self.best_moment else _COSTLY_SHOWN
        moves = {self.key_move, *self._costly[:shown]}
        if self.review.turning_point in self._costly:
            moves.add(self.review.turning_point)
        return sorted(at for at in moves if at is not None)

    @cached_property
    def _costly(self) -> list[int]:
        """The costliest first."""
        verdicts = self.review.verdicts
        sides = self.review.sides
        costly = [at for at, v in verdicts.items() if v.cost and v.sowing.side in sides]
        return sorted(costly, key=lambda at: -verdicts[at].cost)
