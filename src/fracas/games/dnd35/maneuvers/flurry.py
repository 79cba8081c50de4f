"""The monk's flurry of blows."""

from collections.abc import Iterator

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Does
from fracas.engine.maneuver import MOST_TARGETS, Maneuver, Objection, Plan, after
from fracas.games.dnd35 import monk, options, rulings
from fracas.games.dnd35.combat import routines
from fracas.games.dnd35.combat.actions import FULL_ROUND
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.stances import until_its_next_turn
from fracas.games.dnd35.combat.usable import volley_objections
from fracas.games.dnd35.combat.volley import volley
from fracas.games.dnd35.maneuvers.attack import ROUTINE_OPTIONS, weapon_objections
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits.conditions import FLURRYING
from fracas.games.dnd35.traits.flags import Can


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    actor = Fighter.actor_of(attempt)
    sheet = actor.sheet
    if Can.FLURRY not in actor.traits:
        yield Objection(f"A flurry needs a level of monk; {actor.name} has none.")
    if sheet.armor:
        yield Objection(f"A flurry needs the monk unarmored; {actor.name} wears {sheet.armor}.")
    if sheet.shield:
        yield Objection(f"A flurry allows no shield; {actor.name} carries one.")
    if sheet.form.load != "light":
        yield Objection(f"A flurry needs a light load; {actor.name}'s is {sheet.form.load}.")
    swings = routines.flurry(actor, attempt.options)
    for swing in swings:
        if swing.weapon.natural:
            yield Objection("A flurry cannot be combined with natural weapons.")
        elif not swing.weapon.has("monk"):
            yield Objection(f"A flurry takes only unarmed strikes and special monk weapons, not the {swing.weapon}.")
    if attempt.options[options.OFF_HAND] and not actor.fine_print.ruling(rulings.FLURRY_TWO_WEAPON):
        yield Objection("A second weapon adds no attack to a flurry; swap it in with weapons= instead.")
    yield from weapon_objections(actor, swings, attempt.options)
    yield from volley_objections(attempt, swings)


def flurrying(attempt: Attempt[Sheet]) -> Attempt[Sheet]:
    return attempt.as_in(until_its_next_turn(attempt.scene, attempt.actor.name, FLURRYING))


def _plan(attempt: Attempt[Sheet]) -> Plan:
    actor = Fighter.actor_of(attempt)
    if penalty := monk.flurry_penalty(actor.sheet.level("monk")):
        actor.fine_print.note(f"The {penalty} stays on all of {actor.name}'s attacks until its next turn.")
    return after(
        lambda scene: until_its_next_turn(scene, actor.name, FLURRYING),
        attempt,
        lambda flurrying: volley(flurrying, routines.flurry(actor, attempt.options)),
    )


FLURRY = Maneuver[Sheet](
    id="flurry",
    name="Flurry of blows",
    action=FULL_ROUND,
    summary="A monk's full attack, with extra blows at the highest bonus.",
    rules=(
        "The monk wears no armor, carries no shield, and has no more than a light load.",
        "It gains one attack at its highest bonus, or two from level 11.",
        "Every attack takes -2 up to level 4, and -1 up to level 8. The penalty lasts until the monk's next "
        "turn, so attacks of opportunity take it too; the monk is left 'flurrying'.",
        "Each blow is an unarmed strike, a kama, a nunchaku, either end of a quarterstaff, a sai, a shuriken or "
        "a siangham, in any mix. Each adds Strength once. Natural weapons cannot join in.",
    ),
    options=ROUTINE_OPTIONS,
    rulings=(rulings.FLURRY_TWO_WEAPON, rulings.TWO_WEAPON, *rulings.OF_STAND_INS),
    objections=_objections,
    plan=_plan,
    targets=range(1, MOST_TARGETS + 1),
    behaviour=(Does.ATTACK,),
)
