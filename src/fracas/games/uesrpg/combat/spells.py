"""What a creature's traits make of an effect, and a spell that can be cast only once."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from fracas.dice import Dice
from fracas.engine.attempt import Attempt
from fracas.engine.effect import NAMED, EffectRules
from fracas.engine.game.bindings import PlannedStep, TrialOrder
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.scene import Scene
from fracas.engine.settings import Setting, one_of
from fracas.engine.table import Roll, Table
from fracas.games.uesrpg.combat.damage import resistance
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.damage_types import PHYSICAL
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.traits.book import AGAINST_MAGIC, FEAR, MIND
from fracas.games.uesrpg.traits.flags import Edge
from fracas.games.uesrpg.traits.parts import Wards
from fracas.reading import names

_MUNDANE = "mundane"
NATURE = Setting(
    "nature",
    one_of("spell", MIND, FEAR, _MUNDANE),
    "spell",
    "What a target's traits take it for: any spell, one on the mind, one of fear, or no magic at all.",
)


def _typed(attempt: Attempt[Any], option: str) -> str:
    """Of the options that the effect has in every game."""
    return next((text.lower() for setting, text in attempt.options.typed.items() if setting.name == option), "")


def _is_magic(attempt: Attempt[Any]) -> bool:
    return attempt.options[NATURE] != _MUNDANE and _typed(attempt, "damage_type") != PHYSICAL


class Effects(EffectRules):
    options = (NATURE,)
    text = (
        "Damage of a type strikes the body, and meets its armor, Natural Toughness and resistances. With no type it "
        "meets nothing. A resistance gives +10 a point to a save against such an effect if it deals no damage.",
        "Spell Absorption and its like are rolled first. A Spellcaster casts each spell on its sheet once.",
        "The casting test, magicka, range and an opening that the casting gives are the GM's.",
    )

    def resisting(self, attempt: Attempt[Any], name: str) -> PlannedStep[bool] | None:
        victim, spell = Fighter(attempt.scene[name], attempt), attempt.options[NAMED]  # type: ignore[arg-type]
        immunity = victim.ignores(attempt.options[NATURE]) or victim.ignores(_typed(attempt, "damage_type"))
        wards = victim.traits.parts(Wards) if _is_magic(attempt) and name != attempt.actor.name else []

        def play(table: Table, scene: Scene) -> tuple[Scene, bool]:
            if immunity:
                table.tell(f"It does nothing to {name} ({immunity}).")
                return scene, True
            for trait, ward in wards:
                if table.roll(Roll(name, f"{trait.name} ({ward.chance})", Dice.of(1, 10)), ward.chance.__ge__):
                    table.tell(f"The {spell} {ward.outcome}.")
                    return scene, True
            return scene, False

        return play if immunity or wards else None


def against_an_effect(victim: Fighter, order: TrialOrder) -> TrialOrder:
    """A save, with what the effect that calls for it makes of the test. A pack's own is left as it is."""
    action = victim.attempt.action
    if not (action.maneuver in action.maneuvers and NATURE in action.maneuvers[action.maneuver].options):
        return order
    kind = _typed(action, "damage_type")
    resisted = resistance(victim, kind, 10) if kind and not _typed(action, "damage") else ()
    tags = {action.options[NATURE], *[AGAINST_MAGIC] * _is_magic(action)}
    return replace(order, modifiers=(*order.modifiers, *resisted), tags=order.tags | tags)


def _limited_spell(attempt: Attempt[Sheet]) -> str | None:
    once = Edge.CASTS_EACH_SPELL_ONCE in attempt.actor.traits
    return names.find(attempt.options[NAMED], attempt.actor.sheet.form.spells) if once else None


def counting_spells(effect: Maneuver[Sheet]) -> Maneuver[Sheet]:
    def objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
        if (spell := _limited_spell(attempt)) and attempt.actor.uses_spent(spell):
            yield Objection(f"{attempt.actor.name} has cast {spell} already.", situational=True)
        yield from effect.objections(attempt)

    def plan(attempt: Attempt[Sheet]) -> Plan:
        inner, spell = effect.plan(attempt), _limited_spell(attempt)
        return lambda table, scene: inner(table, scene.using(attempt.actor.name, spell) if spell else scene)

    return replace(effect, objections=objections, plan=plan)
