"""Reading settings from the environment. A bad value stops the start, and the message names it."""

import ipaddress
import os
import re
import secrets
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

from games.ai.solver.tables import wanted_seeds

_YES = ("1", "true", "yes", "on")
_NO = ("0", "false", "no", "off")
_HOST = re.compile(r"\*|\.?[a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:]+\]")
_ORIGIN = re.compile(r"https?://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?")
_SHORTEST_SECRET = 50


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def _refuse(name: str, wanted: str, got: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"{name} must be {wanted}, not {got!r}.")


def _items(name: str, default: str = "") -> list[str]:
    return [item for item in re.split(r"[\s,;]+", text(name).lower() or default) if item]


def flag(name: str, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in _YES + _NO:
        raise _refuse(name, "1 or 0", value)
    return value in _YES if value else default


def number(name: str, default: int, most: int, least: int = 1) -> int:
    value = text(name) or str(default)
    if not (re.fullmatch(r"[0-9]{1,9}", value) and least <= int(value) <= most):
        raise _refuse(name, f"a whole number from {least} to {most:,}", value)
    return int(value)


def hosts(name: str) -> list[str]:
    for host in _items(name):
        if not _HOST.fullmatch(host):
            raise _refuse(name, "host names without a scheme, port or path", host)
    return _items(name)


def origins(name: str) -> list[str]:
    found = [origin.removesuffix("/") for origin in _items(name)]
    for origin in found:
        if not _ORIGIN.fullmatch(origin):
            raise _refuse(name, "addresses such as https://push.example.org, with no path", origin)
    return found


def networks(name: str, default: str) -> list[ipaddress.IPv4Network | ipaddress.IPv6Network]:
    found = []
    for item in _items(name, default):
        try:
            found.append(ipaddress.ip_network(item, strict=False))
        except ValueError:
            raise _refuse(name, "addresses or networks such as 10.0.0.0/8", item) from None
    return found


def zone(name: str) -> str:
    value = text(name)
    try:
        return ZoneInfo(value).key if value else ""
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise _refuse(name, "a time zone such as Europe/Berlin", value) from None


def table_seeds() -> int:
    try:
        return wanted_seeds()
    except ValueError as error:
        raise ImproperlyConfigured(str(error)) from None


def folder(name: str, path: Path) -> Path:
    try:
        path.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise ImproperlyConfigured(f"{name} must be a folder that can be made: {error}") from None
    return path


def secret(name: str, file: Path) -> str:
    """Return the configured secret, or the one in `file`, which is made on the first start."""
    if value := text(name):
        if len(value) < _SHORTEST_SECRET or len(set(value)) < 5:
            raise ImproperlyConfigured(f"{name} must be {_SHORTEST_SECRET} or more random letters.")
        return value
    try:
        if not _has_text(file):
            with FileLock(f"{file}.lock"):  # Two first starts must end up with one secret.
                if not _has_text(file):
                    file.touch(mode=0o600)
                    file.write_text(secrets.token_urlsafe(48))
        return file.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"MANCALA_DATA_DIR must be writable: {error}") from None


def _has_text(file: Path) -> bool:
    return file.exists() and bool(file.read_text().strip())


def database(name: str, sqlite_file: Path) -> dict[str, Any]:
    # The address may hold a password, so no message repeats it.
    wanted = ImproperlyConfigured(f"{name} must look like postgres://user:password@host/name.")
    config: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": sqlite_file}
    if url := text(name):
        try:
            config = dict(dj_database_url.parse(url))
        except ValueError:
            raise wanted from None
    if not config["NAME"]:
        raise wanted

    options: dict[str, Any]
    if config["ENGINE"].endswith(".sqlite3"):
        # A transaction that reads first cannot wait for the write lock, so each takes it at once.
        # FULL makes an acknowledged sowing survive a power cut as well as a crash.
        pragmas = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL"
        options = {"transaction_mode": "IMMEDIATE", "timeout": 10, "init_command": pragmas}
    elif config["ENGINE"].endswith(".postgresql"):
        _require_driver(name)
        options = {"connect_timeout": 3, "tcp_user_timeout": 10_000}
    else:
        raise wanted
    options |= config.get("OPTIONS", {})
    return config | {"OPTIONS": options, "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}


def _require_driver(name: str) -> None:
    try:
        import psycopg  # noqa: F401
    except ImportError:
        raise ImproperlyConfigured(
            f'{name} names PostgreSQL, whose driver is missing: pip install ".[postgres]".'
        ) from None
