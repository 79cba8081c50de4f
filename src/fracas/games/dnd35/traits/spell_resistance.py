"""Spell resistance, and the caster level check that overcomes it."""

from fracas.engine.modifiers import Modifier, stacked
from fracas.engine.preview import Check
from fracas.engine.traits.trait import Bonus
from fracas.games.dnd35.combat.checks import against_dc
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.traits.book import feat, printed_with_a_figure
from fracas.games.dnd35.traits.figures import SPELL_PENETRATION, SPELL_RESISTANCE

_CASTERS = ("adept", "bard", "cleric", "druid", "sorcerer", "wizard")
_HALF_CASTERS, _FIRST_SPELLS = ("paladin", "ranger"), 4

printed_with_a_figure(
    "spell resistance",
    Bonus(SPELL_RESISTANCE, lambda now: now.trait.detail),
    pattern=r"(?:spell resistance|SR):? ?([0-9]{1,3})",
)
feat("Spell Penetration", Bonus(SPELL_PENETRATION, +2))
feat("Greater Spell Penetration", Bonus(SPELL_PENETRATION, +2))


def caster_level_check(caster: Fighter, target: Fighter, stated_level: int | None) -> Check | None:
    """None if the target has no spell resistance. Of several kinds, only the best counts."""
    if not (resistance := max((each.value for each in target.bonuses(SPELL_RESISTANCE)), default=0)):
        return None
    level = Modifier(stated_level or _caster_level(caster), "caster level")
    modifiers = stacked([level, *caster.bonuses(SPELL_PENETRATION, foe=target)])
    return against_dc(Check(caster.name, f"caster level check against {target.name}", modifiers), resistance)


def level_by_class(caster: Fighter) -> int:
    """0 for one who has no class that casts."""
    sheet = caster.sheet
    halved = [sheet.level(each) // 2 for each in _HALF_CASTERS if sheet.level(each) >= _FIRST_SPELLS]
    return max(*map(sheet.level, _CASTERS), *halved)


def _caster_level(caster: Fighter) -> int:
    level = level_by_class(caster) or caster.sheet.hit_dice or 1
    caster.fine_print.assume(f"{caster.name}'s caster level is taken as {level}; if not, give caster_level=.")
    return level
