"""Which side of a fight is the players'."""

from fracas.reading import names

_PLAYERS_SIDES = ("party", "players", "pcs")


def is_ours(side: str) -> bool:
    return names.find(side, _PLAYERS_SIDES) is not None
