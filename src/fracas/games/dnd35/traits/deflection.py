"""Deflect Arrows, Snatch Arrows, and a shield of arrow deflection."""

from fracas.engine.maneuver import Plan, nothing
from fracas.engine.scene import Scene
from fracas.engine.table import REACTION, Table, offer
from fracas.engine.traits.trait import Uses
from fracas.games.dnd35.combat.aiming import aim
from fracas.games.dnd35.combat.checks import saving_throw
from fracas.games.dnd35.combat.defense import sees
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.position import Position, in_reach
from fracas.games.dnd35.combat.strike import Parry, land_alone
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.combat.two_weapons import usual_pair
from fracas.games.dnd35.traits.book import feat
from fracas.games.dnd35.traits.conditions import GRAPPLING, PINNED, SHIELD_LOST, SHIELD_LOWERED, Moment
from fracas.games.dnd35.traits.figures import REFLEX
from fracas.games.dnd35.traits.flags import Can, Has
from fracas.games.dnd35.traits.gear.parts import armor_property

_MASSIVE = ("rock", "boulder", "ballista", "catapult")


def _has_a_free_hand(fighter: Fighter) -> bool:
    held = fighter.usual_weapon
    pair = usual_pair(fighter) if Can.PAIR_WEAPONS in fighter.traits else None
    shield = fighter.sheet.holds_a_shield and not fighter.has(SHIELD_LOST)
    # A bow takes the second hand only while it is shot.
    hands = 1 if held.ranged and held.manufactured else 2 if pair and pair[0] == held else held.hands
    return hands + shield < 2


def _may_deflect(now: Moment, *, by_hand: bool = True) -> bool:
    actor, weapon = now.actor, now.weapon.weapon
    is_a_ray = weapon.has("touch") and not weapon.manufactured
    if not now.weapon.ranged or is_a_ray or weapon.has("automatic") or now.uses_left < 1:
        return False
    excuses = {
        f"the {weapon} is too massive": any(word in _MASSIVE for word in weapon.name.split()),
        f"it is {actor.stopped_by}": actor.stopped_by,
        "it is flat-footed": Has.ITS_GUARD_DOWN in actor.traits,
        f"it cannot see {now.target.name}": not sees(actor, now.target),
        "it has no hand free": actor.has(GRAPPLING, PINNED) or (by_hand and not _has_a_free_hand(actor)),
        "its shield is not up": not by_hand and actor.has(SHIELD_LOST, SHIELD_LOWERED),
    }
    if excuse := next((excuse for excuse, holds in excuses.items() if holds), None):
        actor.fine_print.note(f"{actor.name} cannot use {now.trait.name}: {excuse}.")
        return False
    turns = "turns" if by_hand else "may turn"
    actor.fine_print.note(f"With {now.trait.name}, {actor.name} {turns} aside one missile a round that would hit.")
    return True


def _catches(now: Moment) -> Plan:
    """A thrown weapon may go straight back."""
    actor, thrower, weapon = now.actor, now.target, now.weapon.weapon
    if Can.CATCH_MISSILES not in actor.traits:
        return nothing
    swing, position = Swing(weapon, thrown=not weapon.ranged), Position(now.weapon.distance)
    is_thrown = weapon.manufactured and not weapon.has("projectile") and in_reach(actor, swing, position.distance)

    def play(table: Table, scene: Scene) -> Scene:
        table.tell(f"{actor.name} catches it.")
        with table.during(REACTION):
            if is_thrown and offer(table, actor.name, f"throw the {weapon.name} back at {thrower.name}", default=True):
                strike = aim(actor.as_in(scene), swing, thrower.as_in(scene), position, label=f"{weapon} thrown back")
                return land_alone(table, scene, strike)[0]
        return scene

    return play


feat("Deflect Arrows", Uses(1, "round"), Parry(when=_may_deflect, then=_catches))
feat("Snatch Arrows", Can.CATCH_MISSILES)
armor_property(
    "arrow deflection",
    Uses(1, "round"),
    Parry(
        when=lambda now: _may_deflect(now, by_hand=False),
        save=lambda now: saving_throw(now.actor, REFLEX, 20 + now.weapon.weapon.plus),
    ),
)
