"""Putting on a condition that has a usual length, or that brings something with it, as a spell does."""

from fracas.engine.afflictions import with_temporary_hp
from fracas.engine.scene import Combatant, Duration, Scene, Sheet, Tie
from fracas.engine.table import Roll, Table
from fracas.engine.traits.trait import Onset
from fracas.engine.wording import wording_of


def onset_of(owner: Combatant[Sheet], condition: str) -> Onset:
    """One that is only a name for the GM's modifiers has none."""
    is_modified = any(tie.amount for tie in owner.ties if tie.to and tie.condition == condition)
    entries = () if is_modified and condition in owner.the_gms_own else owner.book.conditions.get(condition, ())
    return next((part for trait in entries for part in trait.each(Onset)), Onset())


def dispelling(table: Table, scene: Scene, name: str, condition: str) -> Scene | None:
    """None if there is nothing for it to dispel."""
    owner = scene[name]
    if not (ended := [each for each in onset_of(owner, condition).dispels if each in owner.conditions]):
        return None
    for each in ended:
        table.tell(f"{wording_of(each, owner.book.wordings).lost(name)}: {condition} dispels it.")
    return scene.losing(name, *ended)


def usual_duration(scene: Scene, name: str, condition: str, amount: int) -> Duration | None:
    lasts = onset_of(scene[name], condition).rounds
    rounds = lasts and lasts(_afresh(scene.gaining(name, condition), name, condition, amount)[name])
    return Duration(condition, rounds) if rounds else None


def begun(table: Table, scene: Scene, name: str, condition: str, amount: int) -> Scene:
    """It has just gained the condition."""
    onset = onset_of(scene[name], condition)
    scene = _afresh(scene, name, condition, amount)
    if not onset.temporary_hp:
        return scene
    dice = onset.temporary_hp(scene[name])
    points = table.roll(Roll(name, "temporary hit points", dice), int) if dice.groups else dice.flat
    return with_temporary_hp(table, scene, name, condition, max(points, 1))


def _afresh(scene: Scene, name: str, condition: str, amount: int) -> Scene:
    """With this amount, and no longer a name that is only kept track of."""
    owner = scene[name]
    if blank := {tie for tie in owner.ties if tie.condition == condition and tie.to and not tie.amount}:
        scene = scene.updating(owner._replace(ties=owner.ties - blank))
    return scene.tying(name, Tie(condition, amount=amount)) if amount else scene
