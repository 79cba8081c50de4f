"""Whatever a creature strikes with."""

import re
from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto

from fracas.dice import Dice
from fracas.games.dnd35.sizes import Size
from fracas.records import record

PHYSICAL = ("bludgeoning", "piercing", "slashing")
HANDLINGS = ("light", "one-handed", "two-handed")
ENERGY = ("acid", "cold", "electricity", "fire", "sonic")

_ENERGY_DICE = re.compile(rf"([1-9][0-9]?(?:d[1-9][0-9]?(?:\+[0-9]{{1,2}})?)?) ({'|'.join(ENERGY)})(?: damage)?")


class Kind(Enum):
    MANUFACTURED = auto()
    NATURAL = auto()
    UNARMED = auto()
    BODY = auto()
    """Neither a weapon nor a fist: a crush, or a touch."""


@record
class Weapon:
    name: str
    dice: Dice
    kind: Kind = Kind.MANUFACTURED
    handling: str = "light"
    training: str | None = None
    threat: int = 20
    multiplier: int = 2
    increment: int | None = None
    reach: int | None = None
    """Where it differs from its wielder's."""
    traits: frozenset[str] = frozenset()
    """What damage reduction asks about: damage types, material and alignment."""
    qualities: frozenset[str] = frozenset()
    plus: int = 0
    strength_rating: int = 0
    count: int = 1
    primary: bool = False
    extras: tuple[str, ...] = ()
    """What else a hit does, such as poison. No rule applies these."""
    energy_dice: tuple[tuple[Dice, str], ...] = ()
    """Extra damage, each with its energy."""
    build: str = "hafted"
    """`blade`, `metal`, `hafted` or `projectile`, for when it is sundered."""
    hardness: int | None = None
    hp: int | None = None
    """These two only where its sheet states them."""
    other_end: "Weapon | None" = None
    properties: tuple[str, ...] = ()
    """Its material and its magic, as a name has them: `silver`, `undead bane`. Each is a quality too."""
    label: str | None = None
    """Its full name, where its sheet has another weapon of its kind; or a name of its own, such as flame tongue."""
    made_for: Size | None = None
    """Only where that is not its owner's size."""

    @property
    def called(self) -> str:
        """The name that picks it out on its sheet."""
        return self.label or self.name

    @property
    def title(self) -> str:
        """Such as `+1 flaming longsword`."""
        words = [word for word in self.properties if word not in self.name]
        size = [] if self.made_for is None else [str(self.made_for)]
        return " ".join([*size, *([f"{self.plus:+d}"] if self.plus else []), *words, self.name])

    def has(self, *qualities: str) -> bool:
        """Whether it has any of these."""
        return not self.qualities.isdisjoint(qualities)

    def having(self, qualities: Mapping[str, bool | None]) -> "Weapon":
        """With each quality that is True, and without each that is False."""
        gained = {quality for quality, has in qualities.items() if has}
        lost = {quality for quality, has in qualities.items() if has is False}
        return replace(self, qualities=(self.qualities | gained) - lost)

    def without_extras(self) -> "Weapon":
        """It deals its own dice, and nothing more."""
        return replace(self.having({"no-extras": True}), extras=(), energy_dice=())

    def with_extra(self, text: str | None) -> "Weapon":
        """From what a stat block prints after `plus`, such as `1d6 fire and poison`."""
        parts = extras_in(text)
        matches = [_ENERGY_DICE.fullmatch(part.lower()) for part in parts]
        dice = tuple((Dice.parse(match[1]), match[2]) for match in matches if match)
        others = tuple(part for part, match in zip(parts, matches, strict=True) if not match)
        return replace(self, energy_dice=self.energy_dice + dice, extras=self.extras + others)

    @property
    def written_extras(self) -> list[str]:
        return [*(f"{dice} {energy}" for dice, energy in self.energy_dice), *self.extras]

    @property
    def natural(self) -> bool:
        return self.kind is Kind.NATURAL

    @property
    def unarmed(self) -> bool:
        return self.kind is Kind.UNARMED

    @property
    def manufactured(self) -> bool:
        return self.kind is Kind.MANUFACTURED

    @property
    def light(self) -> bool:
        return self.handling == "light"

    @property
    def two_handed(self) -> bool:
        return self.handling == "two-handed"

    @property
    def hands(self) -> int:
        """How many it takes up."""
        if not self.manufactured or self.has("other-end") or self.name == "armor spikes":
            return 0
        return 2 if self.two_handed or self.has("bow") else 1

    @property
    def ranged(self) -> bool:
        return self.handling == "ranged"

    @property
    def energy(self) -> bool:
        return not self.traits.isdisjoint(ENERGY)

    def __str__(self) -> str:
        return f"{self.called} (other end)" if self.has("other-end") else self.called


UNARMED = Weapon(
    "unarmed strike",
    Dice.of(1, 3),
    Kind.UNARMED,
    traits=frozenset({"bludgeoning"}),
    qualities=frozenset({"nonlethal", "monk", "fist"}),
)

TOUCH = Weapon("touch", Dice(), Kind.BODY, qualities=frozenset({"touch"}))


def extras_in(text: str | None) -> list[str]:
    return re.split(r" plus | and ", text) if text else []


def read_critical(text: str) -> tuple[int, int]:
    """The lowest threat and the multiplier in `19-20/x3`, `18-20` or `x3`."""
    match = re.fullmatch(r"(?:(?:([2-9]|1[0-9])-)?20)?(?:/?x?([2-9]))?", text.replace(" ", "").lower())
    if not match:
        raise ValueError(f"'{text}' is not a critical; write it like 19-20, x3 or 18-20/x3")
    return int(match[1] or 20), int(match[2] or 2)


def written_critical(threat: int, multiplier: int) -> str:
    """As stat blocks have it, which is nothing at all for 20/x2."""
    parts = [f"{threat}-20"] * (threat < 20) + [f"x{multiplier}"] * (multiplier != 2)
    return "/".join(parts)


def singular(name: str) -> str:
    return re.sub(
        r"(?<!s)s$", "", name.replace("hooves", "hoof").replace("touches", "touch").replace("antennae", "antenna")
    )


def plural(name: str) -> str:
    if name.endswith("hoof"):
        return name.replace("hoof", "hooves")
    if name.endswith("antenna"):
        return f"{name}e"
    return f"{name}es" if name.endswith("ch") else f"{singular(name)}s"
