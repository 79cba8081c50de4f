"""The attack and the full attack."""

from collections.abc import Iterator

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Does, FurtherTargets
from fracas.engine.maneuver import MOST_TARGETS, Maneuver, Objection, Plan
from fracas.engine.settings import Settings
from fracas.games.dnd35 import options, rulings
from fracas.games.dnd35.combat import routines
from fracas.games.dnd35.combat.actions import FULL_ROUND, STANDARD
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.grapple import holds
from fracas.games.dnd35.combat.lineup import line_up
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.combat.usable import volley_objections
from fracas.games.dnd35.combat.volley import volley
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits.awesome_blow import awesome_blow
from fracas.games.dnd35.traits.conditions import GRAPPLING, HOLDING
from fracas.games.dnd35.traits.flags import Behaves, Can
from fracas.games.dnd35.traits.natural_attacks import grabbing_weapons, rakes
from fracas.games.dnd35.weapons import Weapon
from fracas.reading import names

_STANDING_IN = (options.INSTEAD, options.COUNTER, options.STABLE)
_OF_ANY_ATTACK = (
    *(options.WEAPON, options.HANDS, options.THROWN, *options.STYLE),
    *(options.PACE, *options.POSITION, options.INTO_MELEE),
)
ATTACK_OPTIONS = (*_OF_ANY_ATTACK, options.MANYSHOT, options.AWESOME_BLOW)
ROUTINE_OPTIONS = (
    *(options.WEAPONS, options.OFF_HAND, options.NATURAL, options.TARGETS),
    *(*_STANDING_IN, *_OF_ANY_ATTACK, options.RAPID_SHOT),
)


def weapon_objections(actor: Fighter, swings: list[Swing], chosen: Settings) -> Iterator[Objection]:
    main = swings[0].weapon
    if chosen[options.HANDS] == 1 and main.hands == 2:
        yield Objection(f"The {main} needs two hands; {actor.name} is giving it one.")
    if chosen[options.HANDS] == 2 and not main.manufactured:
        yield Objection(f"Only a held weapon takes two hands; {actor.name} is using the {main}.")
    if chosen[options.THROWN] and not any(swing.weapon.increment for swing in swings):
        yield Objection(f"The {main} is not made for throwing.")
    if chosen[options.NATURAL] and not actor.sheet.natural_weapons:
        yield Objection(f"{actor.name} has no natural weapons to add; a fist is not one.")
    if second := routines.off_hand_weapon(actor, main, chosen):
        yield from _off_hand_objections(actor, main, second, chosen)


def _off_hand_objections(actor: Fighter, main: Weapon, second: Weapon, chosen: Settings) -> Iterator[Objection]:
    hands = max(main.hands, chosen[options.HANDS] or 0) + second.hands
    if actor.has(GRAPPLING):
        yield Objection(f"{actor.name} is grappling, and cannot fight with two weapons.")
    if main.natural and not second.unarmed:
        yield Objection(
            f"Only an unarmed strike goes in the off hand beside natural weapons. Make the {second} the main "
            "weapon, and add them with natural=true."
        )
    elif hands > 2 and Can.FIGHT_WITH_EVERY_HAND not in actor.traits:
        yield Objection(f"The {main} and the {second} need {hands} hands between them.")
    elif second.two_handed and not actor.fine_print.ruling(rulings.TWO_HANDED_OFF_HAND):
        yield Objection(f"At this table a two-handed weapon, such as the {second}, cannot be the off-hand one.")


def _mixing_objections(actor: Fighter, swings: list[Swing], chosen: Settings) -> Iterator[Objection]:
    """Only a monk swaps weapons from one attack to the next as a matter of course."""
    named = [swing for swing in swings if not swing.extra][: len(chosen[options.WEAPONS])]
    weapons = list(dict.fromkeys(swing.weapon for swing in named))
    if len(weapons) < 2 or (Can.FIGHT_AS_A_MONK in actor.traits and all(weapon.has("monk") for weapon in weapons)):
        return
    mixed = names.listed([str(weapon) for weapon in weapons])
    if any(weapon.natural for weapon in weapons):
        yield Objection("A natural weapon gets no iterative attacks; add it with natural=true.")
    elif any(weapon.unarmed for weapon in weapons):
        yield Objection(
            f"Only a monk, and only with special monk weapons, swaps unarmed strikes into a routine. To use the "
            f"{mixed}, {actor.name} must make one the off_hand."
        )
    else:
        yield Objection(f"The rules do not say that {actor.name} may switch between the {mixed}.", gms_call=True)


def whole_routine(attempt: Attempt[Sheet]) -> list[Swing]:
    """Less what a grapple ties up, and with the rakes that it allows against the foe who is held."""
    actor = Fighter.actor_of(attempt)
    if attempt.options[options.WHIRLWIND]:
        return routines.single_attack(actor, attempt.options) * max(len(attempt.targets), 1)
    swings = routines.full_attack(actor, attempt.options)
    if not actor.has(GRAPPLING, HOLDING):
        return swings
    if actor.has(GRAPPLING):
        swings = _with_one_natural_weapon(actor, swings)
    if all(holds(actor, target) for target in Fighter.targets_of(attempt)):
        return swings + rakes(actor)
    return _less_the_limb_that_holds(actor, swings) if actor.has(HOLDING) else swings


def _with_one_natural_weapon(actor: Fighter, swings: list[Swing]) -> list[Swing]:
    natural = [swing for swing in swings if swing.weapon.natural]
    if len(natural) > 1:
        actor.fine_print.note(f"In a grapple {actor.name} attacks with only one of its natural weapons.")
    return [swing for swing in swings if not swing.weapon.natural] + natural[:1]


def _less_the_limb_that_holds(actor: Fighter, swings: list[Swing]) -> list[Swing]:
    grabbing = grabbing_weapons(actor)
    busy = next((place for place, swing in enumerate(swings) if swing.weapon.name in grabbing), None)
    if busy is None:
        return swings
    actor.fine_print.note(f"{actor.name} holds a foe with one {swings[busy].weapon}, which is not free for others.")
    return swings[:busy] + swings[busy + 1 :] or swings


def _attack_objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    actor = Fighter.actor_of(attempt)
    swings = routines.single_attack(actor, attempt.options)
    if attempt.options[options.EARLIER_ATTACKS] and (swings[0].weapon.natural or swings[0].ranged):
        yield Objection(
            f"An attack that follows others is an iterative one, with a melee weapon or a fist; {actor.name} is using "
            f"the {swings[0].weapon}.",
            situational=True,
        )
    if len(attempt.targets) > 1 and swings[0].ranged:
        yield Objection(
            f"Only a melee attack goes on to further targets; {actor.name} is using the {swings[0].weapon}."
        )
    yield from weapon_objections(actor, swings, attempt.options)
    yield from volley_objections(attempt, swings)


def _whirlwind_objections(attempt: Attempt[Sheet], swings: list[Swing]) -> Iterator[Objection]:
    for swing in [aimed.swing for aimed in line_up(attempt, swings)] if attempt.targets else swings:
        if swing.ranged:
            yield Objection(f"A whirlwind is of melee attacks; {attempt.actor.name} would loose the {swing.weapon}.")
    for option in (options.WEAPONS, options.OFF_HAND, options.NATURAL, options.TARGETS):
        if attempt.options[option]:
            yield Objection(f"A whirlwind is one attack on each target, with one weapon; leave out {option.name}.")


def _full_attack_objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    actor = Fighter.actor_of(attempt)
    swings = whole_routine(attempt)
    yield from weapon_objections(actor, swings, attempt.options)
    yield from _mixing_objections(actor, swings, attempt.options)
    if attempt.options[options.WHIRLWIND]:
        yield from _whirlwind_objections(attempt, swings)
    yield from volley_objections(attempt, swings)


def _attack(attempt: Attempt[Sheet]) -> Plan:
    swings = routines.single_attack(Fighter.actor_of(attempt), attempt.options)
    return awesome_blow(attempt, swings[0]) if attempt.options[options.AWESOME_BLOW] else volley(attempt, swings)


ATTACK = Maneuver[Sheet](
    id="attack",
    name="Attack",
    action=STANDARD,
    summary="One attack with a weapon, a natural weapon or an unarmed strike.",
    rules=(
        "Roll d20 + base attack bonus + Strength + size against AC. A natural 1 misses, and a natural 20 hits. "
        "A threat is a critical hit if a second roll hits too.",
        "An unarmed strike needs no free hand. It deals nonlethal damage by size (1d3 for Medium), or lethal "
        "damage at -4. Nonlethal damage equal to the target's hit points staggers it, and more knocks it out.",
        "An unarmed strike provokes from its target alone, if that target is armed, whatever its reach. The "
        "attack of opportunity comes first, and spoils the strike if it drops the attacker.",
        "With Improved Unarmed Strike a fist threatens, does not provoke, and is lethal or not at no cost. "
        "Natural weapons make a creature armed, but its fists still provoke.",
        "Magic fang enhances any unarmed strike; magic weapon enhances only a monk's.",
        "A fist can flank and sneak attack, and keeps its sneak attack when lethal at -4. A lethal weapon used "
        "nonlethally loses it.",
        "A fist that delivers a touch spell does not provoke, and must hit the full AC. A miss keeps the charge.",
        "Fighting defensively is -4 to hit and +2 dodge to AC, or +3 with 5 ranks in Tumble. Combat Expertise trades "
        "up to 5 points. Both last until the next turn, as Power Attack does.",
        "A rider has +1 in melee against a smaller foe on foot, and shoots at -4 on a double move or -8 at a run. It "
        "needs a DC 5 Ride check to use both hands, and a DC 20 one on a mount that is not trained for war.",
        "A shot into a melee is at -4, and a creature in the way gives +4 AC as soft cover. A shot into a grapple "
        "goes to any of those in it, at random. manyshot=2 looses two arrows with one roll, within 30 ft.",
        "With Cleave, name further targets: when one drops, the same blow goes on to the next within reach. A fight "
        "offers the foes that are not named, too.",
        "Stunning Fist: a target that takes damage makes a Fortitude save against 10 + half the attacker's level + "
        "Wisdom, or is stunned for a round and drops its weapon.",
    ),
    options=ATTACK_OPTIONS,
    rulings=(rulings.TOUCH_SPELL_PROVOKES, rulings.OPPOSED_TIES),
    objections=_attack_objections,
    plan=_attack,
    behaviour=(
        Does.ATTACK,
        Behaves.AS_AN_ITERATIVE_ATTACK,
        FurtherTargets(Can.CLEAVE),
    ),
)

FULL_ATTACK = Maneuver[Sheet](
    id="full-attack",
    name="Full attack",
    action=FULL_ROUND,
    summary="Every attack of a routine: iterative, off-hand and natural.",
    rules=(
        "A weapon or an unarmed strike gets another attack, 5 lower, at base attack bonus +6, +11 and +16. A "
        "natural weapon gets none.",
        "An off-hand weapon adds one attack with half of Strength, at -6/-10; -4/-8 if it is light, as a fist "
        "is; -4/-4 and -2/-2 with Two-Weapon Fighting. A monk's off-hand fist keeps full Strength.",
        "weapon=unarmed natural=true leads with unarmed strikes. The natural weapons follow at -5 (-2 with "
        "Multiattack) and half of Strength. Anyone but a monk gives up one claw.",
        "weapon=natural off_hand=unarmed keeps the natural routine, adds one kick, and costs -4 on everything.",
        "A monk swaps unarmed strikes and special monk weapons freely, but gains no attack by it.",
        "rapid_shot=true adds a shot, at -2 on all. whirlwind=true makes one melee attack on each target instead.",
        "When a target drops, the rest of the attacks turn to the next one in reach.",
        "instead=trip,disarm puts those in place of the first attacks, at their bonuses. Where one has become "
        "pointless, the attack is made after all: instead=trip,trip trips until the foe is down.",
        "A monster rends if two claws hit. With improved grab, each hit of the grabbing weapon gives one grapple "
        "check once the routine is over. One that starts in a grapple has one natural weapon, and its rakes. "
        "One that holds a foe with one limb has the rest for other foes.",
    ),
    options=(*ROUTINE_OPTIONS, options.WHIRLWIND),
    rulings=(rulings.TWO_WEAPON, rulings.TWO_HANDED_OFF_HAND, rulings.TOUCH_SPELL_PROVOKES, *rulings.OF_STAND_INS),
    objections=_full_attack_objections,
    plan=lambda attempt: volley(attempt, whole_routine(attempt)),
    targets=range(1, MOST_TARGETS + 1),
    behaviour=(
        Does.ATTACK,
        Behaves.AS_A_FULL_ATTACK,
    ),
)
