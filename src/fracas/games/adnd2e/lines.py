"""A creature's attacks, written as a 2e character sheet would have them."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.dice import Dice
from fracas.engine.attempt import Attempt
from fracas.engine.game.game import Routine
from fracas.engine.modifiers import total
from fracas.engine.scene import Combatant
from fracas.engine.settings import Settings
from fracas.games.adnd2e import options
from fracas.games.adnd2e.combat import bonuses
from fracas.games.adnd2e.combat.checks import saves_at_rest
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.rates import rate
from fracas.games.adnd2e.combat.volley import Shot, use_in
from fracas.games.adnd2e.combat.wielding import Use, chosen_weapon, option_for
from fracas.games.adnd2e.maneuvers.full_attack import FULL_ATTACK
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.sheet.special_words import attacks_in_brief, defenses_in_brief
from fracas.games.adnd2e.sizes import Size

OPTIONS = (options.WEAPON, options.HANDS, options.THROWN, options.AMMO)


def weapon_choices(combatant: Combatant[Sheet]) -> list[str]:
    named = [option_for(weapon) for weapon in Fighter.alone(combatant).weapons]
    if combatant.sheet.natural_weapons:
        named.append("natural")
    return list(dict.fromkeys(named)) or ["fist"]


def routines_of(attempt: Attempt[Sheet]) -> list[Routine]:
    given = {option.name: text for option, text in attempt.options.typed.items()}
    routines: dict[tuple[bool, str], Routine] = {}
    for choices in [given] if options.WEAPON in attempt.options else _choices(attempt, given):
        chosen = replace(attempt, options=Settings.read("option", choices, OPTIONS))
        actor = Fighter.actor_of(chosen)
        use = use_in(chosen, Shot(chosen_weapon(actor, chosen.options)))
        line = _natural(chosen) if use.weapon.has("natural") else f"{_written(actor, use)}, {rate(actor, use)} a round"
        routines.setdefault(
            (use.melee, line), Routine("Melee" if use.melee else "Missile", line, FULL_ATTACK.id, choices)
        )
    return sorted(routines.values(), key=lambda routine: routine.name)


def _choices(attempt: Attempt[Sheet], given: dict[str, str]) -> Iterator[dict[str, str]]:
    sheet = attempt.actor.sheet
    for name in weapon_choices(attempt.actor):
        yield given | {"weapon": name}
    for weapon in sheet.weapons:
        if weapon.ranges and not weapon.has("missile-only", "launcher"):
            yield given | {"weapon": weapon.name, "thrown": "true"}


def _natural(attempt: Attempt[Sheet]) -> str:
    actor = Fighter.actor_of(attempt)
    each = [(weapon.count, use_in(attempt, Shot(weapon))) for weapon in actor.sheet.natural_weapons]
    return " and ".join(f"{f'{count} x ' if count > 1 else ''}{_written(actor, use)}" for count, use in each)


def _written(fighter: Fighter, use: Use) -> str:
    """`long sword THAC0 13 (1d8+1, or 1d12+1 against Large)`."""
    weapon = use.weapon
    thac0 = fighter.thac0 - total(bonuses.to_hit(fighter, use))
    bonus = Dice(flat=total(bonuses.to_damage(fighter, use)))
    usual, large = (bonuses.damage_dice(fighter, use, size) for size in (Size.MEDIUM, Size.LARGE))
    damage = [str(usual + bonus)] if usual else []
    if large != usual:
        damage.append(f"or {large + bonus} against Large")
    name = f"{weapon} {weapon.plus:+d}" if weapon.plus else str(weapon)
    return f"{name} THAC0 {thac0} ({', '.join([*damage, *(effect.name for effect in use.effects)]) or 'no damage'})"


def figures_of(attempt: Attempt[Sheet]) -> dict[str, str]:
    actor = Fighter.actor_of(attempt)
    actor.relies_on("ac")
    saves = ", ".join(f"{kind} {number}" for kind, number in saves_at_rest(actor.sheet).items())
    figures = {"Base THAC0": str(actor.thac0), "AC": str(actor.sheet.ac.total), "Saves": saves}
    specials = {"Special attacks": attacks_in_brief, "Special defenses": defenses_in_brief}
    return figures | {
        label: said for label, in_brief in specials.items() if (said := "; ".join(in_brief(actor.sheet.specials)))
    }
