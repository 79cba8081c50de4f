"""The core book's talents, traits and weapon qualities that no rule applies, by when they are worth a mention.

Those that may bear on an action with no roll are left out: Immunity, Incorporeal, Invisible, Knife Fighter,
Quick Draw, Undead and Unrelenting. Like any name that is not known, they are always mentioned.
"""

from fracas.games.uesrpg.skills import COMBAT_TESTS, TESTS
from fracas.games.uesrpg.traits.book import (
    ACTION_POINTS,
    ATTACK,
    ATTACKS_AGAINST,
    BOOK,
    DAMAGE,
    INITIATIVE,
    SPELLS,
    WOUND_THRESHOLD,
)

no_bearing, left_to_the_gm = BOOK.relevance.no_bearing, BOOK.relevance.left_to_the_gm

# Crafts, learning, talk, rest and travel.
no_bearing(
    *("Alchemist", "Manifold Enchanter", "Master Alchemist", "Nothing Ventured, Nothing Gained"),
    *("Procedural Enchanting", "Salvage Energy", "Trial and Error", "Blending", "Businessman", "Interrogator"),
    *("Scholar", "Charlatan", "Questioning", "Healer", "Meditation", "Rapid Recovery", "Serpent-Sorcerer", "Catfall"),
    *("Amphibious", "Bound", "Dark Sight", "Disease Resistance", "Summoned", "Swimmer", "Telepathy"),
    *("Undying", "Running Out of Luck"),
)
# Its own blows.
left_to_the_gm(
    *("Assassinate", "Assassin Strike", "Back to Back", "Bearded Warrior", "Bladecaller", "Cleaver of Men"),
    *("Crackshot", "Crippling Strikes", "Cutthroat", "Daisho", "Dart Thrower", "Death by a Thousand Cuts"),
    *("Dual Fighter", "Executioner", "Eye of Night", "Eye of Vengeance", "Firing Line", "Follow-up Strike"),
    *("From Oblivion's Heart", "Halberdier", "Hammerblow", "Kensai", "Killing Blow", "Mighty Cleave", "Perfect Hit"),
    *("Power Draw", "Precise", "Pugilist", "Rapid Reload", "Red Legion Throw", "Shadow Strike", "Skirmisher"),
    *("Slash and Stash", "Slinger's Wail", "Sneak Attack", "The Whirling School", "Thunder Charge"),
    *("Unarmed Prowess", "Diseased", "Natural Weapons", "Savage", "Strong Jaws", "Vicious", "complex", "flail"),
    *("impaling", "mounted", "primitive", "proven", "reload", "sling"),
    bearing_on=(ATTACK, DAMAGE),
)
# Its attacks, its defenses, and the special actions that it rolls them for.
left_to_the_gm(
    *("Arms Master", "Blademaster", "Brawler", "Champion", "Exploit Advantage", "Fearsome", "God of War"),
    *("Hyper Awareness", "Monster Hunter", "Observant", "Point Blank", "Simple, Yet Effective", "Swashbuckler"),
    *("Teamwork", "Tricky Fighter", "Unstoppable Might", "Viper's Eye"),
    bearing_on=COMBAT_TESTS,
)
# Attacks on it.
left_to_the_gm(
    *("Defender", "Gladiator", "Hard Target", "Lightning Reflexes", "Riposte", "Staff Mastery", "Step Aside"),
    *("Unarmed Defender", "Wall of Steel"),
    bearing_on=(ATTACKS_AGAINST,),
)
# The damage that it takes, and its wounds.
left_to_the_gm(
    *("'Tis But a Scratch", "Die-Hard", "Malacath's Fury", "Sons of Skyrim", "Untouchable", "Woad", "Wrothgarian"),
    *("Natural Toughness", "Resist Normal Weapons", "Silver-Scarred", "Skeletal", "Sun-Scarred", "Thick Skull"),
    *("Tough", "Weak Bones"),
    bearing_on=(WOUND_THRESHOLD, "endurance"),
)
# The damage and the effects of one kind that it suffers.
left_to_the_gm(
    *("Ancestor's Protection", "Born of Ice", "Dragonskin", "High Men", "Lionheart", "Nature's Blessing"),
    *("Unnaturally Agile", "From Beyond", "Resistance", "Spell Absorption", "Weakness"),
    bearing_on=(WOUND_THRESHOLD, "endurance", "willpower"),
)
# Any test.
left_to_the_gm(
    *("Adrenaline Burst", "Beast of Steel", "Berserker", "Bruiser", "Controlled Anger", "Enduring", "Expert"),
    *("Grandmaster", "Honed Senses", "Imperial Luck", "Meticulous Planning", "One with All", "Rage-fueled Frenzy"),
    *("Rip and Tear", "Unstoppable", "Blind", "Deaf", "Unnatural Senses"),
    bearing_on=TESTS,
)
# Its spells and powers.
left_to_the_gm(
    *("Ancestor's Wrath", "Arcane Defender", "Baleful Bloating", "Blood of Aldmeris", "Control", "Creative"),
    *("Cryomancer", "Depth of Understanding", "Electromancer", "Eye of Fear", "Flow of Magicka", "Highborn"),
    *("Legacy of the Snow Prince", "Living Armory", "Lords of the Niben", "Mage Guard", "Magicka Cycling"),
    *("Master of Magicka", "Master of the Hordes", "Methodical", "Overcharge", "Pyromancer", "Seasoned Conjurer"),
    *("Spell Sword", "Strong Willed", "Taskmaster", "The Mending Tides of Oblivion", "Thought Caster"),
    *("Unfettered Conjuration", "Void Channeler", "Weapon Echo", "Power Well", "Stunted Magicka", "Telekinesis"),
    bearing_on=(SPELLS,),
)
# The course of a fight, and no single action.
left_to_the_gm(
    *("Birds of Prey", "Child of the Sap", "Combat Senses", "Danger Sense", "Dauntless Bulwark", "Ghost", "Histskin"),
    *("Inspire Heroism", "Light Sleeper", "Prediction", "Red Diamond", "Tactician", "Bestial", "Climber", "Crawler"),
    *("Dawn-Cursed", "Flyer", "Frightening", "Quadruped", "Regeneration", "Terrifying"),
    bearing_on=(INITIATIVE, ACTION_POINTS),
)
# One kind of test.
left_to_the_gm("Armored Agility", "Bend Reality", bearing_on=("acrobatics", "athletics"))
left_to_the_gm("Attention to Detail", "Keen Intuition", bearing_on=("observe",))
left_to_the_gm("Big Words", "Trickster", bearing_on=("deceive",))
left_to_the_gm("Fearless", "Into the Fire", "Iron Will", "Stubborn", bearing_on=("willpower",))
left_to_the_gm("Lord of the Hunt", "Shimmerskin", bearing_on=("stealth",))
