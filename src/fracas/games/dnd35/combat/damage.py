"""Rolling damage, and what it does to the one who takes it."""

from dataclasses import dataclass, replace

from fracas.dice import Dice
from fracas.engine.afflictions import inflict, with_health
from fracas.engine.modifiers import Modifiers, total
from fracas.engine.scene import Harm, Scene
from fracas.engine.table import Blow, Measured, Roll, Table, amount_of
from fracas.games.dnd35.combat.checks import passes, saving_throw
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.sheets.reduction import Reduction
from fracas.games.dnd35.sizes import Size
from fracas.games.dnd35.weapons import Weapon

MASSIVE_DAMAGE = 50
_MASSIVE = frozenset({"massive"})


@dataclass(frozen=True)
class Damage:
    """What one hit deals to one target."""

    attacker: str
    target: str
    dice: Dice
    modifiers: Modifiers
    lethal: bool
    extra_dice: Dice
    """Sneak attack, which a critical hit does not multiply."""
    halved: bool
    reduction: Reduction | None
    multiplier: int = 1

    def __call__(self, table: Table) -> Blow:
        modifiers = tuple(replace(each, value=each.value * self.multiplier) for each in self.modifiers)
        label = "damage" if self.multiplier == 1 else f"damage (x{self.multiplier})"
        label += " with sneak attack" if self.extra_dice else ""
        dice = self.dice * self.multiplier + self.extra_dice
        rolled = table.roll(Roll(self.attacker, label, dice, modifiers), int) + total(modifiers)
        dealt = max(rolled, 1) // (2 if self.halved else 1)
        taken = max(dealt - self.reduction.amount, 0) if self.reduction else dealt
        table.tell(self._told(rolled, taken))
        if not self.lethal:
            return Blow(Harm(nonlethal=taken))
        return Blow(Harm(lethal=taken), _MASSIVE if taken >= MASSIVE_DAMAGE else frozenset())

    def _told(self, rolled: int, taken: int) -> str:
        reasons = ["a hit deals at least 1"] * (rolled < 1) + ["halved against a swarm"] * self.halved
        reasons += [f"after damage reduction {self.reduction}"] * bool(self.reduction)
        why = f" ({'; '.join(reasons)})" if reasons else ""
        return f"{self.target} takes {taken} {'' if self.lethal else 'nonlethal '}damage{why}."


def why_immune(target: Fighter, weapon: Weapon, lethal: bool) -> str | None:
    sheet = target.sheet
    if not lethal and sheet.lifeless:
        return f"{target.name} is immune to nonlethal damage"
    if sheet.swarm is not None and sheet.swarm < Size.TINY and not _harms_swarms(weapon):
        return f"{target.name} is a swarm of {sheet.swarm} creatures, and immune to weapon damage"
    return None


def halved_by_swarm(target: Fighter, weapon: Weapon) -> bool:
    return target.sheet.swarm == Size.TINY and "bludgeoning" not in weapon.traits and not _harms_swarms(weapon)


def _harms_swarms(weapon: Weapon) -> bool:
    return weapon.energy or weapon.has("harms-swarms", "automatic")


def hurt(table: Table, scene: Scene, victim: Fighter, damage: Damage, measured: bool = False) -> tuple[Scene, int]:
    """Also says how much it was, if that is to be `measured`."""
    victim.relies_on("hp")
    wound = table.wound(scene[victim.name], Measured(damage) if measured else damage)
    if wound.marks & _MASSIVE and "dead" not in wound.health and not victim.sheet.lifeless:
        table.tell(f"{MASSIVE_DAMAGE} or more from one blow calls for a save against death.")
        if not passes(table, saving_throw(victim, "fortitude", 15)):
            return inflict(table, scene, victim.name, "dead", Dice()), amount_of(wound)
    return _with_health(table, scene, victim, wound.health), amount_of(wound)


def strain(table: Table, scene: Scene, fighter: Fighter) -> Scene:
    """What a standard action costs a disabled creature."""
    table.tell(f"{fighter.name} is disabled, so the effort costs 1 hit point.")
    wound = table.wound(scene[fighter.name], lambda _: Blow(Harm(lethal=1)))
    return _with_health(table, scene, fighter, wound.health)


def _with_health(table: Table, scene: Scene, victim: Fighter, health: frozenset[str]) -> Scene:
    end = "breaks up" if victim.sheet.swarm is not None else "is destroyed" if victim.sheet.lifeless else None
    return with_health(table, scene, victim.name, health, end if "dead" in health else None)
