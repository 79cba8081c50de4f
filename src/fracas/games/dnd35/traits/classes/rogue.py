"""The rogue's features, most of which other classes share."""

from fracas.dice import Dice
from fracas.engine.maneuver import Plan
from fracas.engine.traits.flags import Is
from fracas.engine.traits.trait import Grant, On, Trigger, Uses
from fracas.games.dnd35.combat.scores import ABILITY_SCORES
from fracas.games.dnd35.sheet.lineage import UNCANNY_DODGE
from fracas.games.dnd35.traits.book import feature, named_feature
from fracas.games.dnd35.traits.conditions import Moment
from fracas.games.dnd35.traits.flags import Can


def _is_nimble(now: Moment) -> bool:
    return Is.HELPLESS not in now.actor.traits and now.actor.sheet.armor_weight in ("none", "light")


def _cripples(now: Moment) -> Plan:
    victim = now.target.name
    return lambda table, scene: ABILITY_SCORES.lower(table, scene, now.attempt, victim, "strength", Dice(flat=2))


_EVADES = Grant(Can.EVADE, _is_nimble)

feature("evasion", _EVADES, levels={"rogue": 2, "monk": 2, "ranger": 9, "shadowdancer": 2}, printed=True)
feature(
    "improved evasion",
    _EVADES,
    Grant(Can.EVADE_EVEN_ON_A_FAILURE, _is_nimble),
    levels={"monk": 9, "shadowdancer": 10},
    printed=True,
)
feature("uncanny dodge", Can.DODGE_UNCANNILY, levels=UNCANNY_DODGE, printed=True)
feature(
    "improved uncanny dodge",
    Can.DODGE_UNCANNILY,
    Can.FOIL_FLANKERS,
    levels={"barbarian": 5, "rogue": 8, "assassin": 5, "dwarven defender": 6, "shadowdancer": 5},
    printed=True,
)
named_feature(
    "uncanny dodge from two classes",
    Can.FOIL_FLANKERS,
    found_by=lambda sheet: sum(sheet.level(each) >= least for each, least in UNCANNY_DODGE.items()) > 1,
)
feature("crippling strike", Trigger(On.DAMAGE, _cripples, when=lambda now: now.weapon.sneaks), levels={}, printed=True)
OPPORTUNIST = feature("opportunist", Uses(1, "round"), levels={}, printed=True)
