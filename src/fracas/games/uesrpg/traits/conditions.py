"""The conditions. Each is asked about by name, in the rules that it bears on."""

from fracas.engine.wording import Wording, Wordings, adjectives

DEFENSIVE_STANCE = "defensive-stance"
DISARMED = "disarmed"
FADING = "fading"
FEINTING = "feinting"
HOLDING = "holding"
OVEREXTENDED = "overextended"
OVERWHELMED = "overwhelmed"
PRESSING = "pressing"
UNTREATED = "untreated"
WINDED = "winded"
WEAPON_BROKEN = "weapon-broken"
WEAPON_TAKEN = "weapon-taken"

CANNOT_ACT = ("dead", "unconscious", "paralyzed", "stunned")

CONDITIONS = (
    *CANNOT_ACT,
    *("blinded", "dazed", DISARMED, "entangled", "hidden", "immobilized", "invisible", "prone", "restrained"),
    *("slowed", "bleeding", "unaware", WEAPON_BROKEN, WEAPON_TAKEN),
    *("wounded", "crippled-body", "crippled-limb", "lost-limb", "lost-eye-or-ear", UNTREATED, WINDED, FADING),
    *(DEFENSIVE_STANCE, FEINTING, HOLDING, OVEREXTENDED, OVERWHELMED, PRESSING),
)

WORDINGS: Wordings = {
    **adjectives("bleeding", "blinded", "dead", DISARMED, "entangled", "hidden", "immobilized", "invisible"),
    **adjectives("paralyzed", "prone", "restrained", "slowed", "unconscious", "wounded"),
    **adjectives("dazed", OVEREXTENDED, OVERWHELMED, "stunned", "unaware", WINDED, only_awake=True),
    "crippled-body": Wording("crippled body", "has a crippled body"),
    "crippled-limb": Wording("crippled limb", "has a crippled limb"),
    DEFENSIVE_STANCE: Wording(
        "defensive stance", "is in a defensive stance", "'s defensive stance ends", only_awake=True
    ),
    FADING: Wording("near death", "is near death"),
    FEINTING: Wording("feinting", "is feinting", "'s feint has gone unused", only_awake=True),
    HOLDING: Wording("holding a foe", "has hold of its foe", grip=True),
    "lost-eye-or-ear": Wording("lost an eye or ear", "has lost an eye or an ear", "'s eye or ear is restored"),
    "lost-limb": Wording("lost a limb", "has lost a limb", "'s limb is restored"),
    PRESSING: Wording(
        "pressing the advantage", "is pressing the advantage", "'s pressed advantage has gone unused", only_awake=True
    ),
    UNTREATED: Wording("needs first aid", "needs first aid", "'s time for first aid is over"),
    WEAPON_BROKEN: Wording("broken weapon", "has a broken weapon"),
    WEAPON_TAKEN: Wording("weapon taken", "has had its weapon taken", "'s weapon is no longer in a foe's hands"),
}


def from_fatigue(stamina: int) -> frozenset[str]:
    """Each point below 0 is a level of fatigue. The fourth knocks a creature out, and the fifth kills it."""
    return frozenset({"dead"} if stamina <= -5 else {"unconscious"} if stamina == -4 else ())
