"""Combat & Tactics' opposed rolls, which go to whoever comes closest to failing."""

from fracas.dice import D20
from fracas.engine.modifiers import Modifier, Modifiers, total
from fracas.engine.preview import Check
from fracas.engine.table import TO_HIT, Roll, Table
from fracas.games.adnd2e.combat import bonuses
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.wielding import Use

_FOR_EACH_SIZE = 4
_MANY_LEGS = 4


def attack_against(ac: int, fighter: Fighter, use: Use, foe: Fighter, label: str, more: Modifiers = ()) -> Check:
    """An attack roll at a set AC, and not at the foe's."""
    modifiers = tuple(each for each in (*bonuses.to_hit(fighter, use, foe), *more) if each.value)
    needs = min(max(fighter.thac0 - ac - total(modifiers), 2), 20)
    return Check(fighter.name, f"{label}, against AC {ac}", modifiers, needs)


def face_that_hits(table: Table, check: Check) -> int:
    """0 for a miss."""
    table.foretell(check)
    roll = Roll(check.owner, check.label, D20, check.modifiers, needs=check.needs, purpose=TO_HIT)
    return table.roll(roll, lambda face: face if face >= (check.needs or 0) else 0)


def hits_lower(table: Table, own: Check, other: Check | None) -> bool:
    """Of two attack rolls, the lower that still hits wins. A tie wins nothing."""
    ours = face_that_hits(table, own)
    theirs = face_that_hits(table, other) if ours and other else 0
    return ours > 0 and not 0 < theirs <= ours


def strength_of(fighter: Fighter) -> Modifier:
    """A monster that has no score has 3 1/2 for each size, plus its Hit Dice."""
    if (dice := fighter.levels.hit_dice) and fighter.sheet.form.abilities.str is None:
        return Modifier(7 * fighter.size // 2 + int(dice.dice), "Strength, by size and Hit Dice")
    return Modifier(fighter.score("str"), "Strength")


def dexterity_of(fighter: Fighter) -> Modifier:
    if fighter.levels.hit_dice and fighter.sheet.form.abilities.dex is None:
        return Modifier(fighter.movement, "Dexterity, by movement")
    return Modifier(fighter.score("dex"), "Dexterity")


def by_size(own_size: int, target: Fighter) -> Modifier:
    return Modifier(_FOR_EACH_SIZE * (own_size - target.size), "size")


def to_knock_down(actor: Fighter, target: Fighter, *, unaware: bool) -> Modifiers:
    """What a trip and a shield-rush add to the actor's Strength."""
    return (
        by_size(actor.size, target),
        Modifier(-2 if target.legs >= _MANY_LEGS else 0, "four legs or more"),
        Modifier(3 if unaware else 0, "unaware"),
    )
