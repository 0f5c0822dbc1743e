"""What every view of a day needs."""

from datetime import date

from django.http import Http404
from django.utils.translation import gettext

from daily import best, boards, clock, tries
from daily.models import DailyBoard, FirstTry
from daily.result import Result
from daily.trail import Trail
from games.models import Game
from games.requests import Request


def day_named(text: str | None) -> date:
    try:
        return clock.today() if text is None else boards.parse_day(text)
    except boards.DayError as error:
        raise Http404(gettext(error.message) % error.params) from None


def refuse_if_to_come(day: date) -> None:
    if day > clock.today():
        raise Http404(gettext("That day has not come yet. Its board stays secret until then."))


def board_and_try(request: Request, day: str | None) -> tuple[DailyBoard, FirstTry | None]:
    asked = day_named(day)
    # Someone who has moved west may have a first try on a day that is still to come there.
    if not (tried := tries.first_try(request.player, asked)):
        refuse_if_to_come(asked)
    daily = tried.board if tried else DailyBoard.served_on(asked)
    best.prove_soon(request, daily)
    return daily, tried


def result_of(request: Request, daily: DailyBoard, game: Game) -> Result | None:
    """Return a finished game's result, and start on the proofs that it lacks."""
    if not game.is_finished:
        return None
    (trail := Trail(daily, game)).prove_soon(request)
    return Result(trail, request.player, request.build_absolute_uri(daily.get_absolute_url()))


def countdown() -> dict[str, object]:
    left = clock.seconds_to_next_board()
    return {
        "seconds_left": left,
        "time_left": f"{left // 3600:02}:{left // 60 % 60:02}:{left % 60:02}",
    }
