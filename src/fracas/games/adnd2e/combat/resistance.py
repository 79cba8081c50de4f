"""What may spare a creature before any save: the wrong weapon, magic resistance, and elven blood."""

from fracas.dice import Dice
from fracas.engine.modifiers import Modifier, total
from fracas.engine.preview import Check
from fracas.engine.table import Roll, Table
from fracas.games.adnd2e.classes import HitDice
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.wielding import Use
from fracas.games.adnd2e.traits.book import SLEEP_AND_CHARM
from fracas.games.adnd2e.traits.conditions import ASLEEP, CHARMED
from fracas.reading import names

_AS_MAGIC = ((4, 1), (6, 2), (8, 3), (10, 4))
"""The Hit Dice at which a monster's own attacks count as +1, +2, +3 and +4."""


def why_no_wound(attacker: Fighter, use: Use, target: Fighter, *, with_magic: bool) -> str | None:
    """Any magic does what silver does. A magic bow does not make its arrow magical."""
    if not (banes := target.sheet.specials.hit_only_by):
        return None
    least = min((int(each) for each in banes if each.startswith("+")), default=1)
    metals = [each for each in banes if not each.startswith("+")]
    striking = use.ammunition or use.weapon
    plus = _innate_plus(attacker.levels.hit_dice) if use.weapon.has("natural", "fist") else striking.plus * with_magic
    if plus >= least or striking.material in metals:
        return None
    return f"only {names.listed([*metals, f'a {least:+d} weapon or better'], 'or')} wounds {target.name}"


def _innate_plus(hit_dice: HitDice | None) -> int:
    return sum((hit_dice.dice, hit_dice.bonus) >= least for least in _AS_MAGIC) if hit_dice else 0


def resistance_rolls(target: Fighter, *, magical: bool, condition: str | None) -> list[Check]:
    chances = {"magic resistance": target.sheet.specials.magic_resistance or 0} if magical else {}
    if condition in (ASLEEP, CHARMED):
        chances[SLEEP_AND_CHARM] = total(target.stacked(SLEEP_AND_CHARM))
    return [
        Check(target.name, label, (Modifier(percent, label),), needs=percent, under=True)
        for label, percent in chances.items()
        if percent > 0
    ]


def shrugs_it_off(table: Table, checks: list[Check]) -> bool:
    def resists(check: Check) -> bool:
        table.foretell(check)
        roll = Roll(check.owner, check.label, Dice.of(1, 100), check.modifiers, needs=check.needs, under=True)
        return table.roll(roll, lambda face: "resisted" if face <= check.bonus else "failed") == "resisted"

    return any(map(resists, checks))
