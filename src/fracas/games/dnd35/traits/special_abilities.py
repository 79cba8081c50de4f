"""Each special ability on a sheet becomes a trait, whose triggers follow from when it works."""

from collections.abc import Callable, Iterator

from fracas.dice import D100
from fracas.engine.maneuver import Plan, nothing
from fracas.engine.scene import Scene, Tie
from fracas.engine.table import Roll, Table, offer
from fracas.engine.traits.flags import Is
from fracas.engine.traits.trait import Bonus, Grant, On, Part, Trait, Trigger, Uses
from fracas.games.dnd35.combat import grapple
from fracas.games.dnd35.combat.afflicting import Affliction, rolled_damage
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.victims import is_inured
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.sheet.special_abilities import SpecialAbility
from fracas.games.dnd35.traits.afflictions import ATTACHED, AVERTING_ITS_EYES, MENACING, SWARMING
from fracas.games.dnd35.traits.book import feat, made_to_measure
from fracas.games.dnd35.traits.conditions import Moment
from fracas.games.dnd35.traits.figures import MISS_CHANCE
from fracas.games.dnd35.traits.flags import Can
from fracas.games.dnd35.weapons import Weapon

_AVERTED, _CONCEALED = 50, 20


def _traits_of(sheet: Sheet) -> Iterator[Trait]:
    for ability in sheet.special_abilities:
        uses = [Uses(ability.form.per_day, "day")] if ability.form.per_day else []
        parts = _PARTS[ability.when](sheet, ability) if ability.when in _PARTS else []
        yield Trait(ability.name, *parts, *uses).with_detail(ability)


def _on_a_hit(sheet: Sheet, ability: SpecialAbility) -> list[Part]:
    """A touch deals no damage, so with it any hit counts as an injury."""
    carried = (*sheet.weapons, *sheet.natural_weapons)
    named = ability.weapons_among(carried)
    weapons = {each.name for each in carried if each.name in named and not _deals_it_already(each, ability)}
    limited = ability.form.per_day is not None

    def with_its_weapon(now: Moment) -> bool:
        return now.weapon.weapon.name in weapons

    def needs_damage(now: Moment) -> bool:
        return ability.when == "injury" and bool(now.weapon.weapon.dice)

    parts: list[Part] = [
        Trigger(On.HIT, _afflicts, lambda now: with_its_weapon(now) and not needs_damage(now), limited),
        Trigger(On.DAMAGE, _afflicts, lambda now: with_its_weapon(now) and needs_damage(now), limited),
    ]
    return [*parts, Grant(Can.CRIT_WITHOUT_DICE, with_its_weapon)] if _is_doubled(ability) else parts


def _deals_it_already(weapon: Weapon, ability: SpecialAbility) -> bool:
    """An attack line often prints the heat or the cold that a write-up describes."""
    printed = weapon.traits.union(energy for _, energy in weapon.energy_dice)
    effect = ability.effect
    only_damage = effect.damage and not (ability.form.save or effect.losses or effect.conditions)
    return bool(only_damage) and all(each.type in printed for each in effect.damage)


def _is_doubled(ability: SpecialAbility) -> bool:
    """By a critical hit."""
    return bool(ability.effect.losses or ability.effect.negative_levels) and not (
        ability.is_poison or ability.is_disease
    )


def _afflicts(now: Moment) -> Plan:
    ability = now.trait.detail
    return Affliction(now.actor, ability, now.target, 2 if now.weapon.critical and _is_doubled(ability) else 1)


def _when_struck(_sheet: Sheet, ability: SpecialAbility) -> list[Part]:
    def is_touched(now: Moment) -> bool:
        weapon = now.weapon.weapon
        if now.weapon.ranged or weapon.has("reach"):
            return False
        return not (weapon.manufactured and ability.form.bare_handed)

    return [Trigger(On.STRUCK, lambda now: Affliction(now.actor, ability, now.target), is_touched)]


def _aura(_sheet: Sheet, ability: SpecialAbility) -> list[Part]:
    around: list[Part] = [Trigger(On.FOES_TURN_START, _surrounds, when=lambda now: Is.DOWN not in now.actor.traits)]
    return [*around, Trigger(On.HIT, _swarms)] if ability.reach == 0 else around


def _swarms(now: Moment) -> Plan:
    """With no grid, this is how it is known whose square it is in."""
    return lambda _, scene: scene.tying(now.actor.name, Tie(SWARMING, now.target.name))


def _gaze(sheet: Sheet, ability: SpecialAbility) -> list[Part]:
    unwatched = Bonus(
        MISS_CHANCE, _CONCEALED, when=lambda now: now.target.has(AVERTING_ITS_EYES), source="eyes averted"
    )
    return [*_aura(sheet, ability), unwatched]


def _presence(_sheet: Sheet, ability: SpecialAbility) -> list[Part]:
    """Those whom it attacks save at once, and the others as their turns start."""

    def on_its_target(now: Moment) -> Plan:
        dread = _on_one_who_is_near(now)
        return lambda table, scene: dread(table, scene.gaining(now.actor.name, MENACING))

    def has_attacked(now: Moment) -> bool:
        return now.actor.has(MENACING) and Is.DOWN not in now.actor.traits

    return [Trigger(On.ROUTINE_OVER, on_its_target), Trigger(On.FOES_TURN_START, _surrounds, has_attacked)]


def _on_one_who_is_near(now: Moment) -> Plan:
    """What comes round after round says nothing to those whom it cannot touch, or has already."""
    owner, ability, victim = now.actor, now.trait.detail, now.target
    if is_inured(owner, ability, victim) or is_under(ability, victim) or Is.OUT_OF_REACH in victim.traits:
        return nothing
    if Is.DOWN in victim.traits and not ability.effect.damage:
        return nothing
    affliction = Affliction(owner, ability, victim)
    if affliction.bar:
        return nothing
    return lambda table, scene: scene if looks_away(table, ability, victim) else affliction(table, scene)


def is_under(ability: SpecialAbility, victim: Fighter) -> bool:
    """Whether it has all that the ability could do to it."""
    effect = ability.effect
    marks = (*effect.conditions, ability.name) if effect.modifiers else effect.conditions
    return bool(marks) and not effect.wounds and all(map(victim.has, marks))


def looks_away(table: Table, ability: SpecialAbility, victim: Fighter) -> bool:
    if ability.when != "gaze" or not victim.has(AVERTING_ITS_EYES):
        return False
    roll = Roll(victim.name, f"chance to avoid the {ability.name}", D100, needs=_AVERTED, under=True)
    return table.roll(roll, lambda face: "avoided" if face <= _AVERTED else "met") == "avoided"


def _surrounds(now: Moment) -> Plan:
    if (plan := _on_one_who_is_near(now)) is nothing:
        return nothing
    return lambda table, scene: (
        plan(table, scene) if _is_near(table, now.actor, now.trait.detail, now.target) else scene
    )


def _is_near(table: Table, owner: Fighter, ability: SpecialAbility, victim: Fighter) -> bool:
    """With no grid to measure it, the table is asked."""
    reach, distance = ability.reach, owner.attempt.distances.get(victim.name)
    if distance is not None and reach is not None:
        return distance <= reach
    if reach == 0:
        return owner.has_against(SWARMING, victim)
    within = "reach" if reach is None else f"the {reach} ft."
    label = f"be within {within} of {owner.name}'s {ability.name}"
    return offer(table, victim.name, label, default=True, is_the_gms=True)


def _while_holding(_sheet: Sheet, ability: SpecialAbility) -> list[Part]:
    def plan(now: Moment) -> Plan:
        owner = now.actor
        others = Fighter.targets_of(owner.attempt) if Is.UNABLE_TO_ACT not in owner.traits else []
        held = [each for each in others if grapple.holds(owner, each) or owner.has_against(ATTACHED, each)]
        afflictions = [Affliction(owner, ability, each) for each in held]
        return lambda table, scene: table.in_turn(lambda table, scene, each: each(table, scene), scene, afflictions)

    return [Trigger(On.TURN_START, plan)]


def _on_its_death(_sheet: Sheet, ability: SpecialAbility) -> list[Part]:
    def plan(now: Moment) -> Plan:
        owner = now.actor
        living = [each for each in Fighter.targets_of(owner.attempt) if Is.DEAD not in each.traits]

        def play(table: Table, scene: Scene) -> Scene:
            table.tell(f"{owner.name}'s death sets off its {ability.name}.")
            caught = [each for each in living if _is_near(table, owner, ability, each)]
            rolled = [rolled_damage(table, owner, ability, each) for each in ability.effect.damage if caught]
            for victim in caught:
                with table.during(victim.name):
                    scene = Affliction(owner, ability, victim).play(table, scene, rolled)[0]
            return scene

        return play

    return [Trigger(On.DEATH, plan)]


_PARTS: dict[str | None, Callable[[Sheet, SpecialAbility], list[Part]]] = {
    "hit": _on_a_hit,
    "injury": _on_a_hit,
    "struck": _when_struck,
    "aura": _aura,
    "gaze": _gaze,
    "attacking": _presence,
    "hold": _while_holding,
    "death": _on_its_death,
}
"""An action, a swallow and a charge need none, for a maneuver plays them."""

made_to_measure(_traits_of)
feat("Ability Focus", Can.FOCUS_AN_ABILITY)
