"""The races of characters, and telling a creature's species from what it is called."""

import re
from typing import NamedTuple

from fracas.games.adnd2e.sizes import Size


class Race(NamedTuple):
    name: str
    size: Size
    movement: int
    other_words: tuple[str, ...] = ()


_HALF_ELF = Race("half-elf", Size.MEDIUM, 12)
_RACES = (
    Race("dwarf", Size.MEDIUM, 6, ("dwarven", "dwarve", "duergar")),
    Race("elf", Size.MEDIUM, 12, ("elven", "elve", "drow")),
    Race("gnome", Size.SMALL, 6, ("gnomish", "svirfneblin")),
    Race("halfling", Size.SMALL, 6),
    Race("human", Size.MEDIUM, 12),
)


def race_called(text: str) -> Race | None:
    """A drow or a wood elf is an elf, and a half-elf is not."""
    words = words_of(text.lower().replace("halfel", "half el"))
    race = next((race for race in _RACES if not {race.name, *race.other_words}.isdisjoint(words)), None)
    if "half" in words:
        return _HALF_ELF if race and race.name == "elf" else None
    return race


def words_of(name: str) -> list[str]:
    """In lower case, and in the singular."""
    singular = re.sub(r"(?<=[a-z]{2}[^su])s\b", "", name.lower().replace("mummies", "mummy").replace("liches", "lich"))
    return re.findall("[a-z]+", singular)


def head_of(name: str) -> str:
    """The word that says what it is: `giant` in Hill Giant and in Giant, Hill, and `rat` in Giant Rat."""
    return "".join(words_of(re.split("[,(]", name)[0])[-1:])


def is_of_the_species(name: str, species: str) -> bool:
    """An orc chief is an orc, but a giant rat is no giant."""
    wanted = words_of(species)
    if wanted == ["giant"]:
        return head_of(name) == "giant"
    return bool(wanted) and set(wanted) <= set(words_of(name))
