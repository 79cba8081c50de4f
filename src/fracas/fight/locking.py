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

    def _set(file: BinaryIO, locked: bool) -> None:
        file.seek(_FAR_OFF)
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK if locked else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _set(file: BinaryIO, locked: bool) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB if locked else fcntl.LOCK_UN)


@contextmanager
def locked(file: BinaryIO) -> Iterator[None]:
    """Raises `TimeoutError` if another holds it for too long."""
    deadline = time.monotonic() + _PATIENCE
    while not _take(file):
        if time.monotonic() > deadline:
            raise TimeoutError(0, "another program is holding it")
        time.sleep(_PAUSE)
    try:
        yield
    finally:
        _set(file, locked=False)


def _take(file: BinaryIO) -> bool:
    try:
        _set(file, locked=True)
    except (BlockingIOError, PermissionError):
        return False
    return True
