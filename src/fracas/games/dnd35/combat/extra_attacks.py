"""The attacks that traits add to a full attack, each at its weapon's highest bonus."""

from dataclasses import replace

from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.swing import Swing, wielding
from fracas.games.dnd35.traits.figures import EXTRA_ATTACKS

_MOST_FROM_ONE_TRAIT = 5


def with_extra_attacks(fighter: Fighter, swings: list[Swing]) -> list[Swing]:
    """A trait, or all those of one type, adds to one weapon: the first that it suits."""
    if not (fighter.traits.bonuses_to((EXTRA_ATTACKS,)) or any(swing.weapon.properties for swing in swings)):
        return swings
    spent = _held_by_the_line(fighter, swings)
    routine = []
    for swing in swings:
        routine.append(swing)
        for bonus in wielding(fighter, swing.weapon).bonuses(EXTRA_ATTACKS, weapon=swing):
            if bonus.applied and bonus.value > 0 and (kind := bonus.type or bonus.source) not in spent:
                spent.add(kind)
                routine += [replace(swing, extra=bonus.source)] * min(bonus.value, _MOST_FROM_ONE_TRAIT)
    return routine


def _held_by_the_line(fighter: Fighter, swings: list[Swing]) -> set[str]:
    """A printed routine has whatever is always on."""
    return {
        bonus.type or bonus.source
        for swing in swings
        if swing.printed
        for bonus in wielding(fighter.rested, swing.weapon).bonuses(EXTRA_ATTACKS, weapon=swing)
    }
