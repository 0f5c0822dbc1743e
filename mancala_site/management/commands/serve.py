import gc
import hashlib
import re
import signal
import socket
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection, connections
from django.urls import get_resolver
from filelock import FileLock

from games import ai
from games.ai.solver.tables import table_cache
from mancala_site.http import home_network
from mancala_site.http.application import Application
from mancala_site.http.handler import Handler
from mancala_site.ops import housekeeping, servers

_LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "[::]": "[::1]"}
"""Each with the address at which this machine then finds itself."""


class Command(BaseCommand):
    help = "Migrate the database, prepare everything, and serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--bind", default="127.0.0.1:8000", metavar="HOST:PORT", help="default: %(default)s"
        )

    def handle(self, *, bind: str, **options: Any) -> None:
        host, port = _parse(bind)
        # Taken first and held, so that of two servers only one can have the port.
        listener = _listen(host, port)
        if host not in _LOOPBACK and not settings.PUBLIC_HOSTS:
            # A phone on the home network reaches this machine by a name that we cannot know.
            settings.ALLOWED_HOSTS = ["*"]
        try:
            _migrate()
        except (OperationalError, OSError) as error:
            raise CommandError(f"The database (DATABASE_URL) cannot be used: {error}") from None
        with FileLock(settings.DATA_DIR / "static.lock"):
            _collect_static_files()
        self._warm_up()
        table_cache.rebuilds = True
        table_cache.current()

        is_at_home = host in _EVERY_ADDRESS and not settings.HTTPS
        application = Application(home_network.Handler() if is_at_home else Handler())
        get_resolver().check()  # Imports every view, once for all the workers.
        connections.close_all()
        # What exists now is never collected, so its memory stays shared after the fork.
        gc.freeze()
        gc.set_threshold(20_000)  # A request makes thousands of objects, and few cycles.
        greeting = f"Play at http://{_EVERY_ADDRESS.get(host, host)}:{port}/\n"
        if is_at_home and (elsewhere := home_network.host_for_others()):
            greeting += f"On other devices on this network, open http://{elsewhere}:{port}/\n"
        servers.run(application, listener, lambda: self._say(greeting), housekeeping.start)

    def _say(self, text: str) -> None:
        self.stdout.write(text, ending="")
        self.stdout.flush()

    def _warm_up(self) -> None:
        with ThreadPoolExecutor(1) as pool:
            compiling = pool.submit(ai.warm_up)
            if wait([compiling], timeout=2).not_done:
                self._say("Compiling the computer player. This happens only once ")
                while wait([compiling], timeout=1).not_done:
                    self._say(".")
                self._say("\n")
            compiling.result()


def _parse(bind: str) -> tuple[str, int]:
    found = re.fullmatch(r"(?:([^\s:]*|\[[0-9a-fA-F:]+\]):)?([0-9]{1,5})", bind.strip())
    if not found or not 0 < int(found[2]) < 65536:
        raise CommandError(f"--bind must look like 127.0.0.1:8000, not {bind!r}.")
    return found[1] or "127.0.0.1", int(found[2])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if host.startswith("[") else socket.AF_INET
    try:
        return socket.create_server(
            (host.strip("[]"), port),
            family=family,
            backlog=2048,
            dualstack_ipv6=host == "[::]" and socket.has_dualstack_ipv6(),
        )
    except OSError as error:
        raise CommandError(
            f"Cannot listen on {host}:{port}. Choose another address with --bind. ({error})"
        ) from None


def _migrate() -> None:
    """Servers that start together take turns."""
    if connection.vendor == "sqlite":
        with FileLock(f"{connection.settings_dict['NAME']}.lock"):
            _migrate_to_the_end()
    else:
        with connection.cursor() as cursor:
            # Closing the connection lets go.
            cursor.execute("SELECT pg_advisory_lock(hashtext('mancala migrations'))")
        _migrate_to_the_end()
    connection.close()


def _migrate_to_the_end() -> None:
    """Put off a stop. One between a migration and its record would make every later start fail."""
    received: list[int] = []
    usual = {
        stop: signal.signal(stop, lambda number, frame: received.append(number))
        for stop in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        call_command("migrate", verbosity=0)
    finally:
        for stop, handler in usual.items():
            signal.signal(stop, handler)
    if received:
        signal.raise_signal(received[0])


def _collect_static_files() -> None:
    """Hash and compress the static files, unless that was done for exactly these."""
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            with storage.open(name) as file:
                digest.update(name.encode() + file.read())
    stamp = settings.STATIC_ROOT / ".sources"
    was_finished = stamp.exists()
    if was_finished and stamp.read_text() == digest.hexdigest():
        return
    stamp.unlink(missing_ok=True)
    # A run that was cut short may have left half a file, which the next would take for whole.
    call_command("collectstatic", interactive=False, verbosity=0, clear=not was_finished)
    stamp.write_text(digest.hexdigest())
