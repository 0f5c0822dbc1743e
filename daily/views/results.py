from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from daily.groups.membership import groups_of
from daily.history import History
from daily.standings import Standings
from games.responses import HtmxRequest, page_or_partial
from games.visitors import get_player

from .days import board_and_try, countdown, day_named, result_of


@require_safe
def results(request: HtmxRequest, day: str | None = None) -> HttpResponse:
    daily, tried = board_and_try(request, day)
    history = History.of(player := get_player(request))
    context = {
        "daily": daily,
        "tried": tried,
        "result": result_of(request, daily, tried.game) if tried else None,
        "standings": Standings.of(daily, tried.score if tried else None),
        "groups": groups_of(player),
        "history": history,
        "month": history.month(daily.day),
        **countdown(),
    }
    return page_or_partial(request, "daily/results.html", "daily/_standings.html", context)


@require_safe
def archive(request: HttpRequest, month: str | None = None) -> HttpResponse:
    history = History.of(get_player(request))
    shown = history.month(day_named(month and f"{month}-01"))
    return render(request, "daily/archive.html", {"history": history, "month": shown})
