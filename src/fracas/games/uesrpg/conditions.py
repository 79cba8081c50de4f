"""The conditions. Each is asked about by name, in the rules that it bears on."""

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


def from_fatigue(stamina: int) -> frozenset[str]:
    """Each point below 0 is a level of fatigue. The fourth knocks a creature out, and the fifth kills it."""
    return frozenset({"dead"} if stamina <= -5 else {"unconscious"} if stamina == -4 else ())
