"""Stunning Fist."""

import re
from collections.abc import Iterator, Sequence

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Objection
from fracas.engine.preview import Check
from fracas.engine.scene import Scene
from fracas.engine.settings import Settings
from fracas.engine.table import Table
from fracas.games.dnd35.combat.checks import passes, saving_throw
from fracas.games.dnd35.combat.fighter import Fighter, disarmed
from fracas.games.dnd35.combat.lineup import Aimed
from fracas.games.dnd35.combat.strike import Strike
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.objects import can_be_dropped
from fracas.games.dnd35.options import STUNNING_FIST
from fracas.games.dnd35.sheet.sheet import Sheet


def objections(actor: Fighter, swings: Sequence[Swing], chosen: Settings) -> Iterator[Objection]:
    if chosen[STUNNING_FIST] and not actor.has_feat("Stunning Fist"):
        yield Objection(f"A stunning blow needs the Stunning Fist feat, which {actor.name} lacks.")
    if chosen[STUNNING_FIST] and not any(swing.weapon.unarmed for swing in swings):
        yield Objection(f"Stunning Fist needs an unarmed strike; {actor.name} is using the {swings[0].weapon}.")


def declared_for(attempt: Attempt[Sheet], lineup: Sequence[Aimed]) -> Swing | None:
    """It is tried once a round, on the first unarmed strike."""
    first = next((aimed for aimed in lineup if aimed.swing.weapon.unarmed and not aimed.instead), None)
    if first is None or not attempt.options[STUNNING_FIST]:
        return None
    if first.target.sheet.immune_to_criticals:
        attempt.fine_print.note(f"{first.target.name} cannot be stunned.")
        return None
    return first.swing


def save_against(strike: Strike) -> Check:
    form = strike.attacker.sheet.form
    hit_dice = sum(map(int, re.findall(r"([0-9]{1,3})d", form.hit_dice or "")))
    level = max(sum(form.classes.values()), hit_dice)
    return saving_throw(strike.target, "fortitude", 10 + level // 2 + strike.attacker.modifier("wis"))


def stun(table: Table, scene: Scene, strike: Strike) -> Scene:
    target = strike.target
    if scene.dropped(target.combatant) or passes(table, save_against(strike)):
        return scene
    scene = inflict(table, scene, target.name, "stunned", Dice(flat=1))
    if not can_be_dropped(held := target.usual_weapon):
        return scene
    table.tell(f"{target.name} drops its {held}.")
    return disarmed(scene, target.name, held)
