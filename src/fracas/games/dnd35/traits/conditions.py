"""The conditions."""

from collections.abc import Collection
from typing import NamedTuple

from fracas.engine.traits.flags import Is, Quality
from fracas.engine.wording import Wording
from fracas.games.dnd35.traits.book import BOOK

_SEEN, _AWAKE, _BOON = Quality.PLAIN_TO_SEE, Quality.ONLY_AWAKE, Quality.BOON
_LASTS, _FROM_WOUNDS = Quality.OUTLASTS_A_FIGHT, Quality.FROM_WOUNDS
condition = BOOK.condition

DEAD = condition("dead", Is.DEAD, _SEEN, _LASTS, _FROM_WOUNDS)
UNCONSCIOUS = condition("unconscious", Is.DOWN, Is.SUBDUED, _FROM_WOUNDS)
BLINDED = condition("blinded", _SEEN, _LASTS)
COWERING = condition("cowering", Is.UNABLE_TO_ACT, _SEEN, _AWAKE)
DAZED = condition("dazed", Is.UNABLE_TO_ACT, _SEEN, _AWAKE)
DAZZLED = condition("dazzled", _AWAKE)
ENTANGLED = condition("entangled", _SEEN)
EXHAUSTED = condition("exhausted", _LASTS)
FATIGUED = condition("fatigued", _LASTS)
FRIGHTENED = condition("frightened", _AWAKE)
GRAPPLING = condition("grappling", Is.INTERRUPTED, Is.GRIPPING, _SEEN)
INVISIBLE = condition("invisible", Is.UNSEEN)
KNEELING = condition("kneeling", _SEEN, _AWAKE)
NAUSEATED = condition("nauseated", _AWAKE)
PRONE = condition("prone", Is.HALTED, _SEEN)
SHAKEN = condition("shaken", _AWAKE)
SICKENED = condition("sickened", _LASTS)
SITTING = condition("sitting", _SEEN, _AWAKE)
SQUEEZING = condition("squeezing")
STUNNED = condition("stunned", Is.UNABLE_TO_ACT, _SEEN, _AWAKE)
CHARGING = condition("charging", _SEEN, _AWAKE)
DEFENSIVE = condition("fighting-defensively", _AWAKE, _BOON, Wording("fighting defensively", "is fighting defensively"))
DYING = condition("dying", Is.HELPLESS, _FROM_WOUNDS)
PARALYZED = condition("paralyzed", Is.HELPLESS, _SEEN, _LASTS)
SLEEPING = condition("sleeping", Is.HELPLESS, Is.SUBDUED, _SEEN, _AWAKE)
condition("helpless", Is.HELPLESS, _AWAKE)
DISABLED = condition("disabled", Is.BEATEN, _FROM_WOUNDS, _AWAKE)
STAGGERED = condition("staggered", _FROM_WOUNDS, _AWAKE)
STABLE = condition("stable", Is.STABLE, _LASTS)
FLAT_FOOTED = condition("flat-footed", _AWAKE)
HOLDING = condition("holding", Is.GRIPPING, _BOON, Wording("holding a foe", "is holding a foe with one limb"))
PINNED = condition("pinned", _SEEN)
PINNING = condition("pinning", Is.GRIPPING, _SEEN, _BOON, Wording("pinning", "is pinning its foe"))
CRUSHING = condition("crushing", Is.GRIPPING, _BOON, Wording("crushing", "is crushing its foe"))
FLURRYING = condition("flurrying", _AWAKE, Wording("in a flurry", "is in a flurry", "'s flurry ends"))
HOLDING_SPELL = condition("holding-spell", _BOON, Wording("holding a spell", "is holding a spell's charge"))
EXPERTISE = condition(
    "expertise", _AWAKE, _BOON, Wording("Combat Expertise", "is using Combat Expertise", "'s Combat Expertise ends")
)
TOTAL_DEFENSE = condition(
    "total-defense", _AWAKE, _BOON, Wording("total defense", "is on total defense", "'s total defense ends")
)
AIDED_ATTACK = condition(
    "aided-attack", _AWAKE, Wording("aided in attack", "is aided in attack", "'s aid in attack runs out")
)
AIDED_DEFENSE = condition(
    "aided-defense", Wording("aided in defense", "is aided in defense", "'s aid in defense runs out")
)
FEINTING = condition("feinting", _AWAKE, _BOON, Wording("feinting", "is feinting", "'s feint has gone unused"))
MOUNTED = condition("mounted", _SEEN, _BOON)
GUARDED_MOUNT = condition(
    "guarded-mount", _AWAKE, Wording("guarded its mount", "has guarded its mount", " can guard its mount again")
)
BURNING = condition("burning", _SEEN)
DISARMED = condition("disarmed", Is.DISARMED, _SEEN)
WEAPON_TAKEN = condition(
    "weapon-taken",
    Is.ROBBED_OF_A_WEAPON,
    Wording("weapon taken", "has had its weapon taken", "'s weapon is no longer in a foe's hands"),
)
WEAPON_BROKEN = condition(
    "weapon-broken", Is.LEFT_WITH_A_BROKEN_WEAPON, _SEEN, Wording("broken weapon", "has a broken weapon")
)
SHIELD_LOST = condition("shield-lost", Wording("no shield", "has lost its shield", " has a shield again"))
GEAR_DAMAGED = condition("gear-damaged", Wording("damaged gear", "has damaged gear"))
POWER_ATTACKING = condition(
    "power-attacking", _AWAKE, _BOON, Wording("Power Attack", "is using Power Attack", "'s Power Attack ends")
)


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


_WORSE = {"fatigued": "exhausted", "shaken": "frightened", "kneeling": "prone", "sitting": "prone"}


def effects(conditions: Collection[str]) -> dict[str, Effect]:
    """A condition has no effect beside its worse form. One from a pack brings its own modifiers."""
    known = sorted(filter(CONDITIONS.__contains__, conditions))
    return {name: CONDITIONS[name] for name in known if _WORSE.get(name) not in conditions}
