"""What a whole review comes to: how well each side played, and the costliest moments."""

from collections import defaultdict
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from games.display import Role, Sentences

from .reasons import Fault
from .review import Review
from .verdicts import Verdict

MOMENTS_SHOWN = 3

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


@dataclass(frozen=True, slots=True)
class Moment:
    number: int
    address: str
    verdict: Verdict
    holes: list[tuple[int, bool]]
    """Each count and whether it was sown, as a small board reads: the far row, then the near."""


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

    @property
    def moments(self) -> list[Moment]:
        """The turning point if it was theirs, and then the costliest moves."""
        verdicts = self.review.verdicts
        sides = self.review.sides
        costly = [at for at, v in verdicts.items() if v.cost and v.sowing.side in sides]
        costly.sort(key=lambda at: (at != self.review.turning_point, -verdicts[at].cost))
        return [self._moment(at) for at in costly[:MOMENTS_SHOWN]]

    def _moment(self, at: int) -> Moment:
        verdict = self.review.verdicts[at]
        near = self.review.whole.near
        order = [near.other.store, *reversed(near.other.row), near.store, *near.row]
        sowing = verdict.sowing
        holes = [(sowing.before.counts[hole], hole == sowing.origin) for hole in order]
        return Moment(at + 1, f"{self.review.address}&at={at}", verdict, holes)
