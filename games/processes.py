"""Starting the site's own helper processes. Free of Django, as the search needs it too."""

import os
import subprocess
import sys
import threading

from .data_dir import PROJECT_ROOT

_running: list[subprocess.Popen[bytes]] = []
"""Each is kept for its input, which must stay open for as long as this process lives."""


def start_module(module: str, *arguments: str, **variables: str) -> subprocess.Popen[bytes]:
    """Run a module as a child. One that runs for long should call `end_with_parent`.

    It stays in our working folder, so a relative path in any setting means the same to both.
    """
    folders = filter(None, [str(PROJECT_ROOT), os.environ.get("PYTHONPATH")])
    child = subprocess.Popen(
        [sys.executable, "-P", "-m", module, *arguments],  # -P: import nothing from that folder.
        env=os.environ | variables | {"PYTHONPATH": os.pathsep.join(folders)},
        stdin=subprocess.PIPE,
        process_group=0,  # Out of reach of Ctrl-C, for which a starting Python prints a traceback.
    )
    _running[:] = [each for each in [*_running, child] if each.poll() is None]
    return child


def end_with_parent() -> None:
    """Nothing is written to a child's input. It closes when the parent ends, however that is."""

    def wait() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
