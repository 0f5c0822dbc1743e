"""A game as a line in "My games"."""

from dataclasses import dataclass
from typing import Self

from friends.matches import voice_for
from games.display.board import computer_name
from games.engine import Side
from games.models import Game, Kind, Player


@dataclass(frozen=True, slots=True)
class Line:
    game: Game
    title: str
    result: str
    score: str

    @classmethod
    def of(cls, game: Game, player: Player) -> Self:
        own = game.sides_of(player)
        side = Side.NORTH if own == {Side.NORTH} else Side.SOUTH
        title = game.get_kind_display()
        if game.kind == Kind.COMPUTER:
            title = f"Against {computer_name(game)}"
        elif game.kind == Kind.FRIEND:
            title = f"With {voice_for(game, player).within(side.other)}"
        if not game.is_finished or game.winner == Game.TIE:
            result = "Tie" if game.is_finished else ""
        elif len(own) > 1:
            result = Side(game.winner).name.title()
        else:
            result = "Won" if game.winner == side else "Lost"
        return cls(game, title, result, f"{game.now.store(side)}–{game.now.store(side.other)}")
