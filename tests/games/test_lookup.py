import pytest
from django.utils import timezone

from daily.models import FirstTry
from friends.models import Match
from games.models import Game, Player, by_primary_key, by_unique, update_where

pytestmark = pytest.mark.django_db


def fields_of(row):
    return [repr(field.value_from_object(row)) for field in row._meta.concrete_fields]


def test_the_quick_read_gives_what_the_orm_gives(me):
    me.finish()
    for model in (Player, Game):
        usual = model.objects.get()
        assert fields_of(by_primary_key(model, str(usual.pk))) == fields_of(usual)
    assert by_primary_key(Game, usual.pk + 1) is None


def test_related_rows_come_with_it_in_one_query(me, django_assert_num_queries):
    me.finish("/daily/")
    usual = FirstTry.objects.select_related("board", "game").get()
    where = {"player": me.player, "board": usual.board_id}
    with django_assert_num_queries(1):
        quick = by_unique(FirstTry, "board", "game", **where)
        assert fields_of(quick) == fields_of(usual)
        assert fields_of(quick.board) == fields_of(usual.board)
        assert fields_of(quick.game) == fields_of(usual.game)


def test_a_related_row_that_is_missing_is_none(me, django_assert_num_queries):
    me.act("/friend/", seeds=4, first="s")
    key, host = Match.objects.get().key, me.player
    with django_assert_num_queries(1):
        quick = by_unique(Match, "game__south", "game__north", "rematch", key=key)
        assert (quick.game.south, quick.game.north, quick.sequel) == (host, None, None)
    assert by_unique(Match, key="' OR ''='") is None


def test_the_quick_update_changes_only_the_row_that_matches(me, other):
    me.sow("3")
    other.sow("3")
    game, untouched = me.game, fields_of(other.game)
    values = {"north": other.player, "finished_at": timezone.now(), "used_undo": True}
    assert update_where(Game, {"id": game.pk, "version": game.version + 1}, values) == 0
    assert fields_of(me.game) == fields_of(game)
    assert update_where(Game, {"id": game.pk, "version": game.version}, values) == 1
    assert Game.objects.get(**values) == game
    assert fields_of(other.game) == untouched
