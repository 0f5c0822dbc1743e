"""How the kernel is compiled, and where the machine code is kept."""

import hashlib
import logging
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from games.data_dir import data_dir

logger = logging.getLogger(__name__)

Function = TypeVar("Function", bound=Callable[..., Any])


def cache_folder() -> Path | None:
    """Return a writable folder named after both kernels' sources, if there can be one.

    numba notices a change only in a function's own file, and would keep stale copies of the
    helpers and constants that it took from other files.
    """
    digest = hashlib.sha256()
    for source in sorted(Path(__file__).parents[1].glob("**/kernel/*.py")):
        digest.update(source.read_bytes())
    root = Path(os.environ.get("NUMBA_CACHE_DIR") or data_dir() / "compiled")
    folder = root / digest.hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        logger.warning("The search will be compiled at every start: %s", error)
        return None
    return folder


_CACHE = cache_folder()
# The kernel allocates nothing and divides by no variable, so it needs neither reference counts
# nor Python's checks on division.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(signature: str) -> Callable[[Function], Function]:
    """Compile a function now. Cached recursion is safe only with an explicit signature."""

    def decorate(function: Function) -> Function:
        # numba reads this setting as it decorates; other users of numba keep their own.
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(_CACHE or "")
        try:
            return cast(Function, numba.njit(signature, cache=bool(_CACHE), **_OPTIONS)(function))
        finally:
            numba.config.CACHE_DIR = usual

    return decorate


def inlined(function: Function) -> Function:
    """Mark a helper that is compiled into its callers. Python cannot call it."""
    helper = numba.njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function)
    return cast(Function, helper)
