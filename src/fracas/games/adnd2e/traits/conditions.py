"""The conditions. Each is asked about by name, in the rules that it bears on."""

from fracas.engine.wording import Wording, Wordings, adjectives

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

WORDINGS: Wordings = {
    **adjectives("blinded", "dead", "disarmed", "held", "invisible", MOUNTED, "paralyzed", "poisoned", "prone"),
    **adjectives("restrained", "stable", "unconscious"),
    **adjectives(AIMING, "asleep", CHARGING, DEFENDING, PARRYING, "stunned", "surprised", only_awake=True),
    BLADE_IN: Wording("blade in", "has the blade in", " can no longer twist the blade", only_awake=True),
    "off-balance": Wording("off balance", "is off balance", only_awake=True),
    PARRYING_TWICE: Wording(
        "parrying with both hands", "is parrying with both hands", " is no longer parrying", only_awake=True
    ),
    PRESSING: Wording("pressing the flat", "is pressing the flat of the blade", only_awake=True),
    "weapon-broken": Wording("broken weapon", "has a broken weapon"),
    WEAPON_STUCK: Wording("weapon stuck", "has a weapon stuck fast", "'s weapon is free"),
}
