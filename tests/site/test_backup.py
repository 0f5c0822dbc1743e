"""Backups, the database's privacy, and the units that run the site."""

import json
import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks.server import Server
from games.data_dir import PROJECT_ROOT

DEPLOY = PROJECT_ROOT / "docs" / "deploy"


def backup(server, *arguments):
    command = [*server.program, "backup", *arguments]
    return subprocess.run(command, env=server.environment, capture_output=True, text=True)


def make_database(folder):
    with closing(sqlite3.connect(folder / "mancala.sqlite3")) as database:
        database.execute("CREATE TABLE django_migrations (name)")
        database.execute("CREATE TABLE other (name)")
    return folder / "mancala.sqlite3"


def aged(folder, name, days):
    file = folder / "backups" / name
    file.parent.mkdir(exist_ok=True)
    file.touch()
    os.utime(file, (time.time() - days * 86400,) * 2)
    return file


def test_a_good_backup_names_its_database_and_replaces_only_old_backups(tmp_path):
    database = make_database(tmp_path)
    aged(tmp_path, "mancala-20200101-031700.sqlite3", 15)
    recent = aged(tmp_path, "mancala-20200103-031700.sqlite3", 13)
    own = aged(tmp_path, "mancala-before-upgrade.sqlite3", 99)
    done = backup(Server(tmp_path), "--keep-days", "14")
    assert (done.returncode, done.stderr) == (0, f"Saved the SQLite database {database}.\n")
    assert set(recent.parent.iterdir()) == {recent, own, Path(done.stdout.removesuffix("\n"))}


@pytest.mark.parametrize(
    "spoil",
    [
        pytest.param(Path.unlink, id="missing"),
        pytest.param(lambda file: file.write_bytes(b""), id="emptied"),
        pytest.param(
            lambda file: file.write_bytes(file.read_bytes()[:-4096] + b"?" * 4096), id="damaged"
        ),
    ],
)
def test_without_a_good_backup_nothing_is_deleted(spoil, tmp_path):
    spoil(make_database(tmp_path))
    old = aged(tmp_path, "mancala-20200101-031700.sqlite3", 15)
    done = backup(Server(tmp_path), "--keep-days", "14")
    assert (done.returncode, old.exists()) == (1, True)
    assert "CommandError" in done.stderr


def test_pg_dump_gets_every_option_and_no_password_on_its_command_line(tmp_path):
    spy = tmp_path / "pg_dump"
    spy.write_text(
        f"#!{sys.executable}\nimport json, os, sys\n"
        "seen = [sys.argv, os.environ['PGPASSWORD'], open(os.environ['PGSERVICEFILE']).read()]\n"
        f"json.dump(seen, open({str(tmp_path / 'seen')!r}, 'w'))"
    )
    spy.chmod(0o700)
    options = [f"host={tmp_path}", "sslmode=verify-full", "sslrootcert=/ca.crt", "options=-cx"]
    url = f"postgres://me:hunter2@/kalah?{'&'.join(options)}&sslpassword=hunter3&assume_role=boss"
    done = backup(Server(tmp_path, DATABASE_URL=url, PATH=str(tmp_path)))
    assert done.stderr == f"Saved the PostgreSQL database kalah on {tmp_path}.\n"
    command, password, services = json.loads((tmp_path / "seen").read_text())
    given = command[-1].removeprefix("--dbname=").split()
    assert {*options, "user=me", "dbname=kalah", "service=backup"} <= set(given)
    assert "--role=boss" in command
    assert "hunter" not in str(command)
    assert (password, services) == ("hunter2", "[backup]\nsslpassword=hunter3\n")


def test_a_database_that_was_open_to_all_becomes_private(tmp_path):
    with closing(sqlite3.connect(tmp_path / "mancala.sqlite3")) as database:
        database.executescript("PRAGMA journal_mode=WAL; CREATE TABLE other (name)")
        files = list(tmp_path.glob("mancala.sqlite3*"))
        for file in files:
            file.chmod(0o644)
        Server(tmp_path).manage("showmigrations", "sessions")
        assert [file.stat().st_mode & 0o777 for file in files] == [0o600] * 3


def test_every_job_runs_with_the_settings_of_the_site():
    shared = r"(?:EnvironmentFile|StateDirectory|StateDirectoryMode|UMask|HOME)=\S+"
    site = set(re.findall(shared, (DEPLOY / "mancala.service").read_text()))
    assert len(site) == 5
    for job in ("mancala-backup.service", "mancala-prune.service", "mancala"):
        assert set(re.findall(shared, (DEPLOY / job).read_text())) == site
