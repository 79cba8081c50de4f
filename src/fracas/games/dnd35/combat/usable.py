"""What stands in the way of a run of attacks."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.engine.ammunition import why_none_left
from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Objection
from fracas.engine.traits.flags import Is
from fracas.games.dnd35.combat import riding
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.in_hand import must_draw
from fracas.games.dnd35.combat.lineup import Aimed, line_up, reach_objections
from fracas.games.dnd35.combat.slot import AttackSlot, stand_in_objections
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.options import COMBAT_EXPERTISE
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits import touch_spell
from fracas.games.dnd35.traits.conditions import DEAD, GRAPPLING, MOUNTED, PINNING, PRONE, SHIELD_LOST, TOTAL_DEFENSE
from fracas.games.dnd35.weapons import Weapon


def volley_objections(attempt: Attempt[Sheet], swings: list[Swing]) -> Iterator[Objection]:
    actor = Fighter.actor_of(attempt)
    lineup = line_up(attempt, swings) if attempt.targets else []
    made = [aimed.swing for aimed in lineup if not aimed.instead] if lineup else swings
    if attempt.options[COMBAT_EXPERTISE] and all(swing.ranged for swing in swings):
        yield Objection(f"Combat Expertise is for melee; {actor.name} is using the {swings[0].weapon}.")
    yield from riding.pace_objections(actor, swings, attempt.options)
    yield from touch_spell.spell_objections(attempt, swings)
    for swing in made:
        if swing.weapon.unarmed and not swing.weapon.dice and not swing.weapon.has("touch"):
            yield Objection(f"An unarmed strike needs a Tiny or larger creature; {actor.name} is {actor.size}.")
        if reason := why_unusable(actor, swing):
            yield Objection(reason)
    yield from reach_objections(actor, lineup)
    yield from instead_objections(attempt, lineup)
    for target in Fighter.targets_of(attempt):
        yield from target_objections(actor, target)


def why_unusable(actor: Fighter, swing: Swing) -> str | None:
    weapon = swing.weapon
    if actor.has(TOTAL_DEFENSE):
        return f"{actor.name} is in total defense, and makes no attack."
    if reason := _why_not_in_hand(actor, weapon):
        return reason
    if swing.ranged and (lack := why_none_left(actor.combatant, weapon.name)):
        return lack
    if actor.has(PRONE) and swing.ranged and not weapon.has("crossbow", "ammunition") and not weapon.natural:
        return f"Only a crossbow or a shuriken is shot from prone; {actor.name} is using the {weapon}."
    if actor.has(MOUNTED) and weapon.name == "longbow":
        return f"A longbow is too unwieldy for the saddle, unless it is composite; {actor.name} is mounted."
    if actor.has(PINNING) and weapon.manufactured:
        return f"{actor.name} is pinning a foe, and cannot use the {weapon}."
    if actor.has(GRAPPLING) and not weapon.light:
        return f"In a grapple only a light weapon will do; {actor.name} is using the {weapon}."
    return None


def _why_not_in_hand(actor: Fighter, weapon: Weapon) -> str | None:
    if actor.has_lost(weapon):
        return f"{actor.name} no longer has its {weapon}."
    if weapon.has("unwieldable"):
        return f"A {weapon.made_for} {weapon.name} does not fit the hands of {actor.name}, who is {actor.sheet.size}."
    if weapon.has("shield") and actor.has(SHIELD_LOST):
        return f"{actor.name} no longer has its shield."
    if must_draw(actor, weapon):
        return f"{actor.name} must first draw its {weapon}."
    return None


def why_out_of_bounds(actor: Fighter, target: Fighter) -> str | None:
    if actor.has(GRAPPLING) and not actor.has_against(GRAPPLING, target):
        return f"{actor.name} is grappling, and can attack only within that grapple."
    return None


def target_objections(actor: Fighter, target: Fighter) -> Iterator[Objection]:
    if target.has(DEAD):
        yield Objection(f"{target.name} is already dead.")
    if hidden := target.traits.why(Is.OUT_OF_REACH):
        yield Objection(f"{target.name} is {hidden}, and out of reach.", situational=True)
    if reason := why_out_of_bounds(actor, target):
        yield Objection(reason)


def instead_objections(attempt: Attempt[Sheet], lineup: list[Aimed]) -> Iterator[Objection]:
    """What is wrong with the moment may be put right by an earlier attack: a pin may follow a grapple."""
    for aimed in (aimed for aimed in lineup if aimed.instead):
        alone, slot = replace(attempt, targets=(aimed.target.combatant,)), AttackSlot(aimed.swing, aimed.position)
        objections = stand_in_objections(alone, attempt.maneuvers[str(aimed.instead)], slot)
        yield from (each for each in objections if aimed is lineup[0] or not each.situational)
