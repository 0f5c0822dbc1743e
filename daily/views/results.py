from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from daily.history import History
from daily.standings import Standings
from games.requests import Request
from games.responses import page_or_partial

from .days import board_and_try, countdown, day_named, result_of


@require_safe
def results(request: Request, day: str | None = None) -> HttpResponse:
    daily, tried = board_and_try(request, day)
    history = History.of(request.player)
    context = {
        "daily": daily,
        "tried": tried,
        "result": result_of(request, daily, tried.game) if tried else None,
        "standings": Standings.of(daily, tried.score if tried else None),
        "history": history,
        "month": history.month(daily.day),
        **countdown(),
    }
    return page_or_partial(request, "daily/results.html", "daily/_standings.html", context)


@require_safe
def archive(request: Request, month: str | None = None) -> HttpResponse:
    history = History.of(request.player)
    shown = history.month(day_named(month and f"{month}-01"))
    return render(request, "daily/archive.html", {"history": history, "month": shown})
