from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.forms import Form
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from daily import best
from daily.models import DailyBoard
from games.errors import RefusedError
from games.players import limits
from games.players.visitors import key_for_form, locked_player
from games.requests import Request
from games.responses import read_or_post

from . import membership
from .forms import JoinForm, MakeForm, RemoveForm, RenameForm
from .models import Group, Member
from .table import POINTS_FOR_A_DAY, Table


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


@read_or_post
def join(request: Request, invitation: str) -> HttpResponse:
    if not (group := Group.objects.filter(invitation=invitation).first()):
        raise Http404(
            _("This link leads to no group. It may have been replaced, so ask for a new one.")
        )
    player = request.player
    if Member.objects.of(player).filter(group=group).exists():
        return redirect(group)
    sent = request.POST if request.method == "POST" else None
    if (form := JoinForm(sent, initial={"name": player.nickname})).is_valid():
        try:
            with locked_player(request) as guest:
                membership.join(guest, group, form.cleaned_data["name"])
            return redirect(group)
        except RefusedError as error:
            form.add_error("name", str(error))
    context = {"group": group, "form": form}
    return render(request, "groups/join.html", context, status=422 if form.errors else 200)


@require_safe
def group(request: Request, key: str) -> HttpResponse:
    you = _member(request, key)
    table = Table.of(you.group)
    best.prove_soon(request, daily := DailyBoard.served_on(table.today))
    context = {
        "table": table,
        "daily": daily,
        "has_played": any(line.member == you and line.score is not None for line in table.lines),
        "points_for_a_day": POINTS_FOR_A_DAY,
        **_about(request, you),
    }
    return render(request, "groups/group.html", context)


@read_or_post
def settings(request: Request, key: str) -> HttpResponse:
    """Its own form renames the group. The others post to the views below."""
    if request.method != "POST":
        return _settings_page(request, _member(request, key))
    you = _admin(request, key)
    if not (form := RenameForm(request.POST)).is_valid():
        return _settings_page(request, you, form=form)
    membership.rename(you.group, form.cleaned_data["group_name"])
    messages.success(request, _("The name is saved."))
    return redirect("groups:settings", key)


@read_or_post
def your_name(request: Request, key: str) -> HttpResponse:
    """A refused name leaves this in the address bar, so it can be opened too."""
    if request.method != "POST":
        return redirect("groups:settings", key)
    you = _member(request, key)
    if (form := JoinForm(request.POST)).is_valid():
        try:
            membership.change_name(you, form.cleaned_data["name"])
            messages.success(request, _("The name is saved."))
            return redirect("groups:settings", key)
        except RefusedError as error:
            form.add_error("name", str(error))
    return _settings_page(request, you, name_form=form)


@require_POST
def leave(request: Request, key: str) -> HttpResponse:
    if (player := request.player).pk:
        membership.remove(Member.objects.of(player).filter(group__key=key))
        messages.success(request, _("You have left the group."))
    return redirect("groups:groups")


@require_POST
def remove(request: Request, key: str) -> HttpResponse:
    you = _admin(request, key)
    if not (form := RemoveForm(request.POST)).is_valid():
        raise BadRequest
    chosen = you.group.members.exclude(pk=you.pk).filter(pk=form.cleaned_data["member"])
    # Replace the link even if they have left already, but not again on a repeated request.
    if chosen.exists() or request.POST.get("replaces") == you.group.invitation:
        membership.shut_out(you.group, chosen)
    messages.success(request, _("They are out of the group, and it has a new link."))
    return redirect("groups:settings", key)


@require_POST
def replace_link(request: Request, key: str) -> HttpResponse:
    group = _admin(request, key).group
    # The form names the link that it showed, so a repeat does not replace the new one too.
    if request.POST.get("replaces") == group.invitation:
        membership.replace_link(group)
    messages.success(request, _("The link is replaced, and the old one no longer works."))
    return redirect("groups:settings", key)


@require_POST
def delete(request: Request, key: str) -> HttpResponse:
    if Group.objects.filter(key=key).exists():
        membership.delete(_admin(request, key).group)
    if request.player.pk:
        messages.success(request, _("The group is deleted."))
    return redirect("groups:groups")


def _settings_page(request: Request, you: Member, **refused: Form) -> HttpResponse:
    context = {
        "form": RenameForm(initial={"group_name": you.group.name}),
        "name_form": JoinForm(initial={"name": you.name}),
        "is_admin": membership.is_admin(you),
        "members": list(you.group.members.all()),
        **_about(request, you),
        **refused,
    }
    return render(request, "groups/settings.html", context, status=422 if refused else 200)


def _member(request: Request, key: str) -> Member:
    own = Member.objects.of(request.player).select_related("group")
    if member := own.filter(group__key=key).first():
        return member
    raise Http404(
        _("This is not one of your groups. Ask a member for the link under “Invite people”.")
    )


def _admin(request: Request, key: str) -> Member:
    if not membership.is_admin(member := _member(request, key)):
        raise PermissionDenied(_("Only the member who looks after this group can change it."))
    return member


def _about(request: Request, you: Member) -> dict[str, object]:
    link = request.build_absolute_uri(reverse("groups:join", args=[you.group.invitation]))
    return {"group": you.group, "you": you, "link": link}
