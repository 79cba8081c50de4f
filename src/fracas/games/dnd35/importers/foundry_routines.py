"""A D35E actor's weapons and attack lines.

D35E stores no attack's total, but adds it up at each roll from figures that anyone may have edited. The same sum is
made here and written as a stat block would print it, so that it is used, and checked against the rules.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from fracas.dice import Dice
from fracas.engine.game.game import WARNING
from fracas.games.dnd35 import catalogue
from fracas.games.dnd35.importers.foundry_attacks import SWARM, Attack, modifier_of, size_of
from fracas.games.dnd35.sheet.feat_list import Feats
from fracas.games.dnd35.sheet.item_name import read_item_name
from fracas.games.dnd35.weapons import plural, written_critical
from fracas.reading import names
from fracas.reading.formats.export_draft import ExportDraft
from fracas.reading.formats.foundry import items_of
from fracas.reading.formats.node import Node
from fracas.reading.stat_blocks.rows import Fields

_TWO_WEAPONS = {
    "main-offhand-light": (-4, -2),
    "main-offhand-normal": (-6, -4),
    "offhand-light": (-8, -2),
    "offhand-normal": (-10, -4),
}
"""By D35E's mode of attack: the penalty without Two-Weapon Fighting, and with it."""
_MOST_OF_A_KIND = 30


class RoutineAttack(NamedTuple):
    """An attack's place in a routine."""

    attack: Attack
    times: int = 1
    secondary: bool = False
    mode: str = "primary"


def write_routines(draft: ExportDraft, actor: Node, attacks: list[Attack]) -> None:
    usable = [each for each in attacks if draft.accepts(_list_for(each), [_entry(each, 1)], each.item)]
    usable.sort(key=lambda attack: _unreadiness(attack, monk="monk" in draft.fields.get("classes", ())))
    if not usable:
        draft.assume("is taken as unarmed, for no attack of its own was read")
        return
    routines = _routines(draft, actor, usable)
    for attack in usable:
        times = max(slot.times for routine in routines for slot in routine if slot.attack is attack)
        draft.put(_list_for(attack), [_entry(attack, times if attack.natural else 1)], attack.item)
    writer = _Writer(draft, actor)
    single = (writer.written(_best(routine)._replace(times=1, mode="primary"), iterates=False) for routine in routines)
    for leader in (routine[0].attack for routine in routines if routine[0].secondary):
        draft.assumptions.append(
            f"{WARNING}{draft.name}'s full attack is led by its {leader.name}, which is flagged as a secondary attack "
            "and is played as one. If it is primary, flag it so in Foundry, or edit the sheet."
        )
    draft.put("attack", " or ".join(dict.fromkeys(single)), actor["items"])
    draft.put("full_attack", " or ".join(dict.fromkeys(map(writer.routine, routines))), actor["items"])
    others = [each.name for each in usable if not each.natural and each.name != usable[0].name]
    if others and not usable[0].natural:
        spare = names.listed(list(dict.fromkeys(others)), "or")
        draft.assume(f"is taken to have its {usable[0].name} in hand, and not its {spare}")


def _best(routine: list[RoutineAttack]) -> RoutineAttack:
    return min(routine, key=lambda slot: routine[0].secondary and slot.secondary)


def _unreadiness(attack: Attack, monk: bool) -> tuple[bool, ...]:
    fist = attack.name == "unarmed strike"
    return fist and not monk, not attack.equipped, attack.ranged, attack.natural or fist, not attack.primary


def _list_for(attack: Attack) -> str:
    return "natural_weapons" if attack.natural else "weapons"


def _entry(attack: Attack, count: int) -> Fields:
    fields = {
        "name": attack.name,
        "count": count if count > 1 else None,
        "damage": str(Dice(attack.dice.groups) if attack.dice.groups else attack.dice),
        "critical": written_critical(*attack.critical) or (None if attack.natural else "x2"),
        "damage_type": attack.energy,
        "plus": attack.plus,
        "masterwork": attack.masterwork and not attack.natural,
        "ranged": attack.ranged and not catalogue.weapon(_kind(attack)),
        "nonlethal": attack.nonlethal,
        "touch": attack.touch,
        "extra": " plus ".join(attack.extras),
    }
    stated = {field: value for field, value in fields.items() if value}
    return stated | ({"primary": attack.primary} if attack.natural else {})


def _kind(attack: Attack) -> str:
    return read_item_name(attack.name, catalogue.weapon).base


def _has(attack: Attack, *properties: str) -> bool:
    return not set(properties).isdisjoint(read_item_name(attack.name, catalogue.weapon).adjectives)


def _routines(draft: ExportDraft, actor: Node, attacks: list[Attack]) -> list[list[RoutineAttack]]:
    """The stored full attacks, and one for each attack that is in none. The readiest comes first."""
    routines = [routine for item in items_of(actor, "full-attack") if (routine := list(_slots(item, attacks)))]
    loose = [each for each in attacks if not any(slot.attack is each for routine in routines for slot in routine)]
    together = [] if routines else [each for each in loose if each.natural and not each.ranged and not each.touch]
    if together:
        routines.append([RoutineAttack(each, secondary=not each.primary) for each in together])
    if together and together[0].name != SWARM:
        draft.assume("has no stored full attack, so it is taken to strike once with each natural weapon")
    routines += [[RoutineAttack(each)] for each in loose if each not in together]
    return sorted(routines, key=lambda routine: attacks.index(routine[0].attack))


def _slots(full_attack: Node, attacks: list[Attack]) -> Iterator[RoutineAttack]:
    leader = None
    for stored in full_attack.system["attacks"].children:
        link, name = stored["id"].text, stored["name"].text
        found = [each for each in attacks if link and each.item["_id"].text == link]
        found += [each for each in attacks if name and each.item["name"].text == name]
        if not found:
            if link or name:
                stored.report(f"{name or 'an attack'} is left out of this full attack, for it was not read as a weapon")
            continue
        attack, times = found[0], stored["count"].number() or 1
        if not 1 <= times <= _MOST_OF_A_KIND:
            stored["count"].report(f"{times} is outside the range 1 to {_MOST_OF_A_KIND}; one attack is used")
            times = 1
        secondary = attack.natural and not (attack.primary and (leader is None or leader.natural))
        yield RoutineAttack(attack, times, secondary, stored["attackMode"].text)
        leader = leader or attack


class _Writer:
    def __init__(self, draft: ExportDraft, actor: Node) -> None:
        self.draft = draft
        self.attributes = actor.system["attributes"]
        self.feats = Feats(draft.fields.get("feats", ()))
        self.bab: int = draft.fields["bab"]
        self.one_natural_attack = sum(each.get("count", 1) for each in draft.fields.get("natural_weapons", ())) == 1

    def routine(self, slots: list[RoutineAttack]) -> str:
        return " and ".join(self.written(slot, iterates=slot is slots[0]) for slot in slots)

    def written(self, slot: RoutineAttack, iterates: bool) -> str:
        """`2 claws +4 melee (1d6+2 plus 1d6 fire)`."""
        attack = slot.attack
        name = f"+{attack.plus} {attack.name}" if 0 < attack.plus < 10 else attack.name
        name = f"{slot.times} {plural(name)}" if slot.times > 1 else name
        damage = self._damage(slot)
        if attack.name == SWARM:
            return f"{SWARM} ({damage})"
        penalties = [*([0] if iterates and _has(attack, "speed") else []), *self._penalties(slot, iterates)]
        bonuses = "/".join(f"{self._to_hit(slot) + penalty:+d}" for penalty in penalties)
        mode = ("ranged" if attack.ranged else "melee") + (" touch" if attack.touch else "")
        return f"{name} {bonuses} {mode}" + (f" ({damage})" if damage else "")

    def _penalties(self, slot: RoutineAttack, iterates: bool) -> range:
        """One for each roll. What must be reloaded or drawn strikes once, whatever the base attack bonus."""
        attack, rolls = slot.attack, 1
        if slot.mode.startswith("offhand"):
            rolls += sum(self.feats.has(f"{degree} Two-Weapon Fighting") for degree in ("Improved", "Greater"))
        elif iterates and not attack.natural and (not attack.ranged or attack.name.endswith(("longbow", "shortbow"))):
            rolls = min(max((self.bab + 4) // 5, 1), 4)
        return range(0, -5 * rolls, -5)

    def _to_hit(self, slot: RoutineAttack) -> int:
        attack, general = slot.attack, self.attributes["attack"]
        return (
            self.bab
            + self._ability_to_hit(attack)
            + size_of(self.draft).modifier
            + (attack.plus or attack.masterwork or _has(attack, "adamantine", "darkwood", "mithral"))
            + attack.to_hit
            + sum(general[key].number() or 0 for key in ("general", "ranged" if attack.ranged else "melee"))
            + sum(self.feats.has(feat, _kind(attack)) for feat in ("Weapon Focus", "Greater Weapon Focus"))
            + slot.secondary * (-2 if self.feats.has("Multiattack") else -5)
            + _TWO_WEAPONS.get(slot.mode, (0, 0))[self.feats.has("Two-Weapon Fighting")]
        )

    def _ability_to_hit(self, attack: Attack) -> int:
        model = catalogue.weapon(_kind(attack))
        deft = attack.natural or attack.item.system["finesseable"].is_set or (model and model.light)
        finesse = (deft or (model and model.has("finesse"))) and self.feats.has("Weapon Finesse")
        usual = modifier_of(self.draft, attack.attack_ability)
        return max(usual, modifier_of(self.draft, "dex")) if finesse else usual

    def _damage(self, slot: RoutineAttack) -> str:
        attack = slot.attack
        if not attack.dice:
            return " plus ".join(attack.extras)
        dice = Dice(attack.dice.groups) if attack.dice.groups else attack.dice
        bonus = attack.dice.flat - dice.flat + self._to_damage(slot)
        amount = f"{dice}{bonus:+d}" if bonus else str(dice)
        amount = "/".join(filter(None, (amount, written_critical(*attack.critical))))
        kind = attack.energy or ("nonlethal" if attack.nonlethal else "")
        return " plus ".join([f"{amount} {kind}".strip(), *attack.extras])

    def _to_damage(self, slot: RoutineAttack) -> int:
        attack, general = slot.attack, self.attributes["damage"]
        ability = modifier_of(self.draft, attack.damage_ability)
        feats = ("Weapon Specialization", "Greater Weapon Specialization")
        return (
            (int(ability * self._multiple(slot)) if ability > 0 else ability)
            + attack.plus
            - (_has(attack, "silver") and attack.dice.flat >= 0)
            + sum(general[key].number() or 0 for key in ("general", "weapon"))
            + 2 * sum(self.feats.has(feat, _kind(attack)) for feat in feats)
        )

    def _multiple(self, slot: RoutineAttack) -> Fraction:
        stored = slot.attack.multiple
        if stored is not None and stored != 1:
            return stored
        if slot.secondary or slot.mode.startswith("offhand"):
            return Fraction(1, 2)
        alone = stored is None and slot.attack.natural and self.one_natural_attack
        return Fraction(3, 2) if alone or slot.mode == "two-handed" else Fraction(1)
