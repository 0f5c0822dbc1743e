"""The state of one board as one viewer has it, for `templates/games/_board.html`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from typing_extensions import deprecated

from games.engine import Outcome, Position, Side, Sowing
from games.engine.replay import opening_seeds
from games.models import Game, Kind, Player

from . import captions, ending, layout, sentences
from .hole import Hole, Note
from .plays import play_of, to_json
from .sentences import Role
from .voice import Voice


@dataclass
class Board:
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
    resigned: Side | None = None
    """Follows from `outcome`, if there is one."""
    paused: bool = False
    across: bool = False
    """Whether the far player sits opposite, and reads upside down."""
    id: str = "board"
    outcome: Outcome | None = None
    """How a stored game ended. A board that is no game ends when its position does."""
    face: str = ""
    """The picture on a computer's plate."""
    plate_opens: str = ""
    """The id of a dialog that a tap on the far plate opens."""
    guides: Mapping[int, Note] = field(default_factory=dict)
    """Tags on any holes, by their index, such as a lesson's pointer."""

    def __post_init__(self) -> None:
        if self.outcome:
            self.resigned = self.outcome.resigned

    @classmethod
    def of_game(
        cls, game: Game, player: Player, *, unseen: int = 0, voice: Voice | None = None
    ) -> Self:
        hands = game.sides_of(player)
        plates = {Side.NORTH: captions.computer_name(game)} if game.computer else {}
        return cls(
            game.opening,
            game.history,
            voice
            or (Voice.against(Role.COMPUTER) if game.computer else Voice.of_game(game, player)),
            near=Side.NORTH if hands == {Side.NORTH} else Side.SOUTH,
            hands=hands,
            unseen=unseen,
            plates=plates,
            outcome=game.outcome,
            paused=game.awaits_guest,
            across=game.kind == Kind.SHARED and not player.side_by_side,
            face=captions.computer_face(game),
        )

    @cached_property
    def position(self) -> Position:
        return self.sowings[-1].after if self.sowings else self.start

    @property
    def positions(self) -> list[Position]:
        return [self.start, *(sowing.after for sowing in self.sowings)]

    @property
    def is_finished(self) -> bool:
        return bool(self.outcome or self.resigned) or self.position.is_over

    @property
    def winner(self) -> Side | None:
        if self.outcome:
            return self.outcome.winner
        return self.resigned.other if self.resigned else self.position.sure_winner

    @property
    def mood(self) -> str:
        lost = self.winner is None or self.voice.you is self.winner.other
        return "calm" if lost else "won"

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

    @property
    def prompt(self) -> str:
        return captions.prompt(self)

    @property
    def latest(self) -> str:
        """A line on what has just happened."""
        return captions.latest(self)

    @property
    def headline(self) -> str:
        return ending.headline(self)

    @property
    def best_moment(self) -> str:
        return ending.best_moment(self)

    @property
    def has_usual_start(self) -> bool:
        return opening_seeds(self.start) is not None

    @property
    def turn_list(self) -> list[tuple[str, str]]:
        return captions.turn_list(self)

    def plate(self, side: Side) -> str:
        return self.plates.get(side) or self.voice.say(sentences.PLATE, side)

    @property
    def near_plate(self) -> str:
        return self.plate(self.near)

    @property
    def far_plate(self) -> str:
        return self.plate(self.near.other)

    @property
    def plays(self) -> str:
        unseen = self.sowings[len(self.sowings) - self.unseen :]
        return to_json(
            [
                play_of(s, self.voice) | {"own": s.side in self.hands or not self.voice.you}
                for s in unseen
            ]
        )

    @property
    def holes(self) -> list[Hole]:
        return layout.holes_of(self)

    @property
    def drawn(self) -> SafeString:
        return mark_safe("".join(hole.html() for hole in self.holes))

    @property
    @deprecated("Include games/_turns.html.")
    def turns(self) -> SafeString:
        return mark_safe(render_to_string("games/_turns.html", {"board": self}).strip())
