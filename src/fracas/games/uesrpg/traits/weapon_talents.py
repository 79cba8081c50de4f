"""The core book's Weapon Expertise talents."""

from dataclasses import replace

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.maneuver import Plan
from fracas.engine.scene import Scene
from fracas.engine.table import Table
from fracas.engine.traits.trait import Bonus, Grant, On, Trigger, Uses, When
from fracas.games.uesrpg.combat.blows import entangle
from fracas.games.uesrpg.combat.contest import wins
from fracas.games.uesrpg.combat.d100 import endures, resisting
from fracas.games.uesrpg.combat.damage import Damage
from fracas.games.uesrpg.combat.fear import frighten
from fracas.games.uesrpg.combat.wounds import drained
from fracas.games.uesrpg.gear import CRUSHING, SLASHING, SPLITTING, Weapon
from fracas.games.uesrpg.options import DISTANCE
from fracas.games.uesrpg.sizes import Size
from fracas.games.uesrpg.skills import STYLES
from fracas.games.uesrpg.traits.afflictions import STRANGLED, USELESS
from fracas.games.uesrpg.traits.book import ATTACK, BOOK, DAMAGE, FOES_WOUND_THRESHOLD, HOOKING, PANIC, PARRYING
from fracas.games.uesrpg.traits.conditions import CRIPPLED_BODY, DAZED, DEFENSIVE_STANCE, IMMOBILIZED, PRONE
from fracas.games.uesrpg.traits.flags import Edge
from fracas.games.uesrpg.traits.parts import Cleaves, Deals, Follows, Moment, Refits, Rerolls, Struck
from fracas.games.uesrpg.traits.shapes import (
    FOR_GOOD,
    all_of,
    at_range,
    bleeds,
    bonus_of,
    choice,
    declared,
    for_stamina,
    from_hiding,
    gain,
    has_a_use_left,
    holding_a,
    in_melee,
    is_a,
    leverage,
    on_a_block,
    on_a_hit,
    on_a_wound,
    on_damage,
    unless_it_passes,
    with_a,
)
from fracas.games.uesrpg.traits.stances import SHIELDLESS, SPEARED_SHIELD, SPINNING

talent = BOOK.talent
_D4, _D6 = Dice.of(1, 4), Dice.of(1, 6)
_NEXT_DIE = {4: (1, 6), 6: (1, 8), 8: (1, 10), 10: (1, 12), 12: (2, 8)}


def _all_out(now: Moment) -> bool:
    return now.weapon.all_out


def _in_two_hands(now: Moment) -> bool:
    return now.weapon.two_hands


def _thrown(now: Moment) -> bool:
    return now.weapon.thrown


def _on_guard(now: Moment) -> bool:
    return now.actor.has(DEFENSIVE_STANCE)


def _crushing_in_place_of(quality: str, figure: int | None, when: When) -> Deals:
    return Deals(lambda now, damage: damage.lacking(quality).having(CRUSHING, figure or now.actor.might), when)


def _loses_stamina(table: Table, scene: Scene, now: Moment) -> Scene:
    return drained(table, scene, now.target.name)


def _strips_the_shield(table: Table, scene: Scene, now: Moment) -> Scene:
    scene = scene.spending(now.actor.name, "stamina", 1)
    won = wins(table, resisting(now.actor, ("strength",)), resisting(now.target, ("strength",)))
    return inflict(table, scene, now.target.name, SHIELDLESS, FOR_GOOD) if won else scene


def _hooks_it(table: Table, scene: Scene, now: Moment) -> Scene:
    table.tell(f"{now.actor.name} may move {now.target.name} 1 m, though no further off.")
    return scene


_WITH_A_BEARD = all_of(with_a("battle axe", "war axe"), in_melee)
talent(
    "Bearded Warrior",
    choice(
        "strip_shield",
        "If it is blocked, 1 SP and opposed Strength pull the shield down.",
        "a battle axe or a war axe",
        _WITH_A_BEARD,
    ),
    on_a_block(_strips_the_shield, declared),
    on_damage(_hooks_it, _WITH_A_BEARD),
)


def _with_momentum(now: Moment) -> bool:
    return now.weapon.weapon.has("flail") and now.actor.has(SPINNING)


def _momentum(now: Moment, damage: Damage) -> Damage:
    return replace(damage, dice=damage.dice + (_D6 if now.weapon.weapon.hands == 2 else _D4))


talent(
    "Beast of Steel",
    Edge.SPINS_A_FLAIL,
    gain(lambda weapon: weapon.has("flail"), "concussive"),
    Deals(_momentum, _with_momentum),
    on_a_block(lambda _, scene, now: scene.losing(now.actor.name, SPINNING), _with_momentum),
)

_WITH_A_LONGSWORD = all_of(with_a("longsword"), _in_two_hands)
talent(
    "Blademaster",
    choice("half_sword", "Crushing (1) in place of Slashing.", "a longsword in two hands (hands=2)", _WITH_A_LONGSWORD),
    _crushing_in_place_of(SLASHING, 1, declared),
    leverage((SLASHING,), bonus_of("ag"), _WITH_A_LONGSWORD),
    Bonus(PARRYING, +10, when=all_of(_on_guard, holding_a("longsword"), lambda now: not now.actor.shield)),
)

_THROWN_AXE = all_of(with_a("hand axe"), _thrown)
_THROWING = "throwing"
talent(
    "Bruiser",
    Bonus(DAMAGE, lambda now: now.actor.might, _THROWING, when=_THROWN_AXE),
    Grant(Edge.SHOOTS_WITHOUT_PROVOKING, _THROWN_AXE),
    gain(is_a("mace"), "concussive"),
    on_damage(_loses_stamina, all_of(with_a("mace"), _all_out)),
)
talent(
    "Cleaver of Men",
    choice("flat_of_the_blade", "Crushing (2) in place of Slashing.", "a great sword", with_a("great sword")),
    _crushing_in_place_of(SLASHING, 2, declared),
    Cleaves(1, all_of(with_a("great sword"), _all_out), "an All Out Attack with a great sword"),
)


def _paired_blades(now: Moment) -> bool:
    return {each.kind for each in now.actor.pair} == {"katana", "wakizashi"} and not now.weapon.two_hands


def _daisho_dice(now: Moment, damage: Damage) -> Damage:
    weapon = now.weapon.weapon
    if weapon.kind == "katana" and now.weapon.two_hands:
        return replace(damage, dice=Dice(((1, 10),), damage.dice.flat))
    return replace(damage, dice=weapon.two_handed_dice or damage.dice) if _paired_blades(now) else damage


talent("Daisho", Deals(_daisho_dice, with_a("katana", "wakizashi")))
talent("Death by a Thousand Cuts", on_damage(bleeds, with_a("katana", "wakizashi")))
talent(
    "Dart Thrower",
    Bonus(DAMAGE, bonus_of("ag"), _THROWING, when=_thrown),
    choice(
        "two_darts",
        "Throw two at -10, for two hits.",
        "a thrown dagger or dart",
        all_of(with_a("dagger", "throwing star"), _thrown),
    ),
    Bonus(ATTACK, -10, when=declared),
    Grant(Edge.HITS_TWICE, declared),
)

_HEADSMANS = with_a("great axe", "scimitar")
talent(
    "Executioner",
    Bonus(ATTACK, +10, when=all_of(_HEADSMANS, _all_out)),
    Deals(lambda now, damage: replace(damage, shock=-20, quality_dice=_D4 if _all_out(now) else Dice()), _HEADSMANS),
)
talent(
    "Firing Line",
    Deals(
        lambda now, damage: damage.having(SPLITTING, 2 * now.weapon.aim),
        all_of(with_a("crossbow", "arbalest"), lambda now: now.weapon.aim),
    ),
)
talent(
    "From Oblivion's Heart",
    Refits(is_a("trident"), lambda weapon: replace(weapon.gaining("thrown"), ranges=weapon.ranges or (5, 10, 20))),
    on_a_wound(bleeds, with_a("trident")),
    on_a_hit(lambda table, scene, now: entangle(table, scene, now.target), all_of(with_a("trident"), _thrown)),
)
talent(
    "Halberdier",
    Refits(is_a("halberd"), lambda weapon: replace(weapon, nearest=0)),
    choice("halberd_butt", "Crushing in place of Splitting.", "a halberd", with_a("halberd")),
    _crushing_in_place_of(SPLITTING, None, declared),
)

_HAMMER = with_a("warhammer", "maul")
talent(
    "Hammerblow",
    choice(
        "daze",
        "An Endurance test or dazed, in place of the lost SP.",
        "an All Out Attack with a warhammer or a maul",
        all_of(_HAMMER, _all_out),
    ),
    on_a_hit(_loses_stamina, all_of(_HAMMER, lambda now: not now.declared)),
    on_a_hit(unless_it_passes(("endurance",), DAZED), declared),
)


def _dismays(table: Table, scene: Scene, now: Moment) -> Scene:
    table.tell(f"Each foe of {now.actor.name}'s who sees that has a Panic test at +10, with frighten.")
    return scene


talent(
    "Kensai",
    gain(is_a("dai-katana"), "impaling"),
    on_a_wound(_dismays, all_of(with_a("dai-katana"), lambda now: now.weapon.on_an_approach)),
)

_KNIFE = with_a("dagger", "tanto", "shortsword")
talent(
    "Knife Fighter",
    Grant(Edge.READIES_FOR_FREE, with_a("shortsword")),
    Grant(Edge.SHOOTS_WITHOUT_PROVOKING, with_a("dagger")),
    leverage((SLASHING,), bonus_of("ag"), _KNIFE),
    Deals(lambda _, damage: replace(damage, dice=damage.dice + _D4) if damage.penetrates else damage, _KNIFE),
)


def _as_a_size_larger(now: Moment) -> int:
    size, hunter = now.target.size, now.actor.size
    return Size(min(size + 1, Size.ENORMOUS)).to_be_hit(hunter, ranged=False) - size.to_be_hit(hunter, ranged=False)


_BIG_GAME = all_of(with_a("pike"), lambda now: now.target.size >= Size.LARGE)
talent(
    "Monster Hunter",
    Refits(is_a("pike"), lambda weapon: weapon.losing("unwieldy").gaining(SPLITTING)),
    Bonus(ATTACK, _as_a_size_larger, when=_BIG_GAME),
    Bonus(FOES_WOUND_THRESHOLD, -1, when=_BIG_GAME),
)


def _within_the_foes_reach(now: Moment) -> bool:
    distance = now.options[DISTANCE]
    return distance is not None and now.target.usual_weapon.reaches(distance)


talent(
    "Point Blank",
    gain(is_a("shortbow"), "exploit weakness"),
    Grant(Edge.SHOOTS_WITHOUT_PROVOKING, with_a("shortbow")),
    Grant(Edge.PARRIES_WITH_A_BOW, holding_a("shortbow")),
    Grant(Edge.GAINS_ADVANTAGE_AT_RANGE, all_of(with_a("shortbow"), _within_the_foes_reach)),
)


def _floors_it(table: Table, scene: Scene, now: Moment) -> Scene:
    victim = now.target
    if victim.has(PRONE) or victim.immune(PRONE) or resisting(victim, ("strength",)).passes(table):
        return scene
    if (talent := victim.granted(Edge.KEEPS_ITS_FOOTING)) and endures(table, victim, talent):
        return scene
    return inflict(table, scene, victim.name, PRONE, FOR_GOOD)


talent(
    "Power Draw",
    gain(is_a("longbow"), "exploit weakness"),
    *for_stamina(
        choice(
            "knock_down", "1 SP: a target that takes damage tests Strength or falls.", "a longbow", with_a("longbow")
        )
    ),
    on_damage(_floors_it, declared),
)


def a_die_larger(weapon: Weapon) -> Weapon:
    """Stated dice hold it already."""
    if weapon.stated or len(weapon.dice.sides) != 1 or weapon.dice.sides[0] not in _NEXT_DIE:
        return weapon
    return replace(weapon, dice=Dice((_NEXT_DIE[weapon.dice.sides[0]],), weapon.dice.flat))


def _keener(weapon: Weapon) -> Weapon:
    raised = {name: figure + 1 for name in (SLASHING, CRUSHING) if (figure := weapon.qualities.get(name))}
    return replace(weapon, qualities={**weapon.qualities, **raised})


KEENER_HAND_TO_HAND = Refits(lambda weapon: weapon.has("hand to hand"), _keener)
talent("Pugilist", Refits(lambda weapon: weapon.has("natural", "hand to hand"), a_die_larger), KEENER_HAND_TO_HAND)


def _spears(table: Table, scene: Scene, now: Moment, struck: Struck) -> Scene:
    name = now.target.name
    if struck.blocked:
        return inflict(table, scene, name, SPEARED_SHIELD, FOR_GOOD)
    if not struck.damaged or struck.location == "head":
        return scene
    table.tell("The javelin sticks, until a Strength test draws it or it is torn out for Bleeding (1).")
    return inflict(table, scene, name, USELESS.get(struck.location, CRIPPLED_BODY), FOR_GOOD)


talent("Red Legion Throw", Follows(_spears, all_of(with_a("javelin"), _thrown)))
talent(
    "Rip and Tear",
    Refits(is_a("hook sword"), lambda weapon: weapon.losing(SLASHING).gaining(SLASHING)),
    Bonus(HOOKING, -10, when=with_a("hook sword")),
)
talent(
    "Riposte",
    Uses(1, "round"),
    Grant(Edge.COUNTER_IS_UNCOUNTED, all_of(lambda now: now.weapon.weapon.has("dueling"), has_a_use_left)),
)
talent("Simple, Yet Effective", Rerolls(STYLES, when=with_a("broadsword")))


def _wails(now: Moment) -> Plan:
    return lambda table, scene: frighten(table, scene, now.target, PANIC, 0)


def _within_close_range(now: Moment) -> bool:
    return (now.options[DISTANCE] or 0) <= min(now.weapon.ranges, default=0)


talent(
    "Slinger's Wail", Trigger(On.ATTACK_OVER, _wails, when=all_of(with_a("sling"), from_hiding, _within_close_range))
)
talent(
    "Staff Mastery",
    gain(is_a("quarterstaff"), CRUSHING),
    Uses(1, "round"),
    Grant(Edge.DEFENDS_FOR_FREE, all_of(_on_guard, holding_a("quarterstaff"), has_a_use_left)),
)


_PRECISE_THRUST = all_of(with_a("spear"), lambda now: now.weapon.precision)
talent(
    "Viper's Eye",
    gain(is_a("spear"), SLASHING),
    Refits(is_a("spear"), lambda weapon: replace(weapon.losing("unwieldy"), nearest=0), with_no_shield=True),
    Bonus(ATTACK, +10, "precision", when=_PRECISE_THRUST),
    _crushing_in_place_of(SLASHING, None, _PRECISE_THRUST),
)


def _wraps(table: Table, scene: Scene, now: Moment, struck: Struck) -> Scene:
    condition = STRANGLED if struck.location == "head" else IMMOBILIZED if "leg" in struck.location else None
    if struck.blocked or condition is None:
        return scene
    table.tell("The bola stays until a primary action and a Strength test remove it.")
    return inflict(table, scene, now.target.name, condition, FOR_GOOD)


talent("The Whirling School", Follows(_wraps, all_of(with_a("bola"), at_range, lambda now: now.weapon.precision)))
