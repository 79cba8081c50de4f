"""A file that is open under a lock, which the system gives up when its process dies."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

_PATIENCE = 10.0
_PAUSE = 0.01


@contextmanager
def locked(path: Path, *, to_write: bool) -> Iterator[IO[bytes]]:
    """Readers share it, and a writer has it alone. Raises `OSError`, as `open` does."""
    import portalocker  # On use, since most commands open no fight.

    flags = portalocker.LOCK_NB | (portalocker.LOCK_EX if to_write else portalocker.LOCK_SH)
    try:
        with portalocker.Lock(path, "r+b" if to_write else "rb", _PATIENCE, _PAUSE, flags=flags, buffering=0) as file:
            yield file
    except portalocker.AlreadyLocked:
        raise TimeoutError(0, "another program is holding it") from None
    except portalocker.LockException as error:
        raise OSError(0, f"it cannot be locked ({error})") from None
