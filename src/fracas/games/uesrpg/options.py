"""The choices and circumstances that `--set` takes."""

from typing import NamedTuple

from fracas.engine.settings import FLAG, NAME, ON, Setting, counting, one_of, several, whole
from fracas.games.uesrpg.armor import LOCATIONS
from fracas.games.uesrpg.skills import CHARACTERISTICS, SKILLS

WEAPON: Setting[str | None] = Setting("weapon", NAME, None, "What to use, if not the weapon in hand.")
HANDS: Setting[int | None] = Setting("hands", whole("1|2", 1, 2), None, "How many hands hold the weapon.", ("2",))
THROWN = Setting("thrown", FLAG, False, "Throw the weapon even at a target within reach.")
DISTANCE: Setting[int | None] = Setting("distance", whole("METRES", 0, 2000), None, "How far off the target is.")
LOWER_GROUND = Setting("lower_ground", FLAG, False, "The actor stands below the target: -20.")
POOR_VISIBILITY = Setting("poor_visibility", FLAG, False, "It is hard to see: -10.")
CROWD = Setting("crowd", FLAG, False, "Each side has more than one foe in melee: a Brawler gains, a Duelist does not.")
ALLIES = Setting("allies", whole("N", 0, 20), 0, "How many of the actor's own kind are in melee with the target too.")
DARKNESS = Setting("darkness", FLAG, False, "It is pitch dark: -30 for whoever cannot see in it.")
APPROACHING = Setting("approaching", FLAG, False, "The actor is closing in, so an impaling weapon may halt it.")

SKILL: Setting[str | None] = Setting(
    "skill", NAME, None, "What the actor rolls, if not its best.", ("combat style", *SKILLS)
)
OPPOSE: Setting[str | None] = Setting("oppose", NAME, None, "What the target rolls, if not its best; or none.")
STYLE: Setting[str | None] = Setting("style", NAME, None, "Which of the actor's Combat Styles, if not its best.")
CHARACTERISTIC: Setting[str | None] = Setting(
    "characteristic", one_of(*CHARACTERISTICS), None, "What governs the actor's skill, if not its best."
)
EXERTION = Setting(
    "exertion", FLAG, False, "Spend 1 SP for +20 on a Strength or Endurance skill, not Combat Style.", ON
)
TARGET_EXERTION = Setting("target_exertion", FLAG, False, "The target does.")
LUCK: Setting[str | None] = Setting(
    "luck",
    one_of("reroll", "degree"),
    None,
    "Spend a Luck Point to reroll a failure, or for a degree on a pass.",
    ("reroll", "degree"),
)
TARGET_LUCK: Setting[str | None] = Setting("target_luck", one_of("reroll", "degree"), None, "The target does.")
SPECIALIZATION: Setting[str | None] = Setting(
    "specialization", NAME, None, "One on the actor's sheet that bears on this: +10 to its skill."
)
TARGET_SPECIALIZATION: Setting[str | None] = Setting("target_specialization", NAME, None, "One of the target's.")
TARGET_WEAPON: Setting[str | None] = Setting(
    "target_weapon", NAME, None, "Which weapon a disarm goes for, if not the first that can be taken."
)
KEEP = Setting("keep", FLAG, False, "A disarm takes the weapon, and does not fling it.")
ADVANTAGE = Setting(
    "advantage",
    one_of("none", "roll", "auto"),
    "none",
    "Take it as a Special Advantage: rolled for no AP, or won outright for 1 AP.",
)

DEFENSE: Setting[str | None] = Setting(
    "defense", one_of("evade", "parry", "block", "counter", "none"), None, "The target's, if not its best."
)
ALL_OUT = Setting("all_out", FLAG, False, "A melee attack at +20, for 2 AP.", ON)
PRECISION = Setting("precision", FLAG, False, "Pick the location, at -20.", ON)
LOCATION = Setting("location", one_of(*LOCATIONS), "head", "Where a Precision Strike lands.")
AIM = Setting("aim", whole("N", 0, 3), 0, "How many Aim actions came first, for +10 each.")
POWER_ATTACK = Setting(
    "power_attack", whole("N", 0, 3), 0, "SP to spend on a melee hit, for +2 damage each.", counting(1, 3)
)
POWER: Setting[str | None] = Setting("power", NAME, None, "One of the actor's powers, for its cost.")
POWER_DRAW = Setting("power_draw", FLAG, False, "Spend 1 SP to reload for 1 AP less.")
POWER_BLOCK = Setting("power_block", FLAG, False, "The target spends 1 SP to double its Block Rating.")
TAKE: Setting[tuple[str, ...]] = Setting(
    "take",
    several(NAME),
    (),
    "What the actor does with each Advantage, such as press-advantage or trip.",
    ("precision-strike", "bash", "disarm", "feint", "trip"),
)
TARGET_TAKES: Setting[tuple[str, ...]] = Setting("target_takes", several(NAME), (), "What the target does with each.")
SPECIAL = Setting("special", one_of("roll", "auto"), "roll", "How a special action is taken as an Advantage.")
OPPORTUNITY = Setting("opportunity", FLAG, True, "Whether a target takes the attack of opportunity it is given.")

# An attack hands these to the special action that its Advantage is spent on. Nobody types them.
WON_IN_STYLE: Setting[str | None] = Setting("won_in_style", NAME, None, "The Combat Style that won the Advantage.")
WON_WITH_WEAPON = Setting("won_with_weapon", FLAG, True, "The weapon won it, and not an evade or a block.")


class Edge(NamedTuple):
    """The options by which one side helps its own test."""

    exertion: Setting[bool]
    luck: Setting[str | None]
    specialization: Setting[str | None]


ACTORS_EDGE = Edge(EXERTION, LUCK, SPECIALIZATION)
TARGETS_EDGE = Edge(TARGET_EXERTION, TARGET_LUCK, TARGET_SPECIALIZATION)

IN_A_TEST = (STYLE, CHARACTERISTIC, *ACTORS_EDGE, CROWD)
IN_A_CONTEST = (SKILL, OPPOSE, *IN_A_TEST, *TARGETS_EDGE)
FOR_ADVANTAGES = (TAKE, TARGET_TAKES, SPECIAL, KEEP)
OF_BOTH_SIDES = (DISTANCE, CROWD, DARKNESS, SPECIAL, KEEP)
IN_AN_OPENING = (DISTANCE, OPPORTUNITY, *FOR_ADVANTAGES, CROWD, APPROACHING)
IN_AN_ATTACK = (
    *(DEFENSE, HANDS, THROWN, DISTANCE, ALL_OUT, PRECISION, LOCATION, AIM, POWER_ATTACK, POWER_BLOCK),
    *(*FOR_ADVANTAGES, TARGET_WEAPON, STYLE, LUCK, TARGET_LUCK, SPECIALIZATION, TARGET_SPECIALIZATION),
    *(LOWER_GROUND, POOR_VISIBILITY, DARKNESS, CROWD, ALLIES, OPPORTUNITY, POWER),
)
