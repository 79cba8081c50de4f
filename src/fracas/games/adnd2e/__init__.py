"""AD&D 2e."""

from collections.abc import Sequence
from typing import Any

from fracas.engine.effect import effect
from fracas.engine.game.game import Game, Imported
from fracas.engine.game.turns import Turns
from fracas.games.adnd2e import lines
from fracas.games.adnd2e.analysis_hints import HINTS
from fracas.games.adnd2e.bindings.facts import BINDINGS
from fracas.games.adnd2e.combat.actions import NO_TIME, THE_ROUND
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.maneuvers import MANEUVERS
from fracas.games.adnd2e.rulings import RULINGS
from fracas.games.adnd2e.sheet.build import read_sheet
from fracas.games.adnd2e.sheet.form import SheetForm, WeaponForm
from fracas.games.adnd2e.sheet.review import learning, review
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.traits.book import BOOK
from fracas.reading.formats.document import Document
from fracas.reading.text.files import is_json, is_xml


def _turns() -> Turns[Any]:
    from fracas.games.adnd2e.turns import TURNS

    return TURNS


def _carry_over(sheet: Sheet, edited: Document) -> dict[str, Any]:
    from fracas.games.adnd2e.sheet.edits import carry_over

    return carry_over(sheet, edited)


def _import_text(text: str, file: str) -> Sequence[Imported]:
    # A command pays only for the importer that it needs.
    if is_json(text):
        from fracas.games.adnd2e.importers.foundry import read_actors

        return read_actors(text, file)
    if is_xml(text):
        from fracas.games.adnd2e.importers.fantasy_grounds import read_records

        return read_records(text, file)
    from fracas.games.adnd2e.importers.stat_block import read_stat_blocks

    return read_stat_blocks(text, file)


GAME = Game(
    id="adnd2e",
    title="AD&D 2e",
    book=BOOK,
    fighter=Fighter,
    maneuvers=MANEUVERS.having("effect", lambda: effect(BINDINGS, _turns, THE_ROUND, NO_TIME)),
    rulings=RULINGS,
    bindings=lambda: BINDINGS,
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
    stand_ins=(
        {"name": "the target", "size": "medium", "kind": "humanoid", "ac": 10, "hp": 1000},
        {"name": "Large", "size": "large", "kind": "humanoid", "ac": 10, "hp": 1000},
    ),
    learning=learning,
    weapon_choices=lines.weapon_choices,
    hints=HINTS,
)
