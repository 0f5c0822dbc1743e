"""The real server, in a process of its own, on loopback."""

import os
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from games.data_dir import PROJECT_ROOT, data_dir
from tests.support.visitor import Visitor

_START_SECONDS = 120
_STOP_SECONDS = 20


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


class Server:
    def __init__(self, folder: Path, **environment: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.host = "127.0.0.1"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / "server.log"
        self.program = [sys.executable, str(PROJECT_ROOT / "manage.py")]
        self.environment = {
            "NUMBA_CACHE_DIR": str(data_dir() / "compiled"),
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "mancala_site.settings",
            "DATABASE_URL": "",
            "MANCALA_DATA_DIR": str(folder),
            **environment,
        }

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()

    def start(self) -> None:
        self.launch()
        self.wait_until_ready()

    def launch(self) -> None:
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.program, "serve", "--bind", f"{self.host}:{self.port}"],
                env=self.environment,
                cwd=self.folder,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + _START_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError):
                Visitor(self.port).get("/healthz")
                return
            time.sleep(0.1)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def kill(self) -> None:
        """SIGKILL the master and all its workers, and wait until the port is free."""
        deadline = time.monotonic() + _STOP_SECONDS
        with suppress(OSError):
            # If nothing is left of it, this raises: whoever has the port is another server.
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            while time.monotonic() < deadline:
                socket.create_connection(("127.0.0.1", self.port), timeout=1).close()
                time.sleep(0.02)
        self.process.wait()

    def manage(self, *arguments: str) -> str:
        done = subprocess.run(
            [*self.program, *arguments], env=self.environment, capture_output=True, text=True
        )
        if done.returncode:
            raise RuntimeError(done.stderr)
        return done.stdout

    def workers(self) -> list[int]:
        pid = self.process.pid
        return [
            int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        ]

    def search_workers(self) -> list[int]:
        parents = self.workers()
        found = []
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):  # Processes end while the list is read.
                parent = int((folder / "status").read_text().split("PPid:")[1].split()[0])
                if parent in parents and "search_worker" in (folder / "cmdline").read_text():
                    found.append(int(folder.name))
        return found

    def private_megabytes(self) -> list[int]:
        """Each web worker's own memory and then each search worker's, without what is shared."""
        pids = [*self.workers(), *self.search_workers()]
        reports = (Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in pids)
        return [int(report.split("Private_Dirty:")[1].split()[0]) // 1024 for report in reports]


@contextmanager
def fresh_site(code: Path = PROJECT_ROOT, /, **environment: str) -> Iterator[Server]:
    """Serve an empty database with its tables ready. All load comes from one address."""
    # Another commit may have another format, so each builds its own in the shared folder.
    subprocess.run(
        [sys.executable, "manage.py", "build_tables"],
        cwd=code,
        stdout=subprocess.DEVNULL,
        env=os.environ | {"MANCALA_DATA_DIR": str(data_dir())},
        check=True,
    )
    # In the data folder, so that the database is on a real disk.
    with TemporaryDirectory(dir=data_dir()) as folder:
        (Path(folder) / "tables").symlink_to(data_dir() / "tables")
        server = Server(Path(folder), **{"MANCALA_LIMIT_FACTOR": "1000"} | environment)
        server.program = [sys.executable, str(code / "manage.py")]
        with server:
            yield server


@contextmanager
def database_of(server: Server) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(server.folder / "mancala.sqlite3", timeout=60)) as database:
        database.execute("PRAGMA cache_size = -1000000")
        with database:
            yield database
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
