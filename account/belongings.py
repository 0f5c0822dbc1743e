"""What a player would lose with their browser, or bring to another player in a merge."""

from dataclasses import dataclass
from typing import Self

from daily.models import FirstTry
from games.models import Game, Kind, Player
from groups import membership
from puzzles.models import Attempt


@dataclass(frozen=True, slots=True)
class Belongings:
    games: int
    daily_boards: int
    puzzles: int
    groups: list[str]

    @classmethod
    def of(cls, player: Player) -> Self:
        own = Game.objects.played_by(player)
        games = own.begun() | own.filter(kind=Kind.FRIEND)
        return cls(
            games=games.exclude(kind=Kind.DAILY).count(),
            daily_boards=FirstTry.objects.of(player).count(),
            puzzles=Attempt.objects.of(player).count(),
            groups=[group.name for group in membership.groups_of(player)],
        )

    def __bool__(self) -> bool:
        return bool(self.games or self.daily_boards or self.puzzles or self.groups)

    @property
    def are_worth_a_code(self) -> bool:
        """Whether there is more to lose than a first look at the site."""
        return self.games >= 3 or self.daily_boards >= 2 or self.puzzles >= 5 or bool(self.groups)
