"""How a weapon is used in one attack, and the target number of that attack."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.dice import Dice
from fracas.engine.ammunition import why_none_left
from fracas.engine.attempt import Attempt
from fracas.engine.game.bindings import AttackOrder
from fracas.engine.maneuver import Objection
from fracas.engine.modifiers import Modifier, total, without
from fracas.engine.scene import Scene
from fracas.engine.settings import NO_SETTINGS, Settings
from fracas.engine.table import TO_HIT
from fracas.engine.traits.flags import Is
from fracas.engine.wording import wording_of
from fracas.games.uesrpg import options
from fracas.games.uesrpg.combat.d100 import Test, best, prepared
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.reloading import leaving, reload_time, still_to_load
from fracas.games.uesrpg.combat.skill_tests import in_style
from fracas.games.uesrpg.combat.target_numbers import (
    TargetNumber,
    by_its_other_senses,
    in_its_state,
    specialized,
    with_style,
)
from fracas.games.uesrpg.gear import Weapon
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.traits.book import ATTACK, ATTACKS_AGAINST, BY_SIGHT, IN_MELEE
from fracas.games.uesrpg.traits.flags import Edge, Ends, Hindrance
from fracas.records import record

DONE_WITHOUT = "it does not count in this attack"


@record
class Use:
    weapon: Weapon
    ranged: bool
    two_hands: bool
    ranges: tuple[int, ...] = ()
    all_out: bool = False
    precision: bool = False
    aim: int = 0
    power_attack: int = 0
    unseen: bool = False
    """It comes from hiding, or after a feint."""
    gang: int = 0
    """How many allies have ganged up on the target for it."""
    opening: bool = False
    """It is an attack of opportunity."""
    on_an_approach: bool = False
    answering: "Use | None" = None
    """The attack that it counters."""

    @property
    def thrown(self) -> bool:
        return self.ranged and (self.weapon.has("thrown") or self.weapon.reach is not None)

    @property
    def impales(self) -> bool:
        return self.on_an_approach and self.weapon.has("impaling")

    @property
    def unarmed(self) -> bool:
        return self.weapon.has("natural", "hand to hand")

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
    return Use(
        weapon,
        ranged,
        2 in (weapon.hands, chosen[options.HANDS]),
        (order and order.ranges) or weapon.ranges,
        chosen[options.ALL_OUT],
        chosen[options.PRECISION],
        chosen[options.AIM],
        chosen[options.POWER_ATTACK],
    )


def own_use(fighter: Fighter, weapon: Weapon, chosen: Settings, order: AttackOrder | None = None) -> Use:
    """For an attack that is the fighter's own action."""
    use = use_of(weapon, chosen, order)
    return replace(use, all_out=True) if Hindrance.ONLY_ATTACKS_ALL_OUT in fighter.traits and not use.ranged else use


def all_out_cost(attacker: Fighter, use: Use) -> int:
    """In AP, on top of the attack's."""
    return int(use.all_out and not attacker.granted(Edge.ALL_OUT_FOR_ONE_AP, None, use))


def usual_use(fighter: Fighter) -> Use:
    """For a reaction, which is made with whatever is in hand."""
    return use_of(fighter.usual_weapon, NO_SETTINGS)


def ways_to_attack(fighter: Fighter, use: Use) -> list[TargetNumber]:
    governed_by = ("ag",) if use.ranged and not use.thrown else ("str", "ag")
    kinds = (use.equipment, "unarmed") if use.weapon.has("hand to hand") else (use.equipment,)
    return [way for kind in kinds for way in with_style(fighter, kind or None, governed_by)]


def attack_test(attempt: Attempt[Sheet], use: Use, order: AttackOrder) -> Test:
    attacker, [target], chosen = Fighter.actor_of(attempt), Fighter.targets_of(attempt), attempt.options
    if use.weapon.has("mounted"):
        attempt.fine_print.assume(f"{attacker.name} is taken to be mounted and moving, as its {use.weapon} needs.")
    if use.two_hands and attacker.shield and Edge.WIELDS_ANYTHING_IN_ONE_HAND not in attacker.traits:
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
    label, counts_as = f"{order.label or use.weapon} at {target.name}", (ATTACK,) if use.ranged else (ATTACK, IN_MELEE)
    luck = chosen[options.LUCK]
    return prepared(attacker, way, *counts_as, foe=target, weapon=use, luck=luck, label=label, purpose=TO_HIT)


def in_poor_light(fighter: Fighter, chosen: Settings) -> Iterator[Modifier]:
    """It hinders the blind no further."""
    found = []
    if chosen[options.DARKNESS]:
        talent = fighter.traits.why(Edge.SEES_IN_THE_DARK)
        found.append(Modifier(-30, "darkness", reason=talent and f"it has {talent}", key=BY_SIGHT))
    if chosen[options.POOR_VISIBILITY] and not total(found):
        found.append(Modifier(-10, "poor visibility", key=BY_SIGHT))
    return by_its_other_senses(fighter, [] if Hindrance.CANNOT_SEE in fighter.traits else found)


def _circumstances(attacker: Fighter, use: Use, target: Fighter, chosen: Settings) -> Iterator[Modifier]:
    yield Modifier(20 * use.all_out, "All Out Attack")
    yield Modifier(-20 * use.precision, "Precision Strike")
    yield Modifier(-20 * chosen[options.LOWER_GROUND], "lower ground")
    yield Modifier(10 * chosen[options.AIM], "Aim", reason=None if use.ranged else "it is for ranged attacks")
    yield Modifier(target.size.to_be_hit(attacker.size, use.ranged), f"{target.size} target")
    yield from in_poor_light(attacker, chosen)
    if not use.ranged:
        return
    if (distance := chosen[options.DISTANCE]) is None:
        attacker.fine_print.assume("The target is taken to be at effective range, neither close nor long.")
    elif use.ranges and distance <= use.ranges[0]:
        yield Modifier(10, "close range")
    elif use.ranges and distance > use.ranges[1]:
        yield Modifier(-20, "long range")


def uncounted_by(attacker: Fighter, use: Use) -> str | None:
    """The trait that keeps this attack from being one of the round's two."""
    as_a_counter = attacker.granted(Edge.COUNTER_IS_UNCOUNTED, None, use) if use.answering else None
    return as_a_counter or attacker.granted(Edge.ATTACK_IS_UNCOUNTED, None, use)


def having_attacked(scene: Scene, attacker: Fighter, target: str, use: Use) -> Scene:
    name, ending = attacker.name, attacker.combatant.book.conditions_that
    trait = uncounted_by(attacker, use)
    scene = attacker.using_up(scene, trait) if trait else scene.spending(name, "attacks_left", 1)
    scene = scene.losing(name, *ending(Ends.WITH_AN_ATTACK))
    if use.ranged:
        to_load = reload_time(attacker, use.weapon)
        return leaving(scene, name, use.weapon, to_load) if to_load else scene
    for condition in ending(Ends.WITH_A_MELEE_ATTACK):
        scene = scene.untying(name, condition, target)
    return scene


def attack_objections(attempt: Attempt[Sheet], use: Use) -> Iterator[Objection]:
    attacker, chosen, weapon = Fighter.actor_of(attempt), attempt.options, use.weapon
    name, distance = attacker.name, chosen[options.DISTANCE]
    limits = range(use.ranges[-1] + 1) if use.ranged and use.ranges else range(weapon.nearest, (weapon.reach or 1) + 1)
    span = f"from {limits.start} to {limits.stop - 1}" if limits.start else f"up to {limits.stop - 1}"
    at_close_quarters = Is.GRIPPING in attacker.traits and (use.ranged or (weapon.reach or 0) > 1)
    at_close_quarters = at_close_quarters and not weapon.has("natural")
    bars = {
        f"{name} has made both of this round's attacks.": attacker.combatant.left("attacks_left") < 1
        and not uncounted_by(attacker, use),
        f"An All Out Attack takes 2 AP; {name} has {attacker.ap}.": all_out_cost(attacker, use) > 0
        and attacker.ap < 2 - bool(attacker.granted(Edge.ATTACKS_FOR_FREE)),
        "An All Out Attack is a melee attack.": chosen[options.ALL_OUT] and use.ranged,
        "A Power Attack is a melee attack.": chosen[options.POWER_ATTACK] > 0 and use.ranged,
        f"The {weapon} is not made for throwing.": (use.ranged or chosen[options.THROWN]) and not use.ranges,
        f"The {weapon} needs two hands.": chosen[options.HANDS] == 1 and attacker.hands_for(weapon) == 2,
        f"{name} lacks the use of an arm for the {weapon}.": not attacker.can_hold(weapon)
        or (chosen[options.HANDS] or 0) > attacker.hands,
        f"{name} must reload the {weapon} first.": use.ranged and still_to_load(attacker, weapon) > 0,
        f"The {weapon} reaches {span} m; the target is {distance} m away.": distance is not None
        and distance not in limits,
        f"While it holds a foe, {name} needs a weapon with a reach of 1 m.": at_close_quarters,
    }
    if use.ranged and (lack := why_none_left(attacker.combatant, weapon.name)):
        yield Objection(lack, situational=True)
    if held_back := attacker.traits.why(Hindrance.CANNOT_ATTACK):
        phrase = wording_of(held_back, attacker.combatant.book.wordings).phrase
        yield Objection(f"{name} {phrase}, and cannot attack.", situational=True)
    yield from (Objection(sentence, situational=True) for sentence, holds in bars.items() if holds)
