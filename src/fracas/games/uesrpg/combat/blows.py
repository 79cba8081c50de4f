"""A weapon's blow that has landed: its damage, and what follows from it."""

from dataclasses import replace
from typing import NamedTuple

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.game.bindings import AttackOrder
from fracas.engine.modifiers import Modifier, stacked, without
from fracas.engine.scene import Scene
from fracas.engine.table import Table
from fracas.games.uesrpg.combat.d100 import resisting
from fracas.games.uesrpg.combat.damage import Damage, counts_as_bare, suffered, wound_threshold
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.wielding import DONE_WITHOUT, Use
from fracas.games.uesrpg.damage_types import PHYSICAL
from fracas.games.uesrpg.gear import BIG_THREE, less
from fracas.games.uesrpg.traits.book import ARMOR_RATING, DAMAGE, FOES_WOUND_THRESHOLD, MATERIAL, QUALITIES
from fracas.games.uesrpg.traits.conditions import ENTANGLED
from fracas.games.uesrpg.traits.flags import Edge, Hindrance
from fracas.games.uesrpg.traits.parts import Deals, Follows, Moment


class Landing(NamedTuple):
    location: str = "body"
    penetrates: bool = False
    dents: bool = False
    blocked: bool = False
    power_block: bool = False


def damage_of(striker: Fighter, use: Use, victim: Fighter, order: AttackOrder, landing: Landing) -> Damage:
    weapon = use.weapon
    modifiers = (
        Modifier(weapon.material_bonus, "material", key=MATERIAL),
        Modifier(-(weapon.qualities.get("damaged") or 0), "damaged weapon"),
        Modifier(2 * use.power_attack, "Power Attack"),
        Modifier(use.gang, "Gang Up"),
        *order.damage_modifiers,
        *striker.bonuses(DAMAGE, foe=victim, weapon=use),
    )
    damage = Damage(
        striker.name,
        victim.name,
        use.dice if order.damage is None else order.damage,
        stacked(without(order.damage_without, modifiers, DONE_WITHOUT)),
        _quality_bonuses(striker, use),
        order.damage_type or weapon.damage_type,
        location=landing.location,
        magic=weapon.has("magic", "silvered"),
        silver=weapon.has("silvered"),
        keeps=weapon.has("proven") - weapon.has("primitive"),
        halved=weapon.is_flimsy,
        penetrates=landing.penetrates,
        bare=counts_as_bare(victim, landing.location, landing.penetrates or weapon.has("exploit weakness")),
        wound_threshold=wound_threshold(victim, -striker.change_to(FOES_WOUND_THRESHOLD, victim, use)),
    )
    if weapon.elemental and order.damage is None:
        physical = replace(damage, dice=less(use.dice, weapon.elemental), kind=PHYSICAL)
        damage = physical.plus(weapon.elemental, weapon.damage_type, weapon.damage_type)
    for trait, part in striker.traits.parts(Deals):
        if (now := striker.view(trait, victim, use)).holds(part.when):
            damage = part.change(now, damage)
    if QUALITIES in order.damage_without:
        damage = damage.lacking(*BIG_THREE)
    if landing.blocked:
        damage = replace(damage, block_rating=_block_rating(victim, use, damage.kind, landing))
    ghostly = Edge.INCORPOREAL in striker.traits
    damage = suffered(damage, victim, dented=landing.dents and not landing.blocked, ghostly=ghostly)
    exposed = use.answering and victim.granted(Hindrance.OPEN_TO_A_COUNTER, striker, use.answering)
    return replace(damage, armor=0, toughness=0) if exposed else damage


def _quality_bonuses(striker: Fighter, use: Use) -> tuple[tuple[str, int], ...]:
    """Each is the Strength bonus, unless the weapon lists its own figure. A throw has none."""
    listed = [(name, use.weapon.qualities[name]) for name in BIG_THREE if use.weapon.has(name) and not use.thrown]
    return tuple((name, striker.might if figure is None else figure) for name, figure in listed)


def _block_rating(blocker: Fighter, use: Use, kind: str, landing: Landing) -> int:
    rating = blocker.shield.against(kind) if blocker.shield else 0
    rating = max(rating + blocker.change_to(ARMOR_RATING) - landing.dents, 0)
    rating *= 2 if landing.power_block and kind == PHYSICAL else 1
    return (rating + 1) // 2 if use.weapon.has("shield splitter") else rating


def following(striker: Fighter, victim: Fighter, use: Use) -> list[tuple[Follows, Moment]]:
    found = [(part, striker.view(trait, victim, use)) for trait, part in striker.traits.parts(Follows)]
    return [(part, now) for part, now in found if now.holds(part.when)]


def entangle(table: Table, scene: Scene, victim: Fighter) -> Scene:
    """Unless it passes a Strength or an Agility test."""
    if victim.immune(ENTANGLED):
        table.tell(f"{victim.name} cannot be entangled.")
        return scene
    escapes = resisting(victim, ("strength", "agility")).passes(table)
    return scene if escapes else inflict(table, scene, victim.name, ENTANGLED, Dice())
