"""What one viewer's board holds. The other modules here turn it into words and markup."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from games.engine import Outcome, Position, Side, Sowing

from . import sentences
from .computers import Expression
from .hole import Note
from .voice import Voice


@dataclass
class BoardState:
    start: Position
    sowings: Sequence[Sowing] = ()
    voice: Voice = field(default_factory=Voice.neutral)
    near: Side = Side.SOUTH
    hands: Collection[Side] = ()
    """The sides that the viewer sows for."""
    unseen: int = 0
    """How many of the last sowings are to be animated."""
    plates: Mapping[Side, str] = field(default_factory=dict)
    notes: Mapping[int, Note] = field(default_factory=dict)
    about: Sowing | None = None
    """A sowing from this position that is being discussed."""
    paused: bool = False
    """Whether nobody may sow, though the game is not over."""
    across: bool = False
    """Whether the far player sits opposite, and reads upside down."""
    id: str = "board"
    outcome: Outcome | None = None
    """How a stored game ended. A board that is no game ends when its position does."""
    face: str = ""
    """The picture on a computer's plate."""
    avatars: Mapping[Side, str] = field(default_factory=dict)
    """The faces that people have picked."""
    plate_opens: str = ""
    """The id of a dialog that a tap on the far plate opens."""
    guides: Mapping[int, Note] = field(default_factory=dict)
    """Tags on any holes, by their index, such as a lesson's pointer."""

    @cached_property
    def position(self) -> Position:
        return self.sowings[-1].after if self.sowings else self.start

    @property
    def positions(self) -> list[Position]:
        return [self.start, *(sowing.after for sowing in self.sowings)]

    @property
    def is_finished(self) -> bool:
        return bool(self.outcome) or self.position.is_over

    @property
    def winner(self) -> Side | None:
        return self.outcome.winner if self.outcome else self.position.sure_winner

    @property
    def resigned(self) -> Side | None:
        return self.outcome.resigned if self.outcome else None

    @property
    def mood(self) -> str:
        lost = self.winner is None or self.voice.you is self.winner.other
        return "calm" if lost else "won"

    @property
    def tune(self) -> str:
        """What `static/js/sound.js` plays at the end."""
        if self.winner is None:
            return "tie"
        return "win" if self.mood == "won" else "loss"

    @property
    def expression(self) -> Expression:
        if self.is_finished:
            return Expression.if_good_for(self.winner)
        return Expression.after(self.sowings)

    @cached_property
    def can_sow(self) -> bool:
        return self.position.to_move in self.hands and not (self.is_finished or self.paused)

    @property
    def turn(self) -> str:
        """Which row is to move, as drawn."""
        if self.is_finished or self.paused:
            return "none"
        return "near" if self.position.to_move is self.near else "far"

    @property
    def score(self) -> tuple[int, int]:
        return self.position.store(self.near), self.position.store(self.near.other)

    def plate(self, side: Side) -> str:
        return self.plates.get(side) or self.voice.say(sentences.PLATE, side)

    @property
    def near_plate(self) -> str:
        return self.plate(self.near)

    @property
    def far_plate(self) -> str:
        return self.plate(self.near.other)
