from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from daily.history import History
from daily.standings import Standings
from games.requests import Request
from games.responses import page_or_partial

from .days import board_and_try, countdown, day_named, refuse_if_to_come, result_of


@require_safe
def results(request: Request, day: str | None = None) -> HttpResponse:
    daily, tried = board_and_try(request, day)
    context = {
        "daily": daily,
        "tried": tried,
        "result": result_of(request, daily, tried.game) if tried else None,
        "standings": Standings.of(daily, tried.score if tried else None),
        "history": History.of(request.player),
        **countdown(),
    }
    return page_or_partial(request, "daily/results.html", "daily/_standings.html", context)


@require_safe
def archive(request: Request, month: str | None = None) -> HttpResponse:
    refuse_if_to_come(day := day_named(month and f"{month}-01"))
    history = History.of(request.player)
    shown = history.month(day)
    return render(request, "daily/archive.html", {"history": history, "month": shown})
