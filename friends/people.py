"""The people whom a player has played, for the Friends page. More of them take no more queries."""

from dataclasses import dataclass
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Case, F, Max, Q, QuerySet, When

from games.models import Game, Player

from . import listing
from .listing import Line
from .models import Match, Reaction, Removal
from .pairs import Score, score_counts

PEOPLE_A_PAGE = 20


@dataclass(frozen=True, slots=True)
class Person:
    line: Line
    """Their latest game that is under way, or else their latest."""
    score: Score
    is_parted: bool
    """Whether they have removed the player."""
    said: str
    """A reaction that the player has not seen."""

    @property
    def names(self) -> tuple[str, str]:
        """Whose numbers the score's are."""
        return self.line.own_name, self.line.name


def _by_friend(player: Player) -> QuerySet[Match, Any]:
    """One row a person, the latest game first. Someone who has left is known by `left_with`."""
    own = Match.objects.filter(game__in=Game.objects.played_by(player))
    friend = Case(When(game__south=player.pk, then=F("game__north")), default=F("game__south"))
    played = own.annotate(friend=friend).filter(~Q(friend=None) | ~Q(left_with=None))
    is_with_oneself = Q(game__south=player.pk, game__north=player.pk)
    return (
        played.exclude(is_with_oneself)
        .values("friend", "left_with")
        .annotate(
            latest=Max("pk"),
            under_way=Max("pk", filter=Q(game__winner="")),
            **score_counts(player.pk),
        )
        .order_by("-latest")
    )


@dataclass(frozen=True, slots=True)
class People:
    listed: list[Person]
    page: "Page[dict[str, Any]]"
    removed: list[Line]


def of(player: Player, page_number: str | None) -> People | None:
    if not player.pk:
        return None
    removals = Removal.objects.filter(Q(player=player) | Q(removed=player))
    pairs = set(removals.values_list("player", "removed"))
    rows = list(_by_friend(player))
    kept = [row for row in rows if (player.pk, row["friend"]) not in pairs]
    removed = [row["latest"] for row in rows if (player.pk, row["friend"]) in pairs]
    page = Paginator(kept, PEOPLE_A_PAGE).get_page(page_number)
    shown = {row["under_way"] or row["latest"]: row for row in page}
    found = Line.all_of(listing.by_ids(player, [*shown, *removed]), player)
    unseen = Reaction.objects.filter(reader=player, seen_at=None).order_by("pk")
    said = {each.sender_id: each.get_words_display() for each in unseen if player.shows_reactions}
    listed = [
        Person(
            line,
            Score(row["won"], row["lost"], row["drawn"]),
            is_parted=(row["friend"], player.pk) in pairs,
            said=said.get(row["friend"], ""),
        )
        for line in found
        if (row := shown.get(line.match.pk))
    ]
    return People(listed, page, [line for line in found if line.match.pk not in shown])
