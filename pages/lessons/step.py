"""One screen of a lesson, and one try at it."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Self

from django.utils.translation import gettext_lazy as _

from games.engine import Position, Sowing, replay
from games.engine.turns import biggest_capture, possible_sowings

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

MISSED_THE_STORE = _("That one missed your store. Follow the hand.")


@dataclass(frozen=True, slots=True)
class Step:
    title: "StrOrPromise"
    task: "StrOrPromise"
    position: str
    answer: str
    """The pits of one turn."""
    praise: "StrOrPromise"
    nudge: "StrOrPromise" = ""
    sequel: str = ""
    """Both sides' pits after the answer, if its point comes later."""
    other_pits: str = ""
    """Single pits that do as well as the answer."""
    shows_own_side: bool = False
    is_about_guarding: bool = False
    is_a_chain: bool = False
    """If so, `nudge` is shown only when the wrong pit gives a free turn too."""

    @property
    def start(self) -> Position:
        return Position.parse(self.position)

    def accepts(self, pits: str) -> bool:
        return self.answer.startswith(pits) or pits in list(self.other_pits)


@dataclass(frozen=True)
class Try:
    step: Step
    played: str = ""
    """The right pits so far."""
    wrong: int | None = None
    """The pit that has just been tried after them in vain."""

    @classmethod
    def of(cls, step: Step, played: str, pit: int | None) -> Self:
        """Whatever is not a try at this step, such as an empty pit, counts for nothing."""
        before = cls(step, played if step.accepts(played) else "")
        if before.is_done or pit not in before.now.legal_pits():
            return before
        if step.accepts(f"{before.played}{pit}"):
            return cls(step, f"{before.played}{pit}")
        return cls(step, before.played, pit)

    @property
    def is_done(self) -> bool:
        return len(self.played) == len(self.step.answer)

    @cached_property
    def sowings(self) -> list[Sowing]:
        pits = self.played + self.step.sequel if self.is_done else self.played
        return replay(self.step.start, pits)

    @property
    def now(self) -> Position:
        return self.sowings[-1].after if self.sowings else self.step.start

    @property
    def next_sowing(self) -> Sowing:
        return self.now.sow(int(self.step.answer[len(self.played)]))

    @property
    def nudge(self) -> "StrOrPromise":
        """What to say of the wrong pit."""
        if self.step.is_a_chain and not self.played_out[0].goes_again:
            return MISSED_THE_STORE
        return self.step.nudge

    @property
    def played_out(self) -> list[Sowing]:
        """The wrong pit, and the capture that it fails to stop."""
        if self.wrong is None:
            return []
        sowing = self.now.sow(self.wrong)
        if not self.step.is_about_guarding:
            return [sowing]
        return [sowing, *biggest_capture(possible_sowings(sowing.after))]
