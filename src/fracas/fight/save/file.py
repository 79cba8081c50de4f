"""The save file: JSON Lines that are only ever added to. `docs/fight-files.md` has the format."""

import json
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import IO, NamedTuple

from fracas.errors import Fault, InputError
from fracas.fight.save.codec import Data
from fracas.fight.save.locking import locked
from fracas.reading.fight_header import format_in, header, title_in

FORMAT = 1
MOVED_ON = "the fight has moved on, so nothing was done; look again"

_THERE_ALREADY = "is there already, and a new fight never replaces a file"
_NUMBER = b'{"n":%d,"sum":"'
_OPENING = _NUMBER + b'%08x","record":'


class MovedOnError(InputError):
    """The fight is no longer as it was when this action was chosen."""


class _Place(NamedTuple):
    """How far a file has been read."""

    end: int = 0
    records: int = 0
    last: bytes = b""
    """What lies just before it, by which a file that has been replaced is known."""

    def after(self, line: bytes, records: int = 0) -> "_Place":
        return _Place(self.end + len(line), self.records + records, line if line.strip() else self.last + line)


class _Reading(NamedTuple):
    records: list[Data]
    place: _Place
    rest: bytes
    """From the first line that is no whole record."""


class Save:
    """Reads on from where it left off, so that a fight which is kept open follows what others write."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.torn = False
        """The last record is cut short, as by a crash. It is passed over, and the next one replaces it."""
        self.title: str | None = None
        self._place = _Place()

    def check_it_is_new(self) -> None:
        if os.path.lexists(self.path):
            raise self._error(_THERE_ALREADY)

    def create(self, title: str | None, first: Data) -> None:
        with self._trying("written"):
            _write_a_new_file(self.path, header(FORMAT, title) + _line(1, first))

    def read_on(self) -> list[Data]:
        # Under the lock, so that it never sees a record which a full disk then takes back.
        with self._trying("read"), locked(self.path, to_write=False) as file:
            records, self._place, rest = self._checked(file)
        self.torn = bool(rest)
        return records

    def append(self, record: Data) -> None:
        """Raises `MovedOnError`, and writes nothing, if another has written since this one last read."""
        with self._trying("written"), locked(self.path, to_write=True) as file:
            others, place, _ = self._checked(file)
            if others:
                raise MovedOnError(Fault(MOVED_ON, str(self.path)))
            line_end = b"" if place.last.endswith(b"\n") else b"\n"
            _write_or_take_back(file, place.end, line_end + _line(place.records + 1, record))

    def recover(self) -> tuple[Path | None, int]:
        """Cut it back to its last whole action. Gives where a copy of it was left, and how many lines were lost."""
        with self._trying("written"), locked(self.path, to_write=True) as file:
            _, place, rest = self._read(file)
            if not place.records:
                raise self._error("has no whole action left to go back to")
            if not rest:
                return None, 0
            spares = (Path(f"{self.path}.damaged{number or ''}") for number in count())
            kept = next(spare for spare in spares if not os.path.lexists(spare))
            file.seek(0)
            _write_a_new_file(kept, file.read())
            file.truncate(place.end)
            return kept, len(rest.strip().splitlines())

    def _checked(self, file: IO[bytes]) -> _Reading:
        _, place, rest = reading = self._read(file)
        if rest and not _is_torn(rest, place.records + 1):
            file.seek(0)
            line = len(file.read(place.end).splitlines()) + 1
            remedy = "; `fracas fight recover` keeps all that comes before" if place.records else ""
            raise self._error(f"is damaged here, and is left as it is{remedy}", line)
        if not place.records:
            raise self._error("holds no fight; it was cut off as it was made")
        return reading

    def _read(self, file: IO[bytes]) -> _Reading:
        place, records = self._place, []
        file.seek(place.end - len(place.last))
        if file.read(len(place.last)) != place.last:
            raise self._error("has been replaced or cut back since it was opened; open it again")
        lines = file.read().splitlines(keepends=True)
        if not place.end:
            self._check_header(lines[0] if lines else b"")
            self.title = title_in(lines[0])
            place = place.after(lines.pop(0))
        for line in lines:
            if line.isspace():
                place = place.after(line)
            elif (record := _store(line, place.records + 1)) is not None:
                records.append(record)
                place = place.after(line, records=1)
            else:
                break
        file.seek(place.end)
        return _Reading(records, place, file.read())

    def _check_header(self, line: bytes) -> None:
        if (format := format_in(line)) is None:
            raise self._error("is not a fight; `fracas fight new` makes one")
        if format > FORMAT:
            raise self._error(f"is in format {format}, which needs a newer Fracas; this one reads {FORMAT}")

    def _error(self, problem: str, line: int | None = None) -> InputError:
        return InputError(Fault(problem, str(self.path), line))

    @contextmanager
    def _trying(self, done: str) -> Iterator[None]:
        try:
            yield
        except FileExistsError:
            raise self._error(_THERE_ALREADY) from None
        except OSError as error:
            raise self._error(f"cannot be {done}: {error.strerror}") from None


def _line(number: int, record: Data) -> bytes:
    body = json.dumps(record, separators=(",", ":")).encode()
    return _OPENING % (number, zlib.crc32(body)) + body + b"}\n"


def _store(line: bytes, number: int) -> Data | None:
    """The line's end is outside the checksum, since editors and version control change it."""
    whole = line.rstrip()
    body = whole[len(_OPENING % (number, 0)) : -1]
    if not whole.startswith(_OPENING % (number, zlib.crc32(body))) or not whole.endswith(b"}") or not body:
        return None
    record: Data = json.loads(body)
    return record


def _is_torn(rest: bytes, number: int) -> bool:
    """Whether it is only the start of this record, perhaps with the zeros that a power cut leaves."""
    written, opening = rest.rstrip(b"\0"), _NUMBER % number
    one_line = b"\n" not in written and b"\r" not in written and _NUMBER % (number + 1) not in written
    return one_line and opening.startswith(written[: len(opening)])


def _write_a_new_file(path: Path, data: bytes) -> None:
    """All of it, or else it leaves no file. One that was there is never touched."""
    file = path.open("xb", buffering=0)
    try:
        with file:
            _write_or_take_back(file, 0, data)
    except OSError:
        path.unlink()
        raise


def _write_or_take_back(file: IO[bytes], at: int, data: bytes) -> None:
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
