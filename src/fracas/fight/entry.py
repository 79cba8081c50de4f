"""One whole action, as the log keeps it and as people read it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from fracas.api.answer import Verdict
from fracas.api.markdown import escaped
from fracas.api.messages import for_a_chat, headed
from fracas.api.roll import Throw
from fracas.engine.modifiers import Modifier

_HIT_POINTS = re.compile(r" \(-?[0-9]+ hp\)")
"""As the log gives them for each who joins."""


class Involved(NamedTuple):
    """One who took part in an action or was touched by it, with its side and its hiding as they were then."""

    name: str
    side: str
    hidden: bool
    lethal: int
    nonlethal: int
    """The damage that it took. Below 0, it was healed."""
    fell: bool


@dataclass(frozen=True, kw_only=True)
class Entry:
    kind: str
    """The command: `new`, `do`, `next`, `move`, `damage` and so on."""
    round: int
    title: str
    verdict: Verdict = "yes"
    """After a `no`, nothing has changed and nothing is logged."""
    reasons: tuple[str, ...] = ()
    overruled: bool = False
    amended: bool = False
    maneuver: str | None = None
    actors: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)
    """As they were given."""
    secret: bool = False
    """One of its actors or targets was hidden from the players."""
    involved: tuple[Involved, ...] = ()
    account: tuple[Throw | str, ...] = ()
    afterwards: tuple[str, ...] = ()
    """How each combatant that it changed now stands."""
    gained: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By name, the conditions that each has now and had not before."""
    happened: tuple[str, ...] = ()
    damage: int = 0
    """To the first target."""
    damage_to: Mapping[str, int] = field(default_factory=dict)
    """By name."""
    notes: tuple[str, ...] = ()
    assumptions: tuple[str, ...] = ()
    rulings: Mapping[str, str] = field(default_factory=dict)
    not_applied: Mapping[str, Sequence[str]] = field(default_factory=dict)
    undone: bool = field(default=False, compare=False)
    """It comes from `undo`, and no longer stands."""

    @property
    def rolls(self) -> tuple[Throw, ...]:
        return tuple(each for each in self.account if isinstance(each, Throw))

    def to_json(self) -> dict[str, Any]:
        plain = {name: list(value) if isinstance(value, tuple) else value for name, value in vars(self).items()}
        return plain | {
            "account": [each if isinstance(each, str) else each.to_json() for each in self.account],
            "involved": [each._asdict() for each in self.involved],
            "rolls": [each.to_json() for each in self.rolls],
            "gained": {name: list(conditions) for name, conditions in self.gained.items()},
            "not_applied": {name: list(items) for name, items in self.not_applied.items()},
        }

    def message(self) -> str:
        """A few lines of plain text for a chat. It gives away no enemy's AC or hit points."""
        if self.verdict == "no":
            return for_a_chat([headed(self.title, self.verdict), *self.reasons])
        if self.undone:
            return for_a_chat([f"Undone: {self.title}"])
        title = self.title
        if self.overruled:
            title += " (the GM allows it)"
        if self.amended:
            title += " (amended)"
        told = [_HIT_POINTS.sub("", each) if isinstance(each, str) else _briefly(each) for each in self.account]
        return for_a_chat([title, " ".join(filter(None, told))])


def stored(entry: Entry) -> dict[str, Any]:
    filled = {name: value for name, value in entry.to_json().items() if value and name != "rolls"}
    return filled | {"round": entry.round}


def restored(data: Mapping[str, Any]) -> Entry:
    known = {each.name: data[each.name] for each in fields(Entry) if each.name in data}
    plain: dict[str, Any] = {name: tuple(value) if isinstance(value, list) else value for name, value in known.items()}
    return replace(
        Entry(**plain),
        involved=tuple(Involved(**each) for each in data.get("involved", ())),
        account=tuple(each if isinstance(each, str) else _throw(each) for each in data.get("account", ())),
        gained={name: tuple(conditions) for name, conditions in data.get("gained", {}).items()},
        not_applied={name: tuple(items) for name, items in data.get("not_applied", {}).items()},
    )


def _throw(data: Mapping[str, Any]) -> Throw:
    modifiers = tuple(Modifier(each["value"], each["source"], reason=each.get("reason")) for each in data["modifiers"])
    return Throw(**{**data, "faces": tuple(data["faces"]), "modifiers": modifiers})


def _briefly(throw: Throw) -> str:
    """Damage has a sentence of its own, and hit points are nobody else's business."""
    if "damage" in throw.label or throw.label == "hit points":
        return ""
    return f"{throw.owner}, {throw.label}: {throw.total}{f', {throw.result}' if throw.result else ''}."


def marks(entry: Entry) -> list[str]:
    found = ["overruled by the GM"] if entry.overruled else []
    return [*found, "amended"] if entry.amended else found


def as_markdown(title: str, log: Sequence[Entry]) -> str:
    return "\n".join([f"# {escaped(title)}", *_markdown_lines(log), ""])


def _markdown_lines(log: Sequence[Entry]) -> Iterator[str]:
    for entry, earlier in zip(log, [None, *log], strict=False):
        if earlier is None or entry.round != earlier.round:
            yield from ("", f"## Round {entry.round}" if entry.round else "## Surprise round")
        yield from ("", f"**{escaped(entry.title)}**" + "".join(f" *({mark})*" for mark in marks(entry)), "")
        if entry.overruled:
            yield from (f"- *Although: {escaped(reason)}*" for reason in entry.reasons)
        for each in entry.account:
            line = f"- {escaped(str(each))}"
            yield f"{line} *(typed)*" if isinstance(each, Throw) and each.typed else line
        yield from (f"- *{escaped(line)}*" for line in entry.afterwards)
