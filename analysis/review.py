"""A finished game with what is known so far of its positions, as one viewer sees it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from django.urls import reverse

from games.ai import Analysis
from games.display import Board, Voice
from games.engine import Position, Side
from games.models import Game, Player
from games.playing.fair_play import Guard, GuardedGame

from . import library
from .verdicts import Verdict


@dataclass
class Review:
    game: Game
    whole: Board
    """The board at the end."""
    analyses: dict[Position, Analysis]
    guard: Guard

    @classmethod
    def of(cls, game: Game, player: Player, near: Side | None = None) -> Self:
        board = Board.of_game(game, player, voice=Voice.of_game(game, player))
        whole = replace(board, hands=(), across=False, near=near or board.near)
        guard = Guard.of(player)
        shown = [position for position in whole.positions if not guard.game_with(position)]
        return cls(game, whole, library.known(shown), guard)

    @cached_property
    def hidden(self) -> dict[int, GuardedGame]:
        """The moves whose grades would help with an unfinished game, each with that game."""
        games = (self.guard.game_with(sowing.before) for sowing in self.whole.sowings)
        return {at: guarded for at, guarded in enumerate(games) if guarded}

    @property
    def address(self) -> str:
        return self.link("review")

    @property
    def work_address(self) -> str:
        return self.link("work")

    def link(self, name: str, *args: int) -> str:
        path = reverse(f"analysis:{name}", args=[self.game.key, *args])
        return f"{path}?side={self.whole.near}"

    @property
    def missing(self) -> list[Position]:
        """The positions that are still to be searched."""
        unknown = (position for position in self.whole.positions if position not in self.analyses)
        return [position for position in unknown if not self.guard.game_with(position)]

    @property
    def done(self) -> int:
        return len(self.hidden) + sum(s.before in self.analyses for s in self.whole.sowings)

    @cached_property
    def verdicts(self) -> dict[int, Verdict]:
        """By the number of sowings before each."""
        return {
            at: Verdict(sowing, self.analyses[sowing.before], self.analyses.get(sowing.after))
            for at, sowing in enumerate(self.whole.sowings)
            if sowing.before in self.analyses
        }

    @cached_property
    def turning_point(self) -> int | None:
        """The last sowing that changed the result: after it, the game never turned again."""
        return max((at for at, v in self.verdicts.items() if v.changes_result), default=None)

    @property
    def is_proven(self) -> bool:
        return all(verdict.exact for verdict in self.verdicts.values())

    @property
    def sides(self) -> list[Side]:
        """Whose play is under review: the viewer's, or else that of each person in the game."""
        you = self.whole.voice.you
        return [you or Side.SOUTH] if you or self.game.computer else list(Side)

    def choices_of(self, side: Side) -> list[Verdict]:
        """A side's sowings, but for those of its only pit, which show no skill."""
        return [v for v in self.verdicts.values() if v.sowing.side is side and not v.is_forced]

    @property
    def mistakes(self) -> list[int]:
        """Those sides' costly sowings. Only proven ones have a sure answer."""
        own = ((at, v) for at, v in self.verdicts.items() if v.sowing.side in self.sides)
        return [at for at, verdict in own if verdict.cost and verdict.exact]

    @property
    def puzzles(self) -> list[int]:
        """What can be tried again: the mistakes, and the turning point whoever made it."""
        at = self.turning_point
        turning = [at] if at is not None and self.verdicts[at].exact else []
        return sorted({*self.mistakes, *turning})

    def board_at(self, at: int, **changes: Any) -> Board:
        outcome = self.whole.outcome if at == len(self.whole.sowings) else None
        fields = {"sowings": self.whole.sowings[:at], "outcome": outcome, **changes}
        return replace(self.whole, **fields)

    def lead_at(self, position: Position) -> tuple[int, bool] | None:
        """Return the near side's lead under best play, and whether it is proven."""
        if not (analysis := self.analyses.get(position)):
            return None
        sign = 1 if position.to_move is self.whole.near else -1
        return sign * analysis.value, analysis.exact
