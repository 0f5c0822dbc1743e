"""Deprecated names that the first release exported."""

import pytest

from daily.models import FirstTry
from friends.models import Match
from games.models import Game, Player, by_primary_key, by_unique, update_where

pytestmark = [pytest.mark.django_db, pytest.mark.filterwarnings("ignore::DeprecationWarning")]


def fields_of(row):
    return [repr(field.value_from_object(row)) for field in row._meta.concrete_fields]


def test_the_read_gives_what_the_orm_gives(me):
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


def test_the_update_changes_only_the_row_that_matches(me, other):
    me.sow("3")
    other.sow("3")
    player, untouched = me.player, fields_of(other.player)
    values = {"current_game": other.game, "nickname": "Zoë"}
    assert update_where(Player, {"id": player.pk, "seeds": 6}, values) == 0
    assert fields_of(me.player) == fields_of(player)
    assert update_where(Player, {"id": player.pk, "seeds": 4}, values) == 1
    assert Player.objects.get(**values) == player
    assert fields_of(other.player) == untouched
