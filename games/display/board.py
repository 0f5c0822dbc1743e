"""What `templates/games/_board.html` draws."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from html import escape
from itertools import groupby, takewhile
from typing import Self

from django.utils.safestring import SafeString, mark_safe
from django.utils.text import capfirst

from games.engine import PITS, Position, Side, Sowing
from games.models import Game, Kind, Player

from .hole import Hole, Note
from .plays import colours_after, play_of
from .voice import Voice, seeds

_json = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, check_circular=False).encode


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
    paused: bool = False
    across: bool = False
    """Whether the far player sits opposite, and reads upside down."""
    id: str = "board"

    @classmethod
    def of_game(
        cls, game: Game, player: Player, *, unseen: int = 0, voice: Voice | None = None
    ) -> Self:
        hands = game.sides_of(player)
        plates = {Side.NORTH: computer_name(game)} if game.computer else {}
        return cls(
            game.opening,
            game.history,
            voice or (Voice.against("The computer") if game.computer else Voice.neutral()),
            near=Side.NORTH if hands == {Side.NORTH} else Side.SOUTH,
            hands=hands,
            unseen=unseen,
            plates=plates,
            resigned=Side(game.resigned) if game.resigned else None,
            paused=game.awaits_guest,
            across=game.kind == Kind.SHARED and not player.side_by_side,
        )

    @cached_property
    def position(self) -> Position:
        return self.sowings[-1].after if self.sowings else self.start

    @property
    def positions(self) -> list[Position]:
        return [self.start, *(sowing.after for sowing in self.sowings)]

    @cached_property
    def is_finished(self) -> bool:
        return self.position.is_over or self.resigned is not None

    @property
    def winner(self) -> Side | None:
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
    def prompt(self) -> str:
        if self.is_finished:
            return self.voice.result(self.winner)
        return self.voice.turn(self.position.to_move)

    @property
    def latest(self) -> str:
        """A line on what has just happened."""
        if self.resigned:
            return f"{self.voice.name(self.resigned)} resigned."
        if not self.sowings:
            return ""
        last = self.sowings[-1]
        if last.ends_game:
            return self.voice.sweep(last)
        told = self.voice.outcome(last) or self.voice.sowed(last)
        return f"{told} {self.voice.sure_win(self.position)}".strip()

    @property
    def score(self) -> tuple[int, int]:
        return self.position.store(self.near), self.position.store(self.near.other)

    @property
    def near_plate(self) -> str:
        return self._plate(self.near)

    @property
    def far_plate(self) -> str:
        return self._plate(self.near.other)

    @property
    def plays(self) -> str:
        unseen = self.sowings[len(self.sowings) - self.unseen :]
        return _json(
            [
                play_of(s, self.voice) | {"own": s.side in self.hands or not self.voice.you}
                for s in unseen
            ]
        )

    @property
    def turns(self) -> SafeString:
        """The items of the list of sowings: who, and their pits."""
        names = {side: escape(self._plate(side)) for side in Side}
        turns = groupby(self.sowings, lambda sowing: sowing.side)
        items = (f"<li>{names[side]} <b>{', '.join(map(_listed, t))}</b></li>" for side, t in turns)
        return mark_safe("".join(items))

    @property
    def drawn(self) -> SafeString:
        return mark_safe("".join(hole.html() for hole in self.holes))

    @property
    def holes(self) -> list[Hole]:
        colours, marked = colours_after(self.start, self.sowings), self._marked()
        holes: list[Hole] = []
        for side, half in ((self.near, "near"), (self.near.other, "far")):
            whose = capfirst(self.voice.whose(side))
            for pit, index in enumerate(side.row, 1):
                label = f"{whose} pit {pit}, {seeds(len(colours[index]))}"
                classes = f"p{len(holes)} {half} pit{' marked' if index in marked else ''}"
                holes.append(Hole(index, colours[index], label, classes))
            self._furnish(holes[-len(PITS) :], side)
            stored = colours[side.store]
            label, classes = f"{whose} store, {seeds(len(stored))}", f"p{len(holes)} {half} store"
            holes.append(Hole(side.store, stored, label, classes, owner=self._plate(side)))
        return holes

    def _furnish(self, row: list[Hole], side: Side) -> None:
        """Make buttons of the viewer's pits, and say what each of the mover's would do."""
        to_move, refusal = side is self.position.to_move, self._refusal()
        is_held = side in self.hands and (to_move or len(self.hands) == 1)
        for pit, hole in enumerate(row, 1):
            if is_held:
                hole.pit, hole.id, hole.refusal = pit, f"{self.id}-pit-{pit}", refusal
            if to_move and (note := self.notes.get(pit)):
                hole.note = note
                hole.label += f", {note.spoken}"
            if to_move and hole.colours and self.can_sow:
                sowing = self.position.sow(pit)
                hole.play = _json(play_of(sowing, self.voice))
                hole.preview = self.voice.preview(sowing)
                hole.label += f". {hole.preview}"

    def _refusal(self) -> str:
        if self.can_sow:
            return "That pit is empty. Pick one with seeds."
        return "It is not your turn yet." if self.turn == "far" else ""

    def _marked(self) -> set[int]:
        """Return the pits of the last turn, unless it was the viewer's own."""
        if self.about:
            return {self.about.origin}
        if not self.sowings or self.is_finished:
            return set()
        side = self.sowings[-1].side
        last_turn = takewhile(lambda sowing: sowing.side is side, reversed(self.sowings))
        return set() if side is self.voice.you else {sowing.origin for sowing in last_turn}

    def _plate(self, side: Side) -> str:
        return self.plates.get(side) or self.voice.name(side).replace("Your friend", "Friend")


def computer_name(game: Game) -> str:
    return game.computer.title() if game.computer in Player.Level.values else "Computer"


def _listed(sowing: Sowing) -> str:
    return f"{sowing.pit} (took {sowing.captured})" if sowing.captured else str(sowing.pit)
