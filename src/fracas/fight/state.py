"""A fight as it stands between two actions."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from fracas.api.creature import Creature, as_it_stands
from fracas.api.packs import Packs, rulebook_of
from fracas.engine.game.game import Game
from fracas.engine.game.grid_rules import Clock
from fracas.engine.game.rulebook import Rulebook
from fracas.engine.game.turns import Initiative
from fracas.engine.scene import Combatant, Sheet
from fracas.engine.traits.flags import Is
from fracas.errors import Fault, InputError
from fracas.reading import names
from fracas.reading.squares import Square

NEVER = -1


class Declaration(NamedTuple):
    """What a combatant has said, before initiative, that it will do in a round."""

    round: int
    maneuver: str
    options: tuple[tuple[str, str], ...]


class Member(NamedTuple):
    """One combatant, and its place in the fight."""

    model: Creature
    """What it was loaded as."""
    combatant: Combatant[Sheet]
    side: str
    band: str
    """The name that it shares with its like: Orc, for Orc 1 to Orc 6."""
    turn: str
    """The name of its turn, which a band or a side may share."""
    initiative: Initiative | None = None
    begun: int = NEVER
    done: int = NEVER
    """The last rounds in which its turn began, and ended."""
    used: tuple[str, ...] = ()
    square: Square | None = None
    weapon_at: Square | None = None
    """Where the weapon that it dropped lies."""
    hidden: bool = False
    """From the players."""
    declared: tuple[Declaration, ...] = ()

    @property
    def name(self) -> str:
        return self.combatant.name

    @property
    def creature(self) -> Creature:
        return as_it_stands(self.model, self.combatant)

    @property
    def down(self) -> bool:
        return Is.DOWN in self.combatant.traits.flags

    @property
    def dead(self) -> bool:
        return Is.DEAD in self.combatant.traits.flags


@dataclass
class State:
    """A command changes a copy of its own, which is kept only if the command runs to its end."""

    game: Game[Any]
    packs: Packs
    rulings: Mapping[str, str]
    turns_by: str
    """`individual`, `group` or `side`."""
    in_order: bool
    """Nobody rolls initiative."""
    members: dict[str, Member] = field(default_factory=dict)
    """In the order of their turns."""
    round: int = 1
    turn: str | None = None

    def copy(self) -> "State":
        return replace(self, members=dict(self.members))

    @property
    def rulebook(self) -> Rulebook:
        return rulebook_of(self.packs, self.game)

    @property
    def acting(self) -> list[Member]:
        return self.sharing(self.turn)

    @property
    def sides_standing(self) -> list[str]:
        return list({each.side: None for each in self.members.values() if not each.down})

    def sharing(self, turn: str | None) -> list[Member]:
        return [each for each in self.members.values() if each.turn == turn]

    def clock(self, name: str) -> Clock:
        member = self.members[name]
        own_turn = member.turn == self.turn
        readied = not own_turn and Is.READY in member.combatant.traits
        return Clock(self.round, self.turn or "nobody", own_turn, member.done == self.round, member.used, readied)

    def change(self, name: str, **changes: Any) -> None:
        self.members[name] = self.members[name]._replace(**changes)

    def named(self, wanted: Iterable[str]) -> list[str]:
        """Each is a combatant, a band, a side, or the start of just one combatant's name."""
        return list(dict.fromkeys(name for each in wanted for name in self._meant_by(each)))

    def the_one(self, wanted: str) -> str:
        found = self._meant_by(wanted)
        if len(found) > 1:
            raise InputError(Fault(f"'{wanted}' is {names.listed(found)}; name one of them"))
        return found[0]

    def _meant_by(self, wanted: str) -> list[str]:
        if wanted in self.members:
            return [wanted]
        key, everyone = names.key(wanted), self.members.values()
        for field_name in ("name", "band", "side"):
            if found := [each.name for each in everyone if key and names.key(getattr(each, field_name)) == key]:
                return found
        started = [each for each in everyone if key and _starts_with(each.name, key)]
        if len({each.band for each in started}) == 1:
            return [each.name for each in started]
        raise InputError(Fault(names.unknown("combatant", wanted, [each.name for each in started or everyone])))


def _starts_with(name: str, key: str) -> bool:
    """`Monstrous Spider, Large` starts with `Monstrous`, and with `Large`."""
    return names.key(name).startswith(key) or names.key(name.replace(",", " ")).startswith(key)
