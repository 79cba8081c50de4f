"""Damage against armor, and the wounds that it leaves."""

from dataclasses import dataclass

from fracas.dice import Dice
from fracas.engine.afflictions import inflict, with_health
from fracas.engine.modifiers import Modifiers, total
from fracas.engine.scene import Duration, Harm, Scene
from fracas.engine.table import DAMAGE, Blow, Measured, Roll, Table, amount_of
from fracas.games.uesrpg.combat.d100 import endures
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.gear import COVERAGES, Weapon
from fracas.games.uesrpg.traits.book import WOUND_THRESHOLD
from fracas.games.uesrpg.traits.conditions import (
    CRIPPLED_BODY,
    CRIPPLED_LIMB,
    LOST_EYE_OR_EAR,
    LOST_LIMB,
    STUNNED,
    UNTREATED,
    WINDED,
    WOUNDED,
)
from fracas.games.uesrpg.traits.flags import Edge, Hindrance

_WOUND = frozenset({"wound"})


@dataclass(frozen=True)
class Damage:
    attacker: str
    target: str
    dice: Dice
    modifiers: Modifiers = ()
    qualities: tuple[tuple[str, int], ...] = ()
    """Slashing, splitting and crushing, each with its bonus. The one that does most applies."""
    armor: int = 0
    bare: bool = True
    toughness: int = 0
    block_rating: int | None = None
    wound_threshold: int | None = None

    def __call__(self, table: Table) -> Blow:
        rolled = table.roll(Roll(self.attacker, "damage", self.dice, self.modifiers, purpose=DAMAGE), int)
        rolled += total(self.modifiers)
        if self.block_rating is not None:
            if rolled + min(dict(self.qualities).get("crushing", 0), self.block_rating) <= self.block_rating:
                table.tell(f"The shield's Block Rating of {self.block_rating} stops it.")
                return Blow(Harm())
            table.tell(f"That is above the Block Rating of {self.block_rating}, so it lands on the shield arm.")
        through = rolled - self.armor - self.toughness
        bonus, quality = max(((self._bonus(*each, through), each[0]) for each in self.qualities), default=(0, ""))
        taken = max(through + bonus, 0)
        changes = {quality: max(bonus, 0), "armor": -self.armor, "Natural Toughness": -self.toughness}
        parts = ", ".join(f"{amount:+d} {source}" for source, amount in changes.items() if amount)
        table.tell(f"{self.target} takes {taken} damage{f' ({parts})' if parts else ''}.")
        return Blow(
            Harm(taken), _WOUND if self.wound_threshold is not None and taken > self.wound_threshold else frozenset()
        )

    def _bonus(self, quality: str, bonus: int, through: int) -> int:
        if quality == "crushing":
            return min(bonus, self.block_rating or self.armor)
        applies = self.bare if quality == "slashing" else through > 0
        return bonus if applies else 0


def quality_bonuses(attacker: Fighter, weapon: Weapon) -> tuple[tuple[str, int], ...]:
    """Each is the Strength bonus, unless the weapon lists its own figure."""
    listed = [(name, weapon.qualities[name]) for name in ("slashing", "splitting", "crushing") if weapon.has(name)]
    return tuple((name, attacker.bonus("str") if figure is None else figure) for name, figure in listed)


def counts_as_bare(victim: Fighter, location: str, penetrated: bool) -> bool:
    """Full armor counts as partial on one who is prone, and penetration takes it down a step more."""
    coverage = COVERAGES.index(victim.sheet.armor[location].coverage)
    return min(coverage, 1 if Hindrance.ON_THE_GROUND in victim.traits else 2) - penetrated <= 0


def wound_threshold(victim: Fighter) -> int | None:
    victim.relies_on("wound_threshold")
    threshold, change = victim.sheet.wound_threshold, victim.change_to(WOUND_THRESHOLD)
    return None if threshold is None else threshold + change


def hurt(
    table: Table, scene: Scene, victim: Fighter, damage: Damage, location: str, measured: bool
) -> tuple[Scene, int]:
    victim.relies_on("hp")
    wound = table.wound(scene[victim.name], Measured(damage) if measured else damage)
    scene = with_health(table, scene, victim.name, wound.health)
    return _wounded(table, scene, victim, location) if wound.marks & _WOUND else scene, amount_of(wound)


def _wounded(table: Table, scene: Scene, victim: Fighter, location: str) -> Scene:
    name = victim.name
    table.tell(f"That is above {name}'s Wound Threshold: a wound to the {location}.")
    shocked = not endures(table, victim, "shock test")
    if location == "body":
        scene = _winded(table, scene, name)
        scene = _crippled(table, scene, victim) if shocked else scene
    elif location == "head":
        talent = victim.granted(Edge.RESISTS_STUNNING)
        if not (victim.immune(STUNNED) or (talent and endures(table, victim, talent))):
            scene = inflict(table, scene, name, STUNNED, Dice(flat=1))
        scene = inflict(table, scene, name, LOST_EYE_OR_EAR, Dice()) if shocked else scene
    else:
        scene = inflict(table, scene, name, LOST_LIMB if shocked else CRIPPLED_LIMB, Dice())
    scene = inflict(table, scene, name, WOUNDED, Dice())
    table.tell(f"Without first aid, {name} drops to 0 hit points in 5 rounds.")
    return scene if scene[name].has(UNTREATED) else scene.gaining_for(name, Duration(UNTREATED, 5))


def _winded(table: Table, scene: Scene, name: str) -> Scene:
    has_one = scene[name].left("ap") > 0
    table.tell(f"{name} loses 1 AP." if has_one else f"{name} has no AP to lose, and has 1 fewer next round.")
    return scene.spending(name, "ap", 1) if has_one else scene.gaining(name, WINDED)


def _crippled(table: Table, scene: Scene, victim: Fighter) -> Scene:
    """Its most stamina is 1 less, so one that has all of it loses a point."""
    rested = scene[victim.name].left("stamina") >= max(victim.sheet.resources["stamina"], 1)
    scene = inflict(table, scene, victim.name, CRIPPLED_BODY, Dice())
    return scene.spending(victim.name, "stamina", int(rested and not victim.has(CRIPPLED_BODY)))
