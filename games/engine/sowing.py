"""The account of one sowing."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .board import Side
from .events import Capture, Drop, Event, Lift, Sweep
from .outcome import Ending, Outcome

if TYPE_CHECKING:
    from .position import Position
    from .rule_sets.base import Remark


@dataclass(frozen=True, slots=True)
class Sowing:
    """What happened when a pit was sown. In Avalanche that is the whole relay."""

    before: "Position"
    pit: int
    after: "Position"
    outcome: Outcome | None
    """Set if it ended the game."""
    events: tuple[Event, ...] = field(compare=False, repr=False)

    @property
    def side(self) -> Side:
        return self.before.to_move

    @property
    def origin(self) -> int:
        """The hole that the seeds were first lifted from."""
        return self.side.row[self.pit - 1]

    @property
    def path(self) -> tuple[int, ...]:
        """The hole that each seed fell into, in order."""
        return tuple(event.hole for event in self.events if isinstance(event, Drop))

    @property
    def last_hole(self) -> int:
        return self.path[-1]

    @property
    def lifts(self) -> list[Lift]:
        """More than one makes it a relay."""
        return [event for event in self.events if isinstance(event, Lift)]

    @property
    def captures(self) -> list[Capture]:
        """More than one makes it a chain."""
        return [event for event in self.events if isinstance(event, Capture)]

    @property
    def captured(self) -> int:
        """The seeds that captures took to the store, the capturing seed included."""
        return sum(event.seeds for event in self.events if isinstance(event, Capture))

    def swept_by(self, side: Side) -> int:
        """Count the seeds that a side stored from its row because the game ended."""
        sweeps = (event for event in self.events if isinstance(event, Sweep))
        return sum(sweep.seeds for sweep in sweeps if sweep.store == side.store)

    @property
    def stored(self) -> int:
        """The seeds dropped or captured into the mover's store, without a final sweep."""
        return self.path.count(self.side.store) + self.captured

    @property
    def remark(self) -> "Remark | None":
        return self.before.rule_set.remark(self)

    @property
    def ending(self) -> Ending | None:
        return self.outcome.ending if self.outcome else None

    @property
    def ends_game(self) -> bool:
        return self.outcome is not None

    @property
    def wins(self) -> bool:
        return self.outcome is not None and self.outcome.winner is self.side

    @property
    def goes_again(self) -> bool:
        return self.after.to_move is self.side and not self.ends_game
