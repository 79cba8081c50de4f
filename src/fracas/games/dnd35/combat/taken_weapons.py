"""A weapon that has changed hands."""

from dataclasses import replace
from functools import lru_cache

from fracas.engine.scene import Scene, Tie
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.sheet.weapon_names import told_apart
from fracas.games.dnd35.traits.conditions import DISARMED, WEAPON_TAKEN
from fracas.games.dnd35.weapons import Weapon


def taken(scene: Scene, taker: Fighter, loser: Fighter, weapon: Weapon) -> Scene:
    """It goes on the taker's sheet, unless it was the taker's own."""
    scene = scene.tying(loser.name, Tie(WEAPON_TAKEN, taker.name, weapon.called), beside=True)
    if Tie(WEAPON_TAKEN, loser.name, weapon.called) in scene[taker.name].ties:
        return _won_back(scene, taker.name, weapon)
    if weapon not in loser.sheet.weapons:
        return scene  # It was only named for this attack, and so can be named again by anyone.
    return scene.updating(scene[taker.name]._replace(sheet=_carrying(taker.sheet, loser.sheet, weapon)))


def _won_back(scene: Scene, name: str, weapon: Weapon) -> Scene:
    for condition in (DISARMED, WEAPON_TAKEN):
        others = [tie for tie in scene[name].ties_of(condition) if tie.weapon != weapon.called]
        scene = scene.losing(name, condition)
        for tie in others:
            scene = scene.tying(name, tie, beside=True)
    return scene


@lru_cache(maxsize=64)
def _carrying(sheet: Sheet, owner: Sheet, weapon: Weapon) -> Sheet:
    """Sheets are told apart by identity, so every path through the odds must be given the same one."""
    # Its dice are stated, or else they would be worked out again for the taker's size.
    entry = owner.form.weapons[owner.weapons.index(weapon)].model_copy(update={"damage": str(weapon.dice)})
    form = sheet.form.model_copy(update={"weapons": [*sheet.form.weapons, entry]})
    return replace(sheet, form=form, weapons=told_apart((*sheet.weapons, weapon)))
