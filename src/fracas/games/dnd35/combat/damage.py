"""Rolling damage, and what it does to the one who takes it."""

from dataclasses import dataclass, replace

from fracas.dice import D20, Dice
from fracas.engine.modifiers import Modifier, Modifiers, stacked, total
from fracas.engine.scene import Harm, Scene
from fracas.engine.table import Blow, Roll, Table
from fracas.games.dnd35.combat.d20 import least_to_make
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
        label = "damage" if self.multiplier == 1 else f"critical damage (x{self.multiplier})"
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


def hurt(table: Table, scene: Scene, victim: Fighter, damage: Damage) -> Scene:
    victim.relies_on("hp")
    before = scene[victim.name]
    marks, health = table.wound(before, damage)
    if marks & _MASSIVE and "dead" not in health and not victim.sheet.lifeless and not _survives(table, victim):
        table.tell(f"{victim.name} dies of massive damage.")
        return scene.updating(replace(before, health=frozenset(), conditions=before.conditions | {"dead"}))
    return _with_health(table, scene, victim, health)


def strain(table: Table, scene: Scene, fighter: Fighter) -> Scene:
    """What a standard action costs a disabled creature."""
    table.tell(f"{fighter.name} is disabled, so the effort costs 1 hit point.")
    wound = table.wound(scene[fighter.name], lambda _: Blow(Harm(lethal=1)))
    return _with_health(table, scene, fighter, wound.health)


def _with_health(table: Table, scene: Scene, victim: Fighter, health: frozenset[str]) -> Scene:
    before = scene[victim.name]
    if health == before.health:
        return scene
    if "dead" in health and victim.sheet.swarm is not None:
        table.tell(f"{victim.name} breaks up.")
    elif health:
        state = "destroyed" if victim.sheet.lifeless else " and ".join(sorted(health, reverse=True))
        table.tell(f"{victim.name} is {state}.")
    return scene.updating(replace(before, health=health))


def _survives(table: Table, victim: Fighter) -> bool:
    victim.relies_on("fortitude")
    modifiers = stacked([Modifier(victim.sheet.fortitude, "Fortitude"), *victim.from_conditions("checks")])
    needs = least_to_make(15, modifiers)
    save = Roll(victim.name, "Fortitude save against massive damage", D20, modifiers, "DC 15", needs)
    return table.roll(save, lambda face: "saved" if face >= needs else "failed") == "saved"
