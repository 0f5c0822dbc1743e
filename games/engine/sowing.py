"""The account of one sowing."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .board import Side
from .events import Event, Lift

if TYPE_CHECKING:
    from .position import Position


@dataclass(frozen=True, slots=True)
class Sowing:
    """What happened when a pit was sown. In Avalanche that is the whole relay."""

    before: "Position"
    pit: int
    path: tuple[int, ...]
    """The hole that each seed fell into, in order."""
    captured: int
    """The seeds that a capture took to the store, the capturing seed included; else 0."""
    swept: tuple[int, int]
    """The seeds that South and North stored from their rows because the game ended."""
    after: "Position"
    events: tuple[Event, ...] = field(default=(), compare=False, repr=False)
    """Every step, in order. If they are not given, the rules supply them."""

    def __post_init__(self) -> None:
        if not self.events:
            object.__setattr__(self, "events", self.before.sow(self.pit).events)

    @property
    def side(self) -> Side:
        return self.before.to_move

    @property
    def origin(self) -> int:
        """The hole that the seeds were first lifted from."""
        return self.side.row[self.pit - 1]

    @property
    def last_hole(self) -> int:
        return self.path[-1]

    @property
    def lifts(self) -> list[Lift]:
        """More than one makes it a relay."""
        return [event for event in self.events if isinstance(event, Lift)]

    @property
    def stored(self) -> int:
        """The seeds dropped or captured into the mover's store, without a final sweep."""
        return self.path.count(self.side.store) + self.captured

    @property
    def ends_game(self) -> bool:
        return self.after.is_over

    @property
    def goes_again(self) -> bool:
        return self.after.to_move is self.side and not self.ends_game
