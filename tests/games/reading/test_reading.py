"""Pasted text is read rightly or refused, never misread."""

from random import Random

import pytest
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from games.ai import LADDER
from games.display import Board, Voice, words_for
from games.engine import KalahError, NotationError, Position, Side, format_pits, parse_pits
from games.reading import read_game, read_position_or_game

START = "4,4,4,4,4,4,0,4,4,4,4,4,4,0,s"
FOURS = "4 4 4 4 4 4"


def read(text, seeds=4):
    start, sowings = read_position_or_game(text, seeds)
    return str(start), format_pits(sowing.pit for sowing in sowings)


def nickname(name):
    return f"\u2068{name}\u2069"


@pytest.mark.parametrize(
    "text",
    [
        *("3621", "36-21", "3, 6; 2 1", "36 21", "3/6/2/1", "３６２１", "3\n6\n2\n1", "3621."),
        *("[3, 6, 2, 1]", "(3, 6, 2, 1)", "[[3, 6], [2, 1]]", "(36) (21)", '"3","6","2","1"'),
        *("3621)", "3–6—2−1", '"3,6,2,1"', "(3621)."),
        *("1. 36 2. 21", "1.36 2.21", "1) 3 6\n2) 2 1", "1: 36 2: 21", "1. 36 21"),
        "1. 3 2. 6 3. 2 4. 1",
        *("CFba", "c f b a", "CFBA", "cfBA", "1. CF 2. ba", "C-F-b-a", "(CFba)", "CFba."),
        "South 3, 6 North 2, 1",
        "Sowings\r\nSouth 3, 6\r\nNorth 2, 1\r\n",
        "Moves\nSouth 3, 6\nNorth 2, 1",
        "South 3 South 6 North 2 North 1",
        "1. South: 3, 6\n2. North: 2, 1",
        "S3 S6 N2 N1",
        "3, 6, 2, then 1",
        f"{START} 3, then 6, then 2, then 1",
        "You 3, 6 Normal 2, 1",
        "You 3, 6 Mary Ann 2, 1",
        f"{nickname('North 0 (1)')} 3, 6 {nickname('1. s')} 2, 1",
        f"{nickname('Sam')} 3, 6 {nickname('Sam')} 2, 1",
        *(f"{START}{gap}3621" for gap in (" ", ",", "\n", ";")),
        f'"{START}" 3621',
        f'"{START} 3621"',
        f"({START}) (3, 6, 2, 1)",
        f"{START}\nSouth 3, 6\nNorth 2, 1",
        f"{START} CFba",
    ],
)
def test_one_game_in_many_hands(text):
    assert read(text) == (START, "3621")


@pytest.mark.parametrize(
    ("text", "pits"),
    [
        ("1) 3 6 2) 2", "362"),
        ("1–3", "13"),
        ("13", "13"),
        ("1 2 4 4 3 2 2 3 4 4\n2 1 6", "1244322344216"),
        ("Ann 1 Ben 2 Ann 3", "123"),
        ("3 6 2 5 5 3 3 6 2 5 5 3", "362553362553"),
    ],
)
def test_other_games(text, pits):
    assert read(text) == (START, pits)


def test_a_separate_12_is_read_if_it_is_one_sides_turn():
    assert read("12 1", seeds=6)[1] == "121"


@pytest.mark.parametrize("text", ["North 3, 6 South 2", "Normal 3, 6 You 2"])
def test_a_list_tells_who_began(text):
    assert read(text) == (str(Position.start(4, Side.NORTH)), "362")


@pytest.mark.parametrize("name", LADDER)
def test_every_opponent_is_read_as_the_computers_side(name):
    assert read(f"{name.title()} 3, 6 You 2") == (str(Position.start(4, Side.NORTH)), "362")


@pytest.mark.parametrize("gap", [" ", "\n"])
@pytest.mark.parametrize(
    "voice",
    [Voice.neutral(), Voice.against("Sharp"), Voice.against(nickname("Зоя 2"), Side.NORTH)],
    ids=["sides", "computer", "nickname"],
)
def test_our_own_list_of_any_game_reads_back(voice, gap):
    for seed in range(60):
        rng, sowings = Random(seed), []
        position = start = Position.start(seeds := rng.choice([3, 4, 6]))
        while not position.is_over:
            sowings.append(position.sow(rng.choice(position.legal_pits())))
            position = sowings[-1].after
        for part in (sowings, sowings[:9], sowings[:12], sowings[:14]):
            text = gap.join(map(" ".join, Board(start, part, voice).turn_list))
            assert read_position_or_game(text, seeds) == (start, part)


@pytest.mark.parametrize(
    "text",
    [
        f"{FOURS} 0\n{FOURS} 0\ns",
        f"{FOURS}\n0\n{FOURS}\n0\ns",
        START.replace(",", "\n"),
        START.replace("0,4,4,", "0,4,4,\n"),
        f'"{START}",,',
        f'"{FOURS} 0","{FOURS} 0","s"',
    ],
)
def test_a_position_may_be_laid_out_in_our_order(text):
    assert read(text) == (START, "")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *((text, "one_pit_or_two") for text in ("[4, 13]", "4 12", "4-11", "12 34", "3 6 2 12")),
        *((text, "side_line") for text in ("3 6 2 (4) 1", "36 [21]", "[3, 6, (4), 2]", "3 {4} 6")),
        ("3 6 (best) 2", "side_line"),
        *((text, "turn_number") for text in ("1. 36 3. 21", "3. 6. 2. 1.", "3 6 2) 2", "1.3")),
        *((text, "turn_number") for text in ("1. 36 2.", "36.21", "2. 36")),
        ("1) 3 2) 6 2", "wrong_turns"),
        ("(1,3) (1,6) (2,2)", "wrong_turns"),
        ("1 3\n2 6\n3 2\n4 1", "numbered_lines"),
        ("South 3 North 6", "wrong_side"),
        ("South 3, 6, 2", "wrong_side"),
        ("You 3 Normal 6", "wrong_side"),
        ("You 1 You 2", "wrong_side"),
        (f"{START} North 3", "wrong_side"),
        ("CfBa", "wrong_side"),
        *((text, "start_missing") for text in ("You 1", "You 3, 6", "You 1 Computer 2", "Best 1")),
        ("3, then", "not_a_pit"),
        ("You 3, 6 Normal 2 (took 5)", "wrong_capture"),
        *((text, "not_a_pit") for text in ("Game 1", "Seeds 4 Moves 36", "3²", "c3 f6", "South")),
        ("3 6 10", "not_a_pit"),
        ("3 6 2 5 5 3\n3 6 2 5 5 3", "board_or_game"),
        ("3 6 2 5 5 3 / 3 6 2 5 5 3", "board_or_game"),
        ("3 6 2 5 5 3\n1 2\n3 6 2 5 5 3", "board_or_game"),
        ("3 6 2 5 5 3 1\n3 6 2 5 5 3 2", "board_or_game"),
        (f"{FOURS}\n0 0\n{FOURS}\ns", "wrong_order"),
        (f"{FOURS}\n0 0\n{FOURS}", "wrong_order"),
        (f"{FOURS}\n{FOURS}\n0 0 s", "wrong_order"),
        (f"0 [{FOURS}] [{FOURS}] 0 s", "wrong_order"),
        (f"{FOURS}\n0 {FOURS} 0\ns", "wrong_order"),
        (f"{FOURS} {FOURS} | 0 0 | s", "wrong_order"),
        (f"North {FOURS} 0 South {FOURS} 0", "wrong_order"),
        (f"0 {FOURS}\n  {FOURS} 0\ns", "wrong_order"),
        (f"s,{START[:-2]}", "wrong_order"),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "wrong_order"),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0", "wrong_order"),
        *(
            (text, "more_cells")
            for text in (f'"{START}",6', f'"{START}";"6"', '"3,6",2', '1,"3,6"')
        ),
    ],
)
def test_what_could_be_misread_is_refused(text, code):
    with pytest.raises(NotationError) as refusal:
        read(text)
    assert refusal.value.code == code


def test_every_way_in_refuses_alike():
    for attempt in (parse_pits, lambda text: read_game(Position.start(), text)):
        with pytest.raises(NotationError, match="Is “13” one pit or two"):
            attempt("[4, 13]")
    with pytest.raises(NotationError, match="South’s pits 1 to 6, South’s store, North’s pits"):
        Position.parse(f"{FOURS}\n0 0\n{FOURS}\ns")


PIECES = [*'123670 ,.:-()[]"\nsCb\u2068\u2069', "12", "South ", "You ", "Ann ", "(took 2)", START]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_mixture_is_read_or_refused_in_our_own_words(text):
    try:
        start, pits = read(text)
    except KalahError as error:
        refusal = error
    else:
        assert read(f"{start} {pits}") == (start, pits)
        return
    with translation.override("de"):
        in_german = words_for(refusal)
    assert in_german != str(refusal)
    assert "%(" not in in_german + str(refusal)
