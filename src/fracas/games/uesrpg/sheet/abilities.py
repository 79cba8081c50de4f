"""From the names and descriptions on a sheet to its traits."""

import re
from typing import NamedTuple

from fracas.engine.traits.trait import Prevents, Trait, Uses
from fracas.games.uesrpg.sheet.form import SheetForm
from fracas.games.uesrpg.traits import relevance
from fracas.games.uesrpg.traits.book import BOOK
from fracas.games.uesrpg.traits.creature_traits import READERS, Particulars
from fracas.games.uesrpg.traits.flags import Edge
from fracas.games.uesrpg.traits.powers import is_a_power, read_power
from fracas.games.uesrpg.traits.wordings import from_its_wording, is_the_books, worded_otherwise
from fracas.reading import names

_NAME_AND_BRACKETS = re.compile(r"([^(\[:]*?)\s*(?:[(\[:](.*?)[)\]]?|([+-]?[0-9]+))?\s*", re.DOTALL)
_ALSO_CALLED = {"Whirling School": "The Whirling School", "Resist": "Resistance", "Immune": "Immunity"}
_ALSO_POWERS = ("Power Draw", "Riposte", "Unstoppable")
"""Among an NPC's traits and with no description, there is no telling the power from the talent."""
_LONGEST_NAME = 200


class _Read(NamedTuple):
    trait: Trait | None
    left_over: str | None = None
    """How it is listed, if it is not applied."""


def abilities_of(form: SheetForm) -> tuple[tuple[Trait, ...], list[str]]:
    """Also gives the names that are left to the GM."""
    texts = {names.key(name): text for name, text in form.descriptions.items()}
    listed = {names.key(name): name for name in (*form.talents, *form.traits)}
    unsure = {names.key(name) for name in form.traits if form.npc and name in _ALSO_POWERS} - texts.keys()
    read = [_Read(None, name) if key in unsure else _read(name, texts.get(key, "")) for key, name in listed.items()]
    traits = [each.trait for each in read if each.trait]
    traits = list({trait.parts or trait: trait for trait in traits}.values())
    if form.immune:
        traits.append(Trait("immunity", Prevents(tuple(form.immune))))
    if any(Edge.CASTS_EACH_SPELL_ONCE in trait.flags for trait in traits):
        traits += [Trait(spell, Uses(1, "day")) for spell in form.spells]
    return tuple(traits), [each.left_over for each in read if each.left_over]


def _read(written: str, text: str) -> _Read:
    if relevance.changes_no_fight(written, text):
        return _Read(None)
    if is_a_power(text):
        trait, understood = read_power(written, text)
        return _Read(trait, None if understood else written)
    parts = _NAME_AND_BRACKETS.fullmatch(written[:_LONGEST_NAME])
    bare, brackets = (parts[1], parts[2] or parts[3] or "") if parts else (written, "")
    name = names.find(_ALSO_CALLED.get(bare.title(), bare), BOOK.talents)
    if name and is_the_books(name, text):
        return _from_the_book(name, written, Particulars(brackets.lower(), text.lower()))
    if text and (worded := from_its_wording(written, text)):
        return _Read(worded)
    guess = None if text or relevance.is_known(bare) else names.nearest(bare, BOOK.talents, likeness=0.8)
    return _Read(None, f"{written} (did you mean {guess}?)" if guess else written)


def _from_the_book(name: str, written: str, said: Particulars) -> _Read:
    entry = BOOK.talents[name]
    if name not in READERS:
        figure = re.fullmatch(r"\+?([0-9]{1,2})", said.brackets)
        return _Read(worded_otherwise(name, said.text) or (entry.with_detail(int(figure[1])) if figure else entry))
    try:
        return _Read(Trait(name, *READERS[name](said)))
    except ValueError as error:
        return _Read(entry, f"{written} ({error})")
