"""One member asks another for a game. It is an ordinary invitation that needs no link."""

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from friends import matches
from friends.models import Match
from friends.pairs import Pair
from games.choosing.variants import Variant
from games.engine import Side
from games.errors import RefusedError
from games.live import topics
from games.models import Game, Player, new_key
from games.playing import play

from .models import Challenge, Group, Member


def _standing() -> QuerySet[Challenge]:
    return Challenge.objects.filter(match__game__north=None, match__game__winner="")


def waiting_for(player: Player) -> QuerySet[Challenge]:
    theirs = _standing().filter(reader__in=Member.objects.of(player))
    return theirs.select_related("sender__group").order_by("pk")


def count_waiting_for(player: Player) -> int:
    """Every page asks, so a cheap query comes first: most players have never been challenged."""
    if player.pk and Challenge.objects.filter(reader__player=player.pk).exists():
        return waiting_for(player).count()
    return 0


def challenged_in(match: Match) -> Member | None:
    return Member.objects.filter(pk__in=_standing().filter(match=match).values("reader")).first()


def send(host: Player, sender: Member, reader: Member) -> Match:
    """The host must be locked. If one of the two has asked already, that is the game."""
    group = Group.objects.select_for_update().filter(pk=sender.group_id).first()
    if not group or group.members.filter(pk__in=[sender.pk, reader.pk]).count() < 2:
        raise RefusedError(_("They are not in this group any more."))
    if not group.allows_challenges:
        raise RefusedError(_("Challenges are turned off in this group."))
    if Pair(sender.player_id, reader.player_id).is_parted:
        raise RefusedError(str(matches.PARTED))
    between = Q(sender=sender, reader=reader) | Q(sender=reader, reader=sender)
    if asked := _standing().filter(between).first():
        return asked.match
    match = matches.invite(host, sender.name, Variant.chosen_by(host), Side.SOUTH, new_key())
    Challenge.objects.create(match=match, sender=sender, reader=reader)
    topics.announce_friends(reader.player_id, match.game)
    return match


def accept(guest: Player, reader: Member, sender: int) -> Match:
    """The guest must be locked. A repeat finds the game that they have joined."""
    asked = Challenge.objects.filter(reader=reader, sender=sender).select_related("match__game")
    if not (latest := asked.order_by("pk").last()):
        raise RefusedError(_("That challenge has been withdrawn."))
    if latest.match.game.awaits_guest:
        matches.join(latest.match.game, guest, reader.name)
    return latest.match


def decline(reader: Member, sender: int) -> None:
    _withdraw(_standing().filter(reader=reader, sender=sender))


def withdraw_all(group: Group) -> None:
    _withdraw(_standing().filter(sender__group=group))


def _withdraw(challenges: QuerySet[Challenge]) -> None:
    games = list(challenges.values_list("match__game", flat=True))
    play.discard(Game.objects.filter(pk__in=games, north=None, winner=""))
