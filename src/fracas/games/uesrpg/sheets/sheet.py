"""A creature's figures, ready for the rules."""

from collections.abc import Mapping
from dataclasses import dataclass

from fracas.engine.scene import Harm
from fracas.games.uesrpg.conditions import from_fatigue
from fracas.games.uesrpg.gear import Piece, Shield, Weapon
from fracas.games.uesrpg.sheets.form import SheetForm
from fracas.games.uesrpg.sizes import Size

TALENTS = ("Duelist", "Iron Jaw", "Leap Up", "Wrestler")
"""Those that a rule here applies."""

_UNHURT: frozenset[str] = frozenset()
_UNCONSCIOUS = frozenset({"unconscious"})


@dataclass(frozen=True, eq=False)
class Sheet:
    form: SheetForm
    """As it was written. A figure that may be derived or assumed has a field of its own."""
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
    def name(self) -> str:
        return self.form.name

    @property
    def harm(self) -> Harm:
        return Harm(self.form.damage_taken, self.form.nonlethal_taken)

    @property
    def conditions(self) -> frozenset[str]:
        return from_fatigue(self.resources["stamina"]).union(self.form.conditions)

    def health(self, harm: Harm, /) -> frozenset[str]:
        return _UNCONSCIOUS if self.hp is not None and sum(harm) >= self.hp else _UNHURT
