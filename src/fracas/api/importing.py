"""Offering other people's layouts to each game, until one knows them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from fracas import games
from fracas.engine.game.game import WARNING, Game, Imported
from fracas.errors import Fault, InputError
from fracas.reading.text.files import given_text, is_page

Found = list[tuple[Game[Any], Imported]]

LAYOUTS = (
    "Fracas reads these layouts, pasted or in a saved web page. "
    "D&D 3.5: the SRD's stat block, the later format, the one-paragraph block, dragons by age, and PCGen's stat block. "
    "AD&D 2e: the Monstrous Manual's block, a table with a row for each creature, and a module's one line. "
    "UESRPG: the book's stat block. "
    "It also reads Foundry actors and compendiums, and Fantasy Grounds modules and exports for 2e"
)


def refusal(problem: str, file: str, line: int | None = None, field: str | None = None) -> InputError:
    return InputError(Fault(f"{problem}. {LAYOUTS}", file, line, field))


def imported_from(text: str, file: str) -> Found:
    for game in games.likeliest_for(text):
        if blocks := game.import_text(text, file):
            return [(game, _with_warnings(game, block)) for block in blocks]
    return []


def _with_warnings(game: Game[Any], imported: Imported) -> Imported:
    fields = imported.document.fields
    if not (
        lacked := [f"no {what}" for what, given_by in game.essentials.items() if not any(map(fields.get, given_by))]
    ):
        return imported
    warning = f"{WARNING}{fields.get('name')} came in with {' and '.join(lacked)}. Check its source, or edit its sheet."
    return replace(imported, assumptions=(warning, *imported.assumptions))


def imported_from_html(markup: str, file: str) -> Found:
    """The games read the text that the page shows. What they report is then put at its line in the file."""
    from fracas.reading.formats.html_text import lines_shown  # On use, for the parser is slow to import.

    lines = lines_shown(markup, file, is_markdown=not is_page(markup))
    numbers = [line.number for line in lines]
    try:
        found = imported_from(given_text("\n".join(line.text for line in lines), file), file)
    except InputError as error:
        raise InputError(*_moved(error.faults, numbers)) from None
    if not found:
        raise refusal("is a web page with no stat block in its text", file)
    return [(game, _in_the_file(each, numbers)) for game, each in found]


def _in_the_file(imported: Imported, numbers: Sequence[int]) -> Imported:
    lines = {place: _number(line, numbers) for place, line in imported.document.lines.items()}
    return replace(imported, document=replace(imported.document, lines=lines), unread=_moved(imported.unread, numbers))


def _moved(faults: Sequence[Fault], numbers: Sequence[int]) -> tuple[Fault, ...]:
    return tuple(replace(fault, line=fault.line and _number(fault.line, numbers)) for fault in faults)


def _number(line: int, numbers: Sequence[int]) -> int:
    return numbers[line - 1] if 0 < line <= len(numbers) else line
