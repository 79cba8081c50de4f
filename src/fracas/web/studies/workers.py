"""The worker processes, as the server sees them.

A process pool would not do: it cannot end a task that has begun, nor hear from one before it is over.
"""

import atexit
import os
import pickle
import subprocess
import sys
from collections import deque
from contextlib import suppress

from fracas.web.studies.worker import Ended, Report, Work, send

# -P keeps the campaign's folder off the path of modules.
_COMMAND = (sys.executable, "-P", "-c", "from fracas.web.studies.worker import serve; serve()")
_MOST_IDLE = 2

_idle = deque["Worker"]()
"""They hold nothing of any campaign. To start one takes longer than most studies do."""


class Worker:
    def __init__(self) -> None:
        one_core = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
        self._process = subprocess.Popen(
            _COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=one_core, start_new_session=True
        )

    @classmethod
    def hire(cls) -> "Worker":
        while True:
            try:
                worker = _idle.pop()
            except IndexError:
                return cls()
            if worker._process.poll() is None:
                return worker
            worker._close()

    def carry_out(self, work: Work, report: Report) -> Ended:
        """It waits for the end, which is empty if the process dies first."""
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        try:
            send(work, self._process.stdin)
            while not isinstance(message := pickle.load(self._process.stdout), Ended):
                report(message)
        except (EOFError, OSError, pickle.UnpicklingError):
            return Ended()
        return message

    def kill(self) -> None:
        self._process.kill()

    def release(self, *, reusable: bool) -> None:
        """One that is not is replaced, so that the next study need not wait."""
        if reusable and len(_idle) < _MOST_IDLE:
            _idle.append(self)
            return
        self._close()
        if not _idle:
            _idle.append(Worker())

    def _close(self) -> None:
        with suppress(OSError), self._process:
            self.kill()


@atexit.register
def _dismiss_the_idle() -> None:
    while _idle:
        _idle.pop()._close()
