from django.contrib import messages
from django.core.exceptions import BadRequest
from django.forms import Form
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.errors import RefusedError
from games.requests import Request
from games.responses import read_or_post
from groups import challenges, membership
from groups.forms import (
    CorrectionForm,
    JoinForm,
    MemberForm,
    RemoveForm,
    RenameForm,
    SwitchesForm,
)
from groups.models import Group, Member
from groups.tournaments import keeping

from .access import about, keeper_of, member_of


@read_or_post
def settings(request: Request, key: str) -> HttpResponse:
    """Its own form renames the group. The others post to the views below."""
    if request.method != "POST":
        return _settings_page(request, member_of(request, key))
    you = keeper_of(request, key)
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
    you = member_of(request, key)
    if (form := JoinForm(request.POST)).is_valid():
        try:
            membership.change_name(you, form.cleaned_data["name"], by=you)
            messages.success(request, _("The name is saved."))
            return redirect("groups:settings", key)
        except RefusedError as error:
            form.add_error("name", str(error))
    return _settings_page(request, you, name_form=form)


@require_POST
def switches(request: Request, key: str) -> HttpResponse:
    group = keeper_of(request, key).group
    if not (form := SwitchesForm(request.POST)).is_valid():
        raise BadRequest
    Group.objects.filter(pk=group.pk).update(**form.cleaned_data)
    if not form.cleaned_data["allows_challenges"]:
        challenges.withdraw_all(group)
    messages.success(request, _("Saved."))
    return redirect("groups:settings", key)


@read_or_post
def correct_name(request: Request, key: str) -> HttpResponse:
    if request.method != "POST":
        return redirect("groups:settings", key)
    you = keeper_of(request, key)
    if (form := CorrectionForm(you, request.POST, auto_id="correct_%s")).is_valid():
        try:
            membership.change_name(
                form.cleaned_data["member"], form.cleaned_data["new_name"], by=you
            )
            messages.success(request, _("The name is saved."))
            return redirect("groups:settings", key)
        except RefusedError as error:
            form.add_error("new_name", str(error))
    return _settings_page(request, you, correction_form=form)


@read_or_post
def hand_on(request: Request, key: str) -> HttpResponse:
    you = member_of(request, key)
    # After a repeat the sender is the keeper no longer, and is only shown who is.
    if request.method == "POST" and membership.is_keeper(you):
        if not (form := MemberForm(you, request.POST, auto_id="heir_%s")).is_valid():
            return _settings_page(request, you, heir_form=form)
        membership.hand_role_on(you, form.cleaned_data["member"])
    return redirect("groups:settings", key)


@require_POST
def leave(request: Request, key: str) -> HttpResponse:
    if (player := request.player).pk:
        membership.remove(Member.objects.of(player).filter(group__key=key))
        messages.success(request, _("You have left the group."))
    return redirect("groups:groups")


@require_POST
def remove(request: Request, key: str) -> HttpResponse:
    you = keeper_of(request, key)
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
    group = keeper_of(request, key).group
    # The form names the link that it showed, so a repeat does not replace the new one too.
    if request.POST.get("replaces") == group.invitation:
        membership.replace_link(group)
    messages.success(request, _("The link is replaced, and the old one no longer works."))
    return redirect("groups:settings", key)


@require_POST
def delete(request: Request, key: str) -> HttpResponse:
    if Group.objects.filter(key=key).exists():
        group = keeper_of(request, key).group
        for tournament in group.tournaments.filter(finished_at=None):
            keeping.finish(tournament)
        membership.delete(group)
    if request.player.pk:
        messages.success(request, _("The group is deleted."))
    return redirect("groups:groups")


def _settings_page(request: Request, you: Member, **refused: Form) -> HttpResponse:
    context = {
        "form": RenameForm(initial={"group_name": you.group.name}),
        "name_form": JoinForm(initial={"name": you.name}),
        "switches": SwitchesForm(instance=you.group),
        "correction_form": CorrectionForm(you, auto_id="correct_%s"),
        "heir_form": MemberForm(you, auto_id="heir_%s"),
        "others": list(you.group.members.exclude(pk=you.pk)),
        **about(request, you),
        **refused,
    }
    return render(request, "groups/settings.html", context, status=422 if refused else 200)
