"""The conditions."""

from fracas.engine.traits.flags import Is, Quality
from fracas.engine.wording import Wording
from fracas.games.uesrpg.traits.book import BOOK

_SEEN, _AWAKE, _BOON = Quality.PLAIN_TO_SEE, Quality.ONLY_AWAKE, Quality.BOON
_LASTS, _FROM_WOUNDS = Quality.OUTLASTS_A_FIGHT, Quality.FROM_WOUNDS
condition = BOOK.condition

DEAD = condition("dead", Is.DEAD, _SEEN, _LASTS, _FROM_WOUNDS)
UNCONSCIOUS = condition("unconscious", Is.DOWN, Is.SUBDUED, _FROM_WOUNDS)
PARALYZED = condition("paralyzed", Is.HELPLESS, _SEEN, _LASTS)
STUNNED = condition("stunned", Is.UNABLE_TO_ACT, _SEEN, _AWAKE)
BLINDED = condition("blinded", _SEEN, _LASTS)
DAZED = condition("dazed", _SEEN, _AWAKE)
DISARMED = condition("disarmed", Is.DISARMED, _SEEN)
ENTANGLED = condition("entangled", _SEEN)
HIDDEN = condition("hidden", Is.UNSEEN)
IMMOBILIZED = condition("immobilized", Is.HALTED)
INVISIBLE = condition("invisible", Is.UNSEEN)
PRONE = condition("prone", Is.HALTED, _SEEN)
RESTRAINED = condition("restrained", Is.HALTED, _SEEN)
SLOWED = condition("slowed")
BLEEDING = condition("bleeding", _SEEN)
UNAWARE = condition("unaware", _AWAKE)
WEAPON_BROKEN = condition(
    "weapon-broken", Is.LEFT_WITH_A_BROKEN_WEAPON, _SEEN, Wording("broken weapon", "has a broken weapon")
)
WEAPON_TAKEN = condition(
    "weapon-taken",
    Is.ROBBED_OF_A_WEAPON,
    Wording("weapon taken", "has had its weapon taken", "'s weapon is no longer in a foe's hands"),
)
WOUNDED = condition("wounded", _LASTS)
CRIPPLED_BODY = condition("crippled-body", _LASTS, Wording("crippled body", "has a crippled body"))
CRIPPLED_LIMB = condition("crippled-limb", _LASTS, Wording("crippled limb", "has a crippled limb"))
LOST_LIMB = condition("lost-limb", _LASTS, Wording("lost a limb", "has lost a limb", "'s limb is restored"))
LOST_EYE_OR_EAR = condition(
    "lost-eye-or-ear", _LASTS, Wording("lost an eye or ear", "has lost an eye or an ear", "'s eye or ear is restored")
)
UNTREATED = condition("untreated", Wording("needs first aid", "needs first aid", "'s time for first aid is over"))
WINDED = condition("winded", _AWAKE)
FADING = condition("fading", Wording("near death", "is near death"))
DEFENSIVE_STANCE = condition(
    "defensive-stance",
    _AWAKE,
    _BOON,
    Wording("defensive stance", "is in a defensive stance", "'s defensive stance ends"),
)
FEINTING = condition("feinting", _AWAKE, _BOON, Wording("feinting", "is feinting", "'s feint has gone unused"))
HOLDING = condition("holding", Is.GRIPPING, _BOON, Wording("holding a foe", "has hold of its foe"))
OVEREXTENDED = condition("overextended", _AWAKE)
OVERWHELMED = condition("overwhelmed", _AWAKE)
PRESSING = condition(
    "pressing",
    _AWAKE,
    _BOON,
    Wording("pressing the advantage", "is pressing the advantage", "'s pressed advantage has gone unused"),
)


CANNOT_ACT = ("dead", "unconscious", "paralyzed", "stunned")

CONDITIONS = tuple(BOOK.conditions)


def from_fatigue(stamina: int) -> frozenset[str]:
    """Each point below 0 is a level of fatigue. The fourth knocks a creature out, and the fifth kills it."""
    return frozenset({"dead"} if stamina <= -5 else {"unconscious"} if stamina == -4 else ())
