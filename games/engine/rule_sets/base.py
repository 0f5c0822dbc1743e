"""What the rest of the site may ask of a rule set."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from games.engine.events import Event
from games.engine.outcome import Ending, Outcome
from games.engine.sowing import Sowing

if TYPE_CHECKING:
    from games.engine.position import Position


class RuleSet(ABC):
    """A `history` is the sowings that led to a position. A lone position has none."""

    has_captures = False
    has_relays = False
    """Whether one sowing can lift seeds more than once."""
    first_turn_can_decide = False
    """Whether a good first turn can win before the other side has moved."""
    plays_like = ""
    """The name of other rules whose best pits are nearly always best here too."""

    @abstractmethod
    def legal_pits(self, position: "Position") -> list[int]:
        """Return the pits that the side to move may sow, if the game goes on."""

    @abstractmethod
    def move_seeds(self, position: "Position", pit: int) -> tuple[list[Event], "Position"]:
        """Return the steps of a legal pit, and where they lead before any final sweep."""

    @abstractmethod
    def ending(self, position: "Position", history: Sequence[Sowing]) -> Ending | None:
        """Say why the game is over, or return None if it goes on."""

    def outcome(self, position: "Position", history: Sequence[Sowing]) -> Outcome | None:
        if ending := self.ending(position, history):
            return Outcome(ending, position.swept().sure_winner)
        return None

    def sow(self, position: "Position", pit: int, history: Sequence[Sowing]) -> Sowing:
        """Sow a legal pit. If that ends the game, each side stores what is left in its row."""
        events, after = self.move_seeds(position, pit)
        outcome = self.outcome(after, history)
        if outcome:
            events += after.sweeps()
            after = after.swept()
        return Sowing(position, pit, after, outcome, tuple(events))
