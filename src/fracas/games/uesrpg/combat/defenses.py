"""Evade, parry, block and counter: which a defender may try against an attack, and with what target number."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.engine.attempt import Attempt
from fracas.engine.modifiers import Modifier
from fracas.engine.settings import NO_SETTINGS
from fracas.games.uesrpg import options
from fracas.games.uesrpg.combat.d100 import Test, best, prepared
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.target_numbers import TargetNumber, in_its_state, specialized, ways_to_roll, with_style
from fracas.games.uesrpg.combat.wielding import Use, left_by_advantages, use_of
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.traits.conditions import DEFENSIVE_STANCE, FEINTING

BLOCK, EVADE, PARRY, COUNTER = DEFENSES = ("block", "evade", "parry", "counter")
NO_DEFENSE = "none"


def why_undefended(attempt: Attempt[Sheet], use: Use) -> str | None:
    attacker, [defender] = Fighter.actor_of(attempt), Fighter.targets_of(attempt)
    if attacker.has("hidden") or (attacker.has_against(FEINTING, defender) and not use.ranged):
        return f"{attacker.name} is {'hidden' if attacker.has('hidden') else 'feinting'}"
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
        yield "it has no attack left", defender.combatant.left("attacks_left") < 1 or defender.has(DEFENSIVE_STANCE)


def defense_tests(attempt: Attempt[Sheet], use: Use) -> dict[str, Test]:
    if why_undefended(attempt, use):
        return {}
    return {defense: _test(attempt, use, defense) for defense in DEFENSES if not why_not(attempt, use, defense)}


def _test(attempt: Attempt[Sheet], use: Use, defense: str) -> Test:
    attacker, [defender], chosen = Fighter.actor_of(attempt), Fighter.targets_of(attempt), attempt.options
    guard, shield = defender.usual_weapon, defender.sheet.shield
    ways = [specialized(defender, way, chosen, options.TARGET_SPECIALIZATION) for way in _ways(defender, defense)]
    way = in_its_state(defender, best(ways), attacker).plus(
        *(left_by_advantages(defender, attacker, ranged=False) if defense == COUNTER else ()),
        Modifier(10 * defender.has(DEFENSIVE_STANCE), "Defensive Stance"),
        Modifier(10 * (defense == BLOCK and shield is not None and shield.kind == "tower"), "tower shield"),
        Modifier(-20 * (defense in (PARRY, COUNTER) and guard.has("unwieldy")), f"unwieldy {guard}"),
        *defender.bonuses("ac", foe=attacker, weapon=use),
    )
    dueling = not (use.ranged or chosen[options.CROWD])
    test = prepared(defender, way, luck=chosen[options.TARGET_LUCK], dueling=dueling, label=defense, purpose="defense")
    extra = [Modifier(1, f"a dueling {guard}")] * (defense in (PARRY, COUNTER) and guard.has("dueling"))
    extra += [Modifier(1, "a buckler")] * (defense == PARRY and has_buckler(defender))
    return replace(test, extra_degrees=(*test.extra_degrees, *extra))


def _ways(defender: Fighter, defense: str) -> list[TargetNumber]:
    if defense == EVADE:
        return ways_to_roll(defender, "evade")
    if defense == BLOCK:
        return with_style(defender, "shield", ("str",))
    return with_style(defender, use_of(defender.usual_weapon, NO_SETTINGS).equipment)


def has_buckler(fighter: Fighter) -> bool:
    return fighter.sheet.shield is not None and fighter.sheet.shield.kind == "buckler"
