from typing import Any

from django.forms import model_to_dict
from django.http import HttpResponse
from django.shortcuts import redirect, render

from friends import listing, matches, people
from friends.forms import InviteForm
from friends.listing import Line
from games.choosing.variant_fields import rules_in_address
from games.engine import Side
from games.players import limits
from games.players.visitors import key_for_form, locked_player
from games.requests import Request
from games.responses import read_or_post

WAITING_SHOWN = 10
INVITATIONS_SHOWN = 3


@read_or_post
def friends(request: Request) -> HttpResponse:
    """The page's lists ask for themselves again, and its form makes an invitation."""
    if request.htmx and request.method == "GET":
        return render(request, "friends/_lists.html", _lists(request))
    remembered = model_to_dict(request.player, ["rules", "seeds", "start", "nickname", "face"])
    initial = remembered | {"first": Side.SOUTH.value} | rules_in_address(request)
    form = InviteForm(request.POST if request.method == "POST" else None, initial=initial)
    if not form.is_valid():
        context = {"form": form, **_lists(request)}
        return render(request, "friends/friends.html", context, status=form.status)
    limits.NEW_GAMES.spend(limits.address_of(request))
    first = form.cleaned_data["first"]
    nickname = form.cleaned_data["nickname"]
    key = key_for_form(request, form.variant, first, nickname, form.cleaned_data["clock"])
    with locked_player(request) as host:
        form.remember(host)
        clock = form.cleaned_data["clock"]
        return redirect(matches.invite(host, nickname, form.variant, first, key, clock))


def _lists(request: Request) -> dict[str, Any]:
    player = request.player
    waiting = Line.all_of(listing.waiting_for(player)[: WAITING_SHOWN + 1], player)
    invitations = Line.all_of(listing.invitations_of(player)[: INVITATIONS_SHOWN + 1], player)
    return {
        "waiting": waiting[:WAITING_SHOWN],
        "more_wait": len(waiting) > WAITING_SHOWN,
        "invitations": invitations[:INVITATIONS_SHOWN],
        "more_invitations": len(invitations) > INVITATIONS_SHOWN,
        "people": people.of(player, request.GET.get("page")),
    }
