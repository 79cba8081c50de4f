"""The campaign folder. Every file that the server reads or writes is named through here."""

import os
import re
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path, PureWindowsPath

from fracas import Fault, InputError
from fracas.api.saving import write_whole
from fracas.reading.text.files import read_file

_MOST_FILES = 500
_LONGEST_NAME = 60
_DEVICES = re.compile("con|prn|aux|nul|(com|lpt)[0-9]")


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()

    def inside(self, name: str) -> Path:
        """Links are followed first, so one that leads out of the folder is refused too."""
        if not PureWindowsPath(name).anchor and "\0" not in name:
            path = Path(os.path.realpath(self.path / name))
            if path.is_relative_to(self.path):
                return path
        raise InputError(Fault("is outside the campaign folder", name))

    def holds(self, name: str) -> bool:
        try:
            return self.inside(name).is_file()
        except (InputError, OSError):
            return False

    def files(self, *subfolders: str) -> list[str]:
        """Those at the top, and then those in these."""
        found = (name for within in ("", *subfolders) for name in sorted(self._listing(within)))
        return list(islice(filter(self.holds, found), _MOST_FILES))

    def _listing(self, within: str) -> Iterator[str]:
        for path in (self.path / within).glob("[!.]*"):
            yield path.relative_to(self.path).as_posix()

    def read(self, name: str) -> str:
        return read_file(self.inside(name))

    def write(self, name: str, text: str) -> None:
        """Whole or not at all."""
        self._write(name, text + "\n")

    def remove(self, name: str) -> None:
        try:
            self.inside(name).unlink(missing_ok=True)
        except OSError as error:
            raise InputError(Fault(f"cannot be removed: {error.strerror}", name)) from None

    def add(self, title: str, suffix: str, within: str, content: bytes) -> str:
        """Gives its name. No file is written over, and the same is not kept twice."""
        name = self._unused(title, suffix, within, lambda taken: self.inside(taken).read_bytes() == content)
        if not self.holds(name):
            self._write(name, content)
        return name

    def _write(self, name: str, content: str | bytes) -> None:
        path = self.inside(name)
        try:
            path.parent.mkdir(exist_ok=True)
            write_whole(path, content)
        except OSError as error:
            raise InputError(Fault(f"cannot be written: {error.strerror}", name)) from None

    def unused(self, title: str, suffix: str, within: str = "", unless_it_has: str | None = None) -> str:
        """A name for a new file, which any system can hold; or that of one which has this very text."""
        return self._unused(title, suffix, within, lambda taken: self._has(taken, unless_it_has))

    def _unused(self, title: str, suffix: str, within: str, will_do: Callable[[str], bool]) -> str:
        stem = re.sub(r"[\W_]+", "-", re.sub("['\u2019]", "", title.lower()))[:_LONGEST_NAME].strip("-") or "untitled"
        numbered = (stem if number == 1 else f"{stem}-{number}" for number in count(1 + bool(_DEVICES.fullmatch(stem))))
        candidates = (Path(within, each + suffix).as_posix() for each in numbered)
        return next(
            name for name in candidates if not os.path.lexists(self.path / name) or (self.holds(name) and will_do(name))
        )

    def _has(self, name: str, text: str | None) -> bool:
        try:
            return text is not None and self.read(name).strip() == text.strip()
        except InputError:
            return False
