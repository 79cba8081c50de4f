"""Several arrows from one string at once."""

from collections.abc import Iterator

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Does
from fracas.engine.game.bindings import AttackOrder
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.modifiers import Modifier
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.settings import Setting, counting, whole
from fracas.engine.table import Table, blow_names
from fracas.games.adnd2e import options, rulings
from fracas.games.adnd2e.combat.actions import THE_ROUND
from fracas.games.adnd2e.combat.bonuses import non_proficiency_penalty
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.rates import attacks_in, rate
from fracas.games.adnd2e.combat.strike import Result, attack_roll, land
from fracas.games.adnd2e.combat.volley import Shot, Volley, shot_objections, use_in
from fracas.games.adnd2e.combat.wielding import chosen_weapon
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.traits.proficiencies import SPECIALIST
from fracas.reading import names

ARROWS: Setting[int | None] = Setting(
    "arrows", whole("N", 2, 12), None, "How many; all of this round's, if not given.", counting(2, 12)
)


def _this_round(attempt: Attempt[Sheet]) -> int:
    archer = Fighter.actor_of(attempt)
    use = use_in(attempt, Shot(chosen_weapon(archer, attempt.options)))
    return attacks_in(attempt.options[options.ROUND], rate(archer, use))


def _arrows(attempt: Attempt[Sheet]) -> list[Shot]:
    archer = Fighter.actor_of(attempt)
    weapon, count = chosen_weapon(archer, attempt.options), attempt.options[ARROWS] or max(_this_round(attempt), 2)
    rank = archer.rank(weapon)
    free = rank - SPECIALIST
    penalty = Modifier(-max(count - free, 0) if free >= 0 else non_proficiency_penalty(archer), f"{count} arrows")
    to_hit_only = free >= 0 and archer.fine_print.ruling(rulings.SPECIALIST_ARROWS) == "hit"
    return [Shot(weapon, AttackOrder(modifiers=(penalty,), damage_modifiers=() if to_hit_only else (penalty,)))] * count


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    archer, arrows = Fighter.actor_of(attempt), _arrows(attempt)
    use = use_in(attempt, arrows[0])
    if not use.weapon.has("bow", "sling"):
        yield Objection(f"Multiple arrows need a bow or a sling; {archer.name} holds the {use.weapon}.")
    elif len(arrows) > (most := _this_round(attempt)):
        yield Objection(
            f"{len(arrows)} arrows need as many attacks; {archer.name} has {names.counted(most, 'attack')} this round.",
            situational=rate(archer, use) > 1,
        )
    if not archer.rank(use.weapon):
        yield Objection(f"Multiple arrows need proficiency in the {use.weapon}, which {archer.name} lacks.")
    if use.ammunition and use.ammunition.special:
        yield Objection(f"The {use.ammunition.name} is special, and is shot one at a time.", situational=True)
    yield from shot_objections(attempt, arrows[:1])


def _plan(attempt: Attempt[Sheet]) -> Plan:
    volley = Volley(attempt, _arrows(attempt))
    arrows = list(blow_names("" for _ in volley.shots))
    attempt.fine_print.note("The arrows are rolled together, and a fumble on any one makes them all miss.")

    def play(table: Table, scene: Scene) -> Scene:
        def loose(table: Table, so_far: tuple[tuple[str, ...], bool], arrow: str) -> tuple[tuple[str, ...], bool]:
            hits, fumbled = so_far
            with table.during(arrow):
                result = attack_roll(table, strike)
            return (*hits, arrow) if result.hit else hits, fumbled or result is Result.FUMBLE

        def come_down(table: Table, scene: Scene, arrow: str) -> Scene:
            with table.during(arrow):
                if fumbled or arrow not in hits:
                    return land(table, scene, strike, Result.MISS)[0]
                return land(table, scene, strike, Result.HIT)[0].noting(SUCCESS)

        scene, steady = volley.steady(table, scene)
        if not steady:
            return scene
        strike = volley.strike(scene, volley.shots[0])
        no_hits: tuple[str, ...] = ()
        hits, fumbled = table.in_turn(loose, (no_hits, False), arrows)
        if fumbled:
            table.tell("The fumble spoils every arrow.")
        return volley.finish(table, table.in_turn(come_down, scene, arrows))

    return play


MULTIPLE_ARROWS = Maneuver[Sheet](
    id="multiple-arrows",
    name="Multiple arrow shot",
    action=THE_ROUND,
    summary="Loose a round's arrows together, at one target, on your initiative.",
    rules=(
        "It needs proficiency in a bow or a sling, a staff sling too, and not a crossbow. It takes all of the round's "
        "attacks, and cannot be a called shot or use special ammunition.",
        "There are from two arrows up to this round's rate of fire.",
        "Each arrow takes a penalty to hit and to damage. Without specialization it is the class's non-proficiency "
        "penalty. A specialist takes -1 for each arrow, and each slot beyond the second makes one arrow free.",
        "A specialist's bonuses still apply to each arrow, and a hit deals at least 1.",
        "All the attack rolls come first. A fumble on any of them makes every arrow miss, even a natural 20.",
    ),
    options=(ARROWS, options.WEAPON, options.ROUND, *options.of_an_attack("missile")),
    rulings=(rulings.SPECIALIST_ARROWS, rulings.FUMBLE, rulings.ARCHERY),
    objections=_objections,
    plan=_plan,
    variants=({"arrows": "2"}, {"arrows": "3"}, {"arrows": "4"}),
    behaviour=(Does.ATTACK,),
)
