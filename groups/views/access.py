"""Only members see anything of a group, and only its keeper changes it."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.urls import reverse
from django.utils.translation import gettext as _

from games.requests import Request
from groups import codes, membership
from groups.models import Member, Tournament


def member_of(request: Request, key: str) -> Member:
    own = Member.objects.of(request.player).select_related("group")
    if member := own.filter(group__key=key).first():
        return member
    raise Http404(
        _("This is not one of your groups. Ask a member for the link under “Invite people”.")
    )


def keeper_of(request: Request, key: str) -> Member:
    if not membership.is_keeper(member := member_of(request, key)):
        raise PermissionDenied(_("Only the member who looks after this group can change it."))
    return member


def tournament_of(you: Member, number: int) -> Tournament:
    if found := you.group.tournaments.filter(number=number).first():
        return found
    raise Http404(_("This group has no such tournament."))


def about(request: Request, you: Member) -> dict[str, Any]:
    group = you.group
    keeper = membership.keeper_of(group.pk)
    code = codes.shown_for(group)
    join_at = request.build_absolute_uri(reverse("join"))
    return {
        "group": group,
        "you": you,
        "keeper": keeper,
        "is_keeper": you == keeper,
        "link": request.build_absolute_uri(reverse("groups:join", args=[group.invitation])),
        "code": code,
        "code_link": f"{join_at}?code={group.code}" if code else "",
        "join_at": join_at.partition("://")[2].rstrip("/"),
    }
