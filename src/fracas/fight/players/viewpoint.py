"""Whom someone at the table can see, and whose wounds and conditions they know."""

from dataclasses import dataclass

from fracas.api.sides import is_ours
from fracas.engine.traits.flags import Is, Quality
from fracas.engine.wording import wording_of
from fracas.fight.entry import Involved
from fracas.fight.state import Member
from fracas.reading.squares import Square


@dataclass(frozen=True)
class Viewpoint:
    own: frozenset[str] = frozenset()
    """A seat's combatants. One who only watches has none."""

    def sees(self, who: Member | Involved) -> bool:
        return not who.hidden or who.name in self.own

    def knows(self, who: Member | Involved) -> bool:
        return is_ours(who.side) or who.name in self.own

    def conditions_of(self, member: Member) -> frozenset[str]:
        if self.knows(member):
            return member.combatant.state
        return frozenset(each for each in member.combatant.state if _is(Quality.PLAIN_TO_SEE, each, member))

    def square_of(self, member: Member) -> Square | None:
        in_sight = self.knows(member) or not any(_is(Is.UNSEEN, each, member) for each in member.combatant.state)
        return member.square if in_sight else None


def _is(flag: Is | Quality, condition: str, member: Member) -> bool:
    return flag in wording_of(condition, member.combatant.book.wordings).flags
