"""What 2e adds to the effect that every game has: resistance to magic, and the time that a spell takes to cast."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.scene import Scene
from fracas.engine.settings import FLAG, Setting
from fracas.engine.table import Table
from fracas.games.adnd2e.combat.actions import said
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.resistance import resistance_rolls, shrugs_it_off
from fracas.games.adnd2e.options import CASTING_TIME
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.traits.conditions import CASTING, CONDITIONS, SPELL_LOST
from fracas.reading import names

MAGICAL: Setting[bool | None] = Setting(
    "magical", FLAG, None, "Whether magic resistance counts. If not given, it does unless this is a breath or a poison."
)

_RULES = (
    "A target's magic resistance is rolled before its save, and spares it everything. So is an elf's or a "
    "half-elf's resistance to sleep and charm. Neither is rolled against healing alone.",
    "A spell that is declared before initiative adds its casting time to the roll. Any hit on its caster before "
    "it is cast spoils it.",
)


def as_a_spell(effect: Maneuver[Sheet]) -> Maneuver[Sheet]:
    def objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
        if attempt.actor.has(SPELL_LOST):
            yield Objection(f"{attempt.actor.name}'s spell was spoiled in this round.", situational=True)
        yield from effect.objections(attempt)

    def plan(attempt: Attempt[Sheet]) -> Plan:
        condition = names.find(str(said(attempt, "condition") or ""), CONDITIONS)
        rolls = {
            target.name: resistance_rolls(target, magical=_is_magical(attempt), condition=condition)
            for target in Fighter.targets_of(attempt)
        }

        @cache
        def on(caught: tuple[str, ...]) -> Plan:
            return effect.plan(replace(attempt, targets=tuple(each for each in attempt.targets if each.name in caught)))

        def catch(table: Table, caught: tuple[str, ...], name: str) -> tuple[str, ...]:
            return caught if shrugs_it_off(table, rolls[name]) else (*caught, name)

        def play(table: Table, scene: Scene) -> Scene:
            nobody: tuple[str, ...] = ()
            scene = scene.losing(attempt.actor.name, CASTING)
            caught = table.in_turn(catch, nobody, list(rolls)) if any(rolls.values()) else tuple(rolls)
            return on(caught)(table, scene) if caught or not rolls or said(attempt, "itself") else scene

        on(tuple(rolls))  # Its faults and its fine print belong to the plan, whoever then resists.
        return play

    options, rules = (*effect.options, MAGICAL, CASTING_TIME), (*effect.rules, *_RULES)
    return replace(effect, options=options, rules=rules, objections=objections, plan=plan)


def _is_magical(attempt: Attempt[Sheet]) -> bool:
    if (stated := attempt.options[MAGICAL]) is not None:
        return stated
    heals = said(attempt, "healing") and not said(attempt, "damage")
    return not (heals or said(attempt, "save") == "breath" or said(attempt, "damage_type") == "poison")
