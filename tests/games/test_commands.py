import io
import json
import subprocess
import sys
import tracemalloc
from contextlib import suppress
from unittest.mock import Mock

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from games.ai.solver import book, tables
from games.ai.solver.searcher import Searcher
from games.ai.solver.weights import evaluation_of
from games.data_dir import PROJECT_ROOT
from games.engine import Position, Rules

ENDGAME = "6,0,6,5,0,0,10,0,0,0,2,2,1,4,s"


def test_analyse_prints_a_table_for_a_game(capsys):
    call_command("analyse", "3")
    assert "pit 6   +8  proven, best" in capsys.readouterr().out


def test_analyse_follows_its_rules_and_lists_the_names_for_others(capsys):
    call_command("analyse", "2,2,2,2,2,2,0,2,2,2,2,2,2,0,s", "--rules", "avalanche", "--json")
    found = json.loads(capsys.readouterr().out)
    assert (found["rules"], found["value"], found["exact"]) == ("avalanche", 8, True)
    with pytest.raises(CommandError, match="no-capture, avalanche"):
        call_command("analyse", "3", "--rules", "sungka")


def test_analyse_says_when_a_value_is_an_estimate(capsys):
    call_command("analyse", "1", "--seeds", "6", "--nodes", "5000")
    printed = capsys.readouterr().out
    assert "estimate" in printed
    assert "proven" not in printed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("source", ["file", "input"])
def test_analyse_reports_a_bad_line_and_runs_the_rest(
    source, encoding, tmp_path, monkeypatch, capsys
):
    content = f"{ENDGAME}\r\n\r\n33\n{ENDGAME.upper()} 1  # and a game\n".encode(encoding)
    (tmp_path / "lines").write_bytes(content)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
    with pytest.raises(CommandError, match="1 line could not be read"):
        call_command("analyse", "--json", *([tmp_path / "lines"] if source == "file" else []))
    printed = capsys.readouterr()
    assert [json.loads(line)["value"] for line in printed.out.splitlines()] == [6, 6]
    assert "Line 3: Move 2 cannot be played. Pit 3 is empty." in printed.err


@pytest.mark.parametrize("content", ["", ",,,\n", "#REF!,0,6,5,0,0,10,0,0,0,2,2,1,4,s"])
def test_analyse_passes_over_nothing_in_silence(content, tmp_path, capsys):
    (tmp_path / "lines").write_text(content)
    with pytest.raises(CommandError):
        call_command("analyse", file=tmp_path / "lines")
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("1) 3 6 2) 2", "the game 362, 3 sowings from the start with 4 seeds a pit"),
        ("North 3", "the game 3, 1 sowing from the start with 4 seeds a pit, North first"),
        (f"{ENDGAME} 1", f"the game 1, 1 sowing from {ENDGAME}"),
        (ENDGAME, "a position, South to move"),
    ],
)
def test_analyse_says_what_it_read(text, read, capsys):
    call_command("analyse", text, nodes=1000)
    assert capsys.readouterr().out.splitlines()[1] == f"  read   {read}"


def analysed(content, tmp_path, capsys):
    """Return the start and the game of each line that was read, and what was said of the rest."""
    (tmp_path / "lines").write_text(content, newline="")
    with suppress(CommandError):
        call_command("analyse", "--json", file=tmp_path / "lines", nodes=1000)
    printed = capsys.readouterr()
    found = map(json.loads, printed.out.splitlines())
    return [(line["start"], line["game"]) for line in found], printed.err


@pytest.mark.parametrize(
    "header",
    [
        "```csv\nposition",
        "Endgames, March 2026\rposition,game",
        "S1,S2,S3,S4,S5,S6,Store,N1,N2,N3,N4,N5,N6,Store,Turn",
        "1,2,3,4,5,6,store,1,2,3,4,5,6,store,side",
    ],
)
def test_analyse_skips_a_header_empty_rows_and_notes(header, tmp_path, capsys):
    content = f'{header}\n-,-\n,,,,\n#note\n"";""\n{ENDGAME},,#won'
    found, said = analysed(content, tmp_path, capsys)
    assert found == [(ENDGAME, "")]
    assert all(line.endswith("is skipped as a header.") for line in said.splitlines())


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f'"{ENDGAME}",1', "Line 1: That row has other cells"),
        (f"position\tbest\n{ENDGAME}\t1", "Line 2: The header names other columns"),
        (f"position;rules;notes\n{ENDGAME};avalanche;", "Line 2: The header names other columns"),
        ("game,notes\n3,6,2,1", "Line 2: The header names other columns"),
        ("id,game\n1,3621", "Line 2: The header names other columns"),
        ("South 3 North 6", "Line 1: Move 2 is given to “North”"),
        ("Ann 3, 6 Ben 2, 1", "Line 1: Move 1 is “Ann”"),
        ("South 3, 6\nNorth 2, 1", "Line 2: Is this one turn of a longer game?"),
        (f"{'pit,' * 12}store,store,side\n{ENDGAME}", "Line 2: That board may be in another order"),
        (f"n1,{'x,' * 13}side\n{ENDGAME}", "Line 2: That board may be in another order"),
        (f"N/A{ENDGAME[1:]}", "Line 1: Number 1 is “N”"),
        ("3,6,#N/A", "Line 1: Move 3 is “#”"),
        ("3" + " " * 5000 + "6", "Line 1: That is too long"),
        (" " * 5000 + "6", "Line 1: That is too long"),
    ],
    ids=lambda value: value[:30],
)
def test_analyse_refuses_a_row_that_could_be_misread(content, message, tmp_path, capsys):
    found, said = analysed(content, tmp_path, capsys)
    assert found == []
    assert message in said


@pytest.mark.parametrize(
    ("content", "game"),
    [
        (f'position,Remarks\n"{ENDGAME}",a close one', ""),
        (f'position,Remarks\n"{ENDGAME}","1, or ""4"" (I think)"', ""),
        (f"position,Remarks\n{ENDGAME},1", ""),
        (f"Position, Remarks\n{ENDGAME}, won, in 3", ""),
        (f"position,Remarks\n{ENDGAME}", ""),
        (f"position,Remarks\n{ENDGAME} 1,good", "1"),
        (f"Name;Position;Notizen\nRound 2;{ENDGAME};gut", ""),
        (f"position\tnotes\tgame\n{ENDGAME}\t3 loses\t1, 6", "16"),
        (f'position,game,comment\n{ENDGAME},"1, then 6",', "16"),
        (f"{'pit,' * 6}store,{'pit,' * 6}store,side,note\n{ENDGAME},4", ""),
    ],
)
def test_analyse_leaves_out_a_column_of_remarks(content, game, tmp_path, capsys):
    assert analysed(content, tmp_path, capsys)[0] == [(ENDGAME, game)]


@pytest.mark.parametrize("turn", ["1, then 6", "1, dann 6", "1 y luego 6", "1, puis 6"])
def test_analyse_reads_a_turn_as_our_pages_write_it(turn, tmp_path, capsys):
    assert analysed(f"{ENDGAME} {turn}", tmp_path, capsys)[0] == [(ENDGAME, "16")]


def test_analyse_reads_a_game_column_after_the_position(tmp_path, capsys):
    assert analysed(f"position;game\n{ENDGAME};1", tmp_path, capsys)[0] == [(ENDGAME, "1")]


@pytest.mark.parametrize(
    "arguments", [["missing.txt"], ["my games.csv"], ["lists/games"], ["--file", "missing"]]
)
def test_analyse_says_that_there_is_no_such_file(arguments):
    with pytest.raises(CommandError, match=f"no such file: {arguments[-1]}"):
        call_command("analyse", *arguments)


@pytest.mark.slow
def test_analyse_does_not_hold_a_huge_file_in_memory(tmp_path):
    (tmp_path / "lines").write_text(("#" + "x" * 999 + "\n") * 5000 + "3" * 10_000_000)
    tracemalloc.start()
    with pytest.raises(CommandError, match="1 line could not be read"):
        call_command("analyse", file=tmp_path / "lines")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 3_000_000


@pytest.mark.slow
def test_analyse_answers_each_line_as_it_comes_and_stops_quietly_at_a_closed_pipe():
    command = [sys.executable, PROJECT_ROOT / "manage.py", "analyse", "--json"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as process:
        print(ENDGAME, file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["value"] == 6
        process.stdout.close()
        print(ENDGAME, file=process.stdin, flush=True)
        assert process.wait(60) == 141
        assert "Error" not in process.stderr.read()


def test_build_tables_shows_progress_and_does_not_build_twice(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("MANCALA_DATA_DIR", str(tmp_path))
    call_command("build_tables")
    assert "100%" in capsys.readouterr().out
    assert tables.load(10)
    call_command("build_tables")
    assert "Already in" in capsys.readouterr().out


def test_verify_book_finds_a_wrong_entry(monkeypatch):
    key = min(book.entries(), key=lambda rows: sum(map(sum, rows)))
    right = book.entries()[key]
    monkeypatch.setattr(book, "entries", lambda: {key: book.Entry(0, right.best, right.preferred)})
    with pytest.raises(CommandError, match="1 of 1 entries differ"):
        call_command("verify_book")


def test_fitting_writes_weights_of_the_right_shape(tmp_path):
    call_command("fit_evaluation", tmp_path / "w.npy", "--rounds", "2", "--samples", "20000")
    weights = np.load(tmp_path / "w.npy")
    committed = evaluation_of(Rules.KALAH)
    assert (weights.shape, weights.dtype) == (committed.shape, committed.dtype)


@pytest.mark.slow
def test_a_fitted_order_proves_the_same_values_in_fewer_nodes(tmp_path, monkeypatch):
    call_command("fit_ordering", tmp_path / "w.npy", "--rounds", "1", "--samples", "60000")
    fitted = np.load(tmp_path / "w.npy")
    nodes = []
    for ordering in (fitted, np.zeros_like(fitted)):
        monkeypatch.setattr("games.ai.solver.searcher.ordering_of", Mock(return_value=ordering))
        searcher = Searcher(use_book=False)
        assert searcher.value(Position.start(3)) == 2
        nodes.append(searcher.nodes)
    assert nodes[0] < nodes[1]
