"""What a player is told of an action that is done, refused or under way."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from fracas.api.answer import Verdict
from fracas.api.messages import for_a_chat
from fracas.api.roll import Throw
from fracas.engine.rolling.sources import Question
from fracas.fight.actions.maneuvers import actors_in
from fracas.fight.actions.pending import Pending, progress_of, question_json
from fracas.fight.entry import Entry
from fracas.fight.players.events import attempted, told
from fracas.fight.players.questions import as_put_to, roll_called
from fracas.fight.players.viewpoint import Viewpoint
from fracas.fight.state import State
from fracas.reading import names

_RESULTS = ("hit", "miss", "threat", "critical", "fumble", "passed", "saved", "failed")


@dataclass(frozen=True)
class SeatReply:
    """All of it may be shown to the seat's player, except `pending` and `entry`."""

    verdict: Verdict = "yes"
    """After `no` or `gm`, nothing has been done."""
    reasons: tuple[str, ...] = ()
    account: tuple[str, ...] = ()
    """The seat's own dice, and what anyone could see."""
    question: Question | None = None
    """What the action waits for, if that is this seat's to answer."""
    pending: Pending | None = field(default=None, repr=False, compare=False)
    """Keep it until its question is answered."""
    entry: Entry | None = field(default=None, repr=False, compare=False)
    """The GM's record, once the action is done. If a secret bars it, this has the reasons."""

    @property
    def waiting(self) -> bool:
        """The action has stopped at a question, which may be another's."""
        return self.pending is not None

    def message(self) -> str:
        """A few lines of plain text for a chat."""
        heading = {"yes": "", "no": "Not allowed.", "gm": "It needs the GM's yes."}[self.verdict]
        asked = self.question.text if self.question else "Waiting for another's answer." * self.waiting
        return for_a_chat([heading, *self.reasons, *self.account, asked]) or "Done."

    def to_json(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "reasons": list(self.reasons),
            "account": list(self.account),
            "question": self.question and question_json(self.question),
            "waiting": self.waiting,
        }


def reply_to(viewpoint: Viewpoint, result: Entry | Pending, state: State) -> SeatReply:
    dice = _own_dice(result.account, state, viewpoint)
    if isinstance(result, Pending):
        account = (*_under_way(progress_of(result).command, state, viewpoint), *dice)
        return SeatReply(account=account, question=as_put_to(viewpoint, result, state), pending=result)
    if result.verdict == "no":
        return SeatReply("no")
    event = told(result, state, viewpoint)
    account = (f"Undone: {event}",) * bool(event) if result.undone else (*dice, *filter(None, [event]))
    return SeatReply(account=account, entry=result)


def _own_dice(account: Sequence[Throw | str], state: State, viewpoint: Viewpoint) -> Iterator[str]:
    """Faces and not totals, since what is added may hang on what the foe is."""
    for throw in (each for each in account if isinstance(each, Throw) and each.owner in viewpoint.own):
        label = roll_called(throw.owner, throw.label, throw.purpose, state, viewpoint)
        if label and (throw.faces or throw.called):
            shown = throw.called or ", ".join(map(str, throw.faces))
            grades = filter((throw.remark or "").startswith, state.game.seat_rules().grades)
            result = throw.result if throw.result in _RESULTS else next(grades, None)
            yield f"{throw.owner}, {label}: {throw.dice} [{shown}]{f': {result}' if result else ''}"


def _under_way(command: Mapping[str, Any], state: State, viewpoint: Viewpoint) -> Iterator[str]:
    known, order = state.rulebook.maneuvers, command.get("order")
    if not order or not (id := names.find(order["maneuver"], known)):
        return
    actors, targets = (
        [name for name in each if viewpoint.sees(state.members[name])]
        for each in (actors_in(state, order["actor"]), state.named(order["targets"]))
    )
    if actors:
        yield attempted(known[id], actors, targets, order["options"])
