"""The creatures that an invention can be tried on: a fight's, the campaign's and the examples."""

from typing import NamedTuple

from fracas import Creature
from fracas.api.workshop.trying import examples_of
from fracas.web.campaign import campaign

IN_THE_FIGHT, IN_THE_CAMPAIGN, EXAMPLES = "In the fight", "In the campaign", "Examples"
_USUAL_PAIR = {"dnd35": ("fighter", "ogre"), "adnd2e": ("knight", "guard"), "uesrpg": ("ilvara", "highwayman")}


class Member(NamedTuple):
    creature: Creature
    group: str
    side: str = ""


class Cast:
    def __init__(self, rules: str, fight: str | None) -> None:
        self._rules, self.members = rules, dict[str, Member]()
        if fight:
            with campaign().fight(fight) as held:
                for combatant, creature in zip(held.status().combatants, held.creatures(), strict=True):
                    self.members[f"fight:{combatant.name}"] = Member(creature, IN_THE_FIGHT, combatant.side)
        for listed in _in_the_campaign(rules):
            self.members[f"file:{listed[0]}"] = Member(listed[1], IN_THE_CAMPAIGN)
        self.members |= {name: Member(creature, EXAMPLES) for name, creature in examples_of(rules).items()}

    @property
    def names(self) -> list[str]:
        """Those to whom a maneuver may be granted. The examples stand in for a campaign that has nobody yet."""
        own = [each for each in self.members.values() if each.group != EXAMPLES] or self.members.values()
        return list(dict.fromkeys(each.creature.name for each in own))

    def in_the_fight(self) -> list[str]:
        return [each.creature.name for each in self.members.values() if each.group == IN_THE_FIGHT]

    def likeliest_actor(self, granted_to: object, *, is_a_monster: bool) -> str:
        named = granted_to if isinstance(granted_to, list) else []
        suited = (key for key, each in self.members.items() if each.creature.name in named)
        if is_a_monster:
            suited = (key for key, each in self.members.items() if _is_a_plain_beast(each.creature))
        heroes = (key for key, each in self.members.items() if each.side == "party")
        return next(suited, None) or next(heroes, _USUAL_PAIR[self._rules][0])

    def likeliest_foe(self, actor: str) -> str:
        side = self.members[actor].side
        foes = (key for key, each in self.members.items() if side and each.side not in ("", side))
        return next(foes, None) or next(each for each in reversed(_USUAL_PAIR[self._rules]) if each != actor)


def _in_the_campaign(rules: str) -> list[tuple[str, Creature]]:
    found, _ = campaign().sheets.listing(rules)
    return [(each.file, each.creatures[0]) for each in found if len(each.creatures) == 1]


def weapons_of(creature: Creature) -> list[str]:
    """With each of its natural weapons by name."""
    natural = [each["name"] if isinstance(each, dict) else each for each in creature.sheet.get("natural_weapons", ())]
    return list(dict.fromkeys([*creature.weapons, *natural]))


def _is_a_plain_beast(creature: Creature) -> bool:
    """It has no venom or the like of its own, to be mixed up with the one that is being tried."""
    return creature.weapons[:1] in (("natural",), ("bite",)) and not creature.sheet.get("special_abilities")
