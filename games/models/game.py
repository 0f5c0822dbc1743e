import secrets
from datetime import timedelta
from functools import lru_cache
from typing import Any, Self

from django.db import models
from django.utils import timezone

from games.engine import Ending, Outcome, Position, Rules, Side, Sowing, replay

from .kind import ALLOWS, KEPT_UNPLAYED, Allows, Kind
from .player import Player
from .start import Start

_CELEBRATION = timedelta(minutes=1)


def new_key() -> str:
    """Return 128 random bits for an address. Chat apps cut links at some punctuation."""
    return secrets.token_hex(16)


class GameQuerySet(models.QuerySet["Game"]):
    def played_by(self, player: Player) -> Self:
        if player.pk is None:
            return self.none()
        return self.filter(models.Q(south=player) | models.Q(north=player))

    def finished(self) -> Self:
        return self.exclude(winner="")

    def unfinished(self) -> Self:
        return self.filter(winner="")

    def begun(self) -> Self:
        """Those with a sowing, or with a start that was set up."""
        return self.filter(~models.Q(sowings="") | models.Q(kind__in=KEPT_UNPLAYED))


class Game(models.Model):
    """Rules, a start and a list of sowings, and how it ended. Only `play` changes one."""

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

    rules = models.CharField(max_length=20, default=Rules.KALAH.value, db_default=Rules.KALAH.value)
    start_text = models.CharField(max_length=50)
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
    position_text = models.CharField(max_length=50)
    winner = models.CharField(max_length=1, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)

    objects = GameQuerySet.as_manager()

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
        return f"{self.start_text} {self.sowings}"

    @classmethod
    def starting_at(cls, start: Position, **fields: Any) -> Self:
        return cls(
            rules=start.rules.value, start_text=str(start), position_text=str(start), **fields
        )

    @property
    def allows(self) -> Allows:
        return ALLOWS[Kind(self.kind)]

    @property
    def start(self) -> Position:
        return _parse(self.start_text, self.rules)

    @property
    def position(self) -> Position:
        return _parse(self.position_text, self.rules)

    @property
    def history(self) -> tuple[Sowing, ...]:
        return _replay(self.start, self.sowings)

    @property
    def reached(self) -> Position:
        """The position with what the game remembers, to sow or search from. It takes a replay."""
        return self.history[-1].after if self.sowings else self.start.in_a_game()

    @property
    def is_finished(self) -> bool:
        return bool(self.winner)

    @property
    def has_just_ended(self) -> bool:
        return bool(self.finished_at and timezone.now() - self.finished_at < _CELEBRATION)

    @property
    def outcome(self) -> Outcome | None:
        if not self.is_finished:
            return None
        return Outcome(Ending(self.ending), None if self.winner == self.TIE else Side(self.winner))

    @property
    def awaits_computer(self) -> bool:
        return bool(self.computer) and not self.is_finished and self.position.to_move is Side.NORTH

    @property
    def awaits_guest(self) -> bool:
        return self.kind == Kind.FRIEND and self.north_id is None and not self.is_finished

    @property
    def last_decision(self) -> int | None:
        """The number of sowings before the last one that a person chose, if there is one."""
        chosen = [
            place
            for place, sowing in enumerate(self.history)
            if sowing.side is Side.SOUTH or not self.computer
        ]
        return max(chosen, default=None)

    @property
    def last_real_choice(self) -> int | None:
        """The number of sowings before the last one at which South had several pits to pick."""
        chosen = [
            place
            for place, sowing in enumerate(self.history)
            if sowing.side is Side.SOUTH and len(sowing.before.legal_pits()) > 1
        ]
        return max(chosen, default=None)

    @property
    def wins_a_star(self) -> bool:
        is_helped = self.used_undo or self.used_hints
        return self.allows.stars and self.winner == Side.SOUTH and not is_helped

    @property
    def is_under_way(self) -> bool:
        return not self.is_finished and self.last_decision is not None

    @property
    def is_worth_keeping(self) -> bool:
        """Whether something would be lost with it: a sowing, or a position that was set up."""
        return self.is_under_way or (self.allows.keeping_unplayed and not self.is_finished)

    @property
    def can_undo(self) -> bool:
        return self.allows.undo and self.is_under_way

    @property
    def can_finish_early(self) -> bool:
        return (
            self.allows.finishing_early and not self.is_finished and bool(self.position.sure_winner)
        )

    @property
    def was_finished_early(self) -> bool:
        return self.ending == Ending.MAJORITY

    @property
    def can_be_hinted(self) -> bool:
        return self.allows.hints and not self.is_finished and not self.awaits_computer

    def nickname_of(self, side: Side) -> str:
        return self.south_nickname if side is Side.SOUTH else self.north_nickname

    def seated_at(self, side: Side) -> Player | None:
        return self.south if side is Side.SOUTH else self.north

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
    return tuple(replay(start, pits))
