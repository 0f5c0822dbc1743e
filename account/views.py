from django.conf import settings
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe

from daily.history import History
from friends import matches
from games import current, limits
from games.models import Player
from games.record import record_of
from games.responses import read_or_post
from games.visitors import become, ensure_player, get_player

from . import codes, personal_data
from .forms import RestoreForm
from .listing import Line
from .merging import merge

GAMES_A_PAGE = 15
_NEWS = {
    "restored": gettext_lazy("Restored. This browser now has your games, settings and streak."),
    "deleted": gettext_lazy("Your data is deleted."),
}


@require_safe
def me(request: HttpRequest) -> HttpResponse:
    player = get_player(request)
    games = personal_data.games_of(player).select_related("south", "north")
    finished = games.exclude(winner="").order_by("-finished_at", "-pk")
    page = Paginator(finished, GAMES_A_PAGE).get_page(request.GET.get("page"))
    unfinished = games.filter(winner="", kind__in=current.KINDS).exclude(sowings="")
    open_matches = matches.summaries(player)
    context = {
        "news": _NEWS.get(request.GET.get("done", "")),
        "open_matches": open_matches,
        "your_turns": sum(summary.is_your_turn for summary in open_matches),
        "unfinished": [Line.of(game, player) for game in unfinished.order_by("-pk")[:GAMES_A_PAGE]],
        "record": record_of(player),
        "history": History.of(player),
        "page": page,
        "lines": [Line.of(game, player) for game in page],
        "code": codes.latest(player),
    }
    return render(request, "account/me.html", context)


@read_or_post
def code(request: HttpRequest) -> HttpResponse:
    latest = codes.latest(get_player(request))
    made = latest.created_at.isoformat() if latest else ""
    context: dict[str, object] = {"latest": latest, "made": made}
    # Reloading the page that shows a code must not replace the code that was just written down.
    if request.method == "POST" and request.POST.get("replaces", "") == made:
        new = codes.issue(ensure_player(request))
        # After the #, the code never reaches a server's log.
        link = f"{request.build_absolute_uri(reverse('account:restore'))}#{new}"
        context |= {"code": new, "link": link}
    return render(request, "account/code.html", context)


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
    if (player := get_player(request)).pk:
        personal_data.erase(player)
    request.session.flush()
    return redirect(reverse("account:me", query={"done": "deleted"}))
