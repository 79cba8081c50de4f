"""An action that waits for someone's answer, for a bot or a web page that cannot block on a prompt."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from fracas.api.roll import Throw
from fracas.engine.rolling.sources import Question
from fracas.errors import Fault, InputError


@dataclass(frozen=True)
class PendingState:
    """All that is needed to run a command again as far as it had got."""

    command: Mapping[str, Any]
    version: int
    mark: int
    seed: int
    answers: tuple[str, ...] = ()
    choices_only: bool = False
    dice: str | None = None
    """Those that were given beforehand."""
    rolled_by: tuple[str, ...] = ()
    """Those who are asked for their own dice, though it stops for no others."""

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "PendingState":
        try:
            answers, choices_only = tuple(map(str, data["answers"])), bool(data.get("choices_only"))
            version, mark, seed = (int(data[name]) for name in ("version", "mark", "seed"))
            dice = None if data.get("dice") is None else str(data["dice"])
            rolled_by = tuple(map(str, data.get("rolled_by", ())))
            return cls(dict(data["command"]), version, mark, seed, answers, choices_only, dice, rolled_by)
        except (KeyError, TypeError, ValueError):
            raise InputError(Fault("this is not what Pending.to_json gave", field="pending")) from None


@dataclass(frozen=True)
class Pending:
    """Nothing is saved until the last question is answered."""

    question: Question
    """Its `owner` is who must answer."""
    account: tuple[Throw | str, ...]
    """What has happened so far."""
    _progress: PendingState

    def to_json(self) -> dict[str, Any]:
        """Keep it, and give it to `asking.resume`. It foretells the dice: show players what a `Seat` makes of it."""
        return vars(self._progress) | {
            "answers": list(self._progress.answers),
            "rolled_by": list(self._progress.rolled_by),
            "question": question_json(self.question),
            "account": [each if isinstance(each, str) else each.to_json() for each in self.account],
        }


def question_json(question: Question) -> dict[str, Any]:
    asked = {name: getattr(question, name) for name in ("owner", "label", "text", "dice", "default")}
    return asked | {"answers": list(question.answers)}


def progress_of(pending: Pending | Mapping[str, Any]) -> PendingState:
    return pending._progress if isinstance(pending, Pending) else PendingState.from_json(pending)


class UnansweredError(Exception):
    """Stops a rule at the first question that has no answer yet."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.text)
        self.question = question
        self.account: tuple[Throw | str, ...] = ()
