import gc
from typing import NamedTuple

import pytest
from hypothesis import settings

from fracas.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    # Thousands of collected tests, and the games' tables, would be searched for garbage again and again.
    gc.freeze()
    gc.set_threshold(50_000)


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Run the command in this process, with an empty folder for its campaign."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(list(map(str, arguments)))
        return Ran(ended.value.code, *capsys.readouterr())

    return run
