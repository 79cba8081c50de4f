"""The figures that later books print after an ability's name, as in `poison (DC 14, 1d6 Str/1d6 Str)`."""

import re
from collections.abc import Iterator

from fracas.games.dnd35.sheet.usual_abilities import AMOUNT, DICE, SCORE, Bearer, Listed, usual_fields, usual_name
from fracas.games.dnd35.weapons import ENERGY
from fracas.reading.stat_blocks.rows import Fields

_LOSS = rf"({AMOUNT}) ({SCORE})\b"
_FEET = r"([0-9]{1,3})[ -]?(?:ft\.?|foot|feet)"


def in_brackets(listed: Listed, text: str, bearer: Bearer) -> Fields:
    """Empty unless the general rules know the name, and the brackets add to what they say."""
    usual = usual_fields(listed, bearer)
    if not usual or not (printed := dict(_figures(text.lower().partition("(")[2], usual))):
        return {}
    unknown = [field for field in usual.get("unknown", ()) if field not in printed]
    return {"name": usual_name(listed.name), **usual, **printed, "unknown": unknown, "text": text}


def _figures(text: str, usual: Fields) -> Iterator[tuple[str, object]]:
    wanted = usual.get("unknown", ())
    if "save" in usual and (dc := re.search(r"\bdc ([0-9]{1,2})\b", text)):
        yield "dc", int(dc[1])
    if "save" in usual and (save := re.search(r"\b(fort|ref|will)(?:itude|lex)?\b", text)):
        yield "save", save[1]
    if "ability_damage" in wanted and (
        doses := re.search(rf"(?<![\w+] )(?<!\w){_LOSS} ?/ ?{_LOSS}(?! and| plus)", text)
    ):
        yield "ability_damage", {doses[2]: doses[1]}
        yield "later", {"ability_damage": {doses[4]: doses[3]}}
    if "damage" in wanted and (damage := re.search(rf"({DICE} (?:{'|'.join(ENERGY)}))\b", text)):
        yield "damage", [damage[1]]
    if "area" in wanted and (area := re.search(rf"{_FEET} (cone|line)", text)):
        yield "area", f"{area[1]}-ft. {area[2]}"
    if "recharge" in wanted and (recharge := re.search(rf"every ({AMOUNT} rounds)", text)):
        yield "recharge", recharge[1]
    if "lasts" in wanted and (lasts := re.search(rf"({AMOUNT} (?:round|minute|hour)s?)", text)):
        yield "lasts", lasts[1]
    if usual.get("when") in ("aura", "gaze", "attacking") and (feet := re.search(_FEET, text)):
        yield "range", int(feet[1])
