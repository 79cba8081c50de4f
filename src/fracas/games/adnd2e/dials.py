"""The figures that a balance sweep turns."""

from collections.abc import Mapping

from fracas.engine.game import Dial
from fracas.games.adnd2e.sheets.sheet import Sheet


def _at_level(sheet: Sheet, level: int) -> Mapping[str, object]:
    form = sheet.form
    if form.classes:
        return {"classes": form.classes | {next(iter(form.classes)): level}, "thac0": None}
    return {"level": level, "thac0": None} if form.character_class else {"hit_dice": str(level), "thac0": None}


DIALS: Mapping[str, Dial[Sheet]] = {
    "ac": Dial("target", "AC", range(10, -6, -1), lambda _, ac: {"ac": ac}, "The armor that is worn stays the same."),
    "level": Dial(
        "actor",
        "level",
        range(1, 21),
        _at_level,
        "The level is in the first class, or a monster's Hit Dice. Proficiencies and gear stay.",
    ),
}
