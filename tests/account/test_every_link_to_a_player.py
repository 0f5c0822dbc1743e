"""A new foreign key to Player fails here until export, merge, delete and prune all handle it."""

import json
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from account.models import RestoreCode
from games.models import Game, Player
from tests.support.people import Person
from tests.support.push import Reader

pytestmark = pytest.mark.django_db

LINKS = {
    f"{relation.related_model._meta.label}.{relation.field.name}": relation
    for relation in Player._meta.get_fields(include_hidden=True)
    if relation.auto_created and not relation.concrete
}
IN_THE_EXPORT = {
    "games.Game.south": lambda data: sum("s" in game["your_sides"] for game in data["games"]),
    "games.Game.north": lambda data: sum("n" in game["your_sides"] for game in data["games"]),
    "daily.FirstTry.player": lambda data: len(data["daily_first_tries"]),
    "groups.Member.player": lambda data: len(data["groups"]),
    "puzzles.Attempt.player": lambda data: len(data["puzzle_attempts"]),
    "account.RestoreCode.player": lambda data: int(bool(data["restore_code_made_at"])),
    "friends.Reaction.sender": lambda data: len(data["reactions_sent"]),
    "friends.Reaction.reader": lambda data: len(data["reactions_received"]),
    "friends.Removal.player": lambda data: len(data["people_removed"]),
    "friends.Removal.removed": lambda data: len(data["removed_by_others"]),
    "notifications.Subscription.player": lambda data: len(data["notifications"]),
    "games.Player.merged_into": lambda data: len(data["merged_players"]),
}


def rows_of(player_id):
    return {
        name: link.related_model.objects.filter(**{link.field.name: player_id}).count()
        for name, link in LINKS.items()
    }


@pytest.fixture
def linked(me, other):
    """The id of a player whom every foreign key points at."""
    me.sow("1", "/daily/")
    me.make_group()
    me.post("/puzzles/1/", {"answer": 1})
    me.act(link := other.invite(), action="join")
    for person in (me, other):
        person.post(f"{link}company/", {"say": "hello"})
    (former_friend := Person()).act(ended := me.invite(), action="join")
    for person in (me, former_friend):
        person.post(f"{ended}remove/")
    me.post("/notifications/on/", Reader().subscription("https://fcm.googleapis.com/unused"))
    (tablet := Person()).choose(speed="off")
    tablet.restore(me.new_code())
    assert [name for name, count in rows_of(me.player.pk).items() if not count] == []
    return me.player.pk


def test_the_export_has_every_row(me, linked):
    data = json.loads(me.get("/me/export/").text)
    assert {name: count(data) for name, count in IN_THE_EXPORT.items()} == rows_of(linked)


def test_a_merge_moves_every_row(me, linked):
    # Whoever has a code is never merged, and only they have had others merged into them.
    RestoreCode.objects.all().delete()
    Player.objects.filter(merged_into=linked).delete()
    code, before = (owner := Person()).new_code(), rows_of(linked)
    own = rows_of(owner.player.pk)
    me.restore(code)
    own["games.Player.merged_into"] += 1
    assert rows_of(owner.player.pk) == {name: before[name] + own[name] for name in LINKS}
    assert not any(rows_of(linked).values())


@pytest.mark.parametrize("how", ["delete", "prune"])
def test_removing_a_player_leaves_only_the_friends_copy_of_a_game(me, other, linked, how):
    if how == "delete":
        me.post("/me/delete/", htmx=False)
    else:
        long_ago = timezone.localdate() - timedelta(days=401)
        Player.objects.filter(pk=linked).update(last_seen=long_ago)
        call_command("prune")
    # Counted in whole tables, as a key that is only set to null would leave its row behind.
    left = {link.related_model: link.related_model.objects.count() for link in LINKS.values()}
    assert {model: count for model, count in left.items() if count} == {Player: 2, Game: 2}
    assert Game.objects.earliest("pk").south == other.player
