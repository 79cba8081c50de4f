"""An edit, carried into the printed figures of weapons and armor, and those that come of the characteristics."""

from fracas.engine.scene import Combatant
from fracas.games.uesrpg import gear
from fracas.games.uesrpg.armor import known_armor, known_shield
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.sheet.build import read_sheet
from fracas.games.uesrpg.sheet.form import SheetForm
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.turns import initiative_rating
from fracas.reading.formats.document import Document
from fracas.reading.forms.edits import (
    Fields,
    Totals,
    as_document,
    forget_untouched,
    paired,
    shifted,
    stated_in,
    without,
)
from fracas.reading.forms.fields import fill

_DICE = ("damage", "two_handed", "elemental")
_OF_A_WEAPON = (*_DICE, "like", "hands", "reach", "nearest", "range", "qualities")
_OF_A_PIECE = ("weight", "magic_rating", "magic")


def carry_over(sheet: Sheet, edited: Document) -> Fields:
    before, after = stated_in(sheet.form), stated_in(fill(SheetForm, edited))
    for old, new in paired(before.get("weapons", []), after.get("weapons", []), _kind):
        if new and gear.weapon(_kind(new["name"])):
            if _kind(new["name"]) != _kind(old["name"]):
                forget_untouched(old, new, _OF_A_WEAPON)
            elif _material(new) != _material(old):
                forget_untouched(old, new, _DICE)
    if known_armor(_new_name(before, after, "armor")):
        forget_untouched(before["armor"], after["armor"], ("rating", "coverage", *_OF_A_PIECE))
    if known_shield(_new_name(before, after, "shield")):
        forget_untouched(before["shield"], after["shield"], ("block_rating", *_OF_A_PIECE))
    return shifted(before, after, _by_the_rules)


def _kind(name: str) -> str:
    return gear.split_material(name)[0]


def _material(weapon: Fields) -> str | None:
    return weapon.get("material") or gear.split_material(weapon["name"])[1]


def _new_name(before: Fields, after: Fields, piece: str) -> str:
    """Empty unless one piece has been swapped for another."""
    name: str = after.get(piece, {}).get("name", "")
    return name if piece in before and name != before[piece].get("name") else ""


def _by_the_rules(fields: Fields) -> Totals:
    sheet = read_sheet(as_document(without(fields, ("hp", "wound_threshold", "speed", "initiative"))))
    fighter = Fighter.alone(Combatant(sheet.name, sheet, frozenset(), frozenset(), sheet.harm))
    totals = {
        "hp": sheet.hp,
        "wound_threshold": sheet.wound_threshold,
        "speed": fighter.base_speed,
        "initiative": initiative_rating(fighter),
    }
    return {field: total for field, total in totals.items() if total is not None}
