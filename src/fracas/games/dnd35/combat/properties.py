"""What a weapon's properties, and the target's fortification, do to one strike."""

from dataclasses import replace
from typing import NamedTuple

from fracas.dice import D100, Dice
from fracas.engine.maneuver import Plan
from fracas.engine.modifiers import stacked
from fracas.engine.table import Roll, Table
from fracas.engine.traits.trait import On, Trigger
from fracas.engine.traits.triggers import PlannedTrigger
from fracas.games.dnd35.combat.damage import Damage, damage_of_kind
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.traits.figures import FORTIFICATION
from fracas.games.dnd35.traits.gear.parts import Burst, ExtraDice, Harmless, OnACritical, parts_of


class CriticalEffects(NamedTuple):
    """What a weapon does on a critical hit, besides multiplying its damage."""

    bursts: tuple[Damage, ...] = ()
    plans: tuple[Plan, ...] = ()
    on_a_natural_20: tuple[Plan, ...] = ()


def with_properties(damage: Damage, attacker: Fighter, swing: Swing, target: Fighter) -> Damage:
    weapon = swing.weapon
    if not weapon.dice:
        return damage
    for trait, harmless in parts_of(weapon, Harmless):
        if reason := harmless.why(attacker.view(trait, target, swing)):
            return replace(damage, immunity=reason, energy=())
    if weapon.has("no-extras"):
        return damage
    added = tuple(
        (extra.dice, trait.name)
        for trait, extra in parts_of(weapon, ExtraDice)
        if not (extra.nonlethal_only and damage.lethal) and attacker.view(trait, target, swing).holds(extra.when)
    )
    return replace(damage, added_dice=added) if added else damage


def critical_effects(attacker: Fighter, swing: Swing, target: Fighter) -> CriticalEffects:
    weapon = swing.weapon
    if not weapon.properties or not weapon.dice or weapon.has("no-extras"):
        return CriticalEffects()
    bursts = tuple(
        damage_of_kind(
            attacker.name,
            target,
            Dice.of(weapon.multiplier - 1, burst.sides),
            frozenset({burst.energy}),
            label=f"{burst.energy} burst",
        )
        for _, burst in parts_of(weapon, Burst)
    )
    plans: dict[bool, list[Plan]] = {False: [], True: []}
    for trait, effect in parts_of(weapon, OnACritical):
        if (view := attacker.view(trait, target, swing)).holds(effect.when):
            plans[effect.natural_20].append(PlannedTrigger(Trigger(On.HIT, effect.plan), view))
    return CriticalEffects(bursts, tuple(plans[False]), tuple(plans[True]))


def fortification(target: Fighter) -> int:
    """In percent."""
    if not target.traits.bonuses_to((FORTIFICATION,)):
        return 0
    return max((each.value for each in stacked(target.bonuses(FORTIFICATION))), default=0)


def is_fortified(table: Table, target: Fighter, chance: int) -> bool:
    """Whether a critical hit or a sneak attack deals only normal damage."""
    roll = Roll(target.name, f"{chance}% fortification", D100, needs=chance, under=True)
    holds = chance >= 100 or table.roll(roll, lambda face: "passed" if face <= chance else "failed") == "passed"
    if holds:
        table.tell(f"{target.name}'s fortification turns it into a normal hit.")
    return holds
