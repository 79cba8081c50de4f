"""A grapple that a bite or a claw starts by itself."""

from fracas.engine.scene import Scene
from fracas.engine.table import Table
from fracas.engine.traits.flags import Is
from fracas.games.uesrpg.combat.aftermath import seized
from fracas.games.uesrpg.combat.contest import lead, wins
from fracas.games.uesrpg.combat.d100 import Result, resisting
from fracas.games.uesrpg.skills import UNARMED_STYLE
from fracas.games.uesrpg.traits.book import GRAPPLE, IN_MELEE
from fracas.games.uesrpg.traits.parts import Moment


def seize(table: Table, scene: Scene, now: Moment, attack: Result | None = None) -> Scene:
    """It costs neither side anything. With `attack`, that roll stands for the holder's."""
    holder, victim = now.actor, now.target
    larger_by = victim.size - holder.size
    if larger_by > 1 or Is.GRIPPING in holder.traits or Is.DOWN in victim.traits or Is.DOWN in holder.traits:
        return scene
    table.tell(f"{holder.name}'s {now.trait.name} starts a grapple.")
    own = resisting(holder, (UNARMED_STYLE,), "grapple", GRAPPLE, IN_MELEE, modifier=-30 * (larger_by > 0))
    other = resisting(victim, (UNARMED_STYLE, "athletics", "evade"), "test against the grapple", IN_MELEE)
    if victim.why_no_reaction(free=True):
        won = attack is not None or own.passes(table)
    elif attack:
        won = table.until_decided(lambda table: lead(attack, other.take(table)) > 0)
    else:
        won = wins(table, own, other)
    return seized(table, scene, holder.name, victim.name) if won else scene
