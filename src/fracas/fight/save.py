"""The save file: JSON Lines that are only ever added to. `docs/fight-files.md` has the format."""

import json
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import copy
from itertools import count
from pathlib import Path
from typing import BinaryIO

from fracas.errors import Fault, InputError
from fracas.fight.codec import Data
from fracas.fight.locking import locked
from fracas.reading.fight_header import format_in, header

FORMAT = 1

_OPENING = b'{"n":%d,"sum":"%08x","record":'


class MovedOnError(InputError):
    """The fight is no longer as it was when this action was chosen."""


class Save:
    """Reads on from where it left off, so that a fight which is kept open follows what others write."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.torn = False
        """The last record is cut short, as by a crash. It is passed over, and the next one replaces it."""
        self._records = 0
        self._end = 0
        self._last = b""

    def create(self, first: Data) -> None:
        data = header(FORMAT) + _line(1, first)
        try:
            with self._trying("written"), self.path.open("xb", buffering=0) as file:
                _write_or_take_back(file, 0, data)
        except _ExistsError:
            raise InputError(Fault("is there already, and a new fight never replaces a file", str(self.path))) from None
        except InputError:
            with suppress(OSError):
                self.path.unlink()
            raise

    def read_on(self) -> list[Data]:
        with self._trying("read"), self.path.open("rb") as file:
            return self._read_on(file)

    def append(self, record: Data) -> None:
        """Raises `MovedOnError`, and writes nothing, if another has written since this one last read."""
        with self._trying("written"), self.path.open("r+b", buffering=0) as file, locked(file):
            if copy(self)._read_on(file):
                raise MovedOnError(Fault("the fight has moved on, so nothing was done; look again", str(self.path)))
            line_end = b"" if self._last.endswith(b"\n") else b"\n"
            _write_or_take_back(file, self._end, line_end + _line(self._records + 1, record))

    def recover(self) -> tuple[Path | None, int]:
        """Cut it back to its last whole action. Gives where a copy of it was left, and how many lines were lost."""
        with self._trying("written"), self.path.open("r+b", buffering=0) as file, locked(file):
            with suppress(_DamagedError):
                self._read_on(file)
            if not self._records:
                raise InputError(Fault("has no whole action left to go back to", str(self.path)))
            file.seek(self._end)
            if not (lost := len(file.read().strip().splitlines())):
                return None, 0
            spares = (Path(f"{self.path}.damaged{number or ''}") for number in count())
            kept = shutil.copyfile(self.path, next(spare for spare in spares if not spare.exists()))
            file.truncate(self._end)
            return kept, lost

    def _read_on(self, file: BinaryIO) -> list[Data]:
        file.seek(self._end - len(self._last))
        if file.read(len(self._last)) != self._last:
            raise InputError(Fault("has been replaced or cut back since it was opened; open it again", str(self.path)))
        lines = file.read().splitlines(keepends=True)
        if not self._end:
            self._check_header(lines[0] if lines else b"")
            self._pass(lines.pop(0))
        records, self.torn = [], False
        for line in lines:
            if not line.strip():
                self._pass(line)
            elif (record := _record(line, self._records + 1)) is not None:
                records.append(record)
                self._records += 1
                self._pass(line)
            elif line.endswith(b"\n") or not self._records:
                problem = "is damaged here, and is left as it is; `fracas fight recover` keeps all that comes before"
                raise _DamagedError(Fault(problem, str(self.path), self._records + 2))
            else:
                self.torn = True
        if not self._records:
            raise InputError(Fault("holds no fight; it was cut off as it was made", str(self.path)))
        return records

    def _pass(self, line: bytes) -> None:
        self._end += len(line)
        self._last = line if line.strip() else self._last + line

    def _check_header(self, line: bytes) -> None:
        if (format := format_in(line)) is None:
            raise InputError(Fault("is not a fight; `fracas fight new` makes one", str(self.path)))
        if format > FORMAT:
            problem = f"is in format {format}, which needs a newer Fracas; this one reads {FORMAT}"
            raise InputError(Fault(problem, str(self.path)))

    @contextmanager
    def _trying(self, done: str) -> Iterator[None]:
        try:
            yield
        except FileExistsError:
            raise _ExistsError from None
        except OSError as error:
            raise InputError(Fault(f"cannot be {done}: {error.strerror}", str(self.path))) from None


class _DamagedError(InputError):
    pass


class _ExistsError(Exception):
    pass


def _line(number: int, record: Data) -> bytes:
    body = json.dumps(record, separators=(",", ":")).encode()
    return _OPENING % (number, zlib.crc32(body)) + body + b"}\n"


def _record(line: bytes, number: int) -> Data | None:
    """The line's end is outside the checksum, since editors and version control change it."""
    whole = line.rstrip(b"\r\n")
    body = whole[len(_OPENING % (number, 0)) : -1]
    if not whole.startswith(_OPENING % (number, zlib.crc32(body))) or not whole.endswith(b"}") or not body:
        return None
    record: Data = json.loads(body)
    return record


def _write_or_take_back(file: BinaryIO, at: int, data: bytes) -> None:
    try:
        file.truncate(at)
        file.seek(at)
        while data:
            data = data[file.write(data) :]
        os.fsync(file.fileno())
    except OSError:
        with suppress(OSError):
            file.truncate(at)
        raise
