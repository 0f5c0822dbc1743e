from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from django.conf import settings
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext_lazy
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe

from analysis.trend import Trend
from daily.history import History
from friends.listing import Summary, count_waiting_for, open_matches
from games import current, limits
from games.models import Kind, Player
from games.play import StaleError
from games.record import record_of
from games.responses import read_or_post
from games.visitors import become, forget_player, get_player, held_player, key_for_form
from puzzles.progress import Progress

from . import codes, personal_data
from .badges import Badges
from .forms import RestoreForm
from .listing import Line
from .merging import merge
from .models import RestoreCode
from .paging import ListPage

GAMES_A_PAGE = 15
_NEWS = {
    "restored": gettext_lazy("Restored. Your games, settings and streak are here now."),
    "deleted": gettext_lazy("Your data is deleted."),
}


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
        "news": _NEWS.get(request.GET.get("done", "")),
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


@sensitive_post_parameters("form_key")
@read_or_post
def code(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        new = codes.made_from(key_for_form(request))
        with held_player(request) as player:
            # A form that comes twice shows the same code, and an older form replaces nothing.
            if request.POST.get("replaces", "") == _made_at(codes.latest(player)):
                codes.issue(player, new)
        if codes.owner_of(new) == player:
            # After the #, the code never reaches a server's log.
            link = f"{request.build_absolute_uri(reverse('account:restore'))}#{new}"
            return render(request, "account/code.html", {"code": new, "link": link})
    latest = codes.latest(get_player(request))
    return render(request, "account/code.html", {"latest": latest, "made": _made_at(latest)})


def _made_at(code: RestoreCode | None) -> str:
    return code.created_at.isoformat() if code else ""


@sensitive_post_parameters("code")
@read_or_post
def restore(request: HttpRequest) -> HttpResponse:
    form = RestoreForm(request.POST if request.method == "POST" else None)
    if form.is_bound:
        limits.CODES_BY_BROWSER.spend(request.COOKIES.get(settings.CSRF_COOKIE_NAME, ""))
        limits.CODES_BY_ADDRESS.spend(limits.address_of(request))
    if not form.is_valid():
        return render(
            request, "account/restore.html", {"form": form}, status=422 if form.errors else 200
        )
    here, owner = get_player(request), form.cleaned_data["code"]
    become(request, merge(here, owner) if here.pk else owner)
    Player.objects.filter(pk=get_player(request).pk).update(last_seen=timezone.localdate())
    return redirect(reverse("account:me", query={"done": "restored"}))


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
    # If a restore or a second click has come first, look again at who this browser is.
    while (player := get_player(request)).pk:
        with suppress(StaleError):
            personal_data.erase(player)
        forget_player(request)
    request.session.flush()
    return redirect(reverse("account:me", query={"done": "deleted"}))
