"""An earlier Fracas to compare with."""

import compileall
import io
import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

RELEASE = "19f516b"
REPOSITORY = Path(__file__).resolve().parent.parent


@contextmanager
def source_of(checkout_or_revision: str) -> Iterator[Path]:
    """The folder to put on `PYTHONPATH`."""
    with TemporaryDirectory() as folder:
        source = Path(checkout_or_revision, "src").resolve()
        if not source.is_dir():
            command = ["git", "archive", checkout_or_revision, "src"]
            archive = subprocess.run(command, cwd=REPOSITORY, stdout=subprocess.PIPE, check=True).stdout
            with tarfile.open(fileobj=io.BytesIO(archive)) as files:
                files.extractall(folder, filter="data")
            source = Path(folder, "src")
        compileall.compile_dir(source, quiet=1)
        yield source
