import pytest

from games.models import Game, Player, by_primary_key

pytestmark = pytest.mark.django_db


def test_the_quick_read_gives_what_the_orm_gives(me):
    me.finish()
    for model in (Player, Game):
        usual = model.objects.get()
        quick = by_primary_key(model, str(usual.pk))
        for field in model._meta.concrete_fields:
            assert repr(field.value_from_object(quick)) == repr(field.value_from_object(usual))
    assert by_primary_key(Game, usual.pk + 1) is None
