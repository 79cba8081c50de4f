"""Ability checks, skill checks and saving throws."""

from collections.abc import Sequence
from dataclasses import replace

from fracas.dice import D20
from fracas.engine.modifiers import Modifier, Modifiers, stacked
from fracas.engine.preview import Check
from fracas.engine.table import Roll, Table
from fracas.games.dnd35.combat.d20 import least_to_make
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.sheet.sheet import ABILITIES
from fracas.reading import names

SAVES = {"fortitude": "fort", "reflex": "ref", "will": "will"}
_ABILITY_NAMED = {name.lower(): short for short, name in ABILITIES.items()}
_SKILLS_BY_ABILITY = {
    "str": ("climb", "jump", "swim"),
    "dex": ("balance", "escape artist", "hide", "move silently", "ride", "sleight of hand", "tumble", "use rope"),
    "con": ("concentration",),
    "int": ("search", "spellcraft"),
    "wis": ("heal", "listen", "sense motive", "spot", "survival"),
    "cha": ("bluff", "diplomacy", "handle animal", "intimidate", "perform"),
}
SKILLS = {skill: ability for ability, skills in _SKILLS_BY_ABILITY.items() for skill in skills}
CHECKS = (*_ABILITY_NAMED, *SKILLS)


def check(fighter: Fighter, name: str, modifiers: Modifiers = ()) -> Check:
    """A skill that the sheet does not list is rolled on its ability."""
    if listed := names.find(name, fighter.sheet.form.skills):
        base = Modifier(fighter.sheet.form.skills[listed], name.title())
    else:
        ability = _ABILITY_NAMED.get(name) or SKILLS[name]
        base = Modifier(fighter.modifier(ability), ABILITIES[ability])
    return Check(fighter.name, f"{name.title()} check", _with_the_rest(fighter, name, [base, *modifiers]))


def saving_throw(fighter: Fighter, kind: str, dc: int, modifiers: Modifiers = ()) -> Check:
    fighter.relies_on(SAVES[kind])
    found = _with_the_rest(fighter, kind, [Modifier(fighter.sheet.saves[SAVES[kind]], kind.title()), *modifiers])
    return Check(fighter.name, f"{kind.title()} save (DC {dc})", found, least_to_make(dc, found))


def against_dc(plain: Check, dc: int) -> Check:
    """A natural 1 or 20 decides no check."""
    return replace(plain, label=f"{plain.label} (DC {dc})", needs=max(dc - plain.bonus, 1))


def passes(table: Table, trial: Check, purpose: str = "check") -> bool:
    table.foretell(trial)
    return rolls_high_enough(table, trial, purpose)


def rolls_high_enough(table: Table, trial: Check, purpose: str = "check") -> bool:
    """For a check that cannot be shown beforehand, as its DC hangs on other dice."""
    roll = Roll(trial.owner, trial.label, D20, trial.modifiers, needs=trial.needs, purpose=purpose)
    return table.roll(roll, lambda face: "passed" if face >= (trial.needs or 0) else "failed") == "passed"


def _with_the_rest(fighter: Fighter, name: str, modifiers: Sequence[Modifier]) -> Modifiers:
    return stacked([*modifiers, *fighter.from_conditions("checks"), *fighter.bonuses(name)])
