"""What a sheet may name that no rule applies: what has no bearing on a fight, and what is the GM's."""

from fracas.games.adnd2e.traits.book import AC, ATTACK, BOOK, DAMAGE, WOUNDS
from fracas.games.adnd2e.weapons import SAVES

_ATTACKING = (ATTACK, DAMAGE)
_STRUCK = (AC, WOUNDS)
no_bearing, left_to_the_gm = BOOK.relevance.no_bearing, BOOK.relevance.left_to_the_gm

# Nonweapon proficiencies.
no_bearing(
    *("agriculture", "ancient history", "ancient languages", "animal handling", "animal lore", "animal training"),
    *("appraising", "armorer", "artistic ability", "astrology", "blacksmithing", "bowyer", "bowyer/fletcher"),
    *("brewing", "carpentry", "charioteering", "cobbling", "cooking", "dancing", "direction sense", "disguise"),
    *("endurance", "engineering", "etiquette", "fire-building", "fishing", "forgery", "gem cutting", "heraldry"),
    *("hunting", "jumping", "languages", "leatherworking", "local history", "mining", "modern languages"),
    *("mountaineering", "musical instrument", "navigation", "pottery", "reading lips", "reading/writing", "religion"),
    *("rope use", "running", "seamanship", "seamstress", "seamstress/tailor", "set snares", "singing", "spellcraft"),
    *("stonemasonry", "survival", "swimming", "tailor", "tracking", "ventriloquism", "weaponsmithing"),
    *("weather sense", "weaving"),
)
left_to_the_gm("blind-fighting", "tightrope walking", "tumbling", bearing_on=(ATTACK, AC))
left_to_the_gm("juggling", bearing_on=[AC])
left_to_the_gm("herbalism", bearing_on=["healing"])

# Races and classes.
no_bearing("infravision", "detect secret doors", "detect stonework", "thieves' cant")
left_to_the_gm("resistant to sleep and charm", "saving throw bonus", bearing_on=SAVES)
left_to_the_gm("backstab", "species enemy", bearing_on=_ATTACKING)

# Monsters.
no_bearing("nil", "none")
left_to_the_gm(
    *("blood drain", "breath weapon", "charm", "constriction", "disease", "energy drain", "gaze", "hug", "hurl rocks"),
    *("level drain", "paralysis", "paralyzation", "petrification", "poison", "rake", "rear claws", "rend", "spells"),
    *("swallow whole", "trample"),
    bearing_on=_ATTACKING,
)
left_to_the_gm(
    "hit only by magical weapons", "hit only by silver or magical weapons", "regeneration", bearing_on=_STRUCK
)
left_to_the_gm("magic resistance", "spell immunity", "immune to poison", bearing_on=(*SAVES, WOUNDS))
