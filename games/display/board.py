"""A board as `templates/games/_board.html` draws it."""

from typing import Self

from django.utils.safestring import SafeString, mark_safe

from games.engine import Side
from games.engine.turns import as_text
from games.models import Game, Player

from . import captions, ending, layout
from .computers import computer_face, computer_name, face
from .plays import play_of, to_json
from .state import BoardState
from .voice import Voice


class Board(BoardState):
    @classmethod
    def of_game(
        cls, game: Game, player: Player, *, unseen: int = 0, voice: Voice | None = None
    ) -> Self:
        hands = game.sides_of(player)
        if voice is None and game.computer:
            voice = Voice.against(computer_name(game))
        return cls(
            game.start,
            game.history,
            voice or Voice.of_game(game, player),
            near=Side.NORTH if hands == {Side.NORTH} else Side.SOUTH,
            hands=hands,
            unseen=unseen,
            outcome=game.outcome,
            paused=game.awaits_guest,
            across=game.allows.sitting_across and not player.side_by_side,
            face=computer_face(game),
        )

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
    def portrait(self) -> str:
        """The computer's face, for the card at the end."""
        return face(self.face, self.expression) if self.face else ""

    @property
    def best_moment(self) -> str:
        moment = ending.best_moment(self)
        return moment.words if moment else ""

    @property
    def turn_list(self) -> list[tuple[str, str]]:
        return captions.turn_list(self)

    @property
    def as_text(self) -> str:
        return as_text(self.start, self.sowings)

    @property
    def plays(self) -> str:
        """The sowings to animate, as JSON. Those of the viewer's own need no introduction."""
        plays = []
        for sowing in self.sowings[len(self.sowings) - self.unseen :]:
            is_own = sowing.side in self.hands or not self.voice.you
            plays.append(play_of(sowing, self.voice) | {"own": is_own})
        return to_json(plays)

    @property
    def drawn(self) -> SafeString:
        return mark_safe("".join(hole.html() for hole in layout.holes_of(self)))
