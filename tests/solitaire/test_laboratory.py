import csv
import json

import pytest
from django.core.management import CommandError, call_command

from solitaire import experiments, pictures
from solitaire.forms import RangeForm
from solitaire.mathematics import Game, laws

pytestmark = pytest.mark.django_db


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
        ("row={2,0,0,0,1}", "repeats from move 6, with period 1"),
        ("holes=1", "No move is possible Stuck."),
        ("holes=3&row=5", "No move is possible Stuck."),
        ("row=0,2,1", "Sow the first hole with stones"),
        ("row=3&move=100000", "This page goes no further."),
        ("board=endless&move=1e18", "This page goes no further."),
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
        ("row=3&move=1e19", "move", "the limit is 100,000 moves"),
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


def test_discovers_bars_are_the_same_whatever_the_hidden_number_is(me, monkeypatch):
    def bars(move):
        return me.get("/solitaire/discover/", move=move).find(r'(?s)class="bars wood">(.*?)</div>')

    true_bars = {move: bars(move) for move in (20, 40, 59, 60)}
    true_row = Game.row
    monkeypatch.setattr(Game, "row", lambda game, size: [99, *true_row(game, size)[1:]])
    assert all("<rect" in picture for picture in true_bars.values())
    # After the last move nothing is left to guess, and nothing is hidden.
    assert [move for move in true_bars if bars(move) != true_bars[move]] == [60]


@pytest.mark.parametrize("law", ["knott", "schroeder", "endings"])
def test_a_law_would_show_a_mismatch(me, law, monkeypatch):
    path = f"/solitaire/{law}/"
    assert "No mismatch in 200." in me.get(path, first=2, last=201).words
    right = laws.lower_wythoff
    monkeypatch.setattr(laws, "lower_wythoff", lambda n: right(n) + (n == 150))
    page = me.get(path, first=2, last=201)
    assert "1 mismatch in 200." in page.words
    assert 'class="mismatch"' in page.text
    table = list(csv.DictReader(me.get(path, first=2, last=201, csv=1).text.splitlines()))
    assert sorted(row["Agree"] for row in table) == ["no"] + ["yes"] * 199


def test_a_range_beyond_the_limit_is_refused(me):
    assert "The limit is 100,000" in me.get("/solitaire/knott/", last=100_001).words
    assert "may add up to 50,000" in me.get("/solitaire/schroeder/", last=400).find(
        '_error">(.*?)<'
    )
    assert me.get("/solitaire/endings/", first=9, last=3).status == 400


@pytest.mark.parametrize(
    ("path", "first", "last", "furthest"),
    [
        ("schroeder", 1, 500, "315"),
        ("schroeder", 1, 60_000, "315"),
        ("schroeder", 30_000, 30_001, "30,000"),
        ("endings", 1, 2000, "1,009"),
        ("endings", 99_999, 100_001, "100,000"),
    ],
)
def test_a_refused_range_names_the_furthest_end(me, path, first, last, furthest):
    page = me.get(f"/solitaire/{path}/", first=first, last=last)
    assert page.status == 400
    assert page.find('id_last_error">(.*?)<').startswith(
        f"From {first:,}, the furthest you can go is {furthest}."
    )
    assert me.get(f"/solitaire/{path}/", first=first, last=furthest).status == 200


def test_a_range_is_accepted_just_when_its_sum_is_within_the_limit():
    for first in range(1, 31):
        for last in range(first, 31):
            form = RangeForm({"first": str(first)}, most=30, most_in_all=55, last=last)
            assert form.is_valid() == (sum(range(first, last + 1)) <= 55)


def test_one_hole_is_the_known_exception_to_schroeders_law(me):
    lines = me.get("/solitaire/schroeder/", last=2, csv=1).text.splitlines()
    assert lines == [
        "Filled n,Mirrored after,Last hole,A(n),B(n),Agree",
        "1,0,1,1,2,exception",
        "2,3,5,3,5,yes",
    ]
    page = me.get("/solitaire/schroeder/")
    assert "1 0 1 1 2 known exception 2 3 5 3 5 ✓" in page.words
    assert "No mismatch in 29. The known exception" in page.words
    assert 'class="mismatch"' not in page.text
    assert not me.get("/solitaire/schroeder/", last=1).says("mismatch")
    assert not me.get("/solitaire/schroeder/", first=2).says("known exception")


def test_the_exception_excuses_no_other_result(me, monkeypatch):
    monkeypatch.setattr(experiments, "first_mirror", lambda n: 7)
    assert "1 mismatch in 1." in me.get("/solitaire/schroeder/", last=1).words


@pytest.mark.parametrize(("first", "last"), [(1, 1), (1, 151), (1, 1000), (7, 5000), (900, 1400)])
def test_knotts_picture_keeps_its_first_last_and_lowest_points(first, last):
    pairs = [(n, laws.lower_wythoff(n)) for n in range(first, last + 1)]
    values = [amount / n for n, amount in pairs]
    plot = pictures.ratios(pairs)
    assert (plot.lowest, plot.last) == (min(values), values[-1])
    assert (plot.points[0][0], plot.points[-1][0]) == (2, 98 if last > first else 2)
    assert max(y for _, y in plot.points) == 86
    assert len(plot.points) <= 152


def test_knotts_picture_says_what_it_shows(me):
    page = me.get("/solitaire/knott/", last=1000)
    assert page.find("lowest: (.*?)<") == "1"
    assert "Only some of the moves are drawn" in page.words
    assert not me.get("/solitaire/knott/", last=150).says("Only some")


@pytest.mark.parametrize(
    ("query", "is_mirrored"),
    [
        ("filled=61&move=97", False),
        ("filled=61&move=98", True),
        ("filled=50000&move=80900", False),
        ("filled=50000&move=80901", True),
        ("filled=100&move=1e18", True),
        ("holes=14&filled=5&move=9", True),
        ("holes=13&filled=5&move=9", False),
        ("row=0,1,2,3,0&move=4", True),
        ("row=2,1&move=4", False),
        ("filled=1&move=1e18", False),
        ("board=endless&move=1e18", False),
    ],
)
def test_the_mirror_is_announced_whenever_it_is_there(me, query, is_mirrored):
    assert ("its own start, mirrored" in me.get(f"/solitaire/?{query}").words) == is_mirrored


def test_a_jump_stays_in_its_field_only_to_be_corrected(me):
    def field(query):
        return me.get(f"/solitaire/?{query}").find('(<input type="text" name="move".*?>)')

    assert "value" not in field("holes=10&move=3")
    assert 'value="3"' in field("holes=0&move=3")
    assert 'value="x"' in field("holes=10&move=x")


@pytest.mark.parametrize("move", [0, 4, 9, 12, 59])
def test_discover_does_not_print_the_next_answer(me, move):
    page = me.get("/solitaire/discover/", move=move)
    if "row-of-holes" in page.text:
        assert page.find('(?s)id="head".*?class="count">(.*?)<') == "?"
        assert f'aria-label="Sow hole {move + 1}, which is covered"' in page.text
    else:
        assert f"From hole {move + 1}: ?," in page.words
        assert 'class="reached"' not in page.text


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("move=5&filled=5&mirror=8", "Have you met that number"),
        ("move=4&filled=5&mirror=8", "Sow on, and look out"),
        ("move=60&filled=61&mirror=8", "Try a smaller n"),
        ("filled=5&mirror=", "Type a number."),
        ("move=59&guess=97", "Yes, 97!"),
        ("move=60&guess=98", "Have you found the pattern?"),
        ("move=99&guess=3", "Can you see what comes next?"),
    ],
)
def test_discover_asks_only_about_what_is_there(me, query, words):
    assert words in me.get(f"/solitaire/discover/?{query}").words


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
