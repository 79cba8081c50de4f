"""The turns of one who is burning."""

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.maneuver import Plan
from fracas.engine.scene import Scene, Tie
from fracas.engine.table import Table
from fracas.games.uesrpg.combat.d100 import resisting
from fracas.games.uesrpg.combat.damage import Damage
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.wounds import hurt, to_the_body
from fracas.games.uesrpg.damage_types import FIRE
from fracas.games.uesrpg.traits.afflictions import BURNING, FLAILING


def burn(victim: Fighter) -> Plan:
    """For a point more each turn."""
    name, amount = victim.name, victim.amount(BURNING) or 1
    damage = to_the_body(Damage(name, name, Dice(flat=amount), kind=FIRE, label="burning"), victim)
    return lambda table, scene: hurt(table, scene.tying(name, Tie(BURNING, amount=amount + 1)), victim, damage).scene


def keep_its_head(victim: Fighter) -> Plan:
    test = resisting(victim, ("willpower",), "Willpower test to act while burning", modifier=-20)

    def play(table: Table, scene: Scene) -> Scene:
        return scene if test.passes(table) else inflict(table, scene, victim.name, FLAILING, Dice(flat=1), "turns")

    return play
