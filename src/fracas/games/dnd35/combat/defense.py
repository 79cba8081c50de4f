"""What stands between an attack and its target: Armor Class, concealment and resistance to damage."""

from dataclasses import replace

from fracas.engine.modifiers import Modifier, Modifiers, stacked
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.position import Position
from fracas.games.dnd35.combat.stances import dodge_bonuses
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.sheet.armor_class import shield_bonus
from fracas.games.dnd35.sheet.reduction import A_WEAPON, ALIGNMENTS
from fracas.games.dnd35.sheet.sheet import ability_modifier
from fracas.games.dnd35.traits.conditions import (
    AIDED_DEFENSE,
    FEINTING,
    GRAPPLING,
    HELPLESS,
    HOLDING,
    PINNED,
    PINNING,
    SHIELD_LOST,
    UNTIL_THE_NEXT_TURN,
)
from fracas.games.dnd35.weapons import Weapon

_COVER = {"none": 0, "cover": 4, "improved": 8, "total": 0}
_MISS_CHANCE = {"none": 0, "partial": 20, "total": 50}


def armor_class(attacker: Fighter, target: Fighter, swing: Swing, position: Position) -> Modifiers:
    touch = swing.weapon.has("touch")
    ac = target.sheet.ac
    if not swing.weapon.has("automatic"):
        target.relies_on("touch" if touch else "ac")
    base = Modifier(ac.touch, "touch AC") if touch else Modifier(ac.total, "AC")
    changes = [
        *_lost_dexterity(attacker, target, swing),
        *_lost_shield(target, touch),
        *target.from_conditions("ranged_ac" if swing.ranged else "melee_ac"),
        Modifier(_COVER[position.cover], "cover"),
        *target.bonuses("ac", foe=attacker, weapon=swing),
    ]
    if target.has(*UNTIL_THE_NEXT_TURN):
        denied = denied_dexterity(attacker, target, swing)
        changes += [replace(each, reason=denied) for each in dodge_bonuses(target)]
    if target.has_against(AIDED_DEFENSE, attacker):
        changes.append(Modifier(target.amount(AIDED_DEFENSE, attacker) or 2, "aided"))
    if not swing.ranged and (held := _held_still(attacker, target)):
        changes.append(Modifier(-4, held))
    return (base, *stacked(changes))


def denied_dexterity(attacker: Fighter, target: Fighter, swing: Swing) -> str | None:
    """Why the target cannot use its Dexterity bonus against this attacker, if it cannot."""
    reasons = [_held_still(attacker, target), *(name for name, effect in target.effects.items() if effect.denies_dex)]
    if target.has(GRAPPLING, PINNED) and not _grappling_together(attacker, target):
        reasons.append("grappling")
    if not swing.ranged and attacker.has_against(FEINTING, target):
        reasons.append("feinted")
    if not _uncanny_dodge(target):
        reasons += ["flat-footed"] * target.has("flat-footed") + ["attacker unseen"] * attacker.has("invisible")
    return next(filter(None, reasons), None)


def why_not_flanked(attacker: Fighter, target: Fighter, swing: Swing) -> str | None:
    """An attacker need not threaten to flank, so a bare fist will do."""
    sheet = target.sheet
    if swing.ranged:
        return "only a melee attack flanks"
    if attacker.reach == 0 and not swing.weapon.has("reach", "close-reach"):
        return "a creature with no reach cannot flank"
    if sheet.swarm is not None or sheet.type in ("elemental", "ooze"):
        return f"{target.name} has no flanks"
    wary = sheet.level("barbarian") >= 5 or sheet.level("rogue") >= 8 or sheet.has_quality("improved uncanny dodge")
    if wary and attacker.sheet.level("rogue") < sheet.level("barbarian") + sheet.level("rogue") + 4:
        return f"{target.name} has improved uncanny dodge"
    return None


def miss_chance(attacker: Fighter, target: Fighter, position: Position) -> int:
    """In percent."""
    unseen = attacker.has("blinded") or target.has("invisible")
    return _MISS_CHANCE["total" if unseen else position.concealment]


def traits_of(attacker: Fighter, weapon: Weapon, plus: int) -> frozenset[str]:
    """What a weapon with this enhancement bonus counts as, against damage reduction and regeneration."""
    traits = weapon.traits.union(filter(attacker.sheet.has_subtype, ALIGNMENTS))
    traits = traits.union(["magic"] * (plus >= 1), ["epic"] * (plus >= 6))
    if weapon.natural:
        own = {trait for each in attacker.sheet.reductions for weakness in each.weaknesses for trait in weakness}
        traits |= own & {"magic", "epic"} | ({"magic"} if "epic" in own else set())
    return traits | {A_WEAPON}


def _lost_shield(target: Fighter, touch: bool) -> list[Modifier]:
    return [Modifier(-shield_bonus(target.sheet.form), "no shield")] if target.has(SHIELD_LOST) and not touch else []


def _lost_dexterity(attacker: Fighter, target: Fighter, swing: Swing) -> list[Modifier]:
    ac = target.sheet.ac
    rested = ability_modifier(target.sheet.abilities["dex"])
    hindered = any(effect.dexterity for effect in target.effects.values())
    now = target.dexterity if hindered else rested
    if (reason := denied_dexterity(attacker, target, swing)) is None:
        return [Modifier(now - rested, "lowered Dexterity")]
    target.relies_on("flat_footed")
    held = _held_still(attacker, target)
    penalty = (-5 if held else min(now, 0)) - min(rested, 0)
    return [
        Modifier(ac.flat_footed - ac.total, f"no Dexterity bonus ({reason})"),
        Modifier(penalty, "Dexterity 0" if held else "lowered Dexterity"),
    ]


def _held_still(attacker: Fighter, target: Fighter) -> str | None:
    if target.has(*HELPLESS):
        return "helpless"
    if not target.has(PINNED):
        return None
    return None if target.has_against(PINNED, attacker) and _grappling_together(attacker, target) else PINNED


def _grappling_together(attacker: Fighter, target: Fighter) -> bool:
    together = any(attacker.has_against(grip, target) for grip in (GRAPPLING, HOLDING, PINNING))
    if together and not attacker.combatant.ties:
        attacker.fine_print.assume(f"{attacker.name} and {target.name} are taken to be in the same grapple.")
    return together


def _uncanny_dodge(fighter: Fighter) -> bool:
    sheet = fighter.sheet
    printed = sheet.has_quality("uncanny dodge") or sheet.has_quality("improved uncanny dodge")
    return printed or sheet.level("barbarian") >= 2 or sheet.level("rogue") >= 4
