"""Crush: stamping on something much smaller."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.dice import Dice
from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import OnceARound
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.modifiers import Modifier
from fracas.engine.scene import SUCCESS, Scene, Tie
from fracas.engine.settings import FLAG, Setting
from fracas.engine.table import Table, offer
from fracas.games.dnd35 import options, rulings
from fracas.games.dnd35.combat.actions import STANDARD
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.grapple import grapple_check, pinned
from fracas.games.dnd35.combat.opposed import wins
from fracas.games.dnd35.combat.position import positions_of
from fracas.games.dnd35.combat.swing import Grip, Swing
from fracas.games.dnd35.combat.usable import volley_objections
from fracas.games.dnd35.combat.volley import volley
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.sizes import Size, resized
from fracas.games.dnd35.traits.conditions import CRUSHING, DEAD
from fracas.games.dnd35.weapons import Kind, Weapon

PIN = Setting("pin", FLAG, True, "Whether to try for the pin.")
AIRBORNE: Setting[bool | None] = Setting("airborne", FLAG, None, "The target is in the air, whatever its sheet says.")

DAMAGE_RULINGS = (rulings.CRUSH_DAMAGE, rulings.CRUSH_LETHAL, rulings.CRUSH_DR)

_BODY = Weapon(
    "crush",
    Dice.of(1, 10),
    Kind.BODY,
    handling="one-handed",
    traits=frozenset({"bludgeoning"}),
    qualities=frozenset({"harms-swarms"}),
)


def crushing_weight(actor: Fighter) -> Swing:
    """The blow itself, however it comes to land."""
    ruled = actor.fine_print.ruling
    body = replace(_BODY, dice=_dice(actor)).having(
        {"nonlethal": not ruled(rulings.CRUSH_LETHAL), "ignores-dr": not ruled(rulings.CRUSH_DR)}
    )
    return Swing(body, Grip.FULL_WEIGHT)


def _stamp(actor: Fighter) -> Swing:
    ruled = actor.fine_print.ruling
    weight = crushing_weight(actor)
    body = weight.weapon.having(
        {
            "provokes": ruled(rulings.CRUSH_PROVOKES),
            "touch": ruled(rulings.CRUSH_AC) == "touch",
            "no-critical": not ruled(rulings.CRUSH_CRITICAL),
        }
    )
    return replace(weight, weapon=body, size=Modifier(-actor.size.modifier, f"inverted size ({actor.size})"))


def _dice(actor: Fighter) -> Dice:
    chart = dict(actor.fine_print.ruling(rulings.CRUSH_DAMAGE))
    if actor.size in chart:
        return chart[actor.size]
    dice = resized(_BODY.dice, actor.size)
    if actor.size is not Size.MEDIUM:
        actor.fine_print.assume(
            f"Crush's damage chart is not published: {dice} for a {actor.size} creature is assumed from weapon "
            "sizes. The ruling crush-damage replaces it."
        )
    return dice


def sizes_apart(actor: Fighter, target: Fighter) -> int:
    """A swarm is as small as its members."""
    return actor.size - (target.size if target.sheet.swarm is None else target.sheet.swarm)


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    actor = Fighter.actor_of(attempt)
    if actor.sheet.swarm is not None or actor.sheet.has_subtype("incorporeal"):
        yield Objection(f"A crush needs one solid body; {actor.name} has none.")
    if not attempt.targets and actor.size < Size.TINY:
        yield Objection(f"A crush needs a target two sizes smaller; none is, for {actor.name} is {actor.size}.")
    for target, position in zip(Fighter.targets_of(attempt), positions_of(attempt), strict=True):
        if sizes_apart(actor, target) < 2:
            whose = "is" if target.sheet.swarm is None else "is a swarm whose members are"
            yield Objection(
                f"A crush needs a target at least two sizes smaller; {actor.name} is {actor.size}, and "
                f"{target.name} {whose} {Size(actor.size - sizes_apart(actor, target))}."
            )
        if target.sheet.swarm is not None and position.distance != 0:
            known = position.distance is not None
            where = f"it is {position.distance} ft. away" if known else "set distance=0 if it does"
            yield Objection(f"To crush a swarm, {actor.name} must stand in one of its squares; {where}.", not known)
    yield from volley_objections(attempt, [Swing(_BODY)])


def _why_no_pin(attempt: Attempt[Sheet], actor: Fighter, target: Fighter) -> str | None:
    airborne = attempt.options[AIRBORNE]
    if target.sheet.swarm is not None:
        return "it is a swarm"
    if sizes_apart(actor, target) < 3:
        return "it is not three sizes smaller"
    if airborne is None and not target.sheet.form.airborne and "fly" in (target.sheet.form.speed or "").lower():
        attempt.fine_print.assume(f"{target.name} can fly, but is taken to be on the ground (airborne=false).")
    return "it is airborne" if (target.sheet.form.airborne if airborne is None else airborne) else None


def pinning(scene: Scene, actor: Fighter, target: Fighter) -> Scene:
    return pinned(scene, actor, target).tying(actor.name, Tie(CRUSHING, target.name))


def _plan(attempt: Attempt[Sheet]) -> Plan:
    actor, [target] = Fighter.actor_of(attempt), Fighter.targets_of(attempt)
    stamp = volley(attempt, [_stamp(actor)])
    if reason := _why_no_pin(attempt, actor, target):
        attempt.fine_print.note(f"{target.name} cannot be pinned: {reason}.")
        return stamp
    checks = grapple_check(actor), grapple_check(target)

    def play(table: Table, scene: Scene) -> Scene:
        scene = stamp(table, scene)
        if SUCCESS not in scene.events:
            return scene
        if scene[target.name].has(DEAD):
            attempt.fine_print.note("There is no check to pin a target that the crush has killed.")
            return scene
        if not offer(table, actor.name, f"try to pin {target.name}", default=attempt.options[PIN]):
            return scene
        if not wins(table, scene, *checks, attempt.fine_print):
            table.tell(f"{target.name} slips free.")
            return scene
        table.tell(f"{target.name} is pinned, and is crushed again each round until it escapes (keep-crushing).")
        return pinning(scene, actor, target)

    return play


_HAS_CHECKED = "has made this turn's check to keep the pin"
CRUSHED, KEPT_CRUSHING = OnceARound("crush", _HAS_CHECKED), OnceARound("keep-crushing", _HAS_CHECKED)
CRUSH = Maneuver[Sheet](
    id="crush",
    name="Crush",
    action=STANDARD,
    summary="Stamp on a creature at least two sizes smaller, and perhaps pin it.",
    rules=(
        "The target is at least two sizes smaller. For a swarm it is the members' size that counts, and the "
        "crusher must stand in one of its squares (distance=0).",
        "Make a melee attack with the size modifier inverted: +1 for Large, -1 for Small.",
        "A hit deals bludgeoning damage by size (1d10 for Medium) plus 1.5 times the Strength bonus. A swarm "
        "takes it in full, even one that is immune to weapons.",
        "A target three or more sizes smaller, not airborne and not a swarm, may then be pinned with one free "
        "grapple check. A helpless one does not resist. See keep-crushing for later rounds.",
        "A dragon's Crush ability is a different rule, and is not applied.",
    ),
    options=(PIN, AIRBORNE, options.LETHAL, options.POWER_ATTACK, options.OPPORTUNITY, *options.POSITION),
    rulings=(*DAMAGE_RULINGS, rulings.CRUSH_PROVOKES, rulings.CRUSH_AC, rulings.CRUSH_CRITICAL, rulings.OPPOSED_TIES),
    objections=_objections,
    plan=_plan,
    behaviour=(CRUSHED,),
)
