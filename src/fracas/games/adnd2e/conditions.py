"""The conditions. Each is asked about by name, in the rules that it bears on."""

AIMING = "aiming"
BLADE_IN = "blade-in"
CHARGING = "charging"
DEFENDING = "defending"
MOUNTED = "mounted"
PARRYING = "parrying"
PARRYING_TWICE = "parrying-twice"
PRESSING = "pressing"
WEAPON_STUCK = "weapon-stuck"

HELPLESS = ("asleep", "held", "paralyzed", "unconscious", "dead")
CANNOT_ACT = (*HELPLESS, "stunned", "surprised", "restrained")

EASIER_TO_HIT = {"surprised": 1, "off-balance": 2, "prone": 4, "stunned": 4, "invisible": -4}

CONDITIONS = tuple(
    dict.fromkeys(
        (
            *CANNOT_ACT,
            *EASIER_TO_HIT,
            *(AIMING, BLADE_IN, CHARGING, DEFENDING, MOUNTED, PARRYING, PARRYING_TWICE),
            *("blinded", "disarmed", "poisoned", "stable", PRESSING, "weapon-broken", WEAPON_STUCK),
        )
    )
)
