"""Turns in 3.5: initiative, the actions of a turn, and what each new turn brings."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from fracas.dice import D20, D100, Dice
from fracas.engine.afflictions import STABLE, heal, inflict
from fracas.engine.attempt import Attempt
from fracas.engine.footwork import Clock
from fracas.engine.maneuver import Maneuver
from fracas.engine.modifiers import Modifier, stacked, total
from fracas.engine.scene import Harm, Scene
from fracas.engine.table import Roll, Table, offer
from fracas.engine.turns import Initiative, Turns
from fracas.games.dnd35.combat import grapple
from fracas.games.dnd35.combat.actions import FREE, MOVE, REACTION, STANDARD
from fracas.games.dnd35.combat.aiming import unaimed
from fracas.games.dnd35.combat.damage import damage_of_kind, hurt, lose_a_hit_point
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.conditions import BURNING, CRUSHING, GRAPPLING, HOLDING, PINNED, PINNING
from fracas.games.dnd35.footwork import FOOTWORK, MOVED, STEPPED, actions_left, why_no_action
from fracas.games.dnd35.maneuvers.crush import crushing_weight
from fracas.games.dnd35.sheets.sheet import Sheet

_KEEPS_CRUSHING = ("crush", "keep-crushing")
_ON_THE_MOVE = ("charge", "bull-rush", "overrun")
_STABILISES = 10


class _Turns(Turns[Sheet]):
    def initiative(self, table: Table, attempt: Attempt[Sheet], *, surprised: bool, for_a_side: bool) -> Initiative:
        actor = Fighter.actor_of(attempt)
        if (stated := actor.sheet.form.initiative) is not None:
            modifiers = stacked([Modifier(stated, "initiative")])
        else:
            feat = Modifier(4 * actor.has_feat("Improved Initiative"), "Improved Initiative")
            modifiers = stacked([Modifier(actor.dexterity, "Dexterity"), feat])
        bonus = total(modifiers)
        return Initiative(table.roll(Roll(actor.name, "initiative", D20, modifiers), int) + bonus, bonus)

    def why_no_time(self, attempt: Attempt[Sheet], maneuver: Maneuver[Sheet], clock: Clock) -> str | None:
        action = maneuver.action_for(attempt)
        if maneuver.id == "charge" and clock.round == 0:
            action = STANDARD
        if maneuver.id in _ON_THE_MOVE and STEPPED in clock.used:
            return f"{attempt.actor.name} has taken a 5-foot step, and can move no further."
        return None if action in (FREE, REACTION) else why_no_action(Fighter.actor_of(attempt), action, clock)

    def time_taken(self, attempt: Attempt[Sheet], maneuver: Maneuver[Sheet], clock: Clock) -> tuple[str, ...]:
        return maneuver.action_for(attempt), maneuver.id, *[MOVED] * (maneuver.id in _ON_THE_MOVE)

    def time_left(self, attempt: Attempt[Sheet], clock: Clock) -> list[str]:
        left = actions_left(Fighter.actor_of(attempt), clock)
        return [action for action in (STANDARD, MOVE) if action in left]

    def supplied(self, clock: Clock) -> Mapping[str, object]:
        return {"crushed_already": True}

    def hit_dice(self, sheet: Sheet) -> Dice | None:
        with suppress(ValueError):
            return Dice.parse(sheet.form.hit_dice or "")
        return None

    def entering(self, scene: Scene, name: str, *, surprised: bool) -> Scene:
        return scene.gaining(name, "flat-footed")

    def turn_starts(self, table: Table, attempt: Attempt[Sheet]) -> Scene:
        actor = Fighter.actor_of(attempt)
        scene = attempt.scene.updating(replace(attempt.actor, reactions=0)).losing(actor.name, "flat-footed")
        scene = _mending(table, scene, actor)
        if actor.has(BURNING):
            fire = damage_of_kind(actor.name, actor, Dice.of(1, 6), frozenset({"fire"}), label="damage from burning")
            scene, _ = hurt(table, scene.losing(actor.name, BURNING), actor, fire)
        if actor.has("dying") and scene[actor.name].has("dying") and not scene[actor.name].has(STABLE):
            scene = _fading(table, scene, actor)
        for victim in _crushed_by(attempt):
            scene = _crushing(table, scene, actor, victim)
        return scene

    def turn_ends(self, table: Table, attempt: Attempt[Sheet], clock: Clock) -> Scene:
        scene = attempt.scene
        for victim in _crushed_by(attempt) if set(_KEEPS_CRUSHING).isdisjoint(clock.used) else ():
            table.tell(f"{attempt.actor.name} did not keep up the pin, so {victim.name} is only grappled.")
            scene = grapple.unpinned(scene, attempt.actor.name, victim.name)
        return scene

    def settled(self, table: Table, attempt: Attempt[Sheet]) -> Scene:
        actor, scene = attempt.actor, grapple.loosened(attempt.scene, attempt.actor.name)
        holds = [tie.foe for tie in actor.ties if tie.condition in (GRAPPLING, HOLDING, PINNED, PINNING) and tie.foe]
        present = {each.name for each in attempt.targets if not each.has("dead")}
        for foe in sorted(set(holds)):
            if foe not in present:
                for condition in (GRAPPLING, HOLDING, PINNED, PINNING, CRUSHING):
                    scene = scene.untying(actor.name, condition, foe)
        return scene if actor.has("dying") else scene.losing(actor.name, STABLE)

    def healed(self, harm: Harm, points: int) -> Harm:
        """Magic that heals wounds takes away as much nonlethal damage too."""
        return Harm(max(harm.lethal - points, 0), max(harm.nonlethal - points, 0))


def _mending(table: Table, scene: Scene, actor: Fighter) -> Scene:
    """Regeneration mends only nonlethal damage, which is what most blows deal to one who has it."""
    form, harm = actor.sheet.form, actor.combatant.harm
    nonlethal = max(harm.nonlethal - (form.regeneration.amount if form.regeneration else 0), 0)
    spare = max(form.fast_healing - nonlethal, 0)
    mended = Harm(max(harm.lethal - spare, 0), max(nonlethal - form.fast_healing, 0))
    return scene if mended == harm else heal(table, scene, actor.name, mended)


def _fading(table: Table, scene: Scene, actor: Fighter) -> Scene:
    roll = Roll(actor.name, "chance to stabilise", D100, needs=_STABILISES, under=True)
    if table.roll(roll, lambda face: "passed" if face <= _STABILISES else "failed") == "passed":
        return inflict(table, scene, actor.name, STABLE, Dice())
    table.tell(f"{actor.name} loses 1 hit point.")
    return lose_a_hit_point(table, scene, actor)


def _crushed_by(attempt: Attempt[Sheet]) -> list[Fighter]:
    crushed = [tie.foe for tie in attempt.actor.ties_of(CRUSHING)]
    return [each for each in Fighter.targets_of(attempt) if each.name in crushed] if crushed else []


def _crushing(table: Table, scene: Scene, crusher: Fighter, victim: Fighter) -> Scene:
    if offer(table, crusher.name, f"step off {victim.name}", default=False):
        return grapple.parted(scene, crusher.name, victim.name)
    scene, _ = hurt(table, scene, victim, unaimed(crusher, crushing_weight(crusher), victim))
    if not scene[victim.name].has("dead"):
        table.tell(f"To keep {victim.name} pinned, {crusher.name} must spend this turn on keep-crushing.")
    return scene


TURNS = _Turns(FOOTWORK, ("dead", STABLE, "blinded", "fatigued", "exhausted", "paralyzed", "sickened"))
