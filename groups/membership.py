"""Making, joining and leaving groups. A player is locked before a group, as before a game."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.errors import RefusedError
from games.models import Player, new_key
from games.players.names import look_alike

from .models import Entrant, Group, Member

MOST_MEMBERS = 200
MOST_GROUPS = 20


def groups_of(player: Player) -> list[Group]:
    return [member.group for member in Member.objects.of(player).select_related("group")]


def keeper_of(group_id: int) -> Member | None:
    """Whoever was handed the role, or else has been in the group longest: at first, its maker."""
    return _keeper_first(group_id).first()


def is_keeper(member: Member) -> bool:
    return member.pk == _keeper_first(member.group_id).values_list("pk", flat=True).first()


def _keeper_first(group_id: int) -> QuerySet[Member]:
    return Member.objects.filter(group=group_id).order_by("-is_keeper", "pk")


@transaction.atomic
def hand_role_on(keeper: Member, heir: Member) -> None:
    _lock(Group.objects.filter(pk=keeper.group_id))
    if is_keeper(keeper) and Member.objects.filter(pk=heir.pk).update(is_keeper=True):
        keeper.group.members.exclude(pk=heir.pk).update(is_keeper=False)


def make(maker: Player, key: str, group_name: str, name: str) -> Group:
    """Return the group with this key, making it if it is new. The maker must be locked.

    After Back the form comes with a new key, so their own group of that name is reused.
    """
    for member in Member.objects.of(maker).select_related("group"):
        if look_alike(member.group.name, group_name) and is_keeper(member):
            return member.group
    group, _is_new = Group.objects.get_or_create(key=key, defaults={"name": group_name})
    join(maker, group, name)
    return group


def join(player: Player, group: Group, name: str) -> None:
    """Add a player who is locked, unless they are a member already."""
    if not _lock(Group.objects.filter(pk=group.pk, invitation=group.invitation)):
        raise RefusedError(_("This link has just been replaced, or its group deleted."))
    names = dict(group.members.values_list("player", "name"))
    if player.pk in names:
        return
    if not Group.objects.filter(pk=group.pk, is_open=True).exists():
        raise RefusedError(_("This group is closed to new members. Ask whoever looks after it."))
    if len(names) >= MOST_MEMBERS:
        raise RefusedError(
            _("This group is full. It has room for %(most)s.") % {"most": MOST_MEMBERS}
        )
    if Member.objects.of(player).count() >= MOST_GROUPS:
        words = _("The most groups that you can be in is %(most)s. Leave one first.")
        raise RefusedError(words % {"most": MOST_GROUPS})
    _require_free(name, names.values())
    Member.objects.create(group=group, player=player, name=name)


@transaction.atomic
def change_name(member: Member, name: str, *, by: Member) -> None:
    _lock(Group.objects.filter(pk=member.group_id))
    members = Member.objects.filter(group=member.group_id)
    if not is_keeper(by) and members.filter(pk=member.pk, is_name_fixed=True).exists():
        raise RefusedError(_("Whoever looks after this group has set your name. Ask them."))
    if name != member.name:  # An earlier release may have let in a look-alike.
        _require_free(name, members.exclude(pk=member.pk).values_list("name", flat=True))
    members.filter(pk=member.pk).update(name=name, is_name_fixed=by != member)


@transaction.atomic
def remove(members: QuerySet[Member]) -> None:
    """End memberships. A group goes with its last member."""
    groups = _lock(Group.objects.filter(pk__in=members.values("group")))
    members.delete()
    Group.objects.filter(pk__in=groups, members=None).delete()


@transaction.atomic
def shut_out(group: Group, members: QuerySet[Member]) -> None:
    """Remove members and replace the link, which they know and could open in any browser."""
    replace_link(group)
    remove(members)


@transaction.atomic
def delete(group: Group) -> None:
    _lock(found := Group.objects.filter(pk=group.pk))
    found.delete()


def rename(group: Group, name: str) -> None:
    Group.objects.filter(pk=group.pk).update(name=name)


def replace_link(group: Group) -> None:
    """Its short code stops working too."""
    as_shown = Group.objects.filter(pk=group.pk, invitation=group.invitation)
    as_shown.update(invitation=new_key(), code=None, code_expires_at=None)


def hand_over(source: Player, target: Player) -> None:
    """Move a locked player's memberships to another. Where both are members, the earlier stays."""
    both = Member.objects.filter(player__in=[source, target])
    _lock(Group.objects.filter(pk__in=both.values("group")))
    earliest = {member.group_id: member.pk for member in both.reverse()}
    for later in both.exclude(pk__in=earliest.values()):
        _make_one(later, Member.objects.get(pk=earliest[later.group_id]))
    both.update(player=target)


def _make_one(later: Member, earlier: Member) -> None:
    """The earlier takes over the later's role and results, and plays one place a tournament."""
    if later.is_keeper:
        Member.objects.filter(pk=earlier.pk).update(is_keeper=True)
    Entrant.objects.filter(member=later).update(member=earlier)
    has_a_place = Entrant.objects.filter(device=earlier).values("tournament")
    Entrant.objects.filter(device=later).exclude(tournament__in=has_a_place).update(device=earlier)
    later.delete()


def _require_free(name: str, taken: Iterable[str]) -> None:
    if any(look_alike(name, other) for other in taken):
        raise RefusedError(_("Someone in this group has that name. Add an initial to yours."))


def _lock(groups: QuerySet[Group]) -> list[int]:
    return list(groups.select_for_update().order_by("pk").values_list("pk", flat=True))
