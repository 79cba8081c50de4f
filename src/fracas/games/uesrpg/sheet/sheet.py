"""A creature's figures, ready for the rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from fracas.engine.game.sheet import UNHURT, WrittenSheet
from fracas.engine.scene import Harm
from fracas.engine.traits.trait import Trait
from fracas.games.uesrpg.armor import Piece, Shield
from fracas.games.uesrpg.gear import Weapon
from fracas.games.uesrpg.sheet.form import RESOURCE_LIMITS, SheetForm
from fracas.games.uesrpg.sizes import Size
from fracas.games.uesrpg.traits.book import BOOK
from fracas.games.uesrpg.traits.conditions import UNCONSCIOUS, from_fatigue
from fracas.games.uesrpg.traits.flags import Edge
from fracas.reading import names

_UNCONSCIOUS = frozenset({UNCONSCIOUS})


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
    abilities: tuple[Trait, ...]
    """Its talents, traits and powers."""
    fists: Weapon
    """What it fights with when it has nothing else."""
    taken: tuple[Weapon, ...] = ()
    """The weapons that it has taken from foes, and holds."""

    @property
    def conditions(self) -> frozenset[str]:
        tireless = any(Edge.NEVER_TIRES in trait.flags for trait in self.abilities)
        return from_fatigue(0 if tireless else self.resources["stamina"]).union(self.form.conditions)

    @property
    def traits(self) -> Sequence[Trait]:
        return self.abilities

    def knows(self, talent: str, /) -> bool:
        listed = [*self.form.talents, *self.form.traits, *(trait.name for trait in self.abilities)]
        return names.find(talent, listed) is not None

    def health(self, harm: Harm, /) -> frozenset[str]:
        return _UNCONSCIOUS if self.hp is not None and sum(harm) >= self.hp else UNHURT
