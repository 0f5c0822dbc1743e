"""The entry point behind both `manage.py` and `mancala`."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mancala_site.settings")
    try:
        # Left to Django, a bad setting would be reported as an unknown command.
        import_module(module)
    except ImproperlyConfigured as error:
        sys.exit(f"Cannot start: {error}")
    execute_from_command_line(sys.argv)
