"""A tournament from its lobby to its podium."""

import csv
import json

import pytest
from django.core.management import call_command

from games.choosing import starts
from games.engine import Side
from games.models import Clock, Game
from groups.models import Entrant, Member, Pairing, Tournament
from tests.support.clocks import pass_time
from tests.support.people import Person
from tests.support.tournaments import Room

pytestmark = pytest.mark.django_db


@pytest.fixture
def room(set_clock):
    set_clock("2026-03-10 12:00")
    return Room(4)


def results():
    return list(Pairing.objects.values_list("winner", flat=True))


def test_four_play_all_against_all_from_fair_starts_and_end_on_a_podium(room):
    assert "4 players are here" in room.keeper.get(room.desk).words
    for action in ("start", "next", "next"):
        assert "of 3" in room.press(action).words
        for table in (1, 2):
            pairing, south, north = room.table(table)
            assert (bool(south.get(room.seat).pits), north.get(room.seat).pits) == (True, [])
            room.pupils[max(str(pairing.south), str(pairing.north))].act(room.seat, action="resign")
    rows = {game.start.row(Side.SOUTH) for game in Game.objects.all()}
    assert (len(rows), rows <= set(starts.fair_rows())) == (3, True)
    assert "Final results P0 1 P1 2 P2 3 Standings" in room.press("finish").words
    assert "See the winners" in room.pupils["P3"].get(room.seat).words
    assert "Your place: 4" in room.pupils["P3"].get(room.seat).words
    assert room.desk in room.pupils["P3"].get(room.group).text


def test_a_step_that_is_sent_twice_is_taken_once(room):
    room.press("start")
    room.press("start")
    assert "still being played" in room.press("next").words
    room.press("end_round")
    for action in ("next", "next", "end_round"):
        room.press(action, round=1)
    assert results() == ["t", "t", "", ""]


def test_only_members_see_it_and_only_the_keeper_runs_it(room):
    room.press("start")
    watch = f"{room.group}watch/{Game.objects.first().key}/"
    for path in (room.desk, room.seat, watch, f"{room.desk}projector/", f"{room.desk}results.csv"):
        assert (Person().get(path).status, room.keeper.get(path).status) == (404, 200)
    pupil = room.pupils["P0"]
    assert pupil.post(room.desk, {"action": "finish"}, htmx=False).status == 403
    assert pupil.get(f"{room.desk}corrections/").status == 403
    assert room.keeper.post(watch, room.keeper.get(watch).state | {"pit": 1}).status == 405
    assert not Game.objects.exclude(south_nickname="", north_nickname="").exists()


def test_house_rules_are_played_from_both_seats(room, time_machine):
    room.press("start", rules="no-capture")
    _, first, second = room.table()
    start = first.get(room.seat).position
    assert "change seats" in first.act(room.seat, action="resign").words
    assert second.get(room.seat).is_over
    pass_time(time_machine, 9)
    page = second.get(room.seat)
    assert (page.position, bool(page.pits), "data-runs-in" in page.text) == (start, True, True)


def test_whoever_is_present_is_paired(room, time_machine):
    time_machine.shift(80)
    assert "fewer than two players" in room.press("start").words
    away = room.pupils.pop("P3")
    room.be_present()
    room.press("start", rounds=2)
    assert Pairing.objects.filter(north=None, winner="s").count() == 1
    assert "next game will come by itself" in away.get(room.seat).words
    room.arrive("Late")
    room.pupils["P0"].post(f"{room.group}take-part/", {"action": "out"})
    room.press("end_round")
    room.press("next")
    paired = {
        str(one) for each in Pairing.objects.filter(round=2) for one in (each.south, each.north)
    }
    assert paired == {"P1", "P2", "P3", "Late"}


def test_a_board_moves_on_in_place_and_any_other_page_is_called_back(room):
    pupil = room.pupils["P0"]
    waiting = pupil.get(room.seat)
    poll = waiting.find('data-poll="(.*?)"') + "&game=&version=0"
    assert (pupil.get(poll, htmx=True).status, pupil.get("/groups/call/", True).status) == (
        204,
        204,
    )
    assert "/groups/call/" in pupil.get("/puzzles/1/").text
    room.press("start")
    assert "Round 1 of 3" in pupil.get(poll, htmx=True).words
    assert pupil.get("/groups/call/", True).headers["HX-Redirect"] == room.seat
    room.press("finish")
    pupil.get("/groups/call/", True)
    assert "/groups/call/" not in pupil.get("/puzzles/1/").text


def test_a_pause_stops_the_clocks_and_the_boards(room, time_machine):
    room.press("start")
    _, south, _ = room.table()
    before = south.get(room.seat)
    pass_time(time_machine, 30)
    room.press("pause")
    assert south.act(room.seat, before, pit=1).status == 409
    assert south.act(room.seat, pit=1).status == 422
    pass_time(time_machine, 600)
    room.press("resume")
    assert "2:40" in south.get(room.seat).words
    assert south.act(room.seat, pit=1).status == 200


def test_a_flag_decides_a_pairing(room, time_machine):
    room.press("start")
    pass_time(time_machine, 191)
    assert results() == ["n", "n"]


def test_the_keeper_sets_a_result_and_corrects_it(room):
    room.press("start")
    pairing, south, _ = room.table()
    room.correct("result", result=f"{pairing.pk}:s")
    assert "The tournament stopped this game." in south.get(room.seat).words
    room.correct("result", result=f"{pairing.pk}:t")
    assert results() == ["t", ""]
    assert "corrected: it counts as a tie" in south.get(room.seat).words
    assert room.correct("result", result="0:t").status == 422


def test_a_place_moves_to_another_device_with_its_game_and_nothing_else(room):
    room.press("start")
    pairing, south, _ = room.table()
    south.sow("3")
    spare = room.arrive("Spare")
    device = Member.objects.get(name="Spare").pk
    for _ in range(2):
        room.correct("move", entrant=pairing.south_id, device=device)
    assert spare.act(room.seat, pit=1).status == 200
    assert "left out of the next rounds" in south.get(room.seat).words
    exported = [json.loads(one.get("/me/export/").text)["games"] for one in (south, spare)]
    assert [[game["kind"] for game in games] for games in exported] == [
        ["computer"],
        ["tournament"],
    ]
    assert "Spare" not in room.keeper.get(room.desk).words


def test_no_member_gets_help_with_a_game_under_way(room):
    room.press("start")
    position = room.table()[0].game.position
    for person in (room.pupils["P0"], room.keeper):
        assert person.get("/analysis/", position=str(position)).status == 403
    room.press("end_round")
    assert room.keeper.get("/analysis/", position=str(position)).status == 200


def test_names_stay_text_in_the_csv_file(room):
    for name in ("=1+1", "007", 'Zoë "Z", B'):
        room.arrive(name)
    room.press("start")
    room.press("finish")
    text = room.keeper.get(f"{room.desk}results.csv").text
    header, *rows = csv.reader(text.removeprefix("\ufeff").splitlines())
    assert header == ["Place", "Name", "Points", "Tie-break", "Round 1"]
    assert {"'=1+1", "'007", 'Zoë "Z", B', "P0"} < {row[1] for row in rows}


def test_deleting_a_player_loses_their_game_and_their_name_and_keeps_the_standings(room):
    room.press("start", rules="avalanche")
    pairing, south, north = room.table()
    name = str(pairing.south)
    assert json.loads(south.get("/me/export/").text)["groups"][0]["tournaments"][0]["number"] == 1
    south.post("/me/delete/", htmx=False)
    words = north.get(room.desk).words
    assert (name in words, "Someone who has left" in words) == (False, True)
    assert results()[:2] == ["n", "s"]
    assert not Clock.objects.filter(game__south=None, falls_at__isnull=False).exists()


def test_a_place_follows_a_restore_code(room):
    room.press("start")
    _, south, _ = room.table()
    (tablet := Person()).restore(south.new_code())
    assert tablet.act(room.seat, pit=1).status == 200
    _, one, another = room.table(2)
    one.restore(another.new_code())
    assert Entrant.objects.filter(member=None).count() == 0
    assert one.get(room.seat).status == room.keeper.get(room.desk).status == 200


def test_prune_ends_what_was_abandoned_and_later_deletes_it(room, time_machine):
    room.press("start")
    time_machine.shift(31 * 86400)
    call_command("prune")
    assert Tournament.objects.get().finished_at
    for _ in range(2):
        time_machine.shift(201 * 86400)
        room.keeper.get(room.group)
        call_command("prune")
    assert (Tournament.objects.count(), room.keeper.get(room.group).status) == (0, 200)


def test_deleting_the_group_ends_its_games(room):
    room.press("start")
    room.keeper.post(f"{room.group}delete/", htmx=False)
    assert (Game.objects.unfinished().count(), Pairing.objects.count()) == (0, 0)
