import pytest

from games.engine import Position, Side

pytestmark = pytest.mark.django_db


def test_settings_are_remembered_and_apply_at_once_to_an_unbegun_game(me):
    me.choose(seeds=6, first="opponent", level="sharp", theme="dark", sound="on", one_tap="on")
    page = me.get()
    assert page.position == str(Position.start(6, Side.NORTH))
    assert 'data-theme="dark" data-speed="normal" data-sound data-one-tap' in page.markup
    assert me.game.computer == "sharp"


def test_a_game_under_way_is_kept_unless_the_player_says_otherwise(me):
    before = me.sow("3")
    page = me.get(me.choose(seeds=3).headers["Location"])
    assert "Saved for your next game." in page.words
    assert page.position == before.position
    assert "is-news" in page.text
    assert "is-news" not in me.get().text
    assert me.act(on=page, action="new").position == str(Position.start(3))


def test_a_position_that_was_set_up_is_kept_though_nobody_has_sown(me):
    form = {
        "position": (position := "6,0,6,5,0,0,10,0,0,0,2,2,1,4,s"),
        "side": "s",
        "level": "easy",
    }
    for _ in range(2):
        me.post("/analysis/play/", form, htmx=False)
    assert me.get(me.choose(level="sharp").headers["Location"]).position == position
    me.start()
    games = me.get("/me/")
    assert games.text.count("/resume/") == 1
    me.post(games.find('action="(/resume/.*?)"'), htmx=False)
    assert me.get().position == position


def test_a_change_of_look_asks_nothing(me):
    before = me.sow("3")
    assert me.choose(theme="dark").headers["Location"] == "/"
    assert me.get().position == before.position


def test_a_bad_setting_is_named_and_nothing_is_saved(me):
    page = me.choose(seeds=7, theme="dark")
    assert page.status == 422
    assert "7 is not one of the available choices" in page.words
    assert 'data-theme="auto"' in me.get().text


def test_taking_turns_swaps_the_first_move_after_each_game(me):
    me.choose(first="alternate")
    firsts = []
    for _ in range(3):
        firsts.append(me.get().position[-1])
        me.finish()
        me.act(action="new")
    assert firsts == ["s", "n", "s"]


def test_two_on_one_device_sow_both_rows_and_can_sit_side_by_side(me):
    me.choose(opponent="shared")
    page = me.sow("1")
    assert "North’s turn" in page.words
    assert "status opposite" in page.text
    assert "status opposite" not in me.act(action="seats").text
    assert me.sow("1").position == "0,5,5,5,5,4,0,0,5,5,5,5,4,0,s"


def test_the_page_says_when_perfect_cannot_prove_its_moves(me):
    me.choose(level="perfect", seeds=6)
    assert "cannot prove" in me.get().words
    me.choose(level="perfect", seeds=4)
    assert "until its tables are built" in me.get().words


def test_the_boards_sound_switch_is_remembered_and_can_be_sent_twice(me):
    for state, is_on in [("true", True), ("true", True), ("false", False)]:
        assert me.post("/settings/look/", {"sound": state}).status == 204
        assert ("data-sound" in me.get().find("<html(.*?)>")) == is_on


def test_vibration_is_on_until_it_is_switched_off(me):
    assert "data-vibration" in me.get().text
    me.choose()
    assert "data-vibration" not in me.get().text


def test_a_setting_that_acts_at_once_changes_no_other(me):
    me.choose(level="sharp", sound="on")
    assert me.post("/settings/look/", {"theme": "dark", "level": "easy"}).status == 204
    assert (me.player.theme, me.player.level, me.player.sound) == ("dark", "sharp", True)
    refused = [me.post("/settings/look/", sent) for sent in ({"theme": "pink"}, {"level": "easy"})]
    assert [answer.status for answer in refused] == [400, 400]
