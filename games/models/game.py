import secrets
from functools import lru_cache
from typing import Any, Self

from django.db import models
from django.utils import timezone

from games.engine import Position, Side, Sowing, replay

from .player import Player

_STRETCH = 6


def new_key() -> str:
    """Return 128 random bits for an address. Chat apps cut links at some punctuation."""
    return secrets.token_hex(16)


class Kind(models.TextChoices):
    COMPUTER = "computer", "Against the computer"
    SHARED = "shared", "Two on one device"
    POSITION = "position", "From a position"
    DAILY = "daily", "Daily Board"
    PRACTICE = "practice", "Daily Board practice"
    FRIEND = "friend", "With a friend"


class Game(models.Model):
    """A start position and a list of sowings. Only `games.play` changes one."""

    TIE = "t"

    key = models.CharField(max_length=32, unique=True, default=new_key)
    """Names the game in forms and review links. Knowing it gives no control."""
    kind = models.CharField(max_length=10, choices=Kind)
    south = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    north = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    computer = models.CharField(max_length=10, blank=True)
    """Who plays North if no person does: a level, or `daily-` and a version."""
    allows_undo = models.BooleanField(default=False)
    allows_hints = models.BooleanField(default=False)

    start = models.CharField(max_length=50)
    sowings = models.TextField(blank=True)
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

    def __str__(self) -> str:
        return f"{self.start} {self.sowings}"

    @classmethod
    def starting_at(cls, start: Position, **fields: Any) -> Self:
        return cls(start=str(start), position=str(start), **fields)

    @classmethod
    def played_by(cls, player: Player) -> models.QuerySet["Game"]:
        if player.pk is None:
            return Game.objects.none()
        return Game.objects.filter(models.Q(south=player) | models.Q(north=player))

    @property
    def opening(self) -> Position:
        return _read(self.start)

    @property
    def now(self) -> Position:
        return _read(self.position)

    @property
    def history(self) -> tuple[Sowing, ...]:
        return _replay(self.start, self.sowings)

    @property
    def is_finished(self) -> bool:
        return bool(self.winner)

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
    def is_under_way(self) -> bool:
        return not self.is_finished and self.last_decision is not None

    @property
    def can_undo(self) -> bool:
        return self.allows_undo and self.is_under_way

    def sides_of(self, player: Player) -> set[Side]:
        """Return the sides that a player may sow. A game not yet stored is its viewer's."""
        if self.pk is None:
            return {Side.SOUTH} if self.computer else set(Side)
        seats = {Side.SOUTH: self.south_id, Side.NORTH: self.north_id}
        return {side for side, seated in seats.items() if seated and seated == player.pk}


@lru_cache(maxsize=1024)
def _read(notation: str) -> Position:
    """Read what `str` wrote. `Position.parse` forgives typing, which takes longer."""
    *counts, side = notation.split(",")
    return Position(tuple(map(int, counts)), Side(side))


@lru_cache(maxsize=2048)
def _replay(start: str, pits: str) -> tuple[Sowing, ...]:
    """Replay a game. A request asks several times, and the next asks for the same beginning."""
    if len(pits) <= _STRETCH:
        return tuple(replay(_read(start), map(int, pits)))
    known = (len(pits) - 1) // _STRETCH * _STRETCH
    earlier = _replay(start, pits[:known])
    return (*earlier, *replay(earlier[-1].after, map(int, pits[known:])))
