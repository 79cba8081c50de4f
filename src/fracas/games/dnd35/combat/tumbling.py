"""Tumbling past a foe, or through its space."""

from fracas.engine.modifiers import Modifier
from fracas.engine.preview import Check
from fracas.games.dnd35.combat.checks import against_dc, check
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.kinds import is_of_kind
from fracas.games.dnd35.traits.conditions import MOUNTED
from fracas.reading import names

_PAST, _THROUGH, _FOR_EACH_EARLIER_FOE = 15, 25, 2


def why_no_tumbling(actor: Fighter) -> str | None:
    sheet = actor.sheet
    if not names.find("tumble", sheet.form.skills):
        return f"Tumble needs training, and {actor.name}'s sheet does not list the skill."
    if (sheet.armor_weight in ("medium", "heavy") or sheet.form.load != "light") and not is_of_kind(sheet, "dwarf"):
        return f"{actor.name} is slowed by its armor or its load, and cannot tumble."
    return f"{actor.name} is mounted, and cannot tumble." if actor.has(MOUNTED) else None


def tumble_check(actor: Fighter, earlier_foes: int, *modifiers: Modifier, through: bool, fast: bool) -> Check:
    dc = (_THROUGH if through else _PAST) + _FOR_EACH_EARLIER_FOE * earlier_foes
    return against_dc(check(actor, "tumble", (Modifier(-10 if fast else 0, "at full speed"), *modifiers)), dc)
