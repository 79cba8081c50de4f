"""The behaviours that add to a maneuver what a pack's steps cannot say."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.modifiers import total
from fracas.engine.scene import Scene, Tie
from fracas.engine.settings import Setting, Settings, whole
from fracas.engine.table import Table
from fracas.games.adnd2e.combat.actions import Behaves, chosen, option_of
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.held_shot import drawn_weapon, initiative
from fracas.games.adnd2e.combat.lodging import drawn_out, lodged
from fracas.games.adnd2e.combat.wielding import chosen_weapon, is_mounted, reach
from fracas.games.adnd2e.sheet.sheet import Sheet

STARTS_AT: Setting[int | None] = Setting(
    "starts_at", whole("FEET", 0, 10_000), None, "How far off the target is when the charge begins."
)


def why_too_far(attempt: Attempt[Sheet], walked: int = 0) -> str | None:
    """A mount's movement is on no sheet, so a rider's charge is the GM's to limit."""
    actor, start = Fighter.actor_of(attempt), attempt.options[STARTS_AT]
    if start is None or is_mounted(actor, attempt.options):
        return None
    run = walked + start - reach(actor, chosen_weapon(actor, attempt.options))
    most = actor.feet_a_round * 3 // 2
    return f"{actor.name} covers at most {most} ft. in a round with a charge, not {run}." if run > most else None


def _limited_by_movement(pack: Maneuver[Sheet]) -> Maneuver[Sheet]:
    if option_of(pack, STARTS_AT.name):
        return pack

    def objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
        yield from pack.objections(attempt)
        if reason := why_too_far(attempt):
            yield Objection(reason, situational=True)

    return replace(pack, options=(*pack.options, STARTS_AT), objections=objections)


def _holding_a_shot(pack: Maneuver[Sheet]) -> Maneuver[Sheet]:
    def plan(attempt: Attempt[Sheet]) -> Plan:
        inner, archer = pack.plan(attempt), Fighter.actor_of(attempt)
        if not chosen(attempt, pack, "contested"):
            return inner
        roll = initiative(archer, chosen_weapon(archer, attempt.options))
        attempt.fine_print.note(f"Initiative: d10 {total(roll.modifiers)}, with no weapon speed.")

        def play(table: Table, scene: Scene) -> Scene:
            table.aside(roll)
            return inner(table, scene)

        # Against another held shot, the attack itself rolls for both.
        rolled_here = attempt.targets and not drawn_weapon(Fighter.targets_of(attempt)[0])
        return play if rolled_here else inner

    return replace(pack, plan=plan)


def _removing_an_arrow(pack: Maneuver[Sheet]) -> Maneuver[Sheet]:
    ammo, wound = option_of(pack, "ammo"), option_of(pack, "wound")
    if ammo is None or wound is None:
        return pack

    def arrow_in(attempt: Attempt[Sheet]) -> Tie | None:
        """The oldest of those that fit what was said of it."""
        arrows, said = [each for target in attempt.targets for each in lodged(target)], attempt.options
        arrows = [each for each in arrows if ammo not in said or each.weapon == said[ammo]]
        return min(arrows, key=lambda each: wound in said and each.amount != said[wound], default=None)

    def described(attempt: Attempt[Sheet]) -> Attempt[Sheet]:
        if not (arrow := arrow_in(attempt)):
            return attempt
        known = Settings.read("option", {"ammo": arrow.weapon, "wound": arrow.amount}, (ammo, wound))
        return replace(attempt, options=attempt.options.over(known))

    def plan(attempt: Attempt[Sheet]) -> Plan:
        inner, arrow = pack.plan(described(attempt)), arrow_in(attempt)
        if arrow is None:
            return inner
        name = attempt.targets[0].name
        attempt.fine_print.note(f"It is the {arrow.weapon} that dealt {arrow.amount} to {name}.")
        return lambda table, scene: drawn_out(inner(table, scene), name, arrow)

    return replace(pack, objections=lambda attempt: pack.objections(described(attempt)), plan=plan)


_ADDITIONS = {
    Behaves.LIMITED_BY_MOVEMENT: _limited_by_movement,
    Behaves.HOLDS_A_SHOT: _holding_a_shot,
    Behaves.REMOVES_AN_ARROW: _removing_an_arrow,
}


def with_additions(maneuver: Maneuver[Sheet]) -> Maneuver[Sheet]:
    for behaviour, add in _ADDITIONS.items():
        if behaviour in maneuver.behaviour:
            maneuver = add(maneuver)
    return maneuver
