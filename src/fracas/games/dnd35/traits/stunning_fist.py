"""Stunning Fist. It is tried once a round, on the first unarmed strike."""

from collections.abc import Iterator

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.maneuver import Objection, Plan, nothing
from fracas.engine.modifiers import total
from fracas.engine.scene import Scene
from fracas.engine.table import Table
from fracas.engine.traits.trait import On, Option, Trigger, Uses
from fracas.games.dnd35.combat.checks import passes, saving_throw
from fracas.games.dnd35.options import STUNNING_FIST
from fracas.games.dnd35.traits.book import ability, feat
from fracas.games.dnd35.traits.classes.monk import is_unarmed, without_a_fist
from fracas.games.dnd35.traits.conditions import STUNNED, Moment
from fracas.games.dnd35.traits.figures import FORTITUDE, STUNS_A_DAY

_THIS_ROUND = "one stunning blow a round"


def _tries_a_day(now: Moment) -> int:
    """One for each level of monk, and one for every four other levels."""
    sheet = now.actor.sheet
    monk = sheet.level("monk")
    return max(monk + ((sheet.hit_dice or sheet.bab) - monk) // 4, 1) + total(now.actor.bonuses(STUNS_A_DAY))


def _has_tried(now: Moment) -> Plan:
    return lambda _, scene: scene.using(now.actor.name, _THIS_ROUND)


def _objections(now: Moment) -> Iterator[Objection]:
    if now.actor.combatant.uses_spent(_THIS_ROUND):
        yield Objection(f"{now.actor.name} has no use of Stunning Fist left in this round.", situational=True)
    yield from without_a_fist(now)


def _may_stun(now: Moment) -> bool:
    if not (now.declared and is_unarmed(now)):
        return False
    if now.target.sheet.immune_to_criticals:
        now.actor.fine_print.note(f"{now.target.name} cannot be stunned.")
    return not now.target.sheet.immune_to_criticals


def _stun(now: Moment) -> Plan:
    actor, target = now.actor, now.target
    if target.has_dropped:
        return nothing
    save = saving_throw(target, FORTITUDE, 10 + actor.sheet.hit_dice // 2 + actor.modifier("wis"))

    def play(table: Table, scene: Scene) -> Scene:
        return scene if passes(table, save) else inflict(table, scene, target.name, STUNNED, Dice(flat=1))

    return play


_FEAT = feat(
    "Stunning Fist",
    Uses(_tries_a_day, "day"),
    Trigger(On.ATTACK_OVER, _has_tried, when=lambda now: now.declared and is_unarmed(now)),
    Option(
        STUNNING_FIST,
        needs="A stunning blow needs the Stunning Fist feat",
        objections=_objections,
        one_blow=is_unarmed,
    ),
    Trigger(On.DAMAGE, _stun, when=_may_stun),
)
ability(
    _THIS_ROUND, Uses(1, "round"), found_by=lambda sheet: any(each.parts is _FEAT.parts for each in sheet.feats.traits)
)
