"""The Unofficial Elder Scrolls RPG, 3rd edition, version 4."""

from collections.abc import Sequence
from typing import Any

from fracas.engine.effect import effect
from fracas.engine.game.game import Game, Imported
from fracas.engine.game.turns import Turns
from fracas.games.uesrpg import lines
from fracas.games.uesrpg.analysis_hints import HINTS
from fracas.games.uesrpg.bindings.facts import BINDINGS
from fracas.games.uesrpg.combat.actions import FREE, PRIMARY
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.maneuvers import MANEUVERS
from fracas.games.uesrpg.rulings import RULINGS
from fracas.games.uesrpg.sheet.build import read_sheet
from fracas.games.uesrpg.sheet.form import SheetForm, WeaponForm
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.traits.book import BOOK
from fracas.reading.formats.document import Document


def _turns() -> Turns[Any]:
    from fracas.games.uesrpg.turns import TURNS

    return TURNS


def _carry_over(sheet: Sheet, edited: Document) -> dict[str, Any]:
    from fracas.games.uesrpg.sheet.edits import carry_over

    return carry_over(sheet, edited)


def _import_text(text: str, file: str) -> Sequence[Imported]:
    # A command that is given only sheets does not pay for the importers.
    from fracas.games.uesrpg.importers.importing import read_creatures

    return read_creatures(text, file)


GAME = Game(
    id="uesrpg",
    title="UESRPG",
    book=BOOK,
    fighter=Fighter,
    maneuvers=MANEUVERS.having("effect", lambda: effect(BINDINGS, _turns, PRIMARY, FREE)),
    rulings=RULINGS,
    bindings=lambda: BINDINGS,
    turns=_turns,
    sheet_form=SheetForm,
    weapon_form=WeaponForm,
    read_sheet=read_sheet,
    import_text=_import_text,
    carry_over=_carry_over,
    review=lines.review,
    routines=lines.routines_of,
    figures=lines.figures_of,
    routine_options=lines.OPTIONS,
    stand_ins=({"name": "the target", "npc": True, "size": "standard", "ap": 0, "hp": 1000, "weapons": ["mace"]},),
    learning=lines.learning,
    weapon_choices=lines.weapon_choices,
    hints=HINTS,
)
