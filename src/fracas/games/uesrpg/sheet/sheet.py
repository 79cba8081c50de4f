"""A creature's figures, ready for the rules."""

from collections.abc import Mapping
from dataclasses import dataclass

from fracas.engine.game.sheet import UNHURT, WrittenSheet
from fracas.engine.scene import Harm
from fracas.games.uesrpg.gear import Piece, Shield, Weapon
from fracas.games.uesrpg.sheet.form import RESOURCE_LIMITS, SheetForm
from fracas.games.uesrpg.sizes import Size
from fracas.games.uesrpg.traits.book import BOOK
from fracas.games.uesrpg.traits.conditions import DEAD, UNCONSCIOUS, from_fatigue

TALENTS = ("Duelist", "Iron Jaw", "Leap Up", "Wrestler")
"""Those that a rule here applies."""


_DEAD, _UNCONSCIOUS = frozenset({DEAD}), frozenset({UNCONSCIOUS})


@dataclass(frozen=True, eq=False)
class Sheet(WrittenSheet[SheetForm]):
    book = BOOK
    resource_limits = RESOURCE_LIMITS

    size: Size
    characteristics: Mapping[str, int]
    lucky: frozenset[int]
    unlucky: frozenset[int]
    hp: int | None
    wound_threshold: int | None
    resources: Mapping[str, int]
    weapons: tuple[Weapon, ...]
    shield: Shield | None
    armor: Mapping[str, Piece]
    """By location."""
    weight: str
    """Of the heaviest piece, or of the shield."""
    not_applied: tuple[str, ...]
    assumed: Mapping[str, str]
    taken: tuple[Weapon, ...] = ()
    """The weapons that it has taken from foes, and holds."""

    @property
    def conditions(self) -> frozenset[str]:
        return from_fatigue(self.resources["stamina"]).union(self.form.conditions)

    def health(self, harm: Harm, /) -> frozenset[str]:
        return _UNCONSCIOUS if self.hp is not None and sum(harm) >= self.hp else UNHURT
