"""What 2e adds to the effect: resistance to magic, and the time that a spell takes to cast."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from fracas.engine.attempt import Attempt
from fracas.engine.effect import FREE, EffectRules, effect, is_harmless
from fracas.engine.game.bindings import PlannedStep
from fracas.engine.game.turns import Turns
from fracas.engine.maneuver import Maneuver, Objection, after
from fracas.engine.settings import FLAG, Setting
from fracas.games.adnd2e.bindings.facts import BINDINGS
from fracas.games.adnd2e.combat.actions import NO_TIME, THE_ROUND, Behaves, said
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.resistance import resistance_rolls, shrugs_it_off
from fracas.games.adnd2e.options import CASTING_TIME
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.traits.conditions import CASTING, CONDITIONS, POISONED, SPELL_LOST
from fracas.reading import names

MAGICAL: Setting[bool | None] = Setting(
    "magical", FLAG, None, "Whether magic resistance counts. By default it does, but not for a breath or a poison."
)


class _Rules(EffectRules):
    options = (MAGICAL, CASTING_TIME)
    text = (
        "Against a spell that harms, magic resistance is rolled before the save, and spares the target all of it. "
        "So is an elf's or a half-elf's resistance to sleep and charm.",
        "A spell that is declared before initiative adds its casting time to the roll. Any hit on its caster "
        "before it is cast spoils it.",
        "Range is the GM's.",
    )

    def resisting(self, attempt: Attempt[Sheet], name: str) -> PlannedStep[bool] | None:
        target = next((each for each in Fighter.targets_of(attempt) if each.name == name), None)
        condition = names.find(said(attempt, "condition") or "", CONDITIONS)
        if target is None or not (rolls := resistance_rolls(target, magical=_is_magical(attempt), condition=condition)):
            return None
        return lambda table, scene: (scene, shrugs_it_off(table, rolls))

    def perils(self, attempt: Attempt[Sheet], name: str) -> frozenset[str]:
        poisons = said(attempt, "condition") == POISONED
        return frozenset(filter(None, ["poison" if poisons else said(attempt, "damage_type")]))


def _is_magical(attempt: Attempt[Sheet]) -> bool:
    if (stated := attempt.options[MAGICAL]) is not None:
        return stated
    return not (is_harmless(attempt) or said(attempt, "save") == "breath" or said(attempt, "damage_type") == "poison")


def spell_or_effect(turns: Callable[[], Turns[Sheet]]) -> Maneuver[Sheet]:
    plain = effect(BINDINGS, turns, THE_ROUND, NO_TIME, _Rules())

    def objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
        if attempt.actor.has(SPELL_LOST) and not attempt.options[FREE]:
            yield Objection(f"{attempt.actor.name}'s spell was spoiled in this round.", situational=True)
        yield from plain.objections(attempt)

    return replace(
        plain,
        objections=objections,
        plan=lambda attempt: after(lambda scene: scene.losing(attempt.actor.name, CASTING), attempt, plain.plan),
        behaviour=(*plain.behaviour, Behaves.CASTS),
    )
