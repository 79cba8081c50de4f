"""Ability and proficiency checks, and the saving throws of creatures and items."""

from collections.abc import Callable, Sequence

from fracas.dice import D20
from fracas.engine.modifiers import Modifier, Modifiers, total
from fracas.engine.preview import Check
from fracas.engine.table import Roll, T, Table
from fracas.games.adnd2e.abilities import ABILITIES
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.rulings import BOW_WOOD
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.skills import SKILLS
from fracas.games.adnd2e.traits.book import AGAINST
from fracas.games.adnd2e.traits.proficiencies import proficiency_key
from fracas.games.adnd2e.weapons import MATERIALS, Weapon

_ABILITY_NAMED = {name.lower(): short for short, name in ABILITIES.items()}


def best_check(fighter: Fighter, using: Sequence[str], modifiers: Modifiers = ()) -> Check | None:
    """None if it has none of these proficiencies."""
    known = [name for name in using if name in _ABILITY_NAMED or fighter.sheet.is_trained_in(name)]
    checks = [_check(fighter, name, (*_number(fighter, name), *modifiers, *fighter.stacked(name))) for name in known]
    return max(checks, key=lambda check: check.bonus, default=None)


def check_on(fighter: Fighter, score: Modifier, modifiers: Modifiers = ()) -> Check:
    """For a score that may not be on the sheet, such as a monster's. Its source starts with the ability."""
    ability = score.source.partition(",")[0].lower()
    found = (score, *(each for each in modifiers if each.value), *fighter.stacked(ability))
    return _check(fighter, ability, found)


def _check(fighter: Fighter, name: str, modifiers: Modifiers) -> Check:
    """A 20 always fails."""
    return Check(fighter.name, _label(name), modifiers, needs=min(total(modifiers), 19), under=True)


def _label(name: str) -> str:
    return f"{name.title() if name in _ABILITY_NAMED else name} check"


def _number(fighter: Fighter, name: str) -> Modifiers:
    """Exceptional Strength checks as 18."""
    if name in _ABILITY_NAMED:
        return (Modifier(fighter.score(_ABILITY_NAMED[name]), name.title()),)
    skill, stated = SKILLS[name], fighter.sheet.skills.get(proficiency_key(name))
    if stated is not None:
        found = [Modifier(stated, name)]
    else:
        ability = ABILITIES[skill.ability]
        found = [Modifier(fighter.score(skill.ability), ability), Modifier(skill.modifier, name)]
        if skill.invented:
            fighter.fine_print.assume(f"No book at hand has a {name} proficiency; its check is taken as {ability}.")
    return tuple(modifier for modifier in found if modifier.value)


def passes(table: Table, check: Check) -> bool:
    table.foretell(check)
    if check.under:
        return table.roll(_roll(check), lambda face: "passed" if _made(face, check) else "failed") == "passed"
    return table.roll(_roll(check), lambda face: "saved" if face >= (check.needs or 0) else "failed") == "saved"


def _made(face: int, check: Check) -> bool:
    return face <= (check.needs or 0)


def _roll(check: Check) -> Roll:
    return Roll(check.owner, check.label, D20, check.modifiers, needs=check.needs, under=check.under)


def face_that_passes(table: Table, check: Check) -> int:
    """0 for a failure."""
    table.foretell(check)
    return table.roll(_roll(check), lambda face: face if _made(face, check) else 0)


def faces_compared(table: Table, own: Check, other: Check | None, compare: Callable[[int, int], T]) -> T:
    """Both roll. A failure, or no check at all, counts as 0."""
    return table.opposed(
        lambda table: face_that_passes(table, own),
        lambda table, _: face_that_passes(table, other) if other else 0,
        lambda _, ours, theirs: compare(ours, theirs),
    )


def wins(table: Table, own: Check, other: Check | None) -> bool:
    """An opposed check goes to the higher roll that still passes. Equal ones are rolled again."""

    def higher(ours: int, theirs: int) -> bool | None:
        return None if ours and ours == theirs else ours > theirs

    won = table.until_decided(lambda table: faces_compared(table, own, other, higher))
    table.tell(f"{own.owner} {'wins' if won else 'does not win'} the contest.")
    return won


def saving_throw(fighter: Fighter, kind: str, modifiers: Modifiers = (), against: str | None = None) -> Check:
    """`against` is what threatens, such as poison or fire."""
    fighter.relies_on(kind)
    bonuses = fighter.stacked(kind) + (fighter.stacked(AGAINST[against]) if against in AGAINST else ())
    label = against if kind == "death" and against in ("poison", "paralysis") else kind
    return _save(fighter.name, f"save against {label}", fighter.sheet.saves[kind], (*modifiers, *bonuses))


def saves_at_rest(sheet: Sheet) -> dict[str, int]:
    """With the bonuses that are always on."""
    return {kind: number - total(Fighter.at_rest(sheet).stacked(kind)) for kind, number in sheet.saves.items()}


def crushing_blow(owner: Fighter, weapon: Weapon) -> Check:
    material = f"{owner.fine_print.ruling(BOW_WOOD)} wood" if weapon.has("bow") else weapon.material
    modifiers = (Modifier(weapon.plus, "magic"), Modifier(weapon.powers, "special powers"))
    label = f"{weapon}'s save against crushing blow, as {material}"
    return _save(owner.name, label, MATERIALS[material], tuple(each for each in modifiers if each.value))


def _save(owner: str, label: str, number: int, modifiers: Modifiers) -> Check:
    return Check(owner, label, modifiers, needs=max(number - total(modifiers), 1))
