"""The places where a table may read the rules another way."""

from fracas.engine.settings import FLAG, Setting, one_of

OPPOSED = Setting(
    "opposed",
    one_of("test", "combat-roll"),
    "test",
    "A special action is an opposed test. As a combat roll, any two criticals cancel, and a pass against a failure, "
    "or a critical success against a pass, gains an Advantage.",
)
BOTH_FAIL = Setting(
    "both-fail", one_of("nothing", "fewer-degrees"), "nothing", "Whether fewer degrees of failure win a contest."
)
TIES = Setting("ties", one_of("stalemate", "reroll"), "stalemate", "Equal degrees of success, or two critical ones.")
UNOPPOSED = Setting(
    "unopposed", one_of("must-pass", "automatic"), "must-pass", "What the actor needs if the target does not oppose."
)
OPPOSING_COSTS_AP = Setting("opposing-costs-ap", FLAG, True, "To oppose is a reaction, for 1 AP.")
SIZE_MODIFIERS = Setting(
    "size-modifiers",
    FLAG,
    False,
    "The modifier to hit a target of that size applies to a special action's Combat Style.",
)
CONDITION_PENALTIES = Setting(
    "condition-penalties",
    one_of("all", "combat-style"),
    "all",
    "The tests that Prone and Blinded hinder: any skill in a fight, or only Combat Style and Evade.",
)
OVER_100 = Setting(
    "over-100", one_of("tens", "hundreds"), "tens", "A target number of 125 adds 2 degrees by tens, or 12 by hundreds."
)
SPECIAL_ADVANTAGE = Setting(
    "special-advantage",
    one_of("either", "both"),
    "either",
    "A Special Advantage is either free or an automatic win; or it is both.",
)

IN_ANY_TEST = (CONDITION_PENALTIES, OVER_100)
IN_A_CONTEST = (OPPOSED, BOTH_FAIL, TIES, UNOPPOSED, OPPOSING_COSTS_AP, SIZE_MODIFIERS, *IN_ANY_TEST)
RULINGS = (*IN_A_CONTEST, SPECIAL_ADVANTAGE)
