import secrets
from functools import lru_cache
from typing import Any, Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.engine import Ending, Outcome, Position, Rules, Side, Sowing, replay

from .player import Player
from .start import Start


def new_key() -> str:
    """Return 128 random bits for an address. Chat apps cut links at some punctuation."""
    return secrets.token_hex(16)


class Kind(models.TextChoices):
    COMPUTER = "computer", _("Against the computer")
    SHARED = "shared", _("Two on one device")
    POSITION = "position", _("From a position")
    DAILY = "daily", _("Daily Board")
    PRACTICE = "practice", _("Daily Board practice")
    FRIEND = "friend", _("With a friend")


class Game(models.Model):
    """Rules, a start and a list of sowings, and how it ended. Only `games.play` changes one."""

    TIE = "t"

    key = models.CharField(max_length=32, unique=True, default=new_key)
    """Names the game in forms and review links. Knowing it gives no control."""
    kind = models.CharField(max_length=10, choices=Kind)
    south = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    north = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    south_nickname = models.TextField(blank=True, default="", db_default="")
    north_nickname = models.TextField(blank=True, default="", db_default="")
    computer = models.CharField(max_length=10, blank=True)
    """Who plays North if no person does: a level, or `daily-` and a version."""
    allows_undo = models.BooleanField(default=False)
    allows_hints = models.BooleanField(default=False)

    rules = models.CharField(max_length=20, default=Rules.KALAH.value, db_default=Rules.KALAH.value)
    start = models.CharField(max_length=50)
    shuffle = models.CharField(max_length=10, choices=Start, blank=True, default="", db_default="")
    """How the row was drawn, if the players chose a shuffled or a fair start."""
    sowings = models.TextField(blank=True)
    ending = models.CharField(max_length=20, blank=True, default="", db_default="")
    """An `Ending`, once there is a winner or a tie."""
    resigned = models.CharField(max_length=1, blank=True)
    used_undo = models.BooleanField(default=False)
    used_hints = models.BooleanField(default=False)

    version = models.PositiveIntegerField(default=0)
    """Rises with every change, and never falls."""
    decided_version = models.PositiveIntegerField(default=0)
    """The version after the last change that a person made."""
    created_at = models.DateTimeField(default=timezone.now)

    # Derived, and written in the same update as what they follow from.
    position = models.CharField(max_length=50)
    winner = models.CharField(max_length=1, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [
            # Most games have nobody in the North, so `prune` would read them all without this.
            models.Index(
                name="open_friend_games",
                fields=["north", "created_at"],
                condition=models.Q(kind="friend", winner=""),
            )
        ]

    def __str__(self) -> str:
        return f"{self.start} {self.sowings}"

    @classmethod
    def starting_at(cls, start: Position, **fields: Any) -> Self:
        return cls(rules=start.rules.value, start=str(start), position=str(start), **fields)

    @classmethod
    def played_by(cls, player: Player) -> models.QuerySet["Game"]:
        if player.pk is None:
            return Game.objects.none()
        return Game.objects.filter(models.Q(south=player) | models.Q(north=player))

    @property
    def opening(self) -> Position:
        return _parse(self.start, self.rules)

    @property
    def now(self) -> Position:
        return _parse(self.position, self.rules)

    @property
    def history(self) -> tuple[Sowing, ...]:
        return _replay(self.opening, self.sowings)

    @property
    def is_finished(self) -> bool:
        return bool(self.winner)

    @property
    def outcome(self) -> Outcome | None:
        if not self.is_finished:
            return None
        # A dump of the first release, loaded into a later one, has no endings.
        ending = self.ending or (Ending.RESIGNATION if self.resigned else Ending.EMPTY_ROW)
        return Outcome(Ending(ending), None if self.winner == self.TIE else Side(self.winner))

    @property
    def awaits_computer(self) -> bool:
        return bool(self.computer) and not self.is_finished and self.now.to_move is Side.NORTH

    @property
    def awaits_guest(self) -> bool:
        return self.kind == Kind.FRIEND and self.north_id is None and not self.is_finished

    @property
    def last_decision(self) -> int | None:
        """The number of sowings before the last one that a person chose, if there is one."""
        places = range(len(self.sowings) - 1, -1, -1)
        history = self.history
        return next((n for n in places if not self.computer or history[n].side is Side.SOUTH), None)

    @property
    def last_choice(self) -> int | None:
        """The number of sowings before the last one at which South had a choice of pits."""
        own = ((n, s.before) for n, s in enumerate(self.history) if s.side is Side.SOUTH)
        return max((n for n, before in own if len(before.legal_pits()) > 1), default=None)

    @property
    def wins_a_star(self) -> bool:
        is_helped = self.used_undo or self.used_hints
        return self.kind == Kind.COMPUTER and self.winner == Side.SOUTH and not is_helped

    @property
    def is_under_way(self) -> bool:
        return not self.is_finished and self.last_decision is not None

    @property
    def is_worth_keeping(self) -> bool:
        """Whether something would be lost with it: a sowing, or a position that was set up."""
        return self.is_under_way or (self.kind == Kind.POSITION and not self.is_finished)

    @property
    def can_undo(self) -> bool:
        return self.allows_undo and self.is_under_way

    @property
    def can_finish_early(self) -> bool:
        """In a first try every seed counts, so a sure win is played out."""
        return self.kind != Kind.DAILY and not self.is_finished and bool(self.now.sure_winner)

    @property
    def was_finished_early(self) -> bool:
        return self.ending == Ending.MAJORITY

    @property
    def can_be_hinted(self) -> bool:
        return self.allows_hints and not self.is_finished and not self.awaits_computer

    def nickname_of(self, side: Side) -> str:
        return self.south_nickname if side is Side.SOUTH else self.north_nickname

    def sides_of(self, player: Player) -> set[Side]:
        """Return the sides that a player may sow. A game not yet stored is its viewer's."""
        if self.pk is None:
            return {Side.SOUTH} if self.computer else set(Side)
        seats = {Side.SOUTH: self.south_id, Side.NORTH: self.north_id}
        return {side for side, seated in seats.items() if seated and seated == player.pk}


# A request asks for the same position and history several times.
_parse = lru_cache(maxsize=1024)(Position.parse)


@lru_cache(maxsize=64)
def _replay(start: Position, pits: str) -> tuple[Sowing, ...]:
    return tuple(replay(start, map(int, pits)))
