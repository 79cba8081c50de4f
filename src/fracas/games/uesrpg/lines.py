"""A creature's attacks and defenses, as a stat block would have them; and a second look at its sheet."""

from collections.abc import Collection, Iterator, Mapping

from fracas.dice import Dice
from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Does
from fracas.engine.game.game import Review, Routine
from fracas.engine.maneuver import Maneuver
from fracas.engine.scene import Combatant
from fracas.games.uesrpg import options
from fracas.games.uesrpg.combat.d100 import best
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.target_numbers import in_its_state, ways_to_roll
from fracas.games.uesrpg.combat.wielding import Use, use_of, ways_to_attack
from fracas.games.uesrpg.maneuvers import MANEUVERS
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.skills import COMBAT_STYLE, SKILLS
from fracas.games.uesrpg.traits.book import ATTACK
from fracas.games.uesrpg.traits.parts import Power
from fracas.reading import names

OPTIONS = (options.WEAPON, options.HANDS, options.THROWN)


def weapon_choices(combatant: Combatant[Sheet]) -> list[str]:
    return list(dict.fromkeys(weapon.name for weapon in Fighter.alone(combatant).weapons)) or [
        combatant.sheet.fists.name
    ]


def own_values(sheet: Sheet, maneuver: Maneuver[Sheet]) -> dict[str, list[str]]:
    """A power that the GM plays may go with an attack or stand alone."""
    attacks = Does.ATTACK in maneuver.behaviour
    powers = [(trait.name, power) for trait in sheet.traits for power in trait.each(Power)]
    return {options.POWER.name: [name for name, power in powers if not (power.effect if attacks else power.rider)]}


def routines_of(attempt: Attempt[Sheet]) -> list[Routine]:
    actor, chosen = Fighter.actor_of(attempt), attempt.options
    given = {option.name: text for option, text in chosen.typed.items()}
    weapons = (
        [actor.chosen_weapon(chosen)]
        if options.WEAPON in chosen
        else map(actor.weapon_named, [weapon.name for weapon in actor.weapons] or [actor.sheet.fists.name])
    )
    uses = [use_of(weapon, chosen) for weapon in weapons]
    return [
        Routine(
            "Ranged" if use.ranged else "Melee", _written(actor, use), "attack", given | {"weapon": use.weapon.name}
        )
        for use in sorted(uses, key=lambda use: use.ranged)
    ]


def _written(fighter: Fighter, use: Use) -> str:
    """`steel dagger 65 (1d4+1; slashing, small), reach 1 m`."""
    weapon = use.weapon
    way = best(ways_to_attack(fighter, use))
    qualities = [name if figure is None else f"{name} {figure}" for name, figure in weapon.qualities.items()]
    damage = str(use.dice + Dice(flat=weapon.material_bonus)) if use.dice else "no damage"
    span = f"range {'/'.join(map(str, use.ranges))}" if use.ranged else f"reach {weapon.reach}"
    number = in_its_state(fighter, way, ATTACK, weapon=use).number
    return f"{weapon} {number} ({'; '.join(filter(None, [damage, ', '.join(qualities)]))}), {span} m"


def figures_of(attempt: Attempt[Sheet]) -> dict[str, str]:
    actor = Fighter.actor_of(attempt)
    skills = (COMBAT_STYLE, "evade", "athletics")
    figures = {skill.title(): str(in_its_state(actor, best(ways_to_roll(actor, skill))).number) for skill in skills}
    advantages = actor.special_advantages()
    figures |= {"AP": str(actor.ap), "Speed": f"{actor.speed} m"}
    return figures | ({"Special Advantages": ", ".join(advantages)} if advantages else {})


def review(sheet: Sheet) -> Review:
    return Review((), tuple(_warnings(sheet)))


def _warnings(sheet: Sheet) -> Iterator[str]:
    form = sheet.form
    for name in [
        *form.special_advantages,
        *(name for style in form.combat_styles for name in style.special_advantages),
    ]:
        if not names.find(name, MANEUVERS):
            yield f"As a Special Advantage: {names.unknown('maneuver', name, MANEUVERS)}"
    skills = [*form.skills, *SKILLS, COMBAT_STYLE, *(style.name for style in form.combat_styles)]
    for skill in form.specializations:
        if not names.find(skill, skills):
            yield f"For a specialization: {names.unknown('skill', skill, skills)}"
    for name in form.descriptions:
        if not names.find(name, [*form.talents, *form.traits]):
            yield f"{name} is described, but is not among its talents or traits."
    if both := sorted(sheet.lucky & sheet.unlucky):
        yield f"{names.listed(list(map(str, both)))} cannot be both lucky and unlucky; unlucky is used."


def learning(sheet: Sheet, named: Collection[str]) -> Iterator[tuple[str, Mapping[str, object]]]:
    form = sheet.form
    for talent in dict.fromkeys(named):
        if not names.find(talent, form.talents):
            yield talent, {"talents": [*form.talents, talent]}
    if styles := [style.model_dump() for style in form.combat_styles]:
        styles[0]["equipment"].append("unarmed")
        yield f"unarmed in {styles[0]['name']}", {"combat_styles": styles}
