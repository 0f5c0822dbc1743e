"""The two ways into a group: its link, and its short code."""

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.errors import RefusedError
from games.players import limits
from games.players.visitors import locked_player
from games.requests import Request
from games.responses import read_or_post
from groups import codes, membership
from groups.forms import CodeForm, JoinForm
from groups.models import Group, Member

from .access import about, keeper_of
from .refreshing import with_fresh_part


@read_or_post
def by_link(request: Request, invitation: str) -> HttpResponse:
    if not (group := Group.objects.filter(invitation=invitation).first()):
        raise Http404(
            _("This link leads to no group. It may have been replaced, so ask for a new one.")
        )
    sent = request.POST if request.method == "POST" else None
    form = JoinForm(sent, initial={"name": request.player.nickname})
    context = {"group": group, "form": form}
    return _join(request, group, form) or _show(request, "groups/join.html", context, form)


@read_or_post
def by_code(request: Request) -> HttpResponse:
    """The QR code's address only fills the code in, so that every guess is a counted post."""
    sent = request.POST if request.method == "POST" else None
    if sent is not None:
        limits.GROUP_CODES_BY_BROWSER.spend(request.COOKIES.get(settings.CSRF_COOKIE_NAME, ""))
        limits.GROUP_CODES_BY_ADDRESS.spend(limits.address_of(request))
    form = CodeForm(sent, initial={"code": request.GET.get("code", "")})
    has_group = form.is_bound and not form.has_error("code")
    joined = _join(request, form.cleaned_data["code"], form) if has_group else None
    return joined or _show(request, "groups/join_by_code.html", {"form": form}, form)


def _show(request: Request, page: str, context: dict[str, object], form: JoinForm) -> HttpResponse:
    return render(request, page, context, status=422 if form.errors else 200)


def _join(request: Request, group: Group, form: JoinForm) -> HttpResponse | None:
    """Return where to go once this browser is in the group. Otherwise the form says why not."""
    if member := Member.objects.of(request.player).filter(group=group).first():
        if not (form.is_valid() and form.cleaned_data["name"] == member.name):
            words = _(
                "This browser is already in this group, as %(name)s. One browser is one player, "
                "so anyone else needs a device of their own."
            )
            messages.info(request, words % {"name": f"\u2068{member.name}\u2069"})
    elif not form.is_valid():
        return None
    else:
        try:
            with locked_player(request) as guest:
                membership.join(guest, group, form.cleaned_data["name"])
        except RefusedError as error:
            form.add_error("name", str(error))
            return None
    has_tournament = group.tournaments.filter(finished_at=None).exists()
    is_to_play = has_tournament and not (member and membership.is_keeper(member))
    return redirect("groups:seat", group.key) if is_to_play else redirect(group)


@read_or_post
def show_code(request: Request, key: str) -> HttpResponse:
    you = keeper_of(request, key)
    if request.method == "POST":
        codes.renew(you.group)
        return redirect("groups:code", key)
    context = about(request, you) | {"names": you.group.members.all()}
    return with_fresh_part(request, "groups/projector.html", "groups/_welcome.html", context, 2)
