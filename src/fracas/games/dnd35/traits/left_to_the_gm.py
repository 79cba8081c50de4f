"""What sheets often name and no rule applies: whether it could change a fight, and through which figures."""

from fracas.games.dnd35.traits.book import BOOK
from fracas.games.dnd35.traits.figures import AC, ATTACK, DAMAGE, GRAPPLE, WILL

no_bearing, left_to_the_gm = BOOK.relevance.no_bearing, BOOK.relevance.left_to_the_gm

# These are in the totals that a sheet states, or are for use outside a fight.
no_bearing(
    *("Deceitful", "Diligent", "Nimble Fingers", "Endurance", "Leadership", "Track"),
    *("Eschew Materials", "Spell Mastery"),
    *("Brew Potion", "Craft Construct", "Craft Magic Arms and Armor", "Craft Rod", "Craft Staff", "Craft Wand"),
    *("Craft Wondrous Item", "Forge Ring", "Scribe Scroll"),
    *("darkvision", "low-light vision", "scent", "keen scent", "keen senses", "telepathy", "tongues", "amphibious"),
    *("hold breath", "water breathing", "water dependent", "wild empathy", "trapfinding", "trap sense"),
    *("woodland stride", "trackless step", "nature sense", "slow fall", "stonecunning", "camouflage", "scent tracking"),
)
# These do nothing until they are used, which is an effect of its own.
no_bearing("potion", "potions", "oil", "scroll", "scrolls", "wand", "wands", "pearl", "holy symbol")
no_bearing("backpack", "bedroll", "rope", "rations", "waterskin", "torch", "torches", "thieves' tools", "bag")
# These bear on spells, turning or movement, which an action's odds do not cover.
no_bearing(
    *("Hover", "Wingover", "Augment Summoning", "Improved Counterspell", "Natural Spell", "Spell Focus"),
    *("Greater Spell Focus", "Empower Spell", "Enlarge Spell"),
    *("Extend Spell", "Heighten Spell", "Maximize Spell", "Silent Spell", "Still Spell", "Widen Spell"),
)
left_to_the_gm(
    *("favored enemy", "combat style", "light sensitivity"),
    bearing_on=(ATTACK, DAMAGE, GRAPPLE),
)
left_to_the_gm("blindsense", "blindsight", "tremorsense", "all-around vision", bearing_on=(ATTACK, AC))
left_to_the_gm("slippery mind", bearing_on=(WILL,))
# A sheet's totals hold these, or they are a change of sheet.
no_bearing(
    "fast movement", "AC bonus", "half-orc traits", "orc blood", "wild shape", "bardic knowledge", "aura of good"
)
left_to_the_gm("defensive roll", "empty body", "hide in plain sight", bearing_on=(AC,))
left_to_the_gm("death attack", "impromptu sneak attack", "aura of despair", "precise strike", bearing_on=(ATTACK,))
