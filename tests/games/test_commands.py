import io
import json
import sys

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from games.ai import book, tables
from games.ai.searcher import fitted_weights

ENDGAME = "6,0,6,5,0,0,10,0,0,0,2,2,1,4,s"


def test_analyse_prints_a_table_for_a_game(capsys):
    call_command("analyse", "3")
    assert "pit 6   +8  proven, best" in capsys.readouterr().out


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
    assert "Line 3: Sowing 2 cannot be played. Pit 3 is empty." in printed.err


@pytest.mark.parametrize("content", ["", ",,,\n", "#REF!,0,6,5,0,0,10,0,0,0,2,2,1,4,s"])
def test_analyse_passes_over_nothing_in_silence(content, tmp_path, capsys):
    (tmp_path / "lines").write_text(content)
    with pytest.raises(CommandError):
        call_command("analyse", file=tmp_path / "lines")
    assert capsys.readouterr().out == ""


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
    assert (weights.shape, weights.dtype) == (fitted_weights().shape, fitted_weights().dtype)
