"""The shapes that many talents, traits and powers share."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.behaviour import Does
from fracas.engine.maneuver import Objection
from fracas.engine.scene import Scene
from fracas.engine.settings import FLAG, Setting
from fracas.engine.table import Table
from fracas.engine.traits.trait import Grant, Option, Part, When
from fracas.games.uesrpg.combat.d100 import resisting
from fracas.games.uesrpg.combat.damage import Damage
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.target_numbers import TargetNumber, rank_in
from fracas.games.uesrpg.combat.wielding import own_use
from fracas.games.uesrpg.combat.wounds import worsen
from fracas.games.uesrpg.gear import Weapon
from fracas.games.uesrpg.traits.conditions import BLEEDING
from fracas.games.uesrpg.traits.flags import Edge, Hindrance
from fracas.games.uesrpg.traits.parts import Deals, Follows, LeastDegrees, Moment, Refits, Struck

FOR_GOOD, ONE = Dice(), Dice(flat=1)


def declared(now: Moment) -> bool:
    return now.declared


def in_melee(now: Moment) -> bool:
    return not now.weapon.ranged


def at_range(now: Moment) -> bool:
    return now.weapon.ranged


def from_hiding(now: Moment) -> bool:
    return now.weapon.unseen


def outnumbered(now: Moment) -> bool:
    return now.actor.outnumbered


def has_a_use_left(now: Moment) -> bool:
    return now.uses_left > 0


def all_of(*conditions: When) -> When:
    return lambda now: all(each(now) for each in conditions)


def is_a(*kinds: str) -> Callable[[Weapon], bool]:
    return lambda weapon: weapon.kind in kinds


def with_a(*kinds: str) -> When:
    """Of the weapon in the attack."""
    return lambda now: now.weapon.weapon.kind in kinds


def holding_a(*kinds: str) -> When:
    return lambda now: now.actor.usual_weapon.kind in kinds


def gain(suits: Callable[[Weapon], bool], *qualities: str) -> Refits:
    return Refits(suits, lambda weapon: weapon.gaining(*qualities))


def choice(name: str, help: str, needs: str = "", when: When | None = None) -> Option:
    """Something to declare with an attack. `needs` follows the word, and says what `when` asks of the weapon."""

    def objections(now: Moment) -> Iterator[Objection]:
        use = own_use(now.actor, now.actor.chosen_weapon(now.options), now.options)
        if not now.with_weapon(use).holds(when):
            yield Objection(f"{now.trait.name} needs {needs}.", situational=True)

    return Option(Setting(name, FLAG, False, help), Does.ATTACK, objections=objections, spends_a_use=False)


def for_stamina(option: Option) -> tuple[Part, ...]:
    paid = replace(option, begins=lambda now, scene: scene.spending(now.actor.name, "stamina", 1))
    return paid, Hindrance.OPTION_COSTS_STAMINA


FREE_IF_DECLARED = Grant(Edge.ATTACKS_FOR_FREE, when=declared)


def rank_as_degrees(
    tests: tuple[str, ...], skill: str | None, when: When | None = None, *, melee: bool
) -> LeastDegrees:
    """With no skill, the rank is that of the one that is rolled."""

    def degrees(fighter: Fighter, way: TargetNumber) -> int | None:
        if skill is None and way.rank is None:
            fighter.fine_print.note(f"{fighter.name}'s sheet gives no rank in {way.label}, so no talent can use it.")
        return rank_in(fighter, skill) if skill else way.rank

    return LeastDegrees(tests, when, melee, degrees=degrees)


def leverage(qualities: tuple[str, ...], bonus: Callable[[Moment], int], when: When | None = None) -> Deals:
    """It may put this in place of its Strength bonus, for a quality that lists no figure of its own."""

    def change(now: Moment, damage: Damage) -> Damage:
        for quality, usual in damage.qualities:
            if quality in qualities and now.weapon.weapon.qualities.get(quality) is None:
                damage = damage.having(quality, max(usual, bonus(now)))
        return damage

    return Deals(change, when)


def bonus_of(characteristic: str) -> Callable[[Moment], int]:
    return lambda now: now.actor.bonus(characteristic)


Rider = Callable[[Table, Scene, Moment], Scene]


def on_a_hit(rider: Rider, when: When | None = None) -> Follows:
    return _following(rider, when, lambda struck: not struck.blocked)


def on_damage(rider: Rider, when: When | None = None) -> Follows:
    return _following(rider, when, lambda struck: struck.damaged)


def on_a_wound(rider: Rider, when: When | None = None) -> Follows:
    return _following(rider, when, lambda struck: struck.wounded)


def on_a_block(rider: Rider, when: When | None = None) -> Follows:
    return _following(rider, when, lambda struck: struck.blocked)


def _following(rider: Rider, when: When | None, suits: Callable[[Struck], bool]) -> Follows:
    return Follows(lambda table, scene, now, struck: rider(table, scene, now) if suits(struck) else scene, when)


def bleeds(table: Table, scene: Scene, now: Moment) -> Scene:
    return worsen(table, scene, now.target.name, BLEEDING)


def unless_it_passes(skills: tuple[str, ...], condition: str, modifier: int = 0) -> Rider:
    def rider(table: Table, scene: Scene, now: Moment) -> Scene:
        victim = now.target
        if victim.has(condition) or victim.immune(condition):
            return scene
        test = resisting(victim, skills, f"test against {now.trait.name}", modifier=modifier)
        return scene if test.passes(table) else inflict(table, scene, victim.name, condition, FOR_GOOD)

    return rider
