"""Clocks, which the server keeps. A flag ends its game as any step does, by the game's version.

So of a sowing and a flag that race, only one is written.
"""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from games.engine import Ending, Outcome, Side, Sowing
from games.models import Clock, Game, TimeControl

from . import play

TO_SIT_DOWN = timedelta(seconds=10)
"""Free time in which a page finds its board: at a start, and after a pause or an outage."""
_OUTAGE = timedelta(seconds=3)
"""If no server has checked a running clock for so long, nobody could have moved either."""
# At least as long as the slowest pace in `static/js/sowing.js` takes.
_FOR_A_SOWING = timedelta(seconds=1.2)
_FOR_A_SEED = timedelta(seconds=0.25)
_FOR_A_MOMENT = timedelta(seconds=1.5)


def of(game: Game) -> Clock | None:
    return Clock.objects.filter(game=game).first() if game.pk else None


def give(control: TimeControl, games: Iterable[Game], *, are_started: bool = False) -> None:
    """Give new games their clocks. One that is not started starts once both sides have sown."""
    left = {"south_left": control.allowance, "north_left": control.allowance}
    clocks = [Clock(game=game, control=control, side=game.start.to_move, **left) for game in games]
    for clock in clocks if are_started else ():
        clock.start(timezone.now() + TO_SIT_DOWN)
    Clock.objects.bulk_create(clocks)


def follow(game: Game, **signal: Any) -> None:
    """Bring a game's clock up to a change that is being written."""
    clock = Clock.objects.select_for_update().filter(game=game).first()
    if not clock or (clock.sowings == len(game.sowings) and not game.is_finished):
        return
    now = timezone.now()
    sown = game.history[clock.sowings :]
    was_running = clock.runs_from is not None
    clock.stop(clock.checked_at if _was_unwatched(clock, now) else now)
    for sowing in sown if was_running else ():
        clock.add(sowing.side, TimeControl(clock.control).increment)
    clock.sowings = len(game.sowings)
    clock.side = game.position.to_move
    have_both_sown = len({sowing.side for sowing in game.history}) == len(Side)
    if not game.is_finished and (was_running or have_both_sown):
        clock.start(now + _time_to_watch(sown))
    clock.save()


def _time_to_watch(sowings: Iterable[Sowing]) -> timedelta:
    time = timedelta()
    for sowing in sowings:
        moments = len(sowing.captures) + len(sowing.lifts) - 1
        time += _FOR_A_SOWING + len(sowing.path) * _FOR_A_SEED + moments * _FOR_A_MOMENT
    return time


def start(game: Game, after: timedelta = TO_SIT_DOWN) -> None:
    if clock := Clock.objects.select_for_update().filter(game=game, runs_from=None).first():
        clock.start(timezone.now() + after)
        clock.save()


def stop(game: Game) -> None:
    if clock := Clock.objects.select_for_update().filter(game=game).first():
        clock.stop(timezone.now())
        clock.save()


def settle(game: Game) -> bool:
    """Let a flag fall that is due, before anything else. Say if the game may have changed."""
    is_due = Clock.objects.filter(game=game.pk, falls_at__lte=timezone.now()).exists()
    if is_due:
        _check(game.pk)
    return is_due


def check_all(*, has_restarted: bool = False) -> None:
    """Call this every second. It also makes up for the time in which no server did."""
    now = timezone.now()
    running = Clock.objects.filter(falls_at__isnull=False)
    clocks = list(running)
    for clock in clocks:
        if has_restarted or _was_unwatched(clock, now) or (clock.falls_at or now) <= now:
            _check(clock.pk, has_restarted=has_restarted)
    if clocks:
        with transaction.atomic():
            # Waiting for a row could deadlock with a pause, and whoever has it is a server too.
            free = list(running.select_for_update(skip_locked=True).values_list("pk", flat=True))
            running.filter(pk__in=free, checked_at__gte=now - _OUTAGE).update(checked_at=now)


def _was_unwatched(clock: Clock, now: datetime) -> bool:
    return clock.runs_from is not None and now - clock.checked_at > _OUTAGE


@transaction.atomic
def _check(game_id: int, *, has_restarted: bool = False) -> None:
    game = Game.objects.select_for_update().filter(pk=game_id).first()
    clock = Clock.objects.select_for_update().filter(game=game_id).first()
    if not (game and clock and clock.falls_at):
        return
    now = timezone.now()
    if has_restarted or _was_unwatched(clock, now):
        clock.stop(clock.checked_at)
        clock.start(now + TO_SIT_DOWN)
        clock.save()
    elif clock.falls_at <= now:
        play.decide(game, _outcome_of_flag(game, Side(clock.side)))


def _outcome_of_flag(game: Game, late: Side) -> Outcome:
    """Whoever has stored more than half has won already."""
    if game.position.sure_winner is late:
        return Outcome(Ending.MAJORITY, late)
    return Outcome(Ending.TIME, late.other)
