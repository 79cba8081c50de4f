"""Several small missiles, thrown together."""

from collections.abc import Iterator
from fractions import Fraction

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Does
from fracas.engine.game.bindings import AttackOrder
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.modifiers import Modifier
from fracas.engine.settings import FLAG, Setting, counting, whole
from fracas.games.adnd2e import options, rulings
from fracas.games.adnd2e.combat.actions import THE_ROUND, Behaves
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.rates import attacks_in, rate
from fracas.games.adnd2e.combat.volley import Shot, Volley, note_a_called_shot, shot_objections, use_in
from fracas.games.adnd2e.combat.wielding import chosen_weapon
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.sizes import Size
from fracas.games.adnd2e.traits.flags import Knack

MISSILES: Setting[int | None] = Setting(
    "missiles", whole("N", 2, 12), None, "How many; all of this round's, if not given.", counting(2, 12)
)
ONE_HAND = Setting("one_hand", FLAG, False, "Throw them all from the primary hand, at one target.")
STAGGERED = Setting("staggered", FLAG, False, "Throw two on initiative, and the rest at the end of the round.")
APART: Setting[int | None] = Setting("apart", whole("FEET", 0, 1000), None, "How far apart two targets stand.")

_LEAST_RATE = Fraction(5, 2)
_HEIGHT = {Size.TINY: 2, Size.SMALL: 4, Size.MEDIUM: 6, Size.LARGE: 10, Size.HUGE: 20, Size.GARGANTUAN: 30}


def _rate(attempt: Attempt[Sheet]) -> Fraction:
    thrower = Fighter.actor_of(attempt)
    return rate(thrower, use_in(attempt, Shot(chosen_weapon(thrower, attempt.options), AttackOrder(mode="missile"))))


def _this_round(attempt: Attempt[Sheet]) -> int:
    return attacks_in(attempt.options[options.ROUND], _rate(attempt))


def _missiles(attempt: Attempt[Sheet]) -> list[Shot]:
    """The hands take turns, and each has a target of its own if there are two."""
    thrower, chosen = Fighter.actor_of(attempt), attempt.options
    weapon, called = chosen_weapon(thrower, chosen), Modifier(-4 if chosen[options.CALLED] else 0, "called shot")
    off_hand = Modifier(-1, "off hand", reason=thrower.traits.why(Knack.AMBIDEXTROUS))
    hands = [Shot(weapon, AttackOrder(mode="missile", modifiers=(called,)))]
    if not chosen[ONE_HAND]:
        hands.append(Shot(weapon, AttackOrder(mode="missile", modifiers=(called, off_hand)), len(attempt.targets) // 2))
    return [hands[number % len(hands)] for number in range(chosen[MISSILES] or max(_this_round(attempt), 2))]


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    thrower, missiles = Fighter.actor_of(attempt), _missiles(attempt)
    weapon = missiles[0].weapon
    if not thrower.rank(weapon):
        yield Objection(f"A volley needs proficiency in the {weapon}, which {thrower.name} lacks.")
    if not weapon.has("small-missile"):
        yield Objection(f"A volley needs darts, daggers or other small missiles; {thrower.name} holds the {weapon}.")
        return
    if _rate(attempt) < _LEAST_RATE:
        yield Objection(f"A volley needs a rate of 5/2; {thrower.name}'s with the {weapon} is {_rate(attempt)}.")
    elif len(missiles) > (most := _this_round(attempt)):
        yield Objection(f"{thrower.name} can throw {most} this round, not {len(missiles)}.", situational=True)
    if len(attempt.targets) == 2:
        yield from _two_target_objections(attempt, thrower)
    yield from shot_objections(attempt, missiles[:2])


def _two_target_objections(attempt: Attempt[Sheet], thrower: Fighter) -> Iterator[Objection]:
    chosen = attempt.options
    if chosen[ONE_HAND] or chosen[options.CALLED]:
        yield Objection(f"{'One hand' if chosen[ONE_HAND] else 'A called shot'} aims at only one target.")
    if chosen[STAGGERED]:
        return
    height, apart = thrower.sheet.form.height or _HEIGHT[thrower.size], chosen[APART]
    if apart is None:
        thrower.fine_print.assume(f"The targets are taken to be within {thrower.name}'s own height of each other.")
    elif not thrower.sheet.form.height:
        thrower.fine_print.assume(f"{thrower.name}'s height is taken as {height} ft.")
    if apart is not None and apart > height:
        yield Objection(f"Two targets may be as far apart as the thrower is tall, {height} ft., and not {apart} ft.")


def _plan(attempt: Attempt[Sheet]) -> Plan:
    missiles, staggered = _missiles(attempt), attempt.options[STAGGERED]
    if staggered and len(missiles) > 2:
        attempt.fine_print.note("The first two fly on initiative, and the rest at the end of the round.")
    note_a_called_shot(attempt)
    return Volley(attempt, missiles).plan(at_once=not staggered)


MISSILE_VOLLEY = Maneuver[Sheet](
    id="missile-volley",
    name="Multiple small missile shot",
    action=THE_ROUND,
    summary="Throw a round's darts, daggers or stones from both hands at once.",
    rules=(
        "It needs proficiency in a small thrown weapon, and a rate of 5/2 or more with it. Daggers reach "
        "that only for a specialist, and stones for a specialist of level 13 or a grand master.",
        "They all fly together, at one target or at two who stand no farther apart than the thrower is tall. Or "
        "they are staggered: two on initiative, and the rest at the end of the round.",
        "In a fight, a staggered volley of two missiles leaves the rest as later attacks.",
        "Half of them, rounded down, leave the off hand, at -1 without ambidexterity. Thrown all from the primary "
        "hand they take no penalty, and have one target.",
        "As a called shot every missile takes -4, at one target. A fumble spoils only its own missile.",
    ),
    options=(
        *(
            MISSILES,
            ONE_HAND,
            STAGGERED,
            APART,
            options.CALLED,
            options.WEAPON,
            options.ROUND,
            options.PACE,
            options.OPPORTUNITY,
        ),
        *options.IN_ANY_ATTACK,
    ),
    rulings=(rulings.FUMBLE, rulings.ARCHERY),
    objections=_objections,
    plan=_plan,
    targets=range(1, 3),
    behaviour=(Does.ATTACK, Behaves.STAGGERS_MISSILES),
)
