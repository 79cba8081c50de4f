"""Monsters' abilities that need no figures: trip, attach, ferocity, rage, and the elementals' masteries."""

import re
from collections.abc import Callable

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.maneuver import Plan, nothing
from fracas.engine.scene import Scene, Tie
from fracas.engine.table import Table, offer
from fracas.engine.traits.flags import Is, Quality
from fracas.engine.traits.trait import Bonus, On, Part, Prevents, Trigger
from fracas.engine.wording import Wording
from fracas.games.dnd35.combat import clash, grapple
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.opposed import wins
from fracas.games.dnd35.combat.tripping import to_stay_up, untrippable
from fracas.games.dnd35.options import STABLE
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.sheet.special_attacks import listed_as
from fracas.games.dnd35.traits.afflictions import ATTACHED
from fracas.games.dnd35.traits.book import ability
from fracas.games.dnd35.traits.conditions import FLAT_FOOTED, Moment, condition
from fracas.games.dnd35.traits.figures import AC, ATTACK, DAMAGE, DAMAGE_TAKEN, SCORES, TRIP
from fracas.games.dnd35.traits.flags import Can
from fracas.games.dnd35.weapons import singular

_SEEN, _YIELDS = Quality.PLAIN_TO_SEE, Quality.YIELDS_TO_THE_GM
_BODY = (SCORES["str"], SCORES["con"])

BERSERK = condition("berserk", Bonus(_BODY, +4), Bonus(AC, -2), _SEEN, _YIELDS, Quality.BOON)
FRENZIED = condition("frenzied", Bonus(_BODY, +2), Bonus(AC, -2), _SEEN, _YIELDS, Quality.BOON)
IN_WATER = condition("in-water", Wording("in the water", "is in the water"), _SEEN, Quality.BOON)


def _instinct(name: str, *parts: Part) -> None:
    ability(name, *parts, found_by=lambda sheet: listed_as(sheet.form, name))


def _with_its_jaws(now: Moment) -> bool:
    """The weapons that its entry names, as `trip (claw, bite)` does, or that name it; or else its bite."""
    weapons, words = now.actor.sheet.natural_weapons, set(map(singular, re.findall(r"\w+", now.trait.detail)))
    named = [each for each in weapons if each.name in words or now.trait.name in map(str.lower, each.extras)]
    named = named or [each for each in weapons if "bite" in each.name] or [each for each in weapons if each.primary]
    return any(each.name == now.weapon.weapon.name for each in named)


def _trips(now: Moment) -> Plan:
    actor, target = now.actor, now.target
    if Is.DOWN in target.traits or any(untrippable(actor, target)):
        return nothing
    own = clash.sized_check(actor, "strength", plus=tuple(actor.bonuses(TRIP)))
    theirs = to_stay_up(target, now.options[STABLE])

    def play(table: Table, scene: Scene) -> Scene:
        if not offer(table, actor.name, f"trip {target.name}", default=True):
            return scene
        if wins(table, scene, own, theirs, actor.fine_print):
            return clash.floored(table, scene, target.name)
        table.tell(f"{target.name} keeps its feet.")
        return scene

    return play


def _attaches(now: Moment) -> Plan:
    actor, target = now.actor, now.target
    if actor.has_against(ATTACHED, target) or Is.DEAD in target.traits or grapple.why_cannot_be_held(actor, target):
        return nothing

    def play(table: Table, scene: Scene) -> Scene:
        table.tell(f"{actor.name} latches on to {target.name}.")
        return scene.tying(actor.name, Tie(ATTACHED, target.name))

    return play


def _once_wounded(state: str) -> Callable[[Moment], Plan]:
    def plan(now: Moment) -> Plan:
        actor = now.actor
        if actor.has(state) or Is.DOWN in actor.traits or not any(actor.combatant.harm):
            return nothing
        return lambda table, scene: inflict(table, scene, actor.name, state, Dice())

    return plan


def _rages_by_nature(sheet: Sheet) -> bool:
    return listed_as(sheet.form, "rage") == "rage" and not sheet.level("barbarian")


def _is_afloat(fighter: Fighter) -> bool:
    return fighter.has(IN_WATER)


def _is_aloft(fighter: Fighter) -> bool:
    return fighter.sheet.form.airborne


def _is_on_the_ground(fighter: Fighter) -> bool:
    return not (_is_afloat(fighter) or _is_aloft(fighter))


def _earth_mastery(now: Moment) -> int:
    return -4 if not _is_on_the_ground(now.target) else int(_is_on_the_ground(now.actor))


def _water_mastery(now: Moment) -> int:
    both = now.actor, now.target
    if any(map(_is_on_the_ground, both)):
        now.actor.fine_print.assume("Whoever is not in-water or airborne is taken to be on the ground.")
        return -4
    return int(all(map(_is_afloat, both)))


_instinct("trip", Can.TRIP_FOR_FREE, Trigger(On.HIT, _trips, when=_with_its_jaws))
_instinct("attach", Trigger(On.HIT, _attaches, when=_with_its_jaws))
_instinct("ferocity", Can.FIGHT_ON)
_instinct("natural cunning", Prevents((FLAT_FOOTED,)))
_instinct("blood frenzy", Trigger(On.TURN_START, _once_wounded(FRENZIED)))
_instinct("earth mastery", Bonus((ATTACK, DAMAGE), _earth_mastery))
_instinct("water mastery", Bonus((ATTACK, DAMAGE), _water_mastery))
_instinct(
    "air mastery",
    Bonus(AC, +1, when=lambda now: _is_aloft(now.target)),
    Bonus(DAMAGE_TAKEN, -1, when=lambda now: _is_aloft(now.target)),
)
ability(
    "berserk rage",
    Trigger(On.TURN_START, _once_wounded(BERSERK)),
    found_by=lambda sheet: _rages_by_nature(sheet) or listed_as(sheet.form, "berserk rage"),
)
