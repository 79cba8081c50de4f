"""Evade, parry, block and counter: which a defender may try against an attack, and with what target number."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.engine.attempt import Attempt
from fracas.engine.modifiers import Modifier
from fracas.engine.scene import Scene
from fracas.games.uesrpg import options
from fracas.games.uesrpg.armor import BUCKLER, TOWER
from fracas.games.uesrpg.combat.d100 import Test, best, prepared
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.target_numbers import TargetNumber, in_its_state, specialized, ways_to_roll, with_style
from fracas.games.uesrpg.combat.wielding import Use, in_poor_light, uncounted_by, usual_use
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.traits.book import ATTACK, COUNTER_ATTACK, DEFENSE, FOES_EVADE, IN_MELEE, PARRYING
from fracas.games.uesrpg.traits.flags import Edge, Hindrance

BLOCK, EVADE, PARRY, COUNTER = DEFENSES = ("block", "evade", "parry", "counter")
NO_DEFENSE = "none"


def why_undefended(attempt: Attempt[Sheet], use: Use) -> str | None:
    attacker, [defender] = Fighter.actor_of(attempt), Fighter.targets_of(attempt)
    if edge := attacker.granted(Edge.CANNOT_BE_DEFENDED_AGAINST, defender, use):
        return f"{attacker.name} is {edge}"
    if trait := defender.traits.why(Hindrance.CANNOT_DEFEND):
        return f"it is {trait}"
    excuse = defender.why_no_reaction(free=any(free_for(defender, attacker, use, each) for each in (EVADE, BLOCK)))
    return excuse and f"it is {excuse}"


def free_for(defender: Fighter, attacker: Fighter, use: Use, defense: str) -> Edge | None:
    """The flag by which this defense costs no AP. One that uses nothing up comes first."""
    flags = (Edge.EVADES_FOR_FREE if defense == EVADE else Edge.GUARDS_FOR_FREE, Edge.DEFENDS_FOR_FREE)
    return next((flag for flag in flags if defender.granted(flag, attacker, use)), None)


def having_defended(scene: Scene, defender: Fighter, attacker: Fighter, use: Use, defense: str, passed: bool) -> Scene:
    name, flag = defender.name, free_for(defender, attacker, use, defense)
    if defense == BLOCK and Hindrance.BLOCKING_COSTS_STAMINA in defender.traits:
        scene = scene.spending(name, "stamina", 1)
    if flag is None or (flag is Edge.EVADES_FOR_FREE and not passed):
        return scene.spending(name, "ap", 1)
    return defender.using_up(scene, str(defender.granted(flag, attacker, use)))


def countering(defender: Fighter, use: Use) -> Use:
    return replace(usual_use(defender), answering=use)


def why_not(attempt: Attempt[Sheet], use: Use, defense: str) -> str | None:
    """What rules out one defense, for a defender who can react."""
    [defender] = Fighter.targets_of(attempt)
    return next((reason for reason, holds in _bars(attempt, defender, use, defense) if holds), None)


def _bars(attempt: Attempt[Sheet], defender: Fighter, use: Use, defense: str) -> Iterator[tuple[str, object]]:
    attacker, shield = Fighter.actor_of(attempt), defender.shield
    yield "it is out of AP", defender.ap < 1 and not free_for(defender, attacker, use, defense)
    if defense == EVADE:
        return
    yield f"the {use.weapon} entangles", use.weapon.has("entangling")
    if defense == BLOCK:
        yield "it has no shield that blocks", shield is None or shield.kind == BUCKLER
        yield f"both its hands are on the {defender.usual_weapon}", defender.hands_for(defender.usual_weapon) == 2
        yield "only a magic shield stops a spirit", Edge.INCORPOREAL in attacker.traits and shield and not shield.magic
        return
    guard, distance, parrying = defender.usual_weapon, attempt.options[options.DISTANCE], defense == PARRY

    def can(flag: Edge | Hindrance) -> str | None:
        return defender.granted(flag, attacker, use)

    yield "the attack is ranged", use.ranged and not (parrying and can(Edge.PARRIES_MISSILES))
    yield f"the {guard} is not for melee", guard.reach is None and not (parrying and can(Edge.PARRIES_WITH_A_BOW))
    yield f"the {guard} is too small for a two-handed weapon", guard.has("small") and use.two_hands and not use.ranged
    yield "a flail neither parries nor is parried", guard.has("flail") or use.weapon.has("flail")
    yield f"{attacker.name}'s blows cannot be parried", parrying and Edge.CANNOT_BE_PARRIED in attacker.traits
    yield f"it holds the {guard} in one hand", can(Hindrance.CANNOT_PARRY)
    if guard.has("natural") and not (use.ranged or (parrying and can(Edge.PARRIES_ANY_WEAPON_UNARMED))):
        longer_by = (use.weapon.reach or 0) - (guard.reach or 0)
        closed_in = distance is not None and distance <= (guard.reach or 0)
        yield "bare hands meet a longer weapon only within their own reach", longer_by > 0 and not closed_in
        unskilled = guard.model == "fists" and not (use.unarmed or can(Edge.PARRIES_EQUAL_REACH_UNARMED))
        yield "bare hands do not meet a weapon of their own reach", longer_by == 0 and unskilled
    if defense == COUNTER:
        yield f"the {guard} does not strike at {distance} m", not guard.reaches(distance)
        uncounted = uncounted_by(defender, countering(defender, use))
        yield "it has no attack left", not defender.has_an_attack(uncounted=uncounted)


def defense_tests(attempt: Attempt[Sheet], use: Use) -> dict[str, Test]:
    if why_undefended(attempt, use):
        return {}
    return {defense: _test(attempt, use, defense) for defense in DEFENSES if not why_not(attempt, use, defense)}


def _test(attempt: Attempt[Sheet], use: Use, defense: str) -> Test:
    attacker, [defender], chosen = Fighter.actor_of(attempt), Fighter.targets_of(attempt), attempt.options
    guard, shield = defender.usual_weapon, defender.shield
    ways = [specialized(defender, way, chosen, options.TARGET_SPECIALIZATION) for way in _ways(defender, use, defense)]
    figures = {COUNTER: (DEFENSE, COUNTER_ATTACK), PARRY: (DEFENSE, PARRYING)}.get(defense, (DEFENSE,))
    way = in_its_state(defender, best(ways), *figures, foe=attacker, weapon=use)
    way = way.plus(*in_poor_light(defender, chosen.only([options.DARKNESS])))
    extra, with_the_weapon = [], defense in (PARRY, COUNTER)
    if defense == EVADE:
        way = way.plus(*attacker.bonuses(FOES_EVADE, foe=defender, weapon=use))
    if defense == BLOCK and shield and shield.kind == TOWER:
        way = way.plus(Modifier(10, "tower shield"))
    if with_the_weapon and guard.has("unwieldy"):
        way = way.plus(Modifier(-20, f"unwieldy {guard}"))
    if with_the_weapon and guard.has("dueling"):
        extra.append(Modifier(1, f"a dueling {guard}"))
    if defense == PARRY and has_buckler(defender):
        extra.append(Modifier(1, "a buckler"))
    counts_as = [IN_MELEE] * (not use.ranged) + [ATTACK] * (defense == COUNTER)
    own = usual_use(defender) if with_the_weapon else None
    luck = chosen[options.TARGET_LUCK]
    test = prepared(defender, way, *counts_as, foe=attacker, weapon=own, luck=luck, label=defense, purpose="defense")
    return replace(test, extra_degrees=(*test.extra_degrees, *extra))


def _ways(defender: Fighter, use: Use, defense: str) -> list[TargetNumber]:
    if defense == EVADE:
        return ways_to_roll(defender, "evade", in_melee=not use.ranged)
    if defense == BLOCK:
        return with_style(defender, "shield", ("str",))
    return with_style(defender, usual_use(defender).equipment)


def has_buckler(fighter: Fighter) -> bool:
    return fighter.shield is not None and fighter.shield.kind == BUCKLER
