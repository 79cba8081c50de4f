"""The kinds of undead: telling one by its name, and the row of the turning table that it has."""

from fracas.games.adnd2e.races import head_of, words_of

TURNED_AS = (
    *("skeleton", "zombie", "ghoul", "shadow", "wight", "ghast", "wraith"),
    *("mummy", "spectre", "vampire", "ghost", "lich", "special"),
)
"""The rows, from the weakest."""

_BY_HIT_DICE = (
    *("skeleton", "skeleton", "ghoul", "shadow", "shadow", "wight"),
    *("wraith", "mummy", "spectre", "vampire", "ghost", "lich"),
)
_SPELLINGS = {"specter": "spectre", "lacedon": "ghoul"}
_OTHERS = ("banshee", "demilich", "dracolich", "heucuva", "poltergeist", "revenant")
_ANYWHERE = frozenset({"undead", "skeletal", "skeleton", "zombie", "ghoul", "ghast", "wight", "mummy", "lich"})
"""A zombie lord is undead, though a vampire bat and a shadow dragon are not."""


def undead_called(name: str) -> str | None:
    """The row of one that has a row of its own."""
    head = _SPELLINGS.get(head_of(name), head_of(name))
    return head if head in TURNED_AS[:-1] else None


def sounds_undead(name: str) -> bool:
    words = words_of(name)
    known = undead_called(name) or head_of(name) in _OTHERS or words[-2:] == ["death", "knight"]
    return bool(known) or not _ANYWHERE.isdisjoint(words)


def row_by_hit_dice(dice: int) -> str:
    return _BY_HIT_DICE[min(dice, len(_BY_HIT_DICE) - 1)]
