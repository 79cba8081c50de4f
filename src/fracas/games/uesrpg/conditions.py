"""The conditions. Each is asked about by name, in the rules that it bears on."""

DEFENSIVE_STANCE = "defensive-stance"
FEINTING = "feinting"
HOLDING = "holding"
OVEREXTENDED = "overextended"
OVERWHELMED = "overwhelmed"
PRESSING = "pressing"

CANNOT_ACT = ("dead", "unconscious", "paralyzed", "stunned")

CONDITIONS = (
    *CANNOT_ACT,
    *("blinded", "dazed", "disarmed", "entangled", "hidden", "immobilized", "invisible", "prone", "restrained"),
    *("slowed", "bleeding", "unaware", "weapon-broken"),
    *("wounded", "crippled-body", "crippled-limb", "lost-limb", "lost-eye-or-ear"),
    *(DEFENSIVE_STANCE, FEINTING, HOLDING, OVEREXTENDED, OVERWHELMED, PRESSING),
)
