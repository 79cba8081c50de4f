"""What stands between an attack and its target: Armor Class, concealment and resistance to damage."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.engine.modifiers import DODGE, Modifier, Modifiers, stacked
from fracas.engine.traits.flags import Is
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.position import Position
from fracas.games.dnd35.combat.protection import changes_to_ac
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.sheet.lineage import UNCANNY_DODGE
from fracas.games.dnd35.sheet.reduction import A_WEAPON, ALIGNMENTS
from fracas.games.dnd35.traits.conditions import (
    FEINTING,
    GRAPPLING,
    HOLDING,
    PINNED,
    PINNING,
)
from fracas.games.dnd35.traits.figures import MISS_CHANCE
from fracas.games.dnd35.traits.flags import Can, Has
from fracas.games.dnd35.weapons import Weapon

_COVER = {"none": 0, "cover": 4, "soft": 4, "improved": 8, "total": 0}
_MISS_CHANCE = {"none": 0, "partial": 20, "total": 50}


def armor_class(attacker: Fighter, target: Fighter, swing: Swing, position: Position) -> Modifiers:
    touch = swing.weapon.has("touch")
    ac = target.sheet.ac
    if not swing.weapon.has("automatic"):
        target.relies_on("touch" if touch else "ac")
    base = Modifier(ac.touch, "touch AC") if touch else Modifier(ac.total, "AC")
    changes = [
        *_lost_dexterity(attacker, target, swing),
        Modifier(_COVER[position.cover], "soft cover" if position.cover == "soft" else "cover"),
        *_from_traits(attacker, target, swing),
    ]
    if not swing.ranged and (held := _held_still(attacker, target)):
        changes.append(Modifier(-4, held))
    return (base, *stacked(changes))


def _from_traits(attacker: Fighter, target: Fighter, swing: Swing) -> Iterator[Modifier]:
    """A dodge bonus is lost with the Dexterity bonus."""
    for each in changes_to_ac(attacker, target, swing):
        dodges = each.type == DODGE and each.value > 0 and each.applied
        yield replace(each, reason=denied_dexterity(attacker, target, swing)) if dodges else each


def denied_dexterity(attacker: Fighter, target: Fighter, swing: Swing) -> str | None:
    """Why the target cannot use its Dexterity bonus against this attacker, if it cannot."""
    if reason := _held_still(attacker, target) or target.traits.why(Has.NO_DEXTERITY_BONUS):
        return reason
    if target.has(GRAPPLING, PINNED) and not _grappling_together(attacker, target):
        return "grappling"
    if not swing.ranged and attacker.has_against(FEINTING, target):
        return "feinted"
    if Can.DODGE_UNCANNILY in target.traits:
        return None
    unseen = Is.UNSEEN in attacker.traits and not target.granted(Can.FIGHT_THE_UNSEEN, attacker, swing)
    return target.traits.why(Has.ITS_GUARD_DOWN) or ("attacker unseen" if unseen else None)


def why_not_flanked(attacker: Fighter, target: Fighter, swing: Swing) -> str | None:
    """An attacker need not threaten to flank, so a bare fist will do."""
    sheet = target.sheet
    if swing.ranged:
        return "only a melee attack flanks"
    if attacker.reach == 0 and not swing.weapon.has("reach", "close-reach"):
        return "a creature with no reach cannot flank"
    if sheet.swarm is not None or sheet.type in ("elemental", "ooze"):
        return f"{target.name} has no flanks"
    wary = target.traits.why(Can.FOIL_FLANKERS)
    if wary and attacker.sheet.level("rogue") < sum(map(sheet.level, UNCANNY_DODGE)) + 4:
        return f"{target.name} has {wary}"
    return None


def sees(one: Fighter, other: Fighter) -> bool:
    return Has.NO_SIGHT not in one.traits and Is.UNSEEN not in other.traits


def miss_chance(attacker: Fighter, target: Fighter, position: Position) -> int:
    """In percent."""
    if Can.IGNORE_A_MISS_CHANCE in attacker.traits:
        return 0
    unseen = not sees(attacker, target)
    concealed = _MISS_CHANCE["total" if unseen else position.concealment]
    return max([concealed, *(each.value for each in target.bonuses(MISS_CHANCE, foe=attacker))])


def traits_of(attacker: Fighter, weapon: Weapon, plus: int) -> frozenset[str]:
    """What a weapon with this enhancement bonus counts as, against damage reduction and regeneration."""
    traits = weapon.traits.union(filter(attacker.sheet.has_subtype, (*ALIGNMENTS, "incorporeal")))
    traits = traits.union(trait for trait, least in (("magic", 1), ("epic", 6)) if plus >= least)
    if weapon.natural:
        own = {trait for each in attacker.sheet.reductions for weakness in each.weaknesses for trait in weakness}
        traits |= own & {"magic", "epic"} | ({"magic"} if "epic" in own else set())
    return traits | {A_WEAPON}


def _lost_dexterity(attacker: Fighter, target: Fighter, swing: Swing) -> list[Modifier]:
    ac = target.sheet.ac
    change, reason = target.change_of("dex"), denied_dexterity(attacker, target, swing)
    if not (change.value or reason):
        return []
    capped, usual = target.sheet.gear.capped, target.rested.dexterity
    now, rested = capped(usual + change.value), capped(usual)
    if reason is None:
        return [replace(change, value=now - rested)]
    target.relies_on("flat_footed")
    held = _held_still(attacker, target)
    penalty = (-5 if held else min(now, 0)) - min(rested, 0)
    return [
        Modifier(ac.flat_footed - ac.total, f"no Dexterity bonus ({reason})"),
        Modifier(penalty, "Dexterity 0" if held else change.source),
    ]


def _held_still(attacker: Fighter, target: Fighter) -> str | None:
    if Is.HELPLESS in target.traits:
        return "helpless"
    if not target.has(PINNED):
        return None
    return None if target.has_against(PINNED, attacker) and _grappling_together(attacker, target) else PINNED


def _grappling_together(attacker: Fighter, target: Fighter) -> bool:
    together = any(attacker.has_against(grip, target) for grip in (GRAPPLING, HOLDING, PINNING))
    if together and not attacker.combatant.ties:
        attacker.fine_print.assume(f"{attacker.name} and {target.name} are taken to be in the same grapple.")
    return together
