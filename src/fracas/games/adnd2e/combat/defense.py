"""Armor Class, and what a defender's weapons add to it. Every change here is to the number, so lower is better."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.engine.modifiers import Modifier, Modifiers
from fracas.engine.scene import Combatant, Duration, Scene, Sheet
from fracas.engine.traits.flags import Is
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.wielding import Use
from fracas.games.adnd2e.sizes import Size
from fracas.games.adnd2e.traits.book import AC, GUARD
from fracas.games.adnd2e.traits.conditions import DEFENDING, PARRYING, PARRYING_TWICE
from fracas.games.adnd2e.traits.flags import Hindrance

DEFENSES = ("normal", "around-armor", "unarmored")


def armor_class(attacker: Fighter, target: Fighter, use: Use, facing: str, against: str | None) -> Modifiers:
    """`around-armor` leaves Dexterity and all magic; `unarmored` loses the magic of armor and shield too."""
    bonuses = target.stacked(AC, attacker, use)
    if meets_guard(target, use, facing):
        bonuses += target.stacked(GUARD, attacker, use)
    changes = [*_lost(target, facing, against), *(replace(each, value=-each.value) for each in bonuses)]
    shield = target.sheet.form.shield if _has_its_shield(target, facing) else None
    if shield and "body" in shield.name.lower() and not use.melee and against in (None, "normal"):
        changes.append(Modifier(-1, "body shield, against a missile"))
    return (Modifier(_base(target, against), "AC"), *(change for change in changes if change.value))


def _base(target: Fighter, against: str | None) -> int:
    ac = target.sheet.ac
    if against in (None, "normal"):
        target.relies_on("ac")
        return ac.total
    target.relies_on("ac parts")
    magic = ac.protection + (ac.armor_magic + ac.shield_magic if against == "around-armor" else 0)
    return 10 - ac.dexterity - magic


def _lost(target: Fighter, facing: str, against: str | None) -> Iterator[Modifier]:
    ac = target.sheet.ac
    if facing == "rear" or Hindrance.NO_DEXTERITY_BONUS in target.traits or Is.HELPLESS in target.traits:
        yield Modifier(max(ac.dexterity, 0), "no Dexterity bonus")
    if not _has_its_shield(target, facing) and against != "unarmored":
        why = "no shield from the rear" if facing == "rear" else "shield lowered"
        yield Modifier(ac.shield_magic + (0 if against == "around-armor" else ac.shield), why)


def _has_its_shield(target: Fighter, facing: str) -> bool:
    return facing != "rear" and Hindrance.NO_SHIELD not in target.traits


def why_it_only_guards(fighter: Fighter, use: Use) -> str | None:
    if flight := fighter.traits.why(Hindrance.FLEES):
        return f"{fighter.name} is {flight}, and makes no attack."
    if (
        Hindrance.SMALL_WEAPONS_ONLY in fighter.traits
        and use.weapon.size > Size.SMALL
        and not use.weapon.has("natural")
    ):
        return f"{fighter.name} is in a hold, where only a Small weapon serves."
    if fighter.has(DEFENDING) and not blows_given_up(fighter.combatant):
        return f"{fighter.name} is defending, and cannot attack this round."
    if fighter.has(PARRYING_TWICE) or (fighter.has(PARRYING) and use.two_hands):
        return f"{fighter.name} is parrying, and has no hand free for that."
    if fighter.has(PARRYING) and use.weapon.has("parrying") and fighter.carries("parrying") == 1:
        return f"{fighter.name}'s {use.weapon} is parrying, and so only defends."
    return None


def meets_guard(target: Fighter, use: Use, facing: str) -> bool:
    return use.melee and facing == "front" and not target.stopped_by


def blows_given_up(defender: Combatant[Sheet]) -> int:
    """One who gave up only some attacks defends against only so many blows. 0 for a whole defense, or none."""
    guard = defender.duration_of(DEFENDING)
    return guard.left if guard and guard.unit == "blows" else 0


def after_a_defended_blow(scene: Scene, defender: str) -> Scene:
    blows = blows_given_up(scene[defender])
    if blows > 1:
        return scene.gaining_for(defender, Duration(DEFENDING, blows - 1, "blows"))
    return scene.losing(defender, DEFENDING) if blows else scene
