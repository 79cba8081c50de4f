"""D&D 3.5."""

from collections.abc import Sequence
from typing import Any

from fracas.engine.effect import effect
from fracas.engine.game.bindings import PackBindings
from fracas.engine.game.game import Game, Imported
from fracas.engine.game.turns import Turns
from fracas.games.dnd35 import lines
from fracas.games.dnd35.analysis_hints import HINTS
from fracas.games.dnd35.combat.actions import FREE, STANDARD
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.touch_spell import as_a_spell
from fracas.games.dnd35.maneuvers import MANEUVERS
from fracas.games.dnd35.rulings import RULINGS
from fracas.games.dnd35.sheet.build import read_sheet
from fracas.games.dnd35.sheet.form import SheetForm, WeaponForm
from fracas.games.dnd35.sheet.review import learning, review
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits.book import BOOK
from fracas.reading.formats.document import Document
from fracas.reading.text.files import is_json


# These are imported on demand, so that a command pays only for what it uses.
def _bindings() -> PackBindings:
    from fracas.games.dnd35.bindings.facts import BINDINGS

    return BINDINGS


def _turns() -> Turns[Any]:
    from fracas.games.dnd35.turns import TURNS

    return TURNS


def _carry_over(sheet: Sheet, edited: Document) -> dict[str, Any]:
    from fracas.games.dnd35.sheet.edits import carry_over

    return carry_over(sheet, edited)


def _import_text(text: str, file: str) -> Sequence[Imported]:
    if is_json(text):
        from fracas.games.dnd35.importers.foundry import read_actors

        return read_actors(text, file)
    from fracas.games.dnd35.importers.stat_block import read_stat_blocks

    return read_stat_blocks(text, file)


GAME = Game(
    id="dnd35",
    title="D&D 3.5",
    book=BOOK,
    fighter=Fighter,
    maneuvers=MANEUVERS.having("effect", lambda: as_a_spell(effect(_bindings(), _turns, STANDARD, FREE))),
    rulings=RULINGS,
    bindings=_bindings,
    turns=_turns,
    sheet_form=SheetForm,
    weapon_form=WeaponForm,
    read_sheet=read_sheet,
    import_text=_import_text,
    carry_over=_carry_over,
    review=review,
    routines=lines.routines_of,
    figures=lines.figures_of,
    routine_options=lines.OPTIONS,
    stand_ins=({"name": "the target", "size": "medium", "ac": {"total": 10, "touch": 10}, "hp": 1000},),
    learning=learning,
    weapon_choices=lines.weapon_choices,
    hints=HINTS,
)
