"""A dose of poison: the save, the wait, and what it then does.

A dose that has yet to act is a tie of its condition, with its type as `weapon` and the rounds left as `amount`.
"""

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.modifiers import Modifiers
from fracas.engine.scene import Scene, Tie
from fracas.engine.table import Roll, Table
from fracas.engine.traits.flags import Is
from fracas.games.adnd2e.combat.checks import passes, saving_throw
from fracas.games.adnd2e.combat.damage import hurt, typed_damage
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.poisons import DEATH, DEBILITY, HOURS_TO_ACT, PARALYSIS, POISONS
from fracas.games.adnd2e.traits.conditions import DEAD, DEBILITATED, MILDLY_POISONED, PARALYZED, POISONED
from fracas.games.adnd2e.traits.flags import Immune
from fracas.reading import names

_WORSE = {
    DEATH: (DEAD, ""),
    PARALYSIS: (PARALYZED, "The paralysis lasts 2d6 hours."),
    DEBILITY: (DEBILITATED, "For 1d3 days its scores and movement are halved, and it does not heal."),
}
_ROUNDS_AN_HOUR = 60


def poison(table: Table, scene: Scene, victim: Fighter, kind: str, modifiers: Modifiers = ()) -> Scene:
    if Is.DEAD in scene[victim.name].traits:
        return scene
    if Immune.TO_POISON in victim.traits:
        table.tell(f"Poison does nothing to {victim.name}.")
        return scene
    saved = passes(table, saving_throw(victim, "death", modifiers, against="poison"))
    if saved and not POISONS[kind].passed:
        return scene
    condition = MILDLY_POISONED if saved else POISONED
    if not POISONS[kind].onset:
        return _act(table, scene if saved else scene.gaining(victim.name, POISONED), victim, Tie(condition, None, kind))
    unit, length = ("hour", _ROUNDS_AN_HOUR) if kind in HOURS_TO_ACT else ("round", 1)
    onset = POISONS[kind].onset
    wait = max(table.aside(Roll(victim.name, f"{unit}s until the poison acts", onset)), 1) if onset.groups else 1
    table.tell(f"{victim.name} is {condition.replace('-', ' ')}; the poison acts in {names.counted(wait, unit)}.")
    dosed, dose = scene.gaining(victim.name, condition)[victim.name], Tie(condition, None, kind, wait * length)
    while dose in dosed.ties and table.remembers:
        dose = dose._replace(amount=dose.amount + 1)  # Two doses that are due together would be one tie.
    return scene.updating(dosed._replace(ties=dosed.ties | {dose}))


def after_a_round(table: Table, scene: Scene, victim: Fighter) -> Scene:
    """Each dose is a round nearer, and those that are due act."""
    for condition in filter(victim.has, (POISONED, MILDLY_POISONED)):
        now = scene[victim.name]
        doses = [tie for tie in now.ties_of(condition) if tie.weapon in POISONS]
        waiting = {dose._replace(amount=dose.amount - 1) for dose in doses if dose.amount > 1}
        scene = scene.updating(now._replace(ties=now.ties.difference(doses) | waiting))
        for dose in doses:
            scene = _act(table, scene, victim, dose) if dose.amount <= 1 else scene
        if doses and not waiting:
            scene = scene.losing(victim.name, condition)
    return scene


def _act(table: Table, scene: Scene, victim: Fighter, dose: Tie) -> Scene:
    table.tell(f"The type {dose.weapon} poison acts on {victim.name}.")
    result = POISONS[dose.weapon].failed if dose.condition == POISONED else POISONS[dose.weapon].passed
    if isinstance(result, Dice):
        return hurt(table, scene, victim, typed_damage(victim.name, victim, result, "poison", "poison"))[0]
    condition, reminder = _WORSE[result]
    scene = inflict(table, scene, victim.name, condition, Dice())
    if reminder:
        table.tell(reminder)
    return scene
