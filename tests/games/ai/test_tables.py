import errno
import os
import time
import zlib

import pytest

from games.ai.solver import tables
from tests.support.people import at_once

SEEDS = 11


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("MANCALA_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("MANCALA_TABLE_SEEDS", str(SEEDS))
    return tables.path_for(SEEDS)


def test_small_tables_stand_in_until_the_real_ones_are_built(file):
    table_cache = tables.TableCache()
    assert table_cache.current().seeds == tables.STAND_IN_SEEDS
    tables.build(SEEDS)
    assert table_cache.current().shares.tobytes() == tables.compute(SEEDS).shares.tobytes()


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: content[:-1000],
        lambda content: content + b"\0",
        lambda content: content[:5000] + bytes([content[5000] ^ 1]) + content[5001:],
    ],
    ids=["empty", "truncated", "too long", "one bit"],
)
def test_damage_is_noticed_even_while_in_use_and_is_logged_and_mended(file, damage, caplog):
    table_cache = tables.TableCache()
    tables.build(SEEDS)
    assert table_cache.current().seeds == SEEDS
    file.write_bytes(damage(file.read_bytes()))
    assert table_cache.current().seeds == tables.STAND_IN_SEEDS
    assert str(file) in caplog.text
    assert tables.build(SEEDS)
    assert table_cache.current().seeds == SEEDS


def test_a_file_of_the_first_format_is_neither_read_nor_removed(file):
    old = file.with_name(f"endgames-v1-{SEEDS}.bin")
    old.parent.mkdir()
    shares = bytes(tables.positions_up_to(SEEDS))
    old.write_bytes(shares + zlib.crc32(shares).to_bytes(4, "little"))
    assert tables.TableCache().current().seeds == tables.STAND_IN_SEEDS
    assert tables.build(SEEDS)
    assert old.exists()


def test_the_default_tables_fit_in_120_megabytes():
    assert tables.bytes_for(tables.DEFAULT_SEEDS) < 120e6


def test_two_builds_at_once_build_once(file):
    assert sorted(at_once([lambda: tables.build(SEEDS)] * 2)) == [False, True]
    assert tables.load(SEEDS)


def test_what_a_killed_build_left_is_never_read_and_is_cleared(file):
    file.parent.mkdir()
    file.with_suffix(".part").write_bytes(b"half")
    assert tables.load(SEEDS) is None
    assert tables.build(SEEDS)
    assert not file.with_suffix(".part").exists()


def test_a_full_disk_leaves_no_file(file, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        tables.build(SEEDS)
    assert not file.exists()
    assert not file.with_suffix(".part").exists()


def test_a_server_rebuilds_in_the_background(file):
    file.parent.mkdir()
    file.write_bytes(b"not tables")
    table_cache = tables.TableCache()
    table_cache.rebuilds = True
    deadline = time.monotonic() + 90
    while table_cache.current().seeds != SEEDS and time.monotonic() < deadline:
        time.sleep(0.1)
    assert table_cache.current().seeds == SEEDS


def test_no_builder_is_started_while_another_runs(file, monkeypatch):
    started = []
    monkeypatch.setattr(tables, "start_module", lambda *arguments: started.append(arguments))

    def ask_in_a_new_process():
        table_cache = tables.TableCache()
        table_cache.rebuilds = True
        table_cache.current()

    with tables.builders_lock():
        ask_in_a_new_process()
    assert started == []
    ask_in_a_new_process()
    assert len(started) == 1
