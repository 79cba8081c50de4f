"""How a weapon is used in one attack, and the target number of that attack."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from fracas.dice import Dice
from fracas.engine.attempt import Attempt
from fracas.engine.game.bindings import AttackOrder
from fracas.engine.maneuver import Objection
from fracas.engine.modifiers import Modifier, without
from fracas.engine.scene import Scene
from fracas.engine.settings import NO_SETTINGS, Settings
from fracas.engine.table import TO_HIT
from fracas.engine.traits.flags import Is
from fracas.engine.wording import wording_of
from fracas.games.uesrpg import options
from fracas.games.uesrpg.combat.d100 import Test, best, prepared
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.skill_tests import in_style
from fracas.games.uesrpg.combat.target_numbers import TargetNumber, in_its_state, specialized, with_style
from fracas.games.uesrpg.gear import Weapon
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.traits.book import ATTACK, ATTACKS_AGAINST
from fracas.games.uesrpg.traits.flags import Ends, Hindrance

DONE_WITHOUT = "it does not count in this attack"
_DECLARED = {
    options.ALL_OUT: Modifier(20, "All Out Attack"),
    options.PRECISION: Modifier(-20, "Precision Strike"),
    options.LOWER_GROUND: Modifier(-20, "lower ground"),
}


@dataclass(frozen=True)
class Use:
    weapon: Weapon
    ranged: bool
    two_hands: bool
    ranges: tuple[int, ...] = ()

    @property
    def dice(self) -> Dice:
        return (self.two_hands and self.weapon.two_handed_dice) or self.weapon.dice

    @property
    def equipment(self) -> str:
        return "unarmed" if self.weapon.has("natural") else self.weapon.model


def use_of(weapon: Weapon, chosen: Settings, order: AttackOrder | None = None) -> Use:
    mode, distance = order.mode if order else None, chosen[options.DISTANCE]
    thrown = bool(weapon.ranges) and (chosen[options.THROWN] or (distance or 0) > (weapon.reach or 0))
    ranged = mode == "missile" or (mode is None and (weapon.reach is None or thrown))
    return Use(weapon, ranged, 2 in (weapon.hands, chosen[options.HANDS]), (order and order.ranges) or weapon.ranges)


def usual_use(fighter: Fighter) -> Use:
    """For a reaction, which is made with whatever is in hand."""
    return use_of(fighter.usual_weapon, NO_SETTINGS)


def ways_to_attack(fighter: Fighter, use: Use) -> list[TargetNumber]:
    return with_style(fighter, use.equipment, ("ag",) if use.ranged else ("str", "ag"))


def attack_test(attempt: Attempt[Sheet], use: Use, order: AttackOrder) -> Test:
    attacker, [target], chosen = Fighter.actor_of(attempt), Fighter.targets_of(attempt), attempt.options
    if use.two_hands and attacker.sheet.shield:
        attempt.fine_print.assume(f"With both hands on its {use.weapon}, {attacker.name} has its shield slung.")
    of_the_moment = (
        *order.modifiers,
        *_circumstances(attacker, use, target, chosen),
        *target.bonuses(ATTACKS_AGAINST, foe=attacker, weapon=use),
        attempt.one_off,
    )

    def ready(way: TargetNumber) -> TargetNumber:
        way = specialized(attacker, way, chosen, options.SPECIALIZATION)
        way = in_its_state(attacker, way, ATTACK, foe=target, weapon=use).plus(*of_the_moment)
        return replace(way, modifiers=without(order.without, way.modifiers, DONE_WITHOUT))

    way = best([ready(way) for way in in_style(attacker, ways_to_attack(attacker, use), chosen[options.STYLE])])
    label, dueling = f"{order.label or use.weapon} at {target.name}", not (use.ranged or chosen[options.CROWD])
    return prepared(attacker, way, luck=chosen[options.LUCK], dueling=dueling, label=label, purpose=TO_HIT)


def _circumstances(attacker: Fighter, use: Use, target: Fighter, chosen: Settings) -> Iterator[Modifier]:
    yield from (modifier for option, modifier in _DECLARED.items() if chosen[option])
    yield Modifier(10 * chosen[options.AIM], "Aim", reason=None if use.ranged else "it is for ranged attacks")
    yield Modifier(target.size.to_be_hit(attacker.size, use.ranged), f"{target.size} target")
    if chosen[options.POOR_VISIBILITY] and Hindrance.CANNOT_SEE not in attacker.traits:
        yield Modifier(-10, "poor visibility")
    if not use.ranged:
        return
    if (distance := chosen[options.DISTANCE]) is None:
        attacker.fine_print.assume("The target is taken to be at effective range, neither close nor long.")
    elif use.ranges and distance <= use.ranges[0]:
        yield Modifier(10, "close range")
    elif use.ranges and distance > use.ranges[1]:
        yield Modifier(-20, "long range")


def having_attacked(scene: Scene, attacker: str, target: str, *, ranged: bool) -> Scene:
    ending = scene[attacker].book.conditions_that
    scene = scene.spending(attacker, "attacks_left", 1).losing(attacker, *ending(Ends.WITH_AN_ATTACK))
    if not ranged:
        for condition in ending(Ends.WITH_A_MELEE_ATTACK):
            scene = scene.untying(attacker, condition, target)
    return scene


def attack_objections(attempt: Attempt[Sheet], use: Use) -> Iterator[Objection]:
    attacker, chosen, weapon = Fighter.actor_of(attempt), attempt.options, use.weapon
    name, distance = attacker.name, chosen[options.DISTANCE]
    limits = range(use.ranges[-1] + 1) if use.ranged and use.ranges else range(weapon.nearest, (weapon.reach or 1) + 1)
    span = f"from {limits.start} to {limits.stop - 1}" if limits.start else f"up to {limits.stop - 1}"
    at_close_quarters = Is.GRIPPING in attacker.traits and (use.ranged or (weapon.reach or 0) > 1)
    bars = {
        f"{name} has made both of this round's attacks.": attacker.combatant.left("attacks_left") < 1,
        f"An All Out Attack takes 2 AP; {name} has {attacker.ap}.": chosen[options.ALL_OUT] and attacker.ap < 2,
        "An All Out Attack is a melee attack.": chosen[options.ALL_OUT] and use.ranged,
        "A Power Attack is a melee attack.": chosen[options.POWER_ATTACK] > 0 and use.ranged,
        f"The {weapon} is not made for throwing.": (use.ranged or chosen[options.THROWN]) and not use.ranges,
        f"The {weapon} needs two hands.": chosen[options.HANDS] == 1 and weapon.hands == 2,
        f"The {weapon} reaches {span} m; the target is {distance} m away.": distance is not None
        and distance not in limits,
        f"While it holds a foe, {name} needs a weapon with a reach of 1 m.": at_close_quarters,
    }
    if held_back := attacker.traits.why(Hindrance.CANNOT_ATTACK):
        phrase = wording_of(held_back, attacker.combatant.book.wordings).phrase
        yield Objection(f"{name} {phrase}, and cannot attack.", situational=True)
    yield from (Objection(sentence, situational=True) for sentence, holds in bars.items() if holds)
