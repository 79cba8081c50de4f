"""What a race, an upbringing or a class gives."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from fracas.engine.traits.trait import Bonus, Trait
from fracas.games.adnd2e.traits.book import ATTACK, BOOK, MAIN_HAND, OFF_HAND
from fracas.games.adnd2e.traits.flags import Knack

if TYPE_CHECKING:
    from fracas.games.adnd2e.combat.wielding import Use
    from fracas.games.adnd2e.sheet.sheet import Sheet

RACE = "race"


def _is_hurled(use: "Use") -> bool:
    return use.thrown or (use.weapon.has("sling") and not use.melee)


_OF_A_RACE = (
    BOOK.talent("elf", Bonus(ATTACK, +1, RACE, when=lambda view: view.weapon.weapon.has("elven"), key=RACE)),
    BOOK.talent(
        "halfling", Bonus(ATTACK, +1, RACE, when=lambda view: _is_hurled(view.weapon), key=RACE), Knack.SKIPS_STONES
    ),
)
_OF_A_CLASS = (BOOK.talent("ranger", Bonus(MAIN_HAND, +2), Bonus(OFF_HAND, +4)),)
_RAISED_BY_HALFLINGS = BOOK.talent("raised by halflings", Knack.SKIPS_STONES)


def features_of(sheet: "Sheet") -> Iterator[Trait]:
    yield from (trait for trait in _OF_A_RACE if sheet.is_race(trait.name))
    yield from (trait for trait in _OF_A_CLASS if trait.name in sheet.classes)
    if "halfling" in (sheet.form.raised_by or "").lower():
        yield _RAISED_BY_HALFLINGS
