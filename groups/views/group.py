from dataclasses import replace

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from daily import best
from daily.models import DailyBoard
from games.errors import RefusedError
from games.players import limits
from games.players.locks import locking
from games.players.visitors import key_for_form, locked_player
from games.requests import Request
from games.responses import read_or_post
from groups import challenges, membership
from groups.forms import (
    MakeForm,
    MemberForm,
    RemoveForm,
)
from groups.models import Member
from groups.table import POINTS_FOR_A_DAY, Table

from .access import about, member_of
from .refreshing import with_fresh_part


@read_or_post
def groups(request: Request) -> HttpResponse:
    player = request.player
    sent = request.POST if request.method == "POST" else None
    if (form := MakeForm(sent, initial={"name": player.nickname})).is_valid():
        limits.NEW_GAMES.spend(limits.address_of(request))
        names = form.cleaned_data["group_name"], form.cleaned_data["name"]
        key = key_for_form(request, *names)
        try:
            with locked_player(request) as maker:
                made = membership.make(maker, key, *names)
            if made.key != key:
                messages.info(request, _("You have already made a group of this name. Here it is."))
            return redirect(made)
        except RefusedError as error:
            form.add_error("group_name", str(error))
    context = {
        "form": form,
        "groups": membership.groups_of(player),
        "most_groups": membership.MOST_GROUPS,
        "most_members": membership.MOST_MEMBERS,
    }
    return render(request, "groups/groups.html", context, status=422 if form.errors else 200)


@require_safe
def group(request: Request, key: str) -> HttpResponse:
    you = member_of(request, key)
    tournaments = list(you.group.tournaments.order_by("-number"))
    context = {
        "tournament": next((each for each in tournaments if not each.finished_at), None),
        "past_tournaments": [each for each in tournaments if each.finished_at],
        "challenges": challenges.waiting_for(request.player).filter(reader=you),
        **about(request, you),
    }
    if not request.htmx:
        context |= _scores(request, you, sees_all=you.group.shows_scores or context["is_keeper"])
    return with_fresh_part(request, "groups/group.html", "groups/_news.html", context, seconds=10)


def _scores(request: Request, you: Member, *, sees_all: bool) -> dict[str, object]:
    table = Table.of(you.group)
    size = len(table.lines)
    if not sees_all:
        table = replace(table, lines=[line for line in table.lines if line.member == you])
    best.prove_soon(request, daily := DailyBoard.served_on(table.today))
    return {
        "size": size,
        "table": table,
        "daily": daily,
        "has_played": any(line.member == you and line.score is not None for line in table.lines),
        "points_for_a_day": POINTS_FOR_A_DAY,
        "challenge_form": MemberForm(you),
    }


@require_POST
def challenge(request: Request, key: str) -> HttpResponse:
    you = member_of(request, key)
    if not (form := MemberForm(you, request.POST)).is_valid():
        messages.error(request, str(form.errors["member"][0]), extra_tags="bad")
        return redirect(you.group)
    limits.NEW_GAMES.spend(limits.address_of(request))
    try:
        with locking(you.player_id, form.cleaned_data["member"].player_id):
            match = challenges.send(request.player, you, form.cleaned_data["member"])
    except RefusedError as error:
        messages.error(request, str(error), extra_tags="bad")
        return redirect(you.group)
    return redirect(match)


@require_POST
def accept(request: Request, key: str) -> HttpResponse:
    you = member_of(request, key)
    if not (form := RemoveForm(request.POST)).is_valid():
        raise BadRequest
    try:
        with locked_player(request) as guest:
            return redirect(challenges.accept(guest, you, form.cleaned_data["member"]))
    except RefusedError as error:
        messages.error(request, str(error), extra_tags="bad")
        return redirect(you.group)


@require_POST
def decline(request: Request, key: str) -> HttpResponse:
    you = member_of(request, key)
    if (form := RemoveForm(request.POST)).is_valid():
        challenges.decline(you, form.cleaned_data["member"])
    return redirect(you.group)
