"""A lock on an open file, which the system gives up when its process dies.

The libraries for this each take longer to import than an action takes to run.
"""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

_PATIENCE = 10.0
_PAUSE = 0.01

if sys.platform == "win32":
    import msvcrt

    # Windows bars even readers from a locked byte, so it is one far beyond the end of any save.
    _FAR_OFF = 2**31 - 2

    _SHARED = _ALONE = msvcrt.LK_NBLCK
    _FREE = msvcrt.LK_UNLCK

    def _set(file: BinaryIO, mode: int) -> None:
        file.seek(_FAR_OFF)
        msvcrt.locking(file.fileno(), mode, 1)

else:
    import fcntl

    _SHARED, _ALONE = fcntl.LOCK_SH | fcntl.LOCK_NB, fcntl.LOCK_EX | fcntl.LOCK_NB
    _FREE = fcntl.LOCK_UN
    _set = fcntl.flock


@contextmanager
def locked(file: BinaryIO, *, shared: bool = False) -> Iterator[None]:
    """Raises `TimeoutError` if another holds it for too long."""
    deadline = time.monotonic() + _PATIENCE
    while not _take(file, _SHARED if shared else _ALONE):
        if time.monotonic() > deadline:
            raise TimeoutError(0, "another program is holding it")
        time.sleep(_PAUSE)
    try:
        yield
    finally:
        _set(file, _FREE)


def _take(file: BinaryIO, mode: int) -> bool:
    try:
        _set(file, mode)
    except (BlockingIOError, PermissionError):
        return False
    return True
