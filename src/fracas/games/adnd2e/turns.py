"""Rounds in 2e: initiative anew each time, attacks by the weapon's rate, and the grid."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from fracas.dice import Dice
from fracas.engine.afflictions import heal, with_health
from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import ClosesTo
from fracas.engine.game.grid_rules import Bearing, Clock, GridRules, MoveCost
from fracas.engine.game.turns import Turns
from fracas.engine.maneuver import Maneuver, Plan
from fracas.engine.modifiers import Modifiers, total
from fracas.engine.scene import Combatant, Duration, Harm, Scene
from fracas.engine.settings import NO_SETTINGS
from fracas.engine.table import Blow, Roll, Table
from fracas.games.adnd2e import initiative, options, timing
from fracas.games.adnd2e.bindings.additions import STARTS_AT, why_too_far
from fracas.games.adnd2e.classes import HitDice
from fracas.games.adnd2e.combat import morale, poison
from fracas.games.adnd2e.combat.actions import HALF_A_MOVE, ONE_ATTACK, THE_ROUND, Behaves
from fracas.games.adnd2e.combat.brawling import without_ended_holds
from fracas.games.adnd2e.combat.damage import losing_its_aim
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.memory import forgotten, kept
from fracas.games.adnd2e.combat.opportunity import opportunity
from fracas.games.adnd2e.combat.wielding import reach, use_of
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.sizes import Size
from fracas.games.adnd2e.traits.conditions import (
    AIMING,
    CASTING,
    DEFENDING,
    GRAPPLED,
    HOLDING,
    PARRYING_TWICE,
    STABLE,
    SURPRISED,
)
from fracas.games.adnd2e.traits.flags import Hindrance, Lasts
from fracas.reading import names

_SQUARES_ACROSS = {Size.TINY: 0, Size.LARGE: 2, Size.HUGE: 3, Size.GARGANTUAN: 4}
_HURRIED, _WITHDREW = "hurried", "withdrew"


class _Turns(Turns[Sheet]):
    def initiative(self, table: Table, attempt: Attempt[Sheet], *, surprised: bool, for_a_side: bool) -> int:
        """A side rolls one die for all, with nobody's weapon."""
        modifiers = () if for_a_side else self.initiative_modifiers(attempt)
        return table.roll(Roll(attempt.actor.name, "initiative", Dice.of(1, 10), modifiers), int) + total(modifiers)

    def initiative_modifiers(self, attempt: Attempt[Sheet]) -> Modifiers:
        return initiative.modifiers(attempt)

    def committed(self, attempt: Attempt[Sheet]) -> Scene:
        return initiative.committed(attempt)

    def why_no_time(self, attempt: Attempt[Sheet], maneuver: Maneuver[Sheet], clock: Clock) -> str | None:
        assert self.grid_rules is not None
        walked = self.grid_rules.square * clock.used.count(timing.WALKED)
        return timing.why_not_now(attempt, maneuver, clock) or (why_too_far(attempt, walked) if walked else None)

    def time_taken(self, attempt: Attempt[Sheet], maneuver: Maneuver[Sheet], clock: Clock) -> tuple[str, ...]:
        return timing.time_taken(attempt, maneuver, clock)

    def time_left(self, attempt: Attempt[Sheet], clock: Clock) -> list[str]:
        idle = THE_ROUND in clock.used or Fighter.actor_of(attempt).stopped_by
        left = 0 if idle else timing.attacks_left(attempt, clock)
        return [names.counted(left, "attack")] if left > 0 else []

    def supplied(self, clock: Clock) -> Mapping[str, object]:
        return {options.ROUND.name: timing.odd_or_even(clock)}

    def hit_dice(self, sheet: Sheet) -> Dice | None:
        return HitDice.parse(sheet.form.hit_dice).thrown if sheet.form.hit_dice else None

    def entering(self, scene: Scene, name: str, *, surprised: bool) -> Scene:
        scene = forgotten(scene, name)
        if surprised:
            scene = morale.surprised(scene, name)
        return scene.gaining_for(name, Duration(SURPRISED, 1, "whole rounds")) if surprised else scene

    def round_starts(self, table: Table, attempt: Attempt[Sheet]) -> Scene:
        if attempt.actor.has(AIMING):
            table.tell(f"{attempt.actor.name} holds a shot, and may loose it before anyone acts.")
        return forgotten(attempt.scene, attempt.actor.name)

    def turn_starts(self, table: Table, attempt: Attempt[Sheet]) -> Scene:
        actor, scene = attempt.actor, attempt.scene
        if _is_bleeding(actor) and not actor.has(STABLE):
            table.tell(f"{actor.name} is untended, and loses 1 hit point.")
            scene = with_health(table, scene, actor.name, table.wound(actor, lambda _: Blow(Harm(1))).health)
        elif actor.harm.nonlethal:
            scene = heal(table, scene, actor.name, actor.harm._replace(nonlethal=actor.harm.nonlethal - 1))
        return poison.after_a_round(table, scene, Fighter.actor_of(attempt)) if actor.ties else scene

    def prompts(self, table: Table, attempt: Attempt[Sheet], acting: Collection[str], side: Collection[str]) -> Scene:
        everyone = (attempt.actor, *attempt.targets)
        ours, foes = ([each for each in everyone if (each.name in side) == friendly] for friendly in (True, False))
        for caster in (each for each in ours if each.name in acting and each.has(CASTING)):
            for archer in (each for each in foes if each.has(AIMING)):
                table.tell(f"{archer.name} holds a shot, and may loose it before {caster.name}'s spell.")
        about_to_act = [Fighter(each, attempt) for each in ours if each.name in acting]
        return morale.offer_a_check(table, attempt.scene, about_to_act, ours, foes)

    def turn_ends(self, table: Table, attempt: Attempt[Sheet], clock: Clock) -> Scene:
        """A whole defense that began early runs until its owner's next turn, as any other does."""
        scene = attempt.scene
        for guard in filter(attempt.actor.duration_of, (DEFENDING, PARRYING_TWICE)):
            if timing.DEFENDED_EARLY in clock.used:
                scene = scene.gaining_for(attempt.actor.name, Duration(guard, 1))
        return scene

    def settled(self, table: Table, attempt: Attempt[Sheet]) -> Scene:
        actor = attempt.actor
        scene = without_ended_holds(table, attempt) if actor.has(HOLDING, GRAPPLED) else attempt.scene
        scene = kept(scene.with_its_reactions_back(actor.name), actor.name)
        for lasts, rounds in ((Lasts.THIS_ROUND, 1), (Lasts.THROUGH_THE_NEXT_ROUND, 2)):
            for condition in actor.book.conditions_that(lasts) & actor.conditions:
                if not actor.duration_of(condition):
                    scene = scene.gaining_for(actor.name, Duration(condition, rounds, "whole rounds"))
        if Hindrance.HOLDS_NO_SHOT in actor.traits:
            scene = scene.losing(actor.name, AIMING)
        return scene if _is_bleeding(actor) else scene.losing(actor.name, STABLE)

    def struck(self, table: Table, scene: Scene, name: str) -> Scene:
        return losing_its_aim(table, scene, name)


def _is_bleeding(combatant: Combatant[Sheet]) -> bool:
    return combatant.sheet.is_bleeding(Harm(combatant.harm.lethal - combatant.vigour.hit_points))


class _GridRules(GridRules[Sheet]):
    def squares_across(self, combatant: Combatant[Sheet]) -> int:
        return _SQUARES_ACROSS.get(combatant.sheet.size, 1)

    def threatens(self, attempt: Attempt[Sheet], distance: int) -> bool:
        actor = Fighter.actor_of(attempt)
        use = use_of(actor, actor.usual_weapon, NO_SETTINGS, None)
        return not actor.stopped_by and use.melee and distance <= reach(actor, use.weapon)

    def at_a_distance(self, table: Table, attempt: Attempt[Sheet], distance: int) -> Scene:
        """A blade that is in a foe, or pressed to it, does not stay so once the foe is out of its reach."""
        actor, [foe], scene = Fighter.actor_of(attempt), attempt.targets, attempt.scene
        touching = actor.combatant.book.conditions_that(Lasts.WHILE_IN_REACH)
        for tie in actor.combatant.ties:
            if tie.condition in touching and tie.foe == foe.name and distance > reach(actor, actor.usual_weapon):
                table.tell(f"{actor.name}'s blade comes away from {foe.name}.")
                scene = scene.losing(actor.name, tie.condition)
        return scene

    def supplied(self, maneuver: Maneuver[Sheet], bearings: Sequence[Bearing]) -> Mapping[str, object]:
        """A charge strikes from where it ends. Of two who face each other across a foe, the attacker has its flank."""
        facing = {"facing": "flank"} if bearings[0].flanked and Behaves.FROM_BEHIND not in maneuver.behaviour else {}
        if maneuver.declares(ClosesTo):
            return {STARTS_AT.name: bearings[0].distance, **facing}
        return {"distance": [each.distance for each in bearings], **facing}

    def move(self, attempt: Attempt[Sheet], clock: Clock, distance: int, *, withdrawing: bool) -> MoveCost:
        actor = Fighter.actor_of(attempt)
        if held_by := actor.stopped_by or actor.traits.why(Hindrance.ROOTED):
            return MoveCost(refusal=f"{actor.name} is {held_by}, and cannot move.")
        if waiting := clock.why_not_its_turn(actor.name):
            return MoveCost(refusal=waiting)
        full = actor.feet_a_round
        acted = (ONE_ATTACK in clock.used or THE_ROUND in clock.used) and _HURRIED not in clock.used
        if acted and withdrawing and _WITHDREW not in clock.used:
            return MoveCost(refusal=f"To withdraw takes the round, and {actor.name} has acted in this one.")
        most = full // (3 if withdrawing or _WITHDREW in clock.used else 2 if acted else 1)
        walked = distance + self.square * clock.used.count(timing.WALKED) + full // 2 * clock.used.count(HALF_A_MOVE)
        too_far = f"{actor.name} covers at most {most} ft. in this round, not {walked}." if walked > most else None
        used = (timing.WALKED,) * (distance // self.square)
        if withdrawing:
            return MoveCost((*used, THE_ROUND, _WITHDREW), safe_steps=distance, refusal=too_far)
        if walked > full // 2:
            used += (THE_ROUND, _HURRIED)
        return MoveCost(used, refusal=too_far)

    def step_provokes(self, *, still_threatened: bool, nearer: bool) -> bool:
        return not still_threatened

    def opening(self, attempt: Attempt[Sheet], bearing: Bearing) -> Plan:
        """The facing that is declared is the side of the actor that is struck, such as the rear of one who flees."""
        chosen = attempt.options.over(NO_SETTINGS.having(options.FACING, "flank" if bearing.flanked else "front"))
        provoking = replace(attempt, options=chosen.only([options.OPPORTUNITY]))
        part = opportunity(provoking, facing=chosen[options.FACING], mod=attempt.mod)
        return lambda table, scene: part(table, scene)[0]


TURNS = _Turns(
    _GridRules(square=5, unit="ft.", long_diagonals=True, opening_options=(options.OPPORTUNITY, options.FACING)),
    anew_each_round=True,
    lowest_first=True,
    period=timing.PERIOD,
)
