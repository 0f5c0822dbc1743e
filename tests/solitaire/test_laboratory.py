import csv
import json

import pytest
from django.core.management import CommandError, call_command

from solitaire.mathematics import laws


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("", "Next: lift 1 stone from hole 1"),
        ("holes=10&move=99", "Landed! The last stone of move 4 fell into hole 10"),
        ("holes=12&filled=5&move=4", "Stuck. Hole 5 holds 8 stones, which would reach hole 13"),
        ("filled=5&move=8", "The row is its own start, mirrored."),
        ("board=endless&move=100,000", "After move 100,000 Next: lift 161,805 stones"),
        ("board=endless&move=10^18", "From the formula. Next: lift 1,618,033,988,749,894,849"),
        ("row=2;0;0;0;1", "repeats from move 6, with period 1"),
        ("board=endless&holes=junk&fill=all&row=-1", "Sow the leftmost hole"),
    ],
)
def test_the_address_holds_the_whole_state(me, query, words):
    assert words in me.get(f"/solitaire/?{query}").words


@pytest.mark.parametrize(
    ("query", "field", "message"),
    [
        ("row=1,-2", "row", "Hole 2 is negative"),
        ("row=1.5", "row", "Hole 1 is not a whole number"),
        ("row=", "row", "Type the stones"),
        ("row=0,0", "row", "at least one stone"),
        ("row=1001", "row", "at most 1,000 stones"),
        ("holes=", "holes", "Type a number"),
        ("holes=2.5", "holes", "not a whole number"),
        ("holes=100001", "holes", "The limit is 100,000"),
        ("holes=4&filled=5", "filled", "there are only 4"),
        ("move=-1", "move", "negative"),
        ("board=endless&move=1e19", "move", "The limit is 10^18"),
        ("row=3&move=100001", "move", "the limit is 100,000 moves"),
    ],
)
def test_a_fault_is_named_at_its_field(me, query, field, message):
    page = me.get(f"/solitaire/?{query}")
    assert page.status == 400
    assert message in page.find(f'id="id_{field}_error">(.*?)<')


def test_predictions_are_checked_by_playing(me):
    assert "Yes, 6!" in me.get("/solitaire/discover/", move=3, guess=6).words
    assert "Not 5, but 6" in me.get("/solitaire/discover/", move=3, guess=5).words
    assert (
        "1, 3, 4, 6, … Finished in 2, 5, 7, 10, …" in me.get("/solitaire/discover/", move=4).words
    )
    assert "Not 15. With 10 holes filled, the mirror comes after 16" in (
        me.get("/solitaire/discover/", filled=10, mirror=15).words
    )


@pytest.mark.parametrize("law", ["knott", "schroeder", "endings"])
def test_a_law_would_show_a_mismatch(me, law, monkeypatch):
    path = f"/solitaire/{law}/"
    assert "No mismatch in 200." in me.get(path, first=1, last=200).words
    right = laws.lower_wythoff
    monkeypatch.setattr(laws, "lower_wythoff", lambda n: right(n) + (n == 150))
    page = me.get(path, first=1, last=200)
    assert "1 mismatch in 200." in page.words
    assert 'class="mismatch"' in page.text
    table = list(csv.DictReader(me.get(path, first=1, last=200, csv=1).text.splitlines()))
    assert sorted(row["Agree"] for row in table) == ["no"] + ["yes"] * 199


def test_a_range_beyond_the_limit_is_refused(me):
    assert "The limit is 100,000" in me.get("/solitaire/knott/", last=100_001).words
    assert "may add up to 50,000" in me.get("/solitaire/schroeder/", last=400).find(
        '_error">(.*?)<'
    )
    assert me.get("/solitaire/endings/", first=9, last=3).status == 400


def test_the_moves_download_as_csv(me):
    lines = me.get("/solitaire/", row="0,2,1", move=2, csv=1).text.splitlines()
    assert lines == ["Move,Hole,Lifted,Finished in", "1,2,2,4", "2,3,2,5"]


def test_the_command_prints_json_or_a_table(capsys):
    call_command("solitaire", "--holes", "13", "--filled", "5", "--json")
    expected = {"moves": 5, "ending": "landed", "row": [3, 3, 2, 2, 2, 1, 1, 1]}
    assert json.loads(capsys.readouterr().out) == expected
    call_command("solitaire", "--filled", "2", "--moves", "1e18", "--json")
    assert json.loads(capsys.readouterr().out)["row"] == [2, 1] + [0] * 48
    call_command("solitaire", "--holes", "5")
    assert "stones  4  5  6" in capsys.readouterr().out
    with pytest.raises(CommandError, match="--filled: That fills 6 holes"):
        call_command("solitaire", "--holes", "5", "--filled", "6")
