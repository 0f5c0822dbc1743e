"""What the keeper does. A step that is sent again finds itself done, and changes nothing."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from games.engine import Ending, Outcome, Rules, Side
from games.errors import RefusedError, StaleError
from games.live import topics
from games.models import Game, TimeControl
from games.players.locks import locking
from games.playing import clocks, play
from groups import codes
from groups.models import Entrant, Group, Pairing, Tournament

from . import entrants, games, pairing

MOST_ROUNDS = 9
_LESSON = timedelta(minutes=45)
_WATCHING_A_SOWING = timedelta(seconds=3)
_SOWINGS_IN_KALAH = 40
_SOWINGS_IN_OWARE = 100


def open_for(group: Group) -> Tournament:
    """Return the group's unfinished tournament, making one if there is none."""
    with _locking(group):
        latest = group.tournaments.order_by("number").last()
        if not latest or latest.finished_at:
            latest = group.tournaments.create(number=latest.number + 1 if latest else 1)
        codes.renew(group)
    return latest


@contextmanager
def _locking(group: Group) -> Iterator[None]:
    """Lock a group's players and then the group, in the order that a deletion does."""
    with locking(*group.members.values_list("player", flat=True)):
        if not Group.objects.select_for_update().filter(pk=group.pk):
            raise StaleError
        yield


@contextmanager
def _changing(tournament: Tournament) -> Iterator[None]:
    """Read it afresh under the lock, and afterwards save it and tell its players."""
    with _locking(tournament.group):
        tournament.refresh_from_db()
        yield
        tournament.save()
        devices = tournament.entrants.exclude(device=None)
        topics.announce_seats(devices.values_list("device__player", flat=True))


def _locked_games(tournament: Tournament) -> list[Game]:
    return list(games.unfinished(tournament).select_for_update().order_by("pk"))


def rounds_in_a_lesson(tournament: Tournament) -> int:
    """As many as fit if some game of each round is of the usual length, and uses up both clocks."""
    control = TimeControl(tournament.clock)
    is_long = Rules(tournament.rules).rule_set.positions_recur
    sowings = _SOWINGS_IN_OWARE if is_long else _SOWINGS_IN_KALAH
    game = 2 * control.allowance + sowings * (control.increment + _WATCHING_A_SOWING)
    return max(round(_LESSON / (tournament.legs * game)), 1)


def start(tournament: Tournament, rules: str, clock: str, rounds: int | None) -> None:
    with _changing(tournament):
        if tournament.round or tournament.finished_at:
            return
        tournament.rules = rules
        tournament.clock = clock
        tournament.rounds = rounds or rounds_in_a_lesson(tournament)
        needed = pairing.rounds_for_all_against_all(entrants.present(tournament).count())
        if needed <= tournament.rounds:
            tournament.is_round_robin = True
            tournament.rounds = max(needed, 1)
        _begin_round(tournament)


def next_round(tournament: Tournament, after: int) -> None:
    with _changing(tournament):
        if tournament.round != after or not 0 < after < MOST_ROUNDS or tournament.finished_at:
            return
        if games.unfinished(tournament).exists():
            raise RefusedError(_("Some games are still being played. Wait, or end the round."))
        tournament.rounds = max(tournament.rounds, after + 1)
        _begin_round(tournament)


def _begin_round(tournament: Tournament) -> None:
    present = {entrant.pk: entrant for entrant in entrants.present(tournament)}
    if len(present) < 2:
        raise RefusedError(
            _("The round did not start, as fewer than two players had the site open.")
        )
    so_far = games.played(tournament)
    plan = {"is_round_robin": tournament.is_round_robin}
    pairs = pairing.pair(list(present), so_far, random.Random(), **plan)
    tournament.round += 1
    tournament.is_paused = False
    seated = [(present[first], present[second] if second else None) for first, second in pairs]
    games.begin_round(tournament, seated)
    if codes.shown_for(tournament.group):
        codes.renew(tournament.group)


def set_paused(tournament: Tournament, *, is_paused: bool) -> None:
    with _changing(tournament):
        if tournament.is_paused == is_paused or not (under_way := _locked_games(tournament)):
            return
        tournament.is_paused = is_paused
        waiting = _waiting_for_first_legs(tournament)
        for game in under_way:
            play.amend(game)  # So that no sowing slips in that was checked before the pause.
            if is_paused:
                clocks.stop(game)
            elif game.pk not in waiting:
                clocks.start(game)


def _waiting_for_first_legs(tournament: Tournament) -> set[int]:
    open_now = tournament.pairings.filter(round=tournament.round, winner="")
    second_legs = open_now.filter(leg=2, table__in=open_now.filter(leg=1).values("table"))
    return set(second_legs.values_list("game", flat=True))


def end_round(tournament: Tournament, number: int) -> None:
    with _changing(tournament):
        if tournament.round == number:
            _call_all(tournament)


def finish(tournament: Tournament) -> None:
    """One that has not started has no results, and so is deleted."""
    with _changing(tournament):
        _call_all(tournament)
        tournament.finished_at = tournament.finished_at or timezone.now()
    Tournament.objects.filter(pk=tournament.pk, round=0).delete()


def _call_all(tournament: Tournament) -> None:
    """The fuller store wins each game that is still being played."""
    for game in _locked_games(tournament):
        lead = game.position.margin(Side.SOUTH)
        leader = Side.SOUTH if lead > 0 else Side.NORTH
        play.decide(game, Outcome(Ending.CALLED, leader if lead else None))
    tournament.is_paused = False


def set_result(tournament: Tournament, chosen: Pairing, winner: str) -> None:
    """A game that has ended stays as it was. Only its points change."""
    with _changing(tournament):
        if game := next(
            (one for one in _locked_games(tournament) if one.pk == chosen.game_id), None
        ):
            play.decide(game, Outcome(Ending.CALLED, None if winner == Game.TIE else Side(winner)))
        Pairing.objects.filter(pk=chosen.pk).update(winner=winner)


def move_place(tournament: Tournament, moving: Entrant, device_id: int) -> None:
    """Let a place be played in another member's browser. Whoever was there gets the old one."""
    with _changing(tournament):
        moving.refresh_from_db()
        there = tournament.entrants.filter(device=device_id).first()
        if not there or there == moving:
            return
        there.device_id, moving.device_id = moving.device_id, there.device_id
        there.seen_at, moving.seen_at = moving.seen_at, there.seen_at
        # A spare device was entered only to take this place.
        there.is_out |= not tournament.pairings.filter(Q(south=there) | Q(north=there)).exists()
        moving.is_out = False
        Entrant.objects.bulk_update([there, moving], ["device", "seen_at", "is_out"])
        for game in _locked_games(tournament):
            _reseat(game, Pairing.objects.get(game=game))


def _reseat(game: Game, at: Pairing) -> None:
    entered = {"south_id": at.south, "north_id": at.north}
    seats = {seat: one.device.player_id for seat, one in entered.items() if one and one.device}
    if any(getattr(game, seat) != player for seat, player in seats.items()):
        play.amend(game, **seats)
