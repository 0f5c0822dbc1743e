"""The entry point behind both `manage.py` and `mancala`."""

import os
import signal
import sys
from importlib import import_module


def main() -> None:
    if sys.argv[1:2] in (["serve"], ["search_worker"]):
        # Until they take over the signal, Ctrl-C ends them at once, even while a thread compiles.
        # Each step of a start is safe to cut short.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        _run_command()
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)


def _run_command() -> None:
    # Imported only now, as it takes long enough for a Ctrl-C to arrive.
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mancala_site.settings")
    try:
        # Left to Django, a bad setting would be reported as an unknown command.
        import_module(module)
    except ImproperlyConfigured as error:
        sys.exit(f"Cannot start: {error}")
    execute_from_command_line(sys.argv)
