"""The conditions."""

from fracas.engine.traits.flags import Is, Quality
from fracas.engine.wording import Wording
from fracas.games.adnd2e.traits.book import BOOK

_SEEN, _AWAKE, _BOON = Quality.PLAIN_TO_SEE, Quality.ONLY_AWAKE, Quality.BOON
_LASTS, _FROM_WOUNDS = Quality.OUTLASTS_A_FIGHT, Quality.FROM_WOUNDS
condition = BOOK.condition

DEAD = condition("dead", Is.DEAD, _SEEN, _LASTS, _FROM_WOUNDS)
UNCONSCIOUS = condition("unconscious", Is.DOWN, Is.SUBDUED, _FROM_WOUNDS)
ASLEEP = condition("asleep", Is.HELPLESS, Is.SUBDUED, _SEEN, _AWAKE)
HELD = condition("held", Is.HELPLESS, _SEEN)
PARALYZED = condition("paralyzed", Is.HELPLESS, _SEEN, _LASTS)
STUNNED = condition("stunned", Is.UNABLE_TO_ACT, _SEEN, _AWAKE)
SURPRISED = condition("surprised", Is.UNABLE_TO_ACT, _AWAKE)
RESTRAINED = condition("restrained", Is.UNABLE_TO_ACT, _SEEN)
OFF_BALANCE = condition("off-balance", _AWAKE, Wording("off balance", "is off balance"))
PRONE = condition("prone", Is.HALTED, _SEEN)
INVISIBLE = condition("invisible", Is.UNSEEN)
AIMING = condition("aiming", _AWAKE, _BOON)
BLADE_IN = condition(
    "blade-in", _AWAKE, _BOON, Wording("blade in", "has the blade in", " can no longer twist the blade")
)
CHARGING = condition("charging", _SEEN, _AWAKE)
DEFENDING = condition("defending", _SEEN, _AWAKE, _BOON)
MOUNTED = condition("mounted", _SEEN, _BOON)
PARRYING = condition("parrying", _AWAKE, _BOON)
PARRYING_TWICE = condition(
    "parrying-twice",
    _AWAKE,
    _BOON,
    Wording("parrying with both hands", "is parrying with both hands", " is no longer parrying"),
)
BLINDED = condition("blinded", _SEEN, _LASTS)
DISARMED = condition("disarmed", Is.DISARMED, _SEEN)
POISONED = condition("poisoned", _LASTS)
STABLE = condition("stable", Is.STABLE, _LASTS)
PRESSING = condition("pressing", _AWAKE, _BOON, Wording("pressing the flat", "is pressing the flat of the blade"))
WEAPON_BROKEN = condition(
    "weapon-broken", Is.LEFT_WITH_A_BROKEN_WEAPON, _SEEN, Wording("broken weapon", "has a broken weapon")
)
WEAPON_STUCK = condition("weapon-stuck", Wording("weapon stuck", "has a weapon stuck fast", "'s weapon is free"))


HELPLESS = ("asleep", "held", "paralyzed", "unconscious", "dead")
CANNOT_ACT = (*HELPLESS, "stunned", "surprised", "restrained")

EASIER_TO_HIT = {"surprised": 1, "off-balance": 2, "prone": 4, "stunned": 4, "invisible": -4}

CONDITIONS = tuple(BOOK.conditions)
