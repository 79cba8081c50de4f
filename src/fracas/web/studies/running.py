"""The studies that are under way. Each is stopped as soon as nobody waits for it."""

import secrets
import time
from threading import BoundedSemaphore, Event, Lock, Thread
from typing import Literal

from flask import abort, current_app, request

from fracas.web.studies.worker import Ended, Found, Progress, Work
from fracas.web.studies.workers import Worker

MOST_AT_ONCE, MOST_UNDER_WAY = 4, 24
"""The server keeps a thread for each that may be under way, since a request may be waiting for it."""
PATIENCE, KEPT_FOR = 10.0, 300.0
"""The seconds since it was last asked for, after which a study is stopped, and then forgotten."""
_MOST_KEPT = 100
_GLANCE = 0.25

Stage = Literal["waiting", "running", "finished", "stopped"]


class RunningStudy:
    def __init__(self, work: Work, slots: BoundedSemaphore) -> None:
        self.id, self.progress = secrets.token_urlsafe(8), Progress()
        self.stage: Stage = "waiting"
        self._ended, self._over, self._lock = Ended(), Event(), Lock()
        self._worker: Worker | None = None
        self._asked_at = time.monotonic()
        Thread(target=self._run, args=(work, slots), daemon=True).start()
        Thread(target=self._watch, daemon=True).start()

    @property
    def is_over(self) -> bool:
        return self._over.is_set()

    @property
    def unasked_for(self) -> float:
        return time.monotonic() - self._asked_at

    def found(self) -> Found | None:
        """Until it has finished, the runs so far. It raises the error that it ended with."""
        if self.stage != "finished":
            return self.progress.so_far
        if self._ended.error:
            raise self._ended.error
        return self._ended.found or abort(500)

    def wait(self, seconds: float) -> bool:
        """Says whether it is over."""
        self._asked_at = time.monotonic()
        return self._over.wait(seconds)

    def stop(self) -> None:
        with self._lock:
            if not self.is_over:
                self.stage = "stopped"
                self._over.set()
                if self._worker:
                    self._worker.kill()

    def _watch(self) -> None:
        while not self._over.wait(_GLANCE):
            if self.unasked_for > PATIENCE:
                self.stop()

    def _run(self, work: Work, slots: BoundedSemaphore) -> None:
        while not slots.acquire(timeout=_GLANCE):
            if self.is_over:
                return
        try:
            with self._lock:
                if self.is_over:
                    return
                self._worker, self.stage = Worker.hire(), "running"
            self._ended = self._worker.carry_out(work, self._note)
        finally:
            self._finish()
            slots.release()

    def _note(self, progress: Progress) -> None:
        if not self.is_over:
            self.progress = progress

    def _finish(self) -> None:
        with self._lock:
            if self._worker:
                self._worker.release(reusable=not self.is_over and any(self._ended))
            if not self.is_over:
                self.stage = "finished"
                self._over.set()


class Studies:
    def __init__(self) -> None:
        self._known: dict[str, RunningStudy] = {}
        self._slots, self._lock = BoundedSemaphore(MOST_AT_ONCE), Lock()

    def start(self, work: Work) -> RunningStudy:
        with self._lock:
            under_way = [each for each in self._known.values() if not each.is_over]
            if len(under_way) >= MOST_UNDER_WAY:
                abort(503, f"{len(under_way)} studies are under way already. Stop one, or ask again later.")
            kept = [each for each in self._known.values() if each.is_over and each.unasked_for < KEPT_FOR]
            study = RunningStudy(work, self._slots)
            self._known = {each.id: each for each in (*kept[-_MOST_KEPT:], *under_way, study)}
        return study

    def __getitem__(self, id: str) -> RunningStudy:
        return self._known.get(id) or abort(404, "That study is over and forgotten. Ask for it again.")

    def answer(self, work: Work) -> Found:
        """For a request that waits to the end, unless its sender hangs up."""
        study, has_hung_up = self.start(work), request.environ.get("waitress.client_disconnected", lambda: False)
        while not study.wait(_GLANCE):
            if has_hung_up():
                study.stop()
        found = study.found() if study.stage == "finished" else None
        return found or abort(503, "The study was stopped.")


def studies() -> Studies:
    served: Studies = current_app.extensions["studies"]
    return served
