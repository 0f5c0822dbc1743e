"""Keeping private links out of the log."""

import logging
import re

_PRIVATE_LINK = re.compile(r"(/(?:friend|review|groups/join|groups)/)[^/\s]+")


class DiscreetFormatter(logging.Formatter):
    """Django names the path in its error reports, and an invitation's path is its key."""

    def format(self, record: logging.LogRecord) -> str:
        return _PRIVATE_LINK.sub(r"\1…", super().format(record))
