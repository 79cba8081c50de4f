"""D&D 3.5."""

from fracas.engine.game import Game
from fracas.games.dnd35 import lines
from fracas.games.dnd35.conditions import CONDITIONS
from fracas.games.dnd35.maneuvers import MANEUVERS
from fracas.games.dnd35.review import review
from fracas.games.dnd35.sheets.build import read_sheet
from fracas.games.dnd35.sheets.stat_block import read_stat_blocks

GAME = Game(
    id="dnd35",
    title="D&D 3.5",
    conditions=CONDITIONS,
    maneuvers=MANEUVERS,
    read_sheet=read_sheet,
    import_text=read_stat_blocks,
    review=review,
    routines=lines.routines_of,
    figures=lines.figures_of,
    routine_options=lines.OPTIONS,
)
