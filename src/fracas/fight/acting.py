"""A maneuver in a fight: the turn that it must fit in, and what the grid adds to it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from fracas.api.answer import Hearing, judge
from fracas.api.creature import Creature, as_it_stands
from fracas.api.repertoire import Permission, with_another_weapon
from fracas.api.request import Request
from fracas.engine.attempt import Attempt
from fracas.engine.footwork import Clock, Onlookers
from fracas.engine.maneuver import Maneuver, Objection
from fracas.engine.settings import Settings
from fracas.engine.table import Choice
from fracas.engine.turns import Turns
from fracas.errors import Fault, InputError
from fracas.fight import moving
from fracas.fight.grid import Space
from fracas.fight.moving import RefusedError
from fracas.fight.sitting import Sitting
from fracas.fight.state import Member, State
from fracas.reading import names
from fracas.reading.squares import Square, written


@dataclass(frozen=True)
class Order:
    """What was asked for, as it was typed. A save keeps it, so that it can be amended."""

    maneuver: str
    actor: str
    targets: Sequence[str] = ()
    options: Mapping[str, str] = field(default_factory=dict)
    mod: int = 0
    rulings: Mapping[str, str] = field(default_factory=dict)
    force: bool = False


@dataclass(frozen=True)
class Deed:
    """One combatant's part in an action."""

    hearing: Hearing
    happened: Sequence[str]
    damage_to: Mapping[str, int]
    """By name."""


def act(sitting: Sitting, order: Order) -> list[Deed]:
    """Each of a band acts in turn. They share out the targets who still stand, or on a grid take the nearest."""
    state = sitting.state
    actors, targets = actors_in(state, order.actor), state.named(order.targets)
    if len(actors) == 1:
        return [Action(sitting, order, actors[0], targets).play()]
    all_down_already = not _standing(state, targets)
    deeds, refusals = [], list[str]()
    for number, actor in enumerate(name for name in actors if not state.members[name].down):
        left = targets if all_down_already else _standing(state, targets)
        if targets and not left:
            break
        try:
            with sitting.table.during(actor):
                deeds.append(Action(sitting, order, actor, _share(sitting, actor, left, number)).play())
        except RefusedError as refusal:
            refusals += refusal.reasons
            sitting.tell(f"{actor} does not. {' '.join(refusal.reasons)}")
    if not deeds:
        raise RefusedError(*dict.fromkeys(refusals or [f"None of {names.listed(actors)} is standing."]))
    return deeds


def actors_in(state: State, actor: str) -> list[str]:
    """Commas part several, but a name may have one of its own, as `Bear, Brown` does."""
    known = [word for each in state.members.values() for word in (each.name, each.band)]
    parts, wanted = actor.split(","), []
    while parts:
        longest = next((count for count in range(len(parts), 1, -1) if names.find(",".join(parts[:count]), known)), 1)
        wanted.append(",".join(parts[:longest]).strip())
        del parts[:longest]
    return state.named(wanted)


def permissions(sitting: Sitting, actor: str, targets: Sequence[str]) -> list[Permission]:
    """One that needs a target, where none is named, is judged on the actor alone."""
    weapons, found = sitting.state.members[actor].creature.weapons, []
    for maneuver in sitting.rulebook.maneuvers.values():
        judge_with = partial(_permission, sitting, maneuver, actor, targets)
        found.append(with_another_weapon(judge_with({}), maneuver, weapons, judge_with))
    return found


def _permission(
    sitting: Sitting, maneuver: Maneuver[Any], actor: str, targets: Sequence[str], options: Mapping[str, str]
) -> Permission:
    if len(targets) in maneuver.targets:
        hearing = Action(sitting, Order(maneuver.id, actor, options=options), actor, targets).hearing
        return Permission(maneuver.id, maneuver.name, hearing.verdict, hearing.reasons, ())
    alone = sitting.attempt(actor, [], Settings.read("option", options, maneuver.options))
    untimely = partial(out_of_time, sitting.turns, sitting.state.clock(actor))
    return Permission(maneuver.id, maneuver.name, *judge(maneuver, alone, untimely), ())


def out_of_time(turns: Turns[Any], clock: Clock, maneuver: Maneuver[Any], attempt: Attempt[Any]) -> Iterator[Objection]:
    if reason := turns.why_no_time(attempt, maneuver, clock):
        yield Objection(reason, situational=True)


def _standing(state: State, who: Sequence[str]) -> list[str]:
    return [name for name in who if not state.members[name].down]


def _share(sitting: Sitting, actor: str, targets: list[str], number: int) -> list[str]:
    members = sitting.state.members
    if targets and all(members[name].square for name in (actor, *targets)):
        return [min(targets, key=lambda name: sitting.grid.between(members[actor], members[name]))]
    return [targets[number % len(targets)]] if targets else []


def _allies_against(sitting: Sitting, helper: Member, foe: Member) -> list[str]:
    """Those who threaten the foe come first, and of those the next to act."""
    everyone = list(sitting.state.members.values())
    place = everyone.index(helper)
    allies = [each for each in everyone[place + 1 :] + everyone[:place] if each.side == helper.side and not each.down]
    engaged = [each.name for each in moving.threatening(sitting, foe)]
    return sorted((each.name for each in allies if each is not foe), key=lambda name: name not in engaged)


class Action:
    def __init__(self, sitting: Sitting, order: Order, actor: str, targets: Sequence[str]) -> None:
        self._sitting, self._state, self._order = sitting, sitting.state, order
        self._actor, self._named = actor, [name for name in targets if name != actor]
        self._supplied: dict[str, object] = dict(sitting.turns.supplied(self._state.clock(actor)))
        if actor in targets:
            if not names.find(order.maneuver, ["effect"]):
                raise InputError(Fault(f"{actor} cannot be its own target"))
            self._supplied["itself"] = True
        self._provoked: list[str] = []
        self._path: list[Square] = []
        self._allies: list[str] | None = None
        """Those whom it might help, where it needs one and none was named."""
        self.hearing = self._heard(order.force)
        if self.hearing.maneuver.helps_an_ally and len(self._named) == 1:
            self._allies = _allies_against(sitting, self._member, self._state.members[self._named[0]])
            self._named += self._allies[:1]
            self.hearing = self._heard(order.force)
        if self._member.square:
            self._consult_the_grid()

    @property
    def _member(self) -> Member:
        return self._state.members[self._actor]

    def play(self) -> Deed:
        if self.hearing.refused:
            raise RefusedError(*self.hearing.reasons)
        if self._allies and len(self._allies) > 1:
            self._named[1] = self._sitting.table.choose(
                Choice(self._actor, "the ally", (*self._allies,), self._named[1])
            )
            self._take_bearings()
        sitting, hearing, before = self._sitting, self.hearing, self._member
        sitting.overruled += hearing.reasons if hearing.overruled else []
        taken = sitting.turns.time_taken(hearing.attempt, hearing.maneuver, self._state.clock(self._actor))
        self._state.change(self._actor, used=before.used + taken)
        if self._provoked or self._path:
            if not self._gets_there(before):
                sitting.tell(f"{self._actor}'s attempt is spoiled.")
                return Deed(hearing, (), {})
            hearing = self._heard_again()
        scene = hearing.plan(sitting.table, hearing.attempt.scene)
        damage = {name: sum(harm) for name, harm in sitting.dealt.items()}
        sitting.keep(scene)
        return Deed(hearing, hearing.events(scene), damage)

    def _heard_again(self) -> Hearing:
        """With everyone as they now stand. The verdict is the one that was given before the actor set out."""
        first, again = self.hearing, self._heard(force=True)
        again.verdict, again.reasons, again.overruled = first.verdict, first.reasons, first.overruled
        return again

    def _gets_there(self, before: Member) -> bool:
        options = self.hearing.attempt.options.only(
            [each for each in self.hearing.maneuver.options if each.name == "opportunity"]
        )
        for foe in self._provoked:
            if not moving.halted(before, self._member):
                moving.give_an_opening(self._sitting, self._actor, foe, options)
        arrived = moving.walk(self._sitting, self._actor, self._path, ignoring=self._named, options=options)
        return arrived and not moving.halted(before, self._member)

    def _consult_the_grid(self) -> None:
        sitting, footwork = self._sitting, self._sitting.grid.footwork
        self._take_bearings()
        # How far off the target is may make the attack a throw, so the bearings come first.
        attempt, maneuver = self.hearing.attempt.quietly(), self.hearing.maneuver
        foes = [each.name for each in moving.threatening(sitting, self._member) if each.name not in self._named]
        match footwork.onlookers(attempt, maneuver):
            case Onlookers.NAMED if foes:
                room = maneuver.targets[-1] - len(self._named)
                self._named, self._provoked = [*self._named, *foes[:room]], foes[room:]
                self._take_bearings()
            case Onlookers.PROVOKED:
                self._provoked = foes

    def _take_bearings(self) -> None:
        sitting, footwork, maneuver = self._sitting, self._sitting.grid.footwork, self.hearing.maneuver
        targets = [self._state.members[name] for name in self._named]
        if targets and all(each.square for each in targets):
            if (near := footwork.closes_to(self.hearing.attempt.quietly(), maneuver)) is not None:
                self._path = moving.approach(sitting, self._member, targets[0], near)
            bearings = [moving.bearing(sitting, self._member, each, self._path) for each in targets]
            self._supplied |= footwork.supplied(maneuver, bearings)
        self.hearing = self._heard(self._order.force)

    def _heard(self, force: bool) -> Hearing:
        state, order = self._state, self._order
        actor = self._member._replace(square=self._path[-1]) if self._path else self._member
        creatures = [self._on_the_grid(each) for each in (actor, *(state.members[name] for name in self._named))]
        request = Request.of(creatures, order.options, {**state.rulings, **order.rulings}, state.packs)
        request.supply(order.maneuver, self._supplied)
        return Hearing(request, order.maneuver, order.mod, force, self._objections)

    def _on_the_grid(self, member: Member) -> Creature:
        return as_it_stands(member.model, moving.as_placed(self._sitting, member))

    def _objections(self, maneuver: Maneuver[Any], attempt: Attempt[Any]) -> Iterator[Objection]:
        sitting, member = self._sitting, self._member
        yield from out_of_time(sitting.turns, self._state.clock(self._actor), maneuver, attempt)
        if self._allies == []:
            yield Objection(f"{member.name} has no ally standing.", situational=True)
        yield from moving.obstacles(sitting, member, self._path, rushing=True)
        if maneuver.id == "pick-up" and member.square and member.weapon_at:
            away = max(map(abs, sitting.grid.space(member).gaps(Space(*member.weapon_at, 1))))
            if away > 1:
                yield Objection(f"{member.name}'s weapon lies at {written(member.weapon_at)}.", situational=True)
