"""The conditions, and what each does to attacks and defenses."""

from collections.abc import Collection
from typing import NamedTuple

from fracas.engine.wording import Wording, Wordings, adjectives

FLURRYING = "flurrying"
HOLDING_SPELL = "holding-spell"
GRAPPLING, HOLDING, PINNED, PINNING, CRUSHING = "grappling", "holding", "pinned", "pinning", "crushing"
CHARGING, DEFENSIVE, EXPERTISE, TOTAL_DEFENSE = "charging", "fighting-defensively", "expertise", "total-defense"
AIDED_ATTACK, AIDED_DEFENSE, FEINTING = "aided-attack", "aided-defense", "feinting"
DISARMED, WEAPON_TAKEN, WEAPON_BROKEN, SHIELD_LOST = "disarmed", "weapon-taken", "weapon-broken", "shield-lost"
GEAR_DAMAGED, MOUNTED, GUARDED_MOUNT, BURNING = "gear-damaged", "mounted", "guarded-mount", "burning"
POWER_ATTACKING = "power-attacking"

UNTIL_THE_NEXT_TURN = (FLURRYING, CHARGING, DEFENSIVE, EXPERTISE, POWER_ATTACKING, TOTAL_DEFENSE)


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

# These have no effect in the table. The rules that they bear on ask about them by name.
_ASKED_ABOUT = (
    *("disabled", "staggered", "stable", "flat-footed", HOLDING, PINNED, PINNING, CRUSHING, FLURRYING, HOLDING_SPELL),
    *(EXPERTISE, TOTAL_DEFENSE, AIDED_ATTACK, AIDED_DEFENSE, FEINTING, MOUNTED, GUARDED_MOUNT, BURNING),
    *(DISARMED, WEAPON_TAKEN, WEAPON_BROKEN, SHIELD_LOST, GEAR_DAMAGED, POWER_ATTACKING),
)

CONDITIONS = {
    "blinded": Effect(melee_ac=-2, ranged_ac=-2, denies_dex=True),
    "cowering": _REELING,
    "dazed": _OUT,
    "dazzled": Effect(melee_attack=-1, ranged_attack=-1),
    "entangled": Effect(melee_attack=-2, ranged_attack=-2, dexterity=-4),
    "exhausted": Effect(strength=-6, dexterity=-6),
    "fatigued": Effect(strength=-2, dexterity=-2),
    "frightened": _AFRAID,
    "grappling": Effect(melee_attack=-4, ranged_attack=-4),
    "invisible": Effect(melee_attack=2, ranged_attack=2),
    "kneeling": _LOW,
    "nauseated": _OUT,
    "prone": Effect(melee_attack=-4, melee_ac=-4, ranged_ac=4),
    "shaken": _AFRAID,
    "sickened": _AFRAID._replace(damage=-2),
    "sitting": _LOW,
    "squeezing": Effect(melee_attack=-4, ranged_attack=-4, melee_ac=-4, ranged_ac=-4),
    "stunned": _REELING,
    CHARGING: Effect(melee_ac=-2, ranged_ac=-2),
    DEFENSIVE: Effect(melee_attack=-4, ranged_attack=-4),
}
CONDITIONS |= dict.fromkeys(HELPLESS, _OUT) | dict.fromkeys(_ASKED_ABOUT, Effect())

WORDINGS: Wordings = {
    **adjectives("blinded", BURNING, "dead", DISARMED, "dying", "entangled", "exhausted", "fatigued", "invisible"),
    **adjectives(MOUNTED, "paralyzed", PINNED, "prone", "sickened", "squeezing", "stable", "unconscious"),
    **adjectives(CHARGING, "cowering", "dazed", "dazzled", "disabled", "flat-footed", only_awake=True),
    **adjectives("frightened", "helpless", "kneeling", "nauseated", "shaken", "sitting", only_awake=True),
    **adjectives("sleeping", "staggered", "stunned", only_awake=True),
    AIDED_ATTACK: Wording("aided in attack", "is aided in attack", "'s aid in attack runs out", only_awake=True),
    AIDED_DEFENSE: Wording("aided in defense", "is aided in defense", "'s aid in defense runs out"),
    CRUSHING: Wording("crushing", "is crushing its foe", grip=True),
    DEFENSIVE: Wording("fighting defensively", "is fighting defensively", only_awake=True),
    EXPERTISE: Wording("Combat Expertise", "is using Combat Expertise", "'s Combat Expertise ends", only_awake=True),
    FEINTING: Wording("feinting", "is feinting", "'s feint has gone unused", only_awake=True),
    FLURRYING: Wording("in a flurry", "is in a flurry", "'s flurry ends", only_awake=True),
    GEAR_DAMAGED: Wording("damaged gear", "has damaged gear"),
    GRAPPLING: Wording("grappling", "is grappling", grip=True),
    GUARDED_MOUNT: Wording("guarded its mount", "has guarded its mount", " can guard its mount again", only_awake=True),
    HOLDING: Wording("holding a foe", "is holding a foe with one limb", grip=True),
    HOLDING_SPELL: Wording("holding a spell", "is holding a spell's charge"),
    PINNING: Wording("pinning", "is pinning its foe", grip=True),
    POWER_ATTACKING: Wording("Power Attack", "is using Power Attack", "'s Power Attack ends", only_awake=True),
    SHIELD_LOST: Wording("no shield", "has lost its shield", " has a shield again"),
    TOTAL_DEFENSE: Wording("total defense", "is on total defense", "'s total defense ends", only_awake=True),
    WEAPON_BROKEN: Wording("broken weapon", "has a broken weapon"),
    WEAPON_TAKEN: Wording("weapon taken", "has had its weapon taken", "'s weapon is no longer in a foe's hands"),
}

_WORSE = {"fatigued": "exhausted", "shaken": "frightened", "kneeling": "prone", "sitting": "prone"}


def effects(conditions: Collection[str]) -> dict[str, Effect]:
    """A condition has no effect beside its worse form. One from a pack brings its own modifiers."""
    known = sorted(filter(CONDITIONS.__contains__, conditions))
    return {name: CONDITIONS[name] for name in known if _WORSE.get(name) not in conditions}
