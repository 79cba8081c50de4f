"""The conditions, and what each does to attacks and defenses."""

from collections.abc import Collection
from typing import NamedTuple

FLURRYING = "flurrying"
HOLDING_SPELL = "holding-spell"
CRUSHING = "crushing"


class Effect(NamedTuple):
    melee_attack: int = 0
    ranged_attack: int = 0
    damage: int = 0
    checks: int = 0
    """Saving throws too."""
    melee_ac: int = 0
    ranged_ac: int = 0
    strength: int = 0
    dexterity: int = 0
    denies_dex: bool = False
    stops_attacks: bool = False


_AFRAID = Effect(melee_attack=-2, ranged_attack=-2, checks=-2)
_LOW = Effect(melee_ac=-2, ranged_ac=2)
_REELING = Effect(melee_ac=-2, ranged_ac=-2, denies_dex=True, stops_attacks=True)
_OUT = Effect(stops_attacks=True)

HELPLESS = ("dead", "dying", "unconscious", "paralyzed", "sleeping", "helpless")

# Those with no effect here are asked about by name, in the rules that they bear on.
CONDITIONS = {
    "blinded": Effect(melee_ac=-2, ranged_ac=-2, denies_dex=True),
    "cowering": _REELING,
    "dazed": _OUT,
    "dazzled": Effect(melee_attack=-1, ranged_attack=-1),
    "disabled": Effect(),
    "entangled": Effect(melee_attack=-2, ranged_attack=-2, dexterity=-4),
    "exhausted": Effect(strength=-6, dexterity=-6),
    "fatigued": Effect(strength=-2, dexterity=-2),
    "flat-footed": Effect(),
    "frightened": _AFRAID,
    "grappling": Effect(melee_attack=-4, ranged_attack=-4),
    "invisible": Effect(melee_attack=2, ranged_attack=2),
    "kneeling": _LOW,
    "nauseated": _OUT,
    "pinned": Effect(),
    "prone": Effect(melee_attack=-4, melee_ac=-4, ranged_ac=4),
    "shaken": _AFRAID,
    "sickened": _AFRAID._replace(damage=-2),
    "sitting": _LOW,
    "squeezing": Effect(melee_attack=-4, ranged_attack=-4, melee_ac=-4, ranged_ac=-4),
    "staggered": Effect(),
    "stunned": _REELING,
    CRUSHING: Effect(),
    FLURRYING: Effect(),
    HOLDING_SPELL: Effect(),
} | dict.fromkeys(HELPLESS, _OUT)

_WORSE = {"fatigued": "exhausted", "shaken": "frightened", "kneeling": "prone", "sitting": "prone"}


def effects(conditions: Collection[str]) -> dict[str, Effect]:
    """A condition has no effect beside its worse form. One from a pack brings its own modifiers."""
    known = sorted(filter(CONDITIONS.__contains__, conditions))
    return {name: CONDITIONS[name] for name in known if _WORSE.get(name) not in conditions}
