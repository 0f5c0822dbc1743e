"""Small boards to try. Their whole state is in the address, so no saved game is touched."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext, gettext_lazy

from games.display import Board, Role, Voice
from games.engine import Position, Side, Sowing

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True, slots=True)
class Lesson:
    name: str
    position: str
    task: "StrOrPromise"
    is_solved_by: Callable[[Sowing], bool]
    praise: "StrOrPromise"
    nudge: "StrOrPromise" = ""

    def attempt(self, pit: str = "") -> "Attempt":
        start = Position.parse(self.position)
        tried = start.sow(int(pit)) if pit in map(str, start.legal_pits()) else None
        # After a wrong pit the board is set up again, ready for another try.
        sowings = [tried] if tried and self.is_solved_by(tried) else []
        board = Board(
            start,
            sowings,
            Voice.against(Role.OTHER_SIDE),
            hands={Side.SOUTH},
            unseen=len(sowings),
            plates={Side.NORTH: gettext("Them")},
            paused=bool(sowings),
            id=f"board-{self.name}",
        )
        return Attempt(self, board, is_solved=bool(sowings), is_tried=tried is not None)


@dataclass(frozen=True, slots=True)
class Attempt:
    lesson: Lesson
    board: Board
    is_solved: bool
    is_tried: bool


LESSONS = [
    Lesson(
        "empty-capture",
        "empty-capture 4,3,1,0,4,5,7,4,3,0,5,2,4,6,s",
        gettext_lazy("Land your last seed in your empty pit."),
        lambda sowing: sowing.captured > 0,
        gettext_lazy("Nothing faced it, and still it went to your store."),
        gettext_lazy("Count the holes from a pit to your empty one. It needs that many seeds."),
    ),
    Lesson(
        "no-capture",
        "no-capture 1,3,4,2,0,4,6,2,7,3,1,2,3,10,s",
        gettext_lazy("Land your last seed in your empty pit, facing the seven."),
        lambda sowing: sowing.before.counts[sowing.last_hole] == 0,
        gettext_lazy("Your seed stays where it fell, and so do their seven."),
        gettext_lazy("Count the holes from a pit to your empty one. It needs that many seeds."),
    ),
    Lesson(
        "avalanche",
        "avalanche 4,4,4,4,4,4,0,4,4,4,4,4,4,0,s",
        gettext_lazy("Pick a pit whose last seed lands on other seeds."),
        lambda sowing: len(sowing.lifts) > 1,
        gettext_lazy("Each time it landed on seeds, you picked them all up and sowed on."),
        gettext_lazy("That one stops in your store, for a free turn. Try any other."),
    ),
    Lesson(
        "sow",
        "4,4,4,4,4,4,0,4,4,4,4,4,4,0,s",
        gettext_lazy("Pick any of your pits, and watch its seeds go round."),
        lambda sowing: True,
        gettext_lazy("One seed in each hole along the way. That is sowing."),
    ),
    Lesson(
        "again",
        "2,1,5,3,4,3,5,3,4,2,5,3,2,6,s",
        gettext_lazy("Find the pit whose last seed lands in your store."),
        lambda sowing: sowing.goes_again,
        gettext_lazy("The last seed fell into your store, so you would go again."),
        gettext_lazy("Count the holes from a pit to your store. It needs just that many seeds."),
    ),
    Lesson(
        "capture",
        "1,3,4,2,0,4,6,2,7,3,1,2,3,10,s",
        gettext_lazy("Capture the big pile of seven."),
        lambda sowing: sowing.captured == 8,
        gettext_lazy("Your last seed and the seven facing it went to your store."),
        gettext_lazy("Your last seed must land in your empty pit, the one facing the pile."),
    ),
    Lesson(
        "finish",
        "0,0,0,0,0,1,25,0,3,0,2,0,0,17,s",
        gettext_lazy("Sow your last seed, and see where the rest go."),
        lambda sowing: sowing.ends_game,
        gettext_lazy("Your row is empty, so they stored their last five. You win 26 to 22."),
    ),
]
