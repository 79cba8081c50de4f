"""What this game's traits may say of their owner, and its maneuvers of themselves."""

from enum import auto

from fracas.engine.traits.flags import Flag


class Hindrance(Flag):
    BOUND = auto()
    """It threatens nobody, has no reactions, and may only try to get free."""
    OFF_GUARD = auto()
    """It has no reactions."""
    AT_A_FOES_MERCY = auto()
    """A coup de grace kills it."""
    ON_THE_GROUND = auto()
    """Its full armor counts as partial."""
    CANNOT_SEE = auto()
    """Poor light and an invisible foe hinder it no further."""
    CANNOT_ATTACK = auto()
    CANNOT_TAKE_OPENINGS = auto()
    CANNOT_MOVE = auto()
    CANNOT_DASH = auto()
    HALF_SPEED = auto()
    CRAWLS = auto()
    """Half Speed, which a stated one holds already."""
    CREEPS = auto()
    """Each metre costs two."""
    NO_ACTION_POINTS = auto()
    CANNOT_DEFEND = auto()
    CANNOT_PARRY = auto()
    """Nor counter."""
    ONLY_ATTACKS_ALL_OUT = auto()
    ONLY_FIGHTS_THE_FIRE = auto()
    ARM_USELESS = auto()
    SHIELD_ARM_USELESS = auto()
    LEG_USELESS = auto()
    OPEN_TO_A_COUNTER = auto()
    """One against this attack passes its armor and its Natural Toughness."""
    FORGOES_ADVANTAGE = auto()
    OPTION_COSTS_STAMINA = auto()
    """To declare the trait's option takes 1 SP."""
    DIES_OF_ANY_WOUND = auto()
    HAS_DROPPED_ITS_SHIELD = auto()
    BLOCKING_COSTS_STAMINA = auto()


class Edge(Flag):
    CANNOT_BE_OPPOSED = auto()
    CANNOT_BE_DEFENDED_AGAINST = auto()
    STANDS_FREELY = auto()
    """To stand up takes no movement, and provokes nothing."""
    RESISTS_STUNNING = auto()
    """An Endurance test spares it the stun of a wound to the head."""
    GRAPPLES_BY_RANK = auto()
    """In a grapple it may take its style's rank as its degrees."""
    KEEPS_ITS_FOOTING = auto()
    """An Endurance test spares it being knocked back or down."""
    TRAINED_WITH_ANY_WEAPON = auto()
    WIELDS_ANYTHING_IN_ONE_HAND = auto()

    ATTACKS_FOR_FREE = auto()
    ATTACK_IS_UNCOUNTED = auto()
    COUNTER_IS_UNCOUNTED = auto()
    ALL_OUT_FOR_ONE_AP = auto()
    CANNOT_BE_PARRIED = auto()
    HITS_TWICE = auto()
    SPINS_A_FLAIL = auto()
    DOUBLES_ITS_ADVANTAGES = auto()
    """Press Advantage and Overextend."""
    GAINS_ADVANTAGE_AT_RANGE = auto()
    GRAPPLES_BY_ITS_ATTACK = auto()
    """What follows its blow may ask how well the attack was rolled."""

    DEFENDS_FOR_FREE = auto()
    GUARDS_FOR_FREE = auto()
    """With any defense but an evade."""
    EVADES_FOR_FREE = auto()
    """Unless it fails."""
    PARRIES_MISSILES = auto()
    PARRIES_WITH_A_BOW = auto()
    PARRIES_ANY_WEAPON_UNARMED = auto()
    PARRIES_EQUAL_REACH_UNARMED = auto()

    PROVOKES_NOTHING = auto()
    SHOOTS_WITHOUT_PROVOKING = auto()
    READIES_FOR_FREE = auto()
    DISENGAGES_FOR_FREE = auto()
    ROLLS_INITIATIVE_TWICE = auto()
    MOVES_FREELY_WHILE_HIDDEN = auto()
    HARD_TO_HIT_AFTER_A_DASH = auto()
    UNSLOWED_BY_ARMOR = auto()

    FIGHTS_AS_A_TEAM = auto()
    SWARMS = auto()
    PINS_ITS_FOES = auto()
    """Those in its reach cannot Disengage."""
    SHIELDS_ITS_ALLIES = auto()
    """Those in its reach make no attacks of opportunity on them."""
    FIGHTS_BACK_TO_BACK = auto()
    TAKES_BLOWS_FOR_ALLIES = auto()
    INSPIRES = auto()

    FRENZIES_AT_WILL = auto()
    CALMS_AT_WILL = auto()
    NEVER_TIRES = auto()
    """It has no fatigue, and spends no stamina that it lacks."""
    HALVES_FATIGUE = auto()
    USES_STAMINA_AT_WILL = auto()
    """More than once in a turn."""
    IGNORES_WOUNDS = auto()
    IGNORES_CRIPPLING = auto()
    HAS_NO_LIMBS = auto()
    INCORPOREAL = auto()
    SEES_IN_THE_DARK = auto()
    SEES_THE_INVISIBLE = auto()
    HALVES_A_LOST_SENSE = auto()
    NEEDS_NO_ONE_SENSE = auto()
    CASTS_EACH_SPELL_ONCE = auto()


class Ends(Flag):
    """Of a condition."""

    WITH_AN_ATTACK = auto()
    WITH_A_MELEE_ATTACK = auto()
    """One on the foe that it was won against."""
    BY_RESISTING = auto()
    """It remembers who caused it, since only that one may oppose."""
    AS_A_TURN_STARTS = auto()
    """Its last round does not run to the end of the turn."""
    AS_A_ROUND_STARTS = auto()
    WITH_A_DEFENSE = auto()


class Acts(Flag):
    """Of a maneuver."""

    WORKS_WHILE_RESTRAINED = auto()
    STANDS_UP = auto()
    """It takes half of base Speed."""
    USES_STAMINA = auto()
    """It is the turn's one use."""
    FIGHTS_THE_FIRE = auto()
    RELOADS = auto()
