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

from games.data_dir import PROJECT_ROOT
from tests import clock
from tests.support.processes import set_clock_of
from tests.support.server import Server
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow

DEPLOY = PROJECT_ROOT / "docs" / "deploy"


def backup(server, *arguments):
    command = [*server.program, "backup", *arguments]
    return subprocess.run(command, env=server.environment, capture_output=True, text=True)


def make_database(folder):
    with closing(sqlite3.connect(folder / "mancala.sqlite3")) as database:
        database.execute("CREATE TABLE django_migrations (name)")
        database.execute("CREATE TABLE games_player AS SELECT 1 AS id")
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


@pytest.mark.parametrize("is_migrated", [False, True])
def test_an_empty_copy_never_displaces_a_full_one(database_url, is_migrated, tmp_path):
    server = Server(tmp_path, DATABASE_URL=database_url)
    server.manage("migrate" if is_migrated else "showmigrations")
    good = aged(tmp_path, "mancala-20200101-031700.dump", 15)
    before = good.stat()
    for file, cause in [([], "There are no players"), ([good], "never overwrites")]:
        done = backup(server, *file, "--keep-days", "14")
        assert (done.returncode, done.stdout, cause in done.stderr) == (1, "", True)
        assert (list(good.parent.iterdir()), good.stat()) == ([good], before)


def test_a_backup_has_the_players_and_no_hash_of_an_address(database_url, tmp_path):
    server = Server(tmp_path, DATABASE_URL=database_url, MANCALA_SEARCH_WORKERS="0")
    set_clock_of(server, clock.BEGINS)  # So that no period ends meanwhile.
    with server:
        visitor = Visitor(server.port)
        game = visitor.post("/", visitor.get("/").state | {"pit": "3"}).state["game"]
        visitor.get("/daily/")  # It asks for a search.
    listing = """print(*RateCounter.objects.values_list("key", flat=True).filter(secret=""),
        *RateCounter.objects.values_list("secret", flat=True),
        *Wait.objects.values_list("asker", flat=True))"""
    private = server.manage("shell", "-v1", "-c", listing).splitlines()[-1].split()
    assert len(private) >= 3

    old = aged(tmp_path, "mancala-20200101-031700.dump", 15)
    file = Path(server.manage("backup", "--keep-days", "14").strip())
    assert not old.exists()
    if database_url:
        saved = subprocess.check_output(["pg_restore", "--file=-", file], text=True)
        assert "CREATE UNLOGGED TABLE public.games_ratecounter" in saved
    else:
        saved = file.read_bytes().decode("latin-1")
    for text in (saved, server.manage("dumpdata")):
        assert game in text
        assert [each for each in private if each in text] == []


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
    for job in ("mancala-backup.service", "mancala"):
        assert set(re.findall(shared, (DEPLOY / job).read_text())) == site


def test_every_job_takes_a_relative_path_from_one_folder():
    for job in ("mancala.service", "mancala-backup.service", "mancala"):
        folders = re.findall(r"(?i)working-?directory=(\S+)", (DEPLOY / job).read_text())
        assert folders == ["/var/lib/mancala"]
