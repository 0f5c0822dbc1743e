import json
import re

import pytest

from games.data_dir import PROJECT_ROOT
from games.display.computers import DAILY_FACE, Expression
from games.engine import replay
from games.models import Player

pytestmark = pytest.mark.django_db


def expression(page):
    return page.find(r'class="plate".*?faces[.\w]*#\w+-(\w+)"')


def test_every_computer_has_every_expression():
    drawn = re.findall('<symbol id="(.*?)"', (PROJECT_ROOT / "static/img/faces.svg").read_text())
    names = [*Player.Level.values, DAILY_FACE]
    assert sorted(drawn) == sorted(f"{name}-{look}" for name in names for look in Expression)


def test_a_computer_is_called_by_its_name(me):
    me.start(level="careful")
    assert "Careful" in me.sow("1").find('class="latest">(.*?)<')
    assert "Clockwork" in me.sow("2", "/daily/").find('class="latest">(.*?)<')


@pytest.mark.parametrize(("facing", "look"), [(1, "calm"), (6, "dismayed")])
def test_only_a_big_capture_dismays_it_and_only_until_the_next_turn(me, facing, look):
    me.play_from(f"1,0,3,3,3,3,0,1,1,0,0,{facing},0,0,s")
    play = json.loads(me.get().find('value="1" data-play="(.*?)"'))
    assert play["events"][-1]["face"] == look
    sowings = replay(me.game.start, "113")
    assert [Expression.after(sowings[:at]) for at in (1, 2, 3)] == [look, look, "calm"]


@pytest.mark.parametrize(
    ("theirs", "look", "tune"),
    [(9, "dismayed", "win"), (10, "calm", "tie"), (11, "pleased", "loss")],
)
def test_an_ending_has_its_face_and_its_tune(me, theirs, look, tune):
    me.play_from(f"0,0,0,0,0,1,10,1,0,0,0,0,0,{theirs},s")
    page = me.sow("6")
    assert (expression(page), page.find('data-tune="(.*?)"')) == (look, tune)
