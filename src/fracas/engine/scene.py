"""The state that a maneuver starts from and ends in. All of it is immutable and hashable."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, NamedTuple, Protocol, TypeVar

from fracas.engine.wording import Wordings

if TYPE_CHECKING:
    from fracas.reading.forms.fields import Form

SUCCESS = "success"
DOWN = frozenset({"unconscious", "dead"})


class Harm(NamedTuple):
    """An amount of damage. The nonlethal part is what some games call temporary."""

    lethal: int = 0
    nonlethal: int = 0

    def plus(self, more: "Harm") -> "Harm":
        return Harm(self.lethal + more.lethal, self.nonlethal + more.nonlethal)


class Sheet(Protocol):
    """What the engine needs of any game's sheet."""

    @property
    def name(self) -> str: ...

    @property
    def form(self) -> "Form":
        """Its fields, as they were written."""

    @property
    def hp(self) -> int | None: ...

    @property
    def harm(self) -> Harm:
        """The damage that the sheet says has been taken already."""

    @property
    def conditions(self) -> frozenset[str]: ...

    @property
    def not_applied(self) -> Sequence[str]:
        """Feats and abilities on the sheet that no rule takes into account."""

    @property
    def assumed(self) -> Mapping[str, str]:
        """For each figure that the sheet left out, the rest of a sentence that starts with its owner's name."""

    @property
    def resources(self) -> Mapping[str, int]:
        """What it has to spend, such as action points, each by the name of its field."""

    @property
    def resource_limits(self) -> Mapping[str, range]:
        """The least and the most that there can be of each."""

    @property
    def wordings(self) -> Wordings:
        """How its game says each condition."""

    def health(self, harm: Harm, /) -> frozenset[str]:
        """The conditions that this much damage brings, such as `staggered` or `dead`. More never brings none."""


class Deadline(NamedTuple):
    """The moment in a fight at which something ends."""

    round: int
    turn: str | None
    """Whose. With none, or if that one has left, it is the end of the round."""
    at_its_end: bool


class Duration(NamedTuple):
    """How much longer a condition lasts."""

    condition: str
    left: int
    unit: str = "rounds"
    """Or `turns` for the ends of so many, or `whole rounds`, or `blows`."""
    ends: Deadline | None = None
    """A fight works this out."""
    to: str = ""
    """If it times just one of the condition's modifiers, the number that this is added to."""


class Tie(NamedTuple):
    """Whom a condition was gained against, with which weapon, and how much of it there is."""

    condition: str
    foe: str | None = None
    weapon: str = ""
    amount: int = 0
    to: str = ""
    """The number that the amount is added to, if it is a modifier."""


class Shove(NamedTuple):
    """A move that a rule makes. A fight on a grid carries it out."""

    name: str
    distance: int
    way: tuple[str, str] | int
    """As from one combatant to another, where they stood; or a point of the compass, clockwise from north at 0."""
    weapon: bool = False
    """It is the weapon that it has just lost that moves."""


S_co = TypeVar("S_co", bound=Sheet, covariant=True)


class Combatant(NamedTuple, Generic[S_co]):
    name: str
    sheet: S_co
    conditions: frozenset[str]
    health: frozenset[str]
    harm: Harm
    """Taken before this action. During an action the table keeps the count, and rules see only `health`."""
    reactions: int = 0
    """How many it has used this round."""
    durations: frozenset[Duration] = frozenset()
    ties: frozenset[Tie] = frozenset()
    spent: frozenset[tuple[str, int]] = frozenset()
    """How much of each of its sheet's resources is gone."""
    flanked_by: frozenset[str] = frozenset()
    on_the_grid: bool = False
    """A grid supplies these two for each action, and they are never kept."""

    def left(self, resource: str, after_spending: int = 0) -> int:
        left = self.sheet.resources[resource] - dict(self.spent).get(resource, 0)
        if (limits := self.sheet.resource_limits.get(resource)) is None:
            return left - after_spending
        return _within(limits, _within(limits, left) - after_spending)

    @property
    def state(self) -> frozenset[str]:
        """Every condition, from damage or otherwise. The dead are not unconscious as well."""
        return self.conditions - {"unconscious"} if "dead" in self.conditions else self.conditions | self.health

    def tie_of(self, condition: str) -> Tie | None:
        return next(iter(self.ties_of(condition)), None)

    def ties_of(self, condition: str) -> list[Tie]:
        """Not the modifiers that go by its name."""
        if not self.ties:
            return []
        return sorted([tie for tie in self.ties if tie.condition == condition and not tie.to], key=str)

    def duration_of(self, condition: str, to: str = "") -> Duration | None:
        return next((each for each in self.durations if each.condition == condition and each.to == to), None)

    def has(self, *conditions: str) -> bool:
        """Whether it has any of these."""
        return not (self.conditions.isdisjoint(conditions) and self.health.isdisjoint(conditions))


def _within(limits: range, number: int) -> int:
    return min(max(number, limits.start), limits.stop - 1)


@dataclass(frozen=True, slots=True)
class Scene:
    """Everyone in an action, and the events of that action which are no one's condition."""

    combatants: tuple[Combatant[Sheet], ...]
    events: frozenset[str] = frozenset()
    shoves: tuple[Shove, ...] = ()

    def __getitem__(self, name: str) -> Combatant[Sheet]:
        for combatant in self.combatants:
            if combatant.name == name:
                return combatant
        raise KeyError(name)

    def updating(self, changed: Combatant[Sheet]) -> "Scene":
        combatants = tuple([changed if old.name == changed.name else old for old in self.combatants])
        return Scene(combatants, self.events, self.shoves)

    def gaining(self, name: str, *conditions: str) -> "Scene":
        before = self[name]
        if before.conditions.issuperset(conditions):
            return self
        return self.updating(before._replace(conditions=before.conditions.union(conditions)))

    def gaining_for(self, name: str, duration: Duration) -> "Scene":
        gained = self.gaining_for_good(name, duration.condition)[name]
        return self.updating(gained._replace(durations=gained.durations | {duration}))

    def gaining_for_good(self, name: str, condition: str) -> "Scene":
        gained = self.gaining(name, condition)[name]
        others = frozenset(each for each in gained.durations if each.condition != condition or each.to)
        return self.updating(gained._replace(durations=others))

    def losing(self, name: str, *conditions: str) -> "Scene":
        before = self[name]
        if before.conditions.isdisjoint(conditions):
            return self
        durations = frozenset(each for each in before.durations if each.condition not in conditions)
        ties = frozenset(each for each in before.ties if each.condition not in conditions)
        left = before.conditions.difference(conditions)
        return self.updating(before._replace(conditions=left, durations=durations, ties=ties))

    def tying(self, name: str, tie: Tie, *, beside: bool = False) -> "Scene":
        """Gain a condition, and remember what it is about. `beside` keeps its ties to other foes and weapons."""
        gained = self.gaining(name, tie.condition)[name]
        replaced = [each for each in gained.ties_of(tie.condition) if not beside or each[:3] == tie[:3]]
        return self.updating(gained._replace(ties=gained.ties.difference(replaced) | {tie}))

    def untying(self, name: str, condition: str, foe: str) -> "Scene":
        """Lose a condition against one foe. It stays while it is tied to any other."""
        before = self[name]
        ended = [tie for tie in before.ties_of(condition) if tie.foe in (foe, None)]
        if len(ended) == len(before.ties_of(condition)):
            return self.losing(name, condition)
        return self.updating(before._replace(ties=before.ties.difference(ended)))

    def spending(self, name: str, resource: str, amount: int) -> "Scene":
        if not amount:
            return self
        spent = dict(self[name].spent)
        spent[resource] = self[name].sheet.resources[resource] - self[name].left(resource, after_spending=amount)
        return self.updating(self[name]._replace(spent=frozenset(each for each in spent.items() if each[1])))

    def with_its_reactions_back(self, name: str) -> "Scene":
        return self.updating(self[name]._replace(reactions=0)) if self[name].reactions else self

    def dropped(self, before: Combatant[Sheet]) -> bool:
        """Whether it has fallen since then. One who was down already drops again only by dying."""
        now = self[before.name]
        return now is not before and not DOWN.isdisjoint(
            (now.health | now.conditions) - before.health - before.conditions
        )

    def noting(self, event: str) -> "Scene":
        return self if event in self.events else Scene(self.combatants, self.events | {event}, self.shoves)

    def carries_out(self, shove: Shove) -> bool:
        """Whether a grid will. It then tells how far the move really went, so the rule does not."""
        concerned = (shove.name, *shove.way) if isinstance(shove.way, tuple) else (shove.name,)
        return all(self[name].on_the_grid for name in concerned)

    def shoving(self, *shoves: Shove) -> "Scene":
        return Scene(self.combatants, self.events, self.shoves + shoves)
