"""What goes on working in a victim: flames and bleeding, a stomach's acid, a poison's second save, a disease."""

from dataclasses import replace

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.scene import Ailment, Scene, Tie
from fracas.engine.table import Table
from fracas.engine.traits.flags import Is
from fracas.games.dnd35.combat.afflicting import Affliction
from fracas.games.dnd35.combat.checks import passes, saving_throw
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.sheet.special_abilities import SpecialAbility
from fracas.games.dnd35.traits.afflictions import ATTACHED, DISEASED, DRAINED, POISONED, SWALLOWED, negative_levels
from fracas.games.dnd35.traits.figures import FORTITUDE
from fracas.games.dnd35.traits.perils import Against

_INCUBATING, _ILL, _MENDING = range(3)
"""A disease's progress."""


def terms_of(ailment: Ailment) -> SpecialAbility:
    return SpecialAbility.from_terms(ailment.terms)


def each_round(table: Table, scene: Scene, victim: Fighter) -> Scene:
    for ailment in victim.combatant.ailments:
        ability = terms_of(ailment)
        if ability.each_round and ailment in scene[victim.name].ailments and not ailment.left:
            table.tell(f"{ailment.source}'s {ability.name} goes on harming {victim.name}.")
            scene = Affliction(victim, ability, victim.as_in(scene)).suffer(table, scene, ability.each_round)
    return scene


def fall_due(table: Table, scene: Scene, victim: Fighter, ailment: Ailment) -> Scene:
    """A second save; or a day's course of a disease, or of negative levels."""
    victim = victim.as_in(scene)
    if Is.DEAD in victim.traits:
        return scene
    if ailment.condition == DISEASED:
        return _a_day_of_illness(table, scene, victim, ailment)
    if ailment.condition == DRAINED:
        return _levels_restored_or_lost(table, scene, victim, ailment)
    ability, scene = terms_of(ailment), scene.rid_of(victim.name, ailment)
    table.tell(f"{ailment.source}'s {ability.name} works on {victim.name} again.")
    if _saves(table, victim, ability):
        return scene
    if ability.is_poison and not victim.has(POISONED):
        scene = inflict(table, scene, victim.name, POISONED, Dice())
    if not ability.later:
        table.tell(f"For the GM to settle: the secondary effect of the {ability.name}.")
    return Affliction(victim, ability, victim).suffer(table, scene, ability.later)


def _saves(table: Table, victim: Fighter, ability: SpecialAbility, *against: Against) -> bool:
    kind, dc = ability.form.save or FORTITUDE, ability.form.dc or 10
    save = saving_throw(victim, kind, dc, against=(*ability.against, *against))
    return passes(table, replace(save, label=f"{save.label} against {ability.name}"))


def _a_day_of_illness(table: Table, scene: Scene, victim: Fighter, ailment: Ailment) -> Scene:
    """The first damage comes with no save. After that, two saves in a row end it."""
    ability, scene = terms_of(ailment), scene.rid_of(victim.name, ailment)
    if ailment.progress == _INCUBATING or not _saves(table, victim, ability):
        scene = Affliction(victim, ability, victim).suffer(table, scene, ability.later)
        return scene.ailing(victim.name, ailment._replace(progress=_ILL))
    if ailment.progress == _ILL:
        return scene.ailing(victim.name, ailment._replace(progress=_MENDING))
    table.tell(f"{victim.name} has fought off the {ability.name}.")
    return scene


def _levels_restored_or_lost(table: Table, scene: Scene, victim: Fighter, ailment: Ailment) -> Scene:
    for _ in range(ailment.progress):
        if _saves(table, victim, terms_of(ailment), Against.ENERGY_DRAIN):
            table.tell(f"A negative level leaves {victim.name} unharmed.")
        else:
            table.tell(f"{victim.name} loses a level for good; take it off the sheet.")
    left, scene = negative_levels(victim) - ailment.progress, scene.rid_of(victim.name, ailment)
    return scene.tying(victim.name, Tie(DRAINED, amount=left)) if left > 0 else scene.losing(victim.name, DRAINED)


def let_go(table: Table, scene: Scene, name: str) -> Scene:
    """Nobody stays inside a creature that has fallen or left, and nothing stays attached once either has."""
    present = {each.name: each for each in scene.combatants}
    for tie in scene[name].ties_of(SWALLOWED):
        if tie.foe not in present or Is.DOWN in present[tie.foe].traits:
            table.tell(f"{name} is out of {tie.foe}.")
            scene = scene.losing(name, SWALLOWED)
    for tie in scene[name].ties_of(ATTACHED):
        if tie.foe not in present or Is.DEAD in present[tie.foe].traits or Is.DOWN in scene[name].traits:
            scene = scene.losing(name, ATTACHED)
    return scene
