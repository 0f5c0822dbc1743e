from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from django.contrib import messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from analysis.trend import Trend
from daily.history import History
from friends.listing import Summary, count_waiting_for, open_matches
from games import current
from games.models import Kind
from games.play import StaleError
from games.record import record_of
from games.responses import read_or_post
from games.visitors import forget_player, get_player
from puzzles.progress import Progress

from . import codes, personal_data
from .badges import Badges
from .listing import Line
from .paging import ListPage

GAMES_A_PAGE = 15


@require_safe
def me(request: HttpRequest) -> HttpResponse:
    player = get_player(request)
    games = personal_data.games_of(player)
    finished = games.exclude(winner="").order_by("-finished_at", "-pk")
    unfinished = games.filter(winner="", kind__in=[*current.KINDS, Kind.DAILY]).order_by("-pk")
    worth_keeping = unfinished.filter(~Q(sowings="") | Q(kind=Kind.POSITION))

    def paged(name: str, rows: QuerySet[Any], lines: Callable[..., list[Any]]) -> ListPage:
        return ListPage.asked(request.GET, name, rows, GAMES_A_PAGE, partial(lines, player=player))

    context = {
        "with_friends": paged("friends", open_matches(player), Summary.all_of),
        "your_turns": count_waiting_for(player),
        "unfinished": paged("unfinished", worth_keeping, Line.all_of),
        "finished": paged("page", finished, Line.all_of),
        "record": record_of(player),
        "trend": Trend.of(player),
        "progress": Progress.of(player),
        "history": History.of(player),
        "code": codes.latest(player),
    }
    return render(request, "account/me.html", context)


@require_safe
def badges(request: HttpRequest) -> HttpResponse:
    """A page asks again when a game ends, and when its visitor comes back to it."""
    showing = slugify(request.GET.get("showing", ""))
    return render(request, "account/_badges.html", {"badges": Badges(request, showing)})


@require_safe
def export(request: HttpRequest) -> HttpResponse:
    data = personal_data.export(get_player(request))
    response = JsonResponse(data, json_dumps_params={"indent": 1, "ensure_ascii": False})
    response["Content-Disposition"] = 'attachment; filename="mancala.json"'
    return response


@read_or_post
def delete(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "account/delete.html")
    if not get_player(request).pk:
        return redirect("account:me")
    # If a restore or a second click has come first, look again at who this browser is.
    while (player := get_player(request)).pk:
        with suppress(StaleError):
            personal_data.erase(player)
        forget_player(request)
    request.session.flush()
    messages.success(request, _("Your data is deleted."))
    return redirect("account:me")
