"""Evade, parry, block and counter: which a defender may try against an attack, and with what target number."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.engine.attempt import Attempt
from fracas.engine.modifiers import Modifier
from fracas.games.uesrpg import options
from fracas.games.uesrpg.combat.d100 import Test, best, prepared
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.target_numbers import TargetNumber, in_its_state, specialized, ways_to_roll, with_style
from fracas.games.uesrpg.combat.wielding import Use, usual_use
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.traits.book import COUNTER_ATTACK, DEFENSE
from fracas.games.uesrpg.traits.flags import Edge

BLOCK, EVADE, PARRY, COUNTER = DEFENSES = ("block", "evade", "parry", "counter")
NO_DEFENSE = "none"


def why_undefended(attempt: Attempt[Sheet], use: Use) -> str | None:
    attacker, [defender] = Fighter.actor_of(attempt), Fighter.targets_of(attempt)
    if edge := attacker.granted(Edge.CANNOT_BE_DEFENDED_AGAINST, defender, use):
        return f"{attacker.name} is {edge}"
    excuse = defender.why_no_reaction()
    return excuse and f"it is {excuse}"


def why_not(attempt: Attempt[Sheet], use: Use, defense: str) -> str | None:
    """What rules out one defense, for a defender who can react."""
    [defender] = Fighter.targets_of(attempt)
    return next((reason for reason, holds in _bars(attempt, defender, use, defense) if holds), None)


def _bars(attempt: Attempt[Sheet], defender: Fighter, use: Use, defense: str) -> Iterator[tuple[str, bool]]:
    guard, shield = defender.usual_weapon, defender.sheet.shield
    if defense == EVADE:
        return
    yield f"the {use.weapon} entangles", use.weapon.has("entangling")
    if defense == BLOCK:
        yield "it has no shield that blocks", shield is None or shield.kind == "buckler"
        return
    distance = attempt.options[options.DISTANCE]
    closed_in = distance is not None and distance <= (guard.reach or 0)
    yield "the attack is ranged", use.ranged
    yield f"the {guard} is not for melee", guard.reach is None
    yield f"the {guard} is too small for a two-handed weapon", guard.has("small") and use.two_hands
    longer = (use.weapon.reach or 0) > (guard.reach or 0)
    yield (
        "bare hands meet a longer weapon only within their own reach",
        guard.has("natural") and longer and not closed_in,
    )
    if defense == COUNTER:
        yield f"the {guard} does not strike at {distance} m", not guard.reaches(distance)
        yield "it has no attack left", not defender.has_an_attack


def defense_tests(attempt: Attempt[Sheet], use: Use) -> dict[str, Test]:
    if why_undefended(attempt, use):
        return {}
    return {defense: _test(attempt, use, defense) for defense in DEFENSES if not why_not(attempt, use, defense)}


def _test(attempt: Attempt[Sheet], use: Use, defense: str) -> Test:
    attacker, [defender], chosen = Fighter.actor_of(attempt), Fighter.targets_of(attempt), attempt.options
    guard, shield = defender.usual_weapon, defender.sheet.shield
    ways = [specialized(defender, way, chosen, options.TARGET_SPECIALIZATION) for way in _ways(defender, defense)]
    figures = (DEFENSE, COUNTER_ATTACK) if defense == COUNTER else (DEFENSE,)
    way = in_its_state(defender, best(ways), *figures, foe=attacker, weapon=use)
    extra, with_the_weapon = [], defense in (PARRY, COUNTER)
    if defense == BLOCK and shield and shield.kind == "tower":
        way = way.plus(Modifier(10, "tower shield"))
    if with_the_weapon and guard.has("unwieldy"):
        way = way.plus(Modifier(-20, f"unwieldy {guard}"))
    if with_the_weapon and guard.has("dueling"):
        extra.append(Modifier(1, f"a dueling {guard}"))
    if defense == PARRY and has_buckler(defender):
        extra.append(Modifier(1, "a buckler"))
    dueling = not (use.ranged or chosen[options.CROWD])
    test = prepared(defender, way, luck=chosen[options.TARGET_LUCK], dueling=dueling, label=defense, purpose="defense")
    return replace(test, extra_degrees=(*test.extra_degrees, *extra))


def _ways(defender: Fighter, defense: str) -> list[TargetNumber]:
    if defense == EVADE:
        return ways_to_roll(defender, "evade")
    if defense == BLOCK:
        return with_style(defender, "shield", ("str",))
    return with_style(defender, usual_use(defender).equipment)


def has_buckler(fighter: Fighter) -> bool:
    return fighter.sheet.shield is not None and fighter.sheet.shield.kind == "buckler"
