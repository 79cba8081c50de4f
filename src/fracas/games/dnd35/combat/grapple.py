"""The grapple check."""

from collections.abc import Iterator

from fracas.dice import D20
from fracas.engine.attempt import FinePrint
from fracas.engine.maneuver import Check
from fracas.engine.modifiers import Modifier, stacked, total
from fracas.engine.scene import Scene
from fracas.engine.table import Roll, Table
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.printed import PRINTED
from fracas.games.dnd35.conditions import HELPLESS
from fracas.games.dnd35.rulings import OPPOSED_TIES
from fracas.games.dnd35.sheets.sheet import Sheet


def derived_grapple(sheet: Sheet) -> int:
    return total(_by_the_rules(Fighter.at_rest(sheet)))


def grapple_check(fighter: Fighter, *extra: Modifier) -> Check:
    stated = fighter.sheet.form.grapple
    difference = Modifier(0 if stated is None else stated - derived_grapple(fighter.sheet), PRINTED)
    modifiers = stacked([*_by_the_rules(fighter), difference, *fighter.from_conditions("checks"), *extra])
    modifiers += tuple(fighter.from_packs("grapple"))
    return Check(fighter.name, "grapple check", modifiers)


def _by_the_rules(fighter: Fighter) -> Iterator[Modifier]:
    yield Modifier(fighter.bab, "base attack bonus")
    yield Modifier(fighter.strength, "Strength")
    yield Modifier(fighter.size.special_modifier, f"size ({fighter.size})")
    if fighter.has_feat("Improved Grapple"):
        yield Modifier(4, "Improved Grapple")
    if fighter.sheet.feats.has("Weapon Focus", "grapple"):
        yield Modifier(1, "Weapon Focus")


def wins(table: Table, scene: Scene, own: Check, other: Check, fine_print: FinePrint) -> bool:
    """An opposed check. Only the totals count: a natural 1 or 20 decides nothing."""
    if scene[other.owner].has(*HELPLESS):
        table.tell(f"{other.owner} is helpless, and does not resist.")
        return True

    def contest(table: Table) -> bool | None:
        score = table.roll(Roll(own.owner, own.label, D20, own.modifiers), int) + own.bonus
        answer = Roll(other.owner, other.label, D20, other.modifiers, against=str(score))
        lead = table.roll(answer, lambda face: (score > face + other.bonus) - (score < face + other.bonus))
        if lead:
            return lead > 0
        if fine_print.ruling(OPPOSED_TIES) == "defender":
            table.tell("A tie goes to the defender.")
            return False
        if own.bonus == other.bonus:
            table.tell("A tie between equal modifiers is rolled again.")
            return None
        table.tell("A tie goes to the higher modifier.")
        return own.bonus > other.bonus

    return table.until_decided(contest)
