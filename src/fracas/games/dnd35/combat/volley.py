"""A run of attacks from start to end: each provokes, then strikes, until nobody is left standing to strike."""

from collections.abc import Iterator

from fracas.engine.attempt import Attempt
from fracas.engine.dialect import Landed, Part
from fracas.engine.maneuver import Objection, Plan, Preview
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.table import Table
from fracas.games.dnd35.combat import touch_spell
from fracas.games.dnd35.combat.aiming import aim
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.lineup import MELEE, Aimed, in_melee, line_up, reach_objections, state_assumptions
from fracas.games.dnd35.combat.opportunity import Opportunity, is_armed_with, opportunity, provoke, threatening_swing
from fracas.games.dnd35.combat.position import Position, in_reach, positions_of
from fracas.games.dnd35.combat.strike import Strike, land
from fracas.games.dnd35.combat.style import style_objections
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.conditions import HOLDING_SPELL
from fracas.games.dnd35.options import LETHAL, OPPORTUNITY, TOUCH_SPELL
from fracas.games.dnd35.rulings import TOUCH_SPELL_PROVOKES
from fracas.games.dnd35.sheets.sheet import Sheet


def volley_objections(attempt: Attempt[Sheet], swings: list[Swing]) -> Iterator[Objection]:
    actor = Fighter.actor_of(attempt)
    yield from style_objections(actor, attempt.options)
    yield from touch_spell.spell_objections(attempt, swings)
    for swing in swings:
        yield from _swing_objections(actor, swing)
    if attempt.targets:
        yield from reach_objections(actor, line_up(attempt, swings))
    for target in Fighter.targets_of(attempt):
        if target.has("dead"):
            yield Objection(f"{target.name} is already dead.")
        if target.sheet.has_subtype("incorporeal") and not actor.sheet.has_subtype("incorporeal"):
            yield Objection(
                f"{target.name} is incorporeal: only magic harms it, and only half the time. The odds leave that out.",
                gms_call=True,
            )


def _swing_objections(actor: Fighter, swing: Swing) -> Iterator[Objection]:
    weapon = swing.weapon
    if weapon.unarmed and not weapon.dice:
        yield Objection(f"An unarmed strike needs a Tiny or larger creature; {actor.name} is {actor.size}.")
    if actor.has("prone") and swing.ranged and not weapon.has("crossbow", "ammunition") and not weapon.natural:
        yield Objection(f"Only a crossbow or a shuriken is shot from prone; {actor.name} is using the {weapon}.")
    if actor.has("grappling") and not weapon.light:
        yield Objection(f"In a grapple only a light weapon will do; {actor.name} is using the {weapon}.")


def volley(attempt: Attempt[Sheet], swings: list[Swing]) -> Plan:
    run = _Volley(attempt, line_up(attempt, swings))
    return Plan(run.play, run.preview)


def one_attack(attempt: Attempt[Sheet], swing: Swing) -> Part[Landed]:
    [aimed] = line_up(attempt, [swing])
    run = _Volley(attempt, [aimed])
    return Part(lambda table, scene: run.attack(table, scene, aimed), run.preview)


class _Volley:
    def __init__(self, attempt: Attempt[Sheet], lineup: list[Aimed]) -> None:
        self._attempt = attempt
        self._actor = Fighter.actor_of(attempt)
        self._lineup = lineup
        self._foes = list(zip(Fighter.targets_of(attempt), positions_of(attempt), strict=True))
        self._delivering = touch_spell.delivering(attempt)
        # The odds play the routine many times over, so each strike is worked out only once.
        self._strikes: dict[tuple[Aimed, str], Strike] = {}
        self._opportunities: dict[str, Opportunity | None] = {}
        state_assumptions(self._actor, lineup)

    def play(self, table: Table, scene: Scene) -> Scene:
        if self._attempt.options[TOUCH_SPELL]:
            scene = scene.gaining(self._actor.name, HOLDING_SPELL)
        return table.in_turn(self._attack, scene, self._lineup)

    def _attack(self, table: Table, scene: Scene, aimed: Aimed) -> Scene:
        scene, landed = self.attack(table, scene, aimed)
        return scene.noting(SUCCESS) if landed.hit else scene

    def attack(self, table: Table, scene: Scene, aimed: Aimed) -> tuple[Scene, Landed]:
        actor, unmade = self._actor, Landed(hit=False)
        if scene.dropped(actor.combatant) or not (strike := self._next_strike(scene, aimed)):
            return scene, unmade
        if aimed is not self._lineup[0] and self._slowed(scene):
            return scene, unmade
        with_spell = self._carries_spell(aimed.swing) and scene[actor.name].has(HOLDING_SPELL)
        for opening in self._openings(strike, with_spell):
            scene = provoke(table, scene, opening)
            if scene.dropped(actor.combatant):
                table.tell(f"{actor.name}'s attack is spoiled.")
                return scene, unmade
        scene, landed = land(table, scene, strike)
        return touch_spell.deliver(table, scene, actor.name, landed.hit) if with_spell else scene, landed

    def preview(self) -> Preview:
        strikes = [self._strike(aimed, aimed.target, aimed.position) for aimed in self._lineup]
        for strike in strikes:
            if strike.swing.weapon.has("automatic"):
                note = f"{self._actor.name} makes no attack roll, so no modifier counts: it deals {strike.damage.dice}."
                self._actor.fine_print.note(note)
        carrier = next((strike for strike in strikes if self._carries_spell(strike.swing)), None)
        openings = {opening: None for strike in strikes for opening in self._openings(strike, strike is carrier)}
        return Preview(
            attacks=tuple(strike.preview() for strike in strikes if not strike.swing.weapon.has("automatic")),
            reactions=tuple(opening.strike.preview() for opening in openings if opening.taken_by_default),
        )

    def _next_strike(self, scene: Scene, aimed: Aimed) -> Strike | None:
        """At its own target; or if that one has dropped, at the next that it can reach."""
        if not scene.dropped(aimed.target.combatant):
            return self._strike(aimed, aimed.target, aimed.position)
        for foe, position in self._foes:
            open_to_it = position.cover != "total" and in_reach(self._actor, aimed.swing, position.distance)
            if open_to_it and not scene.dropped(foe.combatant):
                return self._strike(aimed, foe, position)
        return None

    def _strike(self, aimed: Aimed, target: Fighter, position: Position) -> Strike:
        if (aimed, target.name) not in self._strikes:
            swing = aimed.swing.adding(self._attempt.one_off)
            strike = aim(self._actor, swing, target, position, self._attempt.options[LETHAL])
            self._strikes[aimed, target.name] = strike
        return self._strikes[aimed, target.name]

    def _openings(self, strike: Strike, with_spell: bool) -> list[Opportunity]:
        provoked = self._provoked(strike, with_spell)
        for foe in provoked:
            if foe.name not in self._opportunities:
                self._opportunities[foe.name] = opportunity(foe, self._actor, self._attempt.options[OPPORTUNITY])
        return [opening for foe in provoked if (opening := self._opportunities[foe.name])]

    def _provoked(self, strike: Strike, with_spell: bool) -> list[Fighter]:
        """A missile provokes from all who threaten. A fist provokes from its target alone, in reach or not."""
        weapon = strike.swing.weapon
        if strike.swing.ranged or weapon.name == "whip":
            return [foe for foe, position in self._foes if _threatens(foe, self._distance(foe, position))]
        if is_armed_with(self._actor, weapon) and not weapon.has("provokes"):
            return []
        if with_spell and not self._actor.fine_print.ruling(TOUCH_SPELL_PROVOKES):
            return []
        return [strike.target]

    def _distance(self, foe: Fighter, position: Position) -> int | None:
        return MELEE if position.distance is None and in_melee(foe, self._lineup) else position.distance

    def _carries_spell(self, swing: Swing) -> bool:
        return self._delivering and touch_spell.carries_spell(swing)

    def _slowed(self, scene: Scene) -> bool:
        """An attacker who is disabled or staggered on the way has time for no more than one attack."""
        return scene[self._actor.name].has("disabled", "staggered") and not self._actor.has("disabled", "staggered")


def _threatens(foe: Fighter, distance: int | None) -> bool:
    swing = None if distance is None else threatening_swing(foe)
    return swing is not None and foe.reach + (swing.weapon.reach or 0) > 0 and in_reach(foe, swing, distance)
