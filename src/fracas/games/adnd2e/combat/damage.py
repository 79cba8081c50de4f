"""Rolling damage, and what it does to the one who takes it."""

from fracas.dice import Dice
from fracas.engine.afflictions import inflict, with_health
from fracas.engine.modifiers import Modifiers, total
from fracas.engine.scene import Harm, Scene
from fracas.engine.table import DAMAGE, Blow, Measured, Roll, Table, amount_of
from fracas.engine.traits.flags import Is
from fracas.games.adnd2e.combat.checks import passes, saving_throw
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.memory import counting
from fracas.games.adnd2e.traits.book import WOUNDS
from fracas.games.adnd2e.traits.conditions import AIMING, CASTING, DEAD, SPELL_LOST
from fracas.games.adnd2e.traits.flags import Immune
from fracas.records import record

MASSIVE_DAMAGE = 50
BEYOND_REGENERATION = "damage that does not regenerate"
_MASSIVE = frozenset({"massive"})

Resistance = int | str
"""`half`, `immune`, or the most that one hit deals."""


@record
class Damage:
    attacker: str
    target: str
    dice: Dice
    modifiers: Modifiers = ()
    resistances: tuple[Resistance, ...] = ()
    """One for each type that the blow may count as. It takes the one that it fares best against."""
    temporary: bool = False
    multiplier: Dice | None = None
    multiplies_total: bool = False
    label: str = "damage"
    damage_type: str | None = None
    """Where it is not a weapon's."""
    unfeeling: bool = False
    """The target takes only the real part of temporary damage."""

    def __call__(self, table: Table) -> Blow:
        bonus = total(self.modifiers)
        rolled = self.dice.flat
        if self.dice.groups or self.modifiers:
            roll = Roll(self.attacker, self.label, self.dice, self.modifiers, purpose=DAMAGE, times=self._fixed_times)
            rolled = table.roll(roll, int)
        times = self._times(table)
        dealt = max((rolled + bonus) * times if self.multiplies_total else rolled * times + bonus, 1)
        taken = max((_resisted(dealt, resistance) for resistance in self.resistances), default=dealt)
        real = taken // 4 if self.temporary else taken
        taken = real if self.unfeeling else taken
        reasons = []
        if times != 1:
            reasons.append(f"{'the total' if self.multiplies_total else 'the dice'} x{times}")
        if taken < dealt:
            reasons.append(f"resisting {dealt - taken}")
        if self.temporary:
            reasons.append(f"{real} of it real")
        table.tell(f"{self.target} takes {taken} damage{' (' + '; '.join(reasons) + ')' if reasons else ''}.")
        return Blow(Harm(real, taken - real), _MASSIVE if taken >= MASSIVE_DAMAGE else frozenset())

    @property
    def _fixed_times(self) -> int:
        """What a player knows to multiply the dice by before calling a total."""
        if self.multiplier is None or self.multiplier.groups or self.multiplies_total:
            return 1
        return max(self.multiplier.flat, 1)

    def _times(self, table: Table) -> int:
        if self.multiplier is None or not self.multiplier.groups:
            return max(self.multiplier.flat, 1) if self.multiplier else 1
        return max(table.roll(Roll(self.attacker, "damage multiplier", self.multiplier), int), 1)


def _resisted(amount: int, resistance: Resistance) -> int:
    if isinstance(resistance, int):
        return min(amount, resistance)
    return 0 if resistance == "immune" else max(amount // 2, 1)


def resistances(target: Fighter, damage_types: frozenset[str]) -> tuple[Resistance, ...]:
    target.fine_print.figures_used[target.name].add(WOUNDS)
    resists = target.sheet.specials.resists
    if damage_types == {"poison"} and Immune.TO_POISON in target.traits:
        return ("immune",)
    return tuple(resists[kind] for kind in sorted(damage_types)) if damage_types <= resists.keys() else ()


def typed_damage(attacker: str, target: Fighter, dice: Dice, damage_type: str | None, label: str = "damage") -> Damage:
    """Of a spell, a breath or a poison."""
    resisted = resistances(target, frozenset(filter(None, [damage_type])))
    return Damage(attacker, target.name, dice, resistances=resisted, label=label, damage_type=damage_type)


def hurt(table: Table, scene: Scene, victim: Fighter, damage: Damage, measured: bool = False) -> tuple[Scene, int]:
    """Also says how much it was, if that is to be `measured`."""
    victim.relies_on("hp")
    regeneration = victim.sheet.specials.regeneration
    lasting = regeneration is not None and damage.damage_type in regeneration.stopped_by
    wound = table.wound(scene[victim.name], Measured(damage) if measured or lasting else damage)
    scene = with_health(table, scene, victim.name, wound.health)
    if lasting and amount_of(wound):
        scene = counting(scene, victim.name, BEYOND_REGENERATION, amount_of(wound))
        scene = inflict(table, scene, victim.name, DEAD, Dice()) if wound.health else scene
    if wound.marks & _MASSIVE and Is.DEAD not in scene[victim.name].traits:
        table.tell(f"{MASSIVE_DAMAGE} or more from one blow calls for a save against death.")
        if not passes(table, saving_throw(victim, "death")):
            scene = inflict(table, scene, victim.name, DEAD, Dice())
    return losing_its_aim(table, scene, victim.name), amount_of(wound)


def losing_its_aim(table: Table, scene: Scene, name: str) -> Scene:
    """Any hit costs a held shot, or a spell that is being cast."""
    if scene[name].has(CASTING):
        scene = inflict(table, scene.losing(name, CASTING), name, SPELL_LOST, Dice(flat=1), "whole rounds")
    if scene[name].has(AIMING):
        table.tell(f"{name} loses the shot that it was holding.")
    return scene.losing(name, AIMING)
