"""Another commit's code, to measure this one against."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from games.data_dir import PROJECT_ROOT

LAST_RELEASE = "d43c07a"


@contextmanager
def checked_out(commit: str) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=PROJECT_ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder)
