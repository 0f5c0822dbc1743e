"""What the rest of the site may ask of a rule set."""

from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import TYPE_CHECKING

from games.engine.events import Event
from games.engine.outcome import Ending, Outcome
from games.engine.sowing import Sowing

if TYPE_CHECKING:
    from games.engine.position import Position


class Remark(Enum):
    """Something that a sowing did not do, though a watcher would expect it to."""

    SKIPPED_ITS_PIT = auto()
    SPARED_THE_ROW = auto()


class RuleSet(ABC):
    has_captures = False
    has_relays = False
    """Whether one sowing can lift seeds more than once."""
    first_turn_can_decide = False
    """Whether a good first turn can win before the other side has moved."""
    plays_like = ""
    """The name of other rules whose best pits are nearly always best here too."""
    positions_recur = False
    """Whether play can come back to a position. Then games are long, and no solver follows them."""
    only_seeds: int | None = None
    """Set if its games always start evenly, with so many seeds a pit."""
    has_own_notation = False
    """Whether its players write pits as letters, and a position with dashes and the stores last."""

    @abstractmethod
    def legal_pits(self, position: "Position") -> list[int]:
        """Return the pits that the side to move may sow, if the game goes on."""

    @abstractmethod
    def move_seeds(self, position: "Position", pit: int) -> tuple[list[Event], "Position"]:
        """Return the steps of a legal pit, and where they lead before any final sweep."""

    @abstractmethod
    def ending(self, position: "Position") -> Ending | None:
        """Say why the game is over, or return None if it goes on."""

    def remark(self, sowing: Sowing) -> Remark | None:
        return None

    def outcome(self, position: "Position") -> Outcome | None:
        if ending := self.ending(position):
            return Outcome(ending, position.swept().sure_winner)
        return None

    def sow(self, position: "Position", pit: int) -> Sowing:
        """Sow a legal pit. If that ends the game, each side stores what is left in its row."""
        events, after = self.move_seeds(position, pit)
        after = after.following(position)
        outcome = self.outcome(after)
        if outcome:
            events += after.sweeps()
            after = after.swept()
        return Sowing(position, pit, after, outcome, tuple(events))
