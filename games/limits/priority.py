"""Letting a search have only the time that the games leave over."""

import os
import sys
import threading
from contextlib import suppress


def give_way() -> None:
    """Lower the calling thread's priority. Only on Linux does a thread have one of its own."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 10)
