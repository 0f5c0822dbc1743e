"""A player's board in a tournament, which moves on to each game by itself, and watching one."""

from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial
from typing import Self

from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.display import Board, Voice
from games.display.clock import dials_of, stamp_of
from games.engine import Position, Side
from games.errors import RefusedError
from games.models import Game, Kind
from games.playing import clocks, play
from games.playing.board_request import Action, BoardRequest
from games.requests import Request
from games.responses import go_to, read_or_post
from groups import membership
from groups.models import Entrant, Member, Pairing, Tournament
from groups.tournaments import entrants
from groups.tournaments.entrants import Seat
from groups.tournaments.results import Results

from .access import member_of

_CALLS_BACK = "tournament"
"""The session's key for the group whose tournament every page listens to."""


@dataclass
class _Table:
    """What one member has before them."""

    you: Member
    tournament: Tournament
    entrant: Entrant | None
    seat: Seat

    @classmethod
    def own(cls, you: Member) -> Self:
        if entrant := entrants.at_play(you):
            tournament = entrant.tournament
            tournament.group = you.group
        elif latest := you.group.tournaments.order_by("number").last():
            tournament = latest
            entrant = entrants.of(tournament, you)
        else:
            raise Http404(_("This group has no such tournament."))
        return cls(you, tournament, entrant, entrants.seat_of(tournament, entrant))

    @property
    def game(self) -> Game:
        """With no game to show, a board lies ready."""
        if self.seat.pairing and self.seat.pairing.game:
            return self.seat.pairing.game
        return Game.starting_at(Position.start(rules=self.tournament.rules), kind=Kind.TOURNAMENT)

    @property
    def is_playing(self) -> bool:
        return bool(self.game.pk) and not self.game.is_finished

    @property
    def final_place(self) -> int | None:
        line = self.tournament.finished_at and Results(self.tournament).line_of(self.entrant)
        return line.place if line else None

    def note_presence(self) -> None:
        if self.entrant and not self.tournament.finished_at:
            entrants.note_presence(self.entrant)


@read_or_post
def seat(request: Request, key: str) -> HttpResponse:
    """Opening it enters a member in the tournament."""
    you = member_of(request, key)
    table = _Table.own(you)
    if not (request.htmx or table.tournament.finished_at):
        if not table.entrant:
            entrants.enter(table.tournament, you)
            table = _Table.own(you)
        if request.session.get(_CALLS_BACK) != key:
            request.session[_CALLS_BACK] = key
    table.note_presence()
    if request.method == "POST" and clocks.settle(table.game):
        table = _Table.own(you)

    def find_again() -> Game:
        nonlocal table
        table = _Table.own(you)
        return table.game

    asked = BoardRequest(request, table.game, find_again, actions=_actions(request, table))
    asked.carry_out()
    if request.method == "POST" and asked.game.is_finished:
        asked.game = find_again()
    return _respond(asked, table, reverse("groups:seat", args=[key]))


def _actions(request: Request, table: _Table) -> dict[str, Action]:
    def resign(game: Game) -> None:
        if not game.pk:
            raise RefusedError(_("That cannot be done here."))
        play.resign(game, min(game.sides_of(request.player)))

    def wait(game: Game) -> None:
        raise RefusedError(_("The tournament is paused."))

    actions = {"resign": Action(resign, needs_latest_board=False)}
    return actions | {"": Action(wait)} if table.tournament.is_paused else actions


@require_safe
def watch(request: Request, key: str, game: str) -> HttpResponse:
    you = member_of(request, key)
    in_group = Pairing.objects.filter(tournament__group=you.group, game__key=game)
    related = ("game", "tournament__group", "south__member", "north__member")
    if not (pairing := in_group.select_related(*related).first()):
        raise Http404(_("This group has no such game."))
    table = _Table(you, pairing.tournament, None, Seat(pairing))
    if table.is_playing and table.game.sides_of(request.player):
        return go_to(request, reverse("groups:seat", args=[key]))
    asked = BoardRequest(request, table.game, lambda: table.game)
    return _respond(asked, table, request.path, is_watching=True)


def _respond(
    asked: BoardRequest, table: _Table, address: str, *, is_watching: bool = False
) -> HttpResponse:
    request = asked.request
    game = asked.game
    tournament = table.tournament
    clock = clocks.of(game)
    result = table.seat.pairing.winner if table.seat.pairing else ""
    facts = (tournament.round, tournament.is_paused, bool(tournament.finished_at), result)
    stamp = "-".join(
        map(str, [*facts, _is_out(table), stamp_of(clock.falls_at if clock else None)])
    )
    shown = [request.GET.get(name) for name in ("stamp", "game", "version")]
    if shown == [stamp, game.key if game.pk else "", str(game.version)]:
        return HttpResponse(status=204)
    board = _board(asked, table)
    wait = table.seat.next_in
    context = {
        "board": board,
        "dials": dials_of(clock, board),
        "address": address,
        "stamp": stamp,
        "group": table.you.group,
        "tournament": tournament,
        "entrant": table.entrant,
        "pairing": table.seat.pairing,
        "place": table.final_place,
        "is_watching": is_watching,
        "is_keeper": partial(membership.is_keeper, table.you),
        "next_in_ms": wait and wait // timedelta(milliseconds=1) + 1,
    }
    return asked.respond("groups/seat.html", "groups/_seat.html", context)


def _is_out(table: _Table) -> bool:
    return bool(table.entrant and table.entrant.is_out)


def _board(asked: BoardRequest, table: _Table) -> Board:
    game = asked.game
    if not (game.pk and (pairing := table.seat.pairing)):
        return Board(game.start, paused=True)
    names = {Side.SOUTH: pairing.south, Side.NORTH: pairing.north}
    own = game.sides_of(asked.request.player)
    voice = Voice(
        {side: f"\u2068{name}\u2069" for side, name in names.items()}, min(own, default=None)
    )
    board = Board.of_game(game, asked.request.player, unseen=asked.unseen, voice=voice)
    return replace(board, paused=table.tournament.is_paused)


@require_POST
def take_part(request: Request, key: str) -> HttpResponse:
    table = _Table.own(member_of(request, key))
    is_out = request.POST.get("action") == "out"
    if table.entrant:
        entrants.set_out(table.entrant, is_out=is_out)
    return redirect(table.tournament) if is_out else redirect("groups:seat", key)


@require_safe
def call(request: Request) -> HttpResponse:
    """Every other page of an entrant asks this. It counts them as present, and calls them back."""
    own = Member.objects.of(request.player).select_related("group")
    you = own.filter(group__key=request.session.get(_CALLS_BACK, "")).first()
    if not (you and you.group.tournaments.filter(finished_at=None).exists()):
        request.session.pop(_CALLS_BACK, None)
        return HttpResponse(status=204)
    table = _Table.own(you)
    table.note_presence()
    if table.is_playing and "stays" not in request.GET:
        return go_to(request, reverse("groups:seat", args=[you.group.key]))
    return HttpResponse(status=204)
