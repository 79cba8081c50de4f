"""All of a round's attacks."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Does
from fracas.engine.game.bindings import AttackOrder
from fracas.engine.maneuver import MOST_TARGETS, Maneuver, Objection
from fracas.engine.modifiers import Modifier, total
from fracas.engine.settings import FLAG, NAME, Setting
from fracas.errors import blaming
from fracas.games.adnd2e import options, rulings
from fracas.games.adnd2e.abilities import missile_adjustment
from fracas.games.adnd2e.classes import CLASSES
from fracas.games.adnd2e.combat.actions import THE_ROUND
from fracas.games.adnd2e.combat.defense import blows_given_up
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.rates import attacks_in, rate
from fracas.games.adnd2e.combat.volley import Shot, Volley, shot_objections, use_in
from fracas.games.adnd2e.combat.wielding import chosen_weapon, weapon_named
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.traits import book
from fracas.games.adnd2e.traits.conditions import PARRYING
from fracas.games.adnd2e.weapons import Weapon

OFF_HAND: Setting[str | None] = Setting(
    "off_hand", NAME, None, "A second, smaller weapon, or the shield, for one more attack."
)
NATURAL = Setting("natural", FLAG, False, "Add the natural attacks to those of a weapon.")


def shots_of(attempt: Attempt[Sheet]) -> list[Shot]:
    actor = Fighter.actor_of(attempt)
    weapon = chosen_weapon(actor, attempt.options)
    natural = [Shot(each) for each in actor.sheet.natural_weapons for _ in range(each.count)]
    if weapon.has("natural"):
        return natural
    shots = [Shot(weapon)] * attacks_in(attempt.options[options.ROUND], rate(actor, use_in(attempt, Shot(weapon))))
    shots = shots[blows_given_up(actor.combatant) :]
    if second := _off_hand(attempt):
        main = Modifier(_two_weapon_penalty(actor, book.MAIN_HAND, -2), "two weapons")
        off_hand = Modifier(_two_weapon_penalty(actor, book.OFF_HAND, -4), "off hand")
        shots = [replace(shot, order=AttackOrder(modifiers=(main,))) for shot in shots]
        shots.append(Shot(second, AttackOrder(mode="melee", modifiers=(off_hand,))))
    return shots + natural if attempt.options[NATURAL] else shots


def _off_hand(attempt: Attempt[Sheet]) -> Weapon | None:
    with blaming(OFF_HAND.name):
        name = attempt.options[OFF_HAND]
        return weapon_named(Fighter.actor_of(attempt), name) if name else None


def _two_weapon_penalty(actor: Fighter, hand: str, usual: int) -> int:
    """Training and Dexterity can offset it, but never turn it into a bonus."""
    trained = min(usual + total(actor.stacked(hand)), 0)
    return min(trained + missile_adjustment(actor.score("dex")), 0)


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    actor = Fighter.actor_of(attempt)
    shots, main = shots_of(attempt), use_in(attempt, Shot(chosen_weapon(actor, attempt.options)))
    if not shots:
        yield Objection(f"{actor.name} has no attack with the {main.weapon} this round.", situational=True)
    if attempt.options[NATURAL] and not actor.sheet.natural_weapons:
        yield Objection(f"{actor.name} has no natural attacks to add.")
    if second := _off_hand(attempt):
        groups = {CLASSES[name].name for name in actor.sheet.classes}
        if second.has("shield") and not actor.sheet.form.shield:
            yield Objection(f"{actor.name} carries no shield.")
        if groups and groups.isdisjoint(("warrior", "rogue")) and not second.has("shield"):
            yield Objection(f"Only warriors and rogues fight with two weapons; {actor.name} is neither.")
        if actor.has(PARRYING):
            yield Objection(f"{actor.name}'s off hand is parrying.", situational=True)
        if main.two_hands or not main.melee or main.weapon.has("natural"):
            yield Objection(f"A second weapon goes with a melee weapon in one hand, not with the {main.weapon}.")
        elif second.size >= main.weapon.size and second.name != "dagger" and not second.has("shield"):
            yield Objection(f"The second weapon must be a dagger, or smaller than the {main.weapon}.")
    yield from shot_objections(attempt, shots)


FULL_ATTACK = Maneuver[Sheet](
    id="full-attack",
    name="Full attack",
    action=THE_ROUND,
    summary="All of a round's attacks: a weapon's rate, a second weapon, or a monster's routine.",
    rules=(
        "A weapon attacks at its rate for the character's level and rank. A rate of 3/2 is one attack in odd "
        "rounds and two in even ones; a medium or heavy lance strikes every other round, and a "
        "missile weapon without proficiency at half its rate. A monster makes each of its natural attacks.",
        "A warrior or a rogue may add one attack with a dagger or a smaller weapon, at -2 and -4. Ambidexterity "
        "makes that -2 and -2, two-weapon style 0 and -2, and both 0 and 0, as for a ranger in studded leather or "
        "less. The Dexterity reaction adjustment offsets the penalties.",
        "Anyone may add a shield-punch in the same way, with off_hand=shield.",
        "When a target drops, the rest of the attacks turn to the next one in reach.",
    ),
    options=(options.WEAPON, OFF_HAND, NATURAL, options.ROUND, *options.of_an_attack(None)),
    rulings=(rulings.FUMBLE, rulings.ARCHERY),
    objections=_objections,
    plan=lambda attempt: Volley(attempt, shots_of(attempt)).plan(),
    targets=range(1, MOST_TARGETS + 1),
    variants=({"round": "2"},),
    behaviour=(Does.ATTACK,),
)
