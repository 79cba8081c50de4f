"""The talents, traits and weapon qualities that no rule applies, by when they are worth a mention.

A name that is not here is always mentioned.
"""

import re

from fracas.games.uesrpg.skills import COMBAT_TESTS, TESTS
from fracas.games.uesrpg.traits.book import (
    ACTION_POINTS,
    ATTACK,
    BOOK,
    DAMAGE,
    FEAR,
    INITIATIVE,
    SPELLS,
    WOUND_THRESHOLD,
)
from fracas.reading import names

_NO_BEARING = (
    # Crafts, learning, talk, rest and travel.
    *("Manifold Enchanter", "Master Alchemist", "Nothing Ventured, Nothing Gained"),
    *("Procedural Enchanting", "Salvage Energy", "Trial and Error", "Blending", "Businessman", "Interrogator"),
    *("Scholar", "Charlatan", "Questioning", "Healer", "Meditation", "Rapid Recovery", "Serpent-Sorcerer"),
    *("Attention to Detail", "Big Words", "Invisible", "Disease Resistance", "Telepathy", "Running Out of Luck"),
    *("Learned Scholar", "Heartless Bureaucrat", "Who Did It?", "Man's Best Friend", "Greenskin's Best Friend"),
    *("Expert Tracking", "Spycraft", "Talecrafting", "Upsell", "Wordsmith"),
    # It only raises a total that a sheet states.
    "Power Well",
)
_PARTICULARS = re.compile(r"\s*[(\[:].*", re.DOTALL)
_USED_IN_A_FIGHT = re.compile(r"(?i)\b(potions?|allys?|attacks?|combat)\b")
_KNOWN: set[str] = set()


def left_to_the_gm(*talents: str, bearing_on: tuple[str, ...]) -> None:
    _KNOWN.update(map(names.key, talents))
    BOOK.relevance.left_to_the_gm(*talents, bearing_on=bearing_on)


def is_known(name: str) -> bool:
    return names.key(name) in _KNOWN


def changes_no_fight(written: str, text: str) -> bool:
    """The bestiary has a power called Alchemist, which does change one."""
    listed = names.find(_PARTICULARS.sub("", written), (*_NO_BEARING, "Alchemist"))
    return listed is not None and not (text.lower().startswith("cost") and _USED_IN_A_FIGHT.search(text))


BOOK.relevance.no_bearing(*_NO_BEARING)
# Its own blows.
left_to_the_gm("Bladecaller", "Eye of Night", bearing_on=(ATTACK, DAMAGE))
left_to_the_gm("Swashbuckler", bearing_on=COMBAT_TESTS)
# The damage that it takes, and its wounds.
left_to_the_gm("Malacath's Fury", "Sons of Skyrim", "Woad", "Wrothgarian", bearing_on=(WOUND_THRESHOLD, "endurance"))
# The damage and the effects of one kind that it suffers.
left_to_the_gm(
    *("Ancestor's Protection", "Born of Ice", "Dragonskin", "High Men", "Lionheart", "Nature's Blessing"),
    "Unnaturally Agile",
    bearing_on=(WOUND_THRESHOLD, "endurance", "willpower"),
)
# Any test.
left_to_the_gm(
    *("Adrenaline Burst", "Expert", "Imperial Luck", "Meticulous Planning", "Deaf", "Unnatural Senses"),
    bearing_on=TESTS,
)
# Its spells.
left_to_the_gm(
    *("Ancestor's Wrath", "Arcane Defender", "Baleful Bloating", "Blood of Aldmeris", "Control", "Creative"),
    *("Cryomancer", "Depth of Understanding", "Electromancer", "Eye of Fear", "Flow of Magicka", "Highborn"),
    *("Legacy of the Snow Prince", "Living Armory", "Lords of the Niben", "Mage Guard", "Magicka Cycling"),
    *("Master of Magicka", "Master of the Hordes", "Methodical", "Overcharge", "Pyromancer", "Seasoned Conjurer"),
    *("Spell Sword", "Strong Willed", "Taskmaster", "The Mending Tides of Oblivion", "Thought Caster"),
    *("Unfettered Conjuration", "Void Channeler", "Weapon Echo", "Stunted Magicka", "Telekinesis"),
    *("Innate Magic", "Atronach", "Aetheric Judgement", "focus", "arcane"),
    bearing_on=(SPELLS,),
)
# The course of a fight and its ground, and no single action.
left_to_the_gm(
    *("Birds of Prey", "Child of the Sap", "Danger Sense", "Histskin", "Light Sleeper", "Red Diamond", "Tactician"),
    *("Bestial", "Dawn-Cursed", "Bound", "Summoned", "Trained", "Tonal Reinforcement"),
    *("Climber", "Flyer", "Swimmer", "Amphibious", "Aquatic", "Catfall"),
    bearing_on=(INITIATIVE, ACTION_POINTS),
)
# One kind of test.
left_to_the_gm("Bend Reality", bearing_on=("acrobatics", "athletics"))
left_to_the_gm("Trickster", bearing_on=("deceive",))
left_to_the_gm("Into the Fire", bearing_on=(FEAR,))
left_to_the_gm("Lord of the Hunt", "Shimmerskin", bearing_on=("stealth",))
