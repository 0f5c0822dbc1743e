from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from analysis.trend import Trend
from daily.history import History
from friends.listing import Line as MatchLine
from friends.listing import count_waiting_for, open_matches
from games.choosing.record import played, record_of, way_up
from games.errors import StaleError
from games.models import Game, Kind
from games.models.kind import RESUMABLE
from games.players.visitors import reload_player
from games.requests import Request
from games.responses import read_or_post
from puzzles.progress import Progress

from . import personal_data
from .badges import Badges
from .device_views import tell_of_new_player
from .listing import Line
from .paging import ListPage

GAMES_A_PAGE = 15


@require_safe
def me(request: Request) -> HttpResponse:
    player = request.player
    games = Game.objects.played_by(player)
    finished = games.finished().order_by("-finished_at", "-pk")
    # A first try is resumed at its day's address.
    waiting = games.unfinished().begun().filter(kind__in=[*RESUMABLE, Kind.DAILY]).order_by("-pk")

    def paged(name: str, rows: QuerySet[Any], lines: Callable[..., list[Any]]) -> ListPage:
        return ListPage.asked(request.GET, name, rows, GAMES_A_PAGE, partial(lines, player=player))

    record = record_of(player)
    context = {
        "with_friends": paged("friends", open_matches(player), MatchLine.all_of),
        "games_waiting": count_waiting_for(player),
        "unfinished": paged("unfinished", waiting, Line.all_of),
        "finished": paged("page", finished, Line.all_of),
        "ladder": way_up(record, player),
        "record": played(record),
        "trend": Trend.of(player),
        "progress": Progress.of(player),
        "history": History.of(player),
    }
    return render(request, "account/me.html", context)


@require_safe
def badges(request: Request) -> HttpResponse:
    """A page asks again when a friend has moved, and when its visitor comes back to it."""
    showing = slugify(request.GET.get("showing", ""))
    return render(request, "account/_badges.html", {"badges": Badges(request, showing)})


@require_safe
def export(request: Request) -> HttpResponse:
    data = personal_data.export(request.player)
    response = JsonResponse(data, json_dumps_params={"indent": 1, "ensure_ascii": False})
    response["Content-Disposition"] = 'attachment; filename="mancala.json"'
    return response


@read_or_post
def delete(request: Request) -> HttpResponse:
    if request.method != "POST":
        return render(request, "account/delete.html")
    if not request.player.pk:
        return redirect("account:me")
    # If a restore or a second click has come first, look again at who this browser is.
    while (player := request.player).pk:
        with suppress(StaleError):
            personal_data.erase(player)
        reload_player(request)
    request.session.flush()
    tell_of_new_player(request, _("Your data is deleted."), forgets=True)
    return redirect("account:me")
