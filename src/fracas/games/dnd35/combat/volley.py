"""A run of attacks from start to end: each provokes, then strikes, until nobody is left standing to strike."""

from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property

from fracas.engine.attempt import Attempt
from fracas.engine.game.bindings import Landed, PlannedStep
from fracas.engine.maneuver import Plan, replanned
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.table import Table, blow_names
from fracas.games.dnd35.combat import riding, stunning, touch_spell
from fracas.games.dnd35.combat.aiming import aim
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.lineup import MELEE, Aimed, in_melee, line_up, state_assumptions
from fracas.games.dnd35.combat.natural_attacks import FollowUp, Hits
from fracas.games.dnd35.combat.opportunity import opportunity, stopped
from fracas.games.dnd35.combat.position import Position, in_reach, positions_of
from fracas.games.dnd35.combat.slot import AttackSlot, in_slot, takes_one_attack, why_not_instead
from fracas.games.dnd35.combat.strike import Strike, land
from fracas.games.dnd35.combat.swing import Grip, Swing
from fracas.games.dnd35.combat.threat import is_armed_with, provokes_as_a_missile, threatens
from fracas.games.dnd35.combat.usable import instead_objections, why_out_of_bounds, why_unusable
from fracas.games.dnd35.options import LETHAL, TOUCH_SPELL
from fracas.games.dnd35.rulings import TOUCH_SPELL_PROVOKES
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits.conditions import HOLDING_SPELL

_UNMADE = Landed(hit=False)


def volley(attempt: Attempt[Sheet], swings: list[Swing]) -> Plan:
    lineup = line_up(attempt, swings)
    run = _Volley(attempt, lineup)
    return riding.in_control(attempt, [aimed.swing for aimed in lineup], run.play)


def one_attack(attempt: Attempt[Sheet], swing: Swing) -> PlannedStep[Landed]:
    [aimed] = line_up(attempt, [swing])
    run = _Volley(attempt, [aimed])

    def play(table: Table, scene: Scene) -> tuple[Scene, Landed]:
        scene, landed = run.attack(table, scene, aimed)
        return run.follow_up(table, scene, run.tallied((), aimed, landed)), landed

    return play


def _why_unable(actor: Fighter, aimed: Aimed) -> str | None:
    return why_unusable(actor, aimed.swing) or why_out_of_bounds(actor, aimed.target)


def _series(swing: Swing, first: Swing) -> str:
    """Adding an off hand or the natural weapons to a routine leaves the other blows their numbers."""
    if swing.weapon.natural and swing.weapon.name != first.weapon.name:
        return swing.weapon.name
    return "off hand" if swing.grip is Grip.OFF_HAND else ""


class _Volley:
    def __init__(self, attempt: Attempt[Sheet], lineup: list[Aimed]) -> None:
        self._attempt = attempt
        self._actor = Fighter.actor_of(attempt)
        self._lineup = lineup
        series = (_series(aimed.swing, lineup[0].swing) for aimed in lineup)
        self._blow_names = dict(zip(lineup, blow_names(series), strict=True))
        self._foes = list(zip(Fighter.targets_of(attempt), positions_of(attempt), strict=True))
        self._delivering = touch_spell.delivering(attempt)
        self._stunning = stunning.declared_for(attempt, lineup)
        self._follow_ups = {foe.name: FollowUp(self._against(foe)) for foe, _ in self._foes}
        # The odds play the routine many times over, so each of its parts is worked out only once.
        kinds = [(aimed.swing, aimed.swing is self._stunning) for aimed in lineup]
        self._alike = {id(kind[0]): kinds.index(kind) for kind in kinds}
        self._strikes: dict[Hashable, Strike] = {}
        self._stand_ins: dict[Hashable, Plan] = {}
        self._opportunities: dict[Hashable, list[Plan]] = {}
        state_assumptions(self._actor, lineup)

    def play(self, table: Table, scene: Scene) -> Scene:
        if self._attempt.options[TOUCH_SPELL]:
            scene = scene.gaining(self._actor.name, HOLDING_SPELL)
        hits: Hits = ()
        return self.follow_up(table, *table.in_turn(self._take, (scene, hits), self._lineup))

    def follow_up(self, table: Table, scene: Scene, hits: Hits) -> Scene:
        for follow_up in self._follow_ups.values() if hits else ():
            with table.during("afterwards"):
                scene = follow_up.play(table, scene, hits)
        return scene

    def tallied(self, hits: Hits, aimed: Aimed, landed: Landed) -> Hits:
        weapon, target = aimed.swing.weapon, aimed.target.name
        counts = landed.hit and self._follow_ups[target].counts(weapon)
        return tuple(sorted([*hits, (target, weapon.name)])) if counts else hits

    def _take(self, table: Table, so_far: tuple[Scene, Hits], planned: Aimed) -> tuple[Scene, Hits]:
        scene, hits = so_far
        if scene.dropped(self._actor.combatant) or not (aimed := self._turned_if_need_be(scene, planned)):
            return so_far
        if planned is not self._lineup[0] and self._slowed(scene):
            return so_far
        with table.during(self._blow_names[planned]):
            if aimed.instead:
                return self._stand_in(aimed)(table, scene), hits
            scene, landed = self.attack(table, scene, aimed)
        return scene.noting(SUCCESS) if landed.hit else scene, self.tallied(hits, aimed, landed)

    def attack(self, table: Table, scene: Scene, aimed: Aimed) -> tuple[Scene, Landed]:
        name = self._actor.name
        if self._hindered(table, scene, aimed):
            return scene, _UNMADE
        with_spell = self._carries_spell(aimed.swing) and scene[name].has(HOLDING_SPELL)
        for opening in self._openings(aimed, with_spell):
            before, scene = scene[name], opening(table, scene)
            if stopped(scene, before):
                table.tell(f"{name}'s attack is spoiled.")
                return scene, _UNMADE
            if self._hindered(table, scene, aimed):
                return scene, _UNMADE
        strike = self._strike(scene, aimed)
        scene, landed = land(table, scene, strike)
        if aimed.swing is self._stunning and landed.damage:
            scene = stunning.stun(table, scene, strike)
        return touch_spell.deliver(table, scene, name, landed.hit) if with_spell else scene, landed

    def _turned_if_need_be(self, scene: Scene, aimed: Aimed) -> Aimed | None:
        """At its own target; or if that one has dropped, at the next that it can reach."""
        if not scene.dropped(aimed.target.combatant):
            return aimed
        for foe, position in self._foes:
            open_to_it = position.cover != "total" and in_reach(self._actor, aimed.swing, position.distance)
            if open_to_it and not scene.dropped(foe.combatant):
                return replace(aimed, target=foe, position=position)
        return None

    def _strike(self, scene: Scene, aimed: Aimed) -> Strike:
        """With both as they now stand: a foe who has just been tripped is easier to hit."""
        actor, target = scene[self._actor.name], scene[aimed.target.name]
        key = (
            self._alike[id(aimed.swing)],
            aimed.position,
            target.name,
            actor.conditions,
            actor.ties,
            target.conditions,
            target.ties,
        )
        if key not in self._strikes:
            watched = aimed.swing.watched or aimed.swing is self._stunning
            swing = replace(aimed.swing.adding(self._attempt.one_off), watched=watched)
            attacker, foe = self._actor.as_in(scene), aimed.target.as_in(scene)
            self._strikes[key] = aim(attacker, swing, foe, aimed.position, self._attempt.options[LETHAL])
        return self._strikes[key]

    def _stand_in(self, aimed: Aimed) -> Plan:
        """Where it has become pointless, as a trip does once its target is down, the attack is made after all."""
        maneuver, slot = self._attempt.maneuvers[str(aimed.instead)], AttackSlot(aimed.swing, aimed.position)

        def plainly(table: Table, scene: Scene) -> Scene:
            scene, landed = self.attack(table, scene, aimed)
            scene = self.follow_up(table, scene, self.tallied((), aimed, landed))
            return scene.noting(SUCCESS) if landed.hit else scene

        def plan(now: Attempt[Sheet]) -> Plan:
            pointless = set(why_not_instead(now, maneuver, slot)) - self._overruled
            if pointless or not takes_one_attack(now, maneuver, slot):
                return plainly
            return maneuver.plan(in_slot(now, maneuver, slot))

        key = (id(aimed.swing), aimed.instead, aimed.target.name)
        if key not in self._stand_ins:
            self._stand_ins[key] = replanned(self._against(aimed.target), plan)
        return self._stand_ins[key]

    @cached_property
    def _overruled(self) -> set[str]:
        """What stood against the stand-ins from the start. If the routine is played at all, the GM has allowed it."""
        return {each.sentence for each in instead_objections(self._attempt, self._lineup)}

    def _against(self, foe: Fighter) -> Attempt[Sheet]:
        return replace(self._attempt, targets=(foe.combatant,))

    def _hindered(self, table: Table, scene: Scene, aimed: Aimed) -> bool:
        """By what has befallen it in this action. Anything earlier was an objection, which the GM has overruled."""
        if scene[self._actor.name].conditions == self._actor.combatant.conditions:
            return False
        reason = _why_unable(self._actor.as_in(scene), aimed)
        if reason is None or _why_unable(self._actor, aimed):
            return False
        table.tell(reason)
        return True

    def _openings(self, aimed: Aimed, with_spell: bool) -> list[Plan]:
        key = self._alike[id(aimed.swing)], aimed.target.name, with_spell
        if key not in self._opportunities:
            self._opportunities[key] = [
                opportunity(self._attempt, foe.name) for foe in self._provoked(aimed, with_spell)
            ]
        return self._opportunities[key]

    def _provoked(self, aimed: Aimed, with_spell: bool) -> list[Fighter]:
        """A missile provokes from all who threaten. A fist provokes from its target alone, in reach or not."""
        weapon = aimed.swing.weapon
        if provokes_as_a_missile(aimed.swing):
            return [foe for foe, position in self._foes if self._threatened_by(foe, position)]
        if is_armed_with(self._actor, weapon) and not weapon.has("provokes"):
            return []
        if with_spell and not self._actor.fine_print.ruling(TOUCH_SPELL_PROVOKES):
            return []
        return [aimed.target]

    def _threatened_by(self, foe: Fighter, position: Position) -> bool:
        distance = MELEE if position.distance is None and in_melee(foe, self._lineup) else position.distance
        return distance is not None and threatens(foe, distance)

    def _carries_spell(self, swing: Swing) -> bool:
        return self._delivering and touch_spell.carries_spell(swing)

    def _slowed(self, scene: Scene) -> bool:
        """An attacker who is disabled or staggered on the way has time for no more than one attack."""
        return scene[self._actor.name].has("disabled", "staggered") and not self._actor.has("disabled", "staggered")
