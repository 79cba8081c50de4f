"""A combatant as the rules see it. To ask for a figure that was assumed is to say so in the answer."""

from dataclasses import dataclass
from functools import cached_property
from typing import cast

from fracas.engine.attempt import Attempt, FinePrint
from fracas.engine.modifiers import Modifier
from fracas.engine.scene import Combatant
from fracas.games.dnd35 import catalogue, conditions
from fracas.games.dnd35.sheets.printed_gear import identity
from fracas.games.dnd35.sheets.sheet import Sheet, ability_modifier
from fracas.games.dnd35.sizes import Size
from fracas.games.dnd35.weapons import Weapon


@dataclass(frozen=True, eq=False)
class Fighter:
    combatant: Combatant[Sheet]
    fine_print: FinePrint

    @classmethod
    def at_rest(cls, sheet: Sheet) -> "Fighter":
        """As a stat block has it: under no condition."""
        return cls(Combatant(sheet.name, sheet, frozenset(), frozenset(), sheet.harm), FinePrint())

    @property
    def name(self) -> str:
        return self.combatant.name

    @property
    def sheet(self) -> Sheet:
        return self.combatant.sheet

    def has(self, *any_condition: str) -> bool:
        return self.combatant.has(*any_condition)

    def has_feat(self, feat: str, weapon: Weapon | None = None) -> bool:
        return self.sheet.feats.has(feat, weapon.name if weapon else None)

    def relies_on(self, figure: str) -> None:
        if figure in self.sheet.assumed:
            self.fine_print.assume(f"{self.name}'s {self.sheet.assumed[figure]}")

    @property
    def size(self) -> Size:
        self.relies_on("size")
        return self.sheet.size

    @property
    def bab(self) -> int:
        self.relies_on("bab")
        return self.sheet.bab

    @property
    def reach(self) -> int:
        self.relies_on("reach")
        return self.sheet.reach

    @property
    def strength(self) -> int:
        """The modifier."""
        return self._ability("str", sum(effect.strength for effect in self.effects.values()))

    @property
    def dexterity(self) -> int:
        """The modifier."""
        return self._ability("dex", sum(effect.dexterity for effect in self.effects.values()))

    def _ability(self, ability: str, change: int) -> int:
        self.relies_on(ability)
        score = self.sheet.abilities[ability]
        return ability_modifier(None if score is None else max(score + change, 0))

    @cached_property
    def effects(self) -> dict[str, conditions.Effect]:
        return conditions.effects(self.combatant.conditions | self.combatant.health)

    def from_conditions(self, column: str) -> list[Modifier]:
        """One column of the conditions table, such as `melee_attack`."""
        return [Modifier(cast(int, getattr(effect, column)), name) for name, effect in self.effects.items()]

    @property
    def stopped_by(self) -> str | None:
        """A condition that keeps it from attacking."""
        return next((name for name, effect in self.effects.items() if effect.stops_attacks), None)

    @property
    def usual_weapon(self) -> Weapon:
        """What it strikes with unless told otherwise."""
        sheet = self.sheet
        if printed := sheet.attack or sheet.full_attack:
            first = identity(printed[0][0].name)
            return next(each for each in sheet.weapons + sheet.natural_weapons if identity(each.name) == first)
        if sheet.weapons:
            return sheet.weapons[0]
        return self.best_natural_weapon if sheet.natural_weapons and not sheet.level("monk") else sheet.unarmed

    @property
    def best_natural_weapon(self) -> Weapon:
        return min(self.sheet.natural_weapons, key=lambda weapon: (weapon.ranged, not weapon.primary))

    def proficient(self, weapon: Weapon, two_hands: bool) -> bool:
        known = self.sheet.proficiencies
        if known is None or weapon.training is None:
            return True
        training = "martial" if two_hands and weapon.has("martial-two-handed") else weapon.training
        return (
            not known.isdisjoint({training, catalogue.weapon_key(weapon.name)})
            or self.has_feat("Exotic Weapon Proficiency", weapon)
            or (training == "martial" and self.has_feat("Martial Weapon Proficiency", weapon))
        )


def actor_of(attempt: Attempt[Sheet]) -> Fighter:
    return Fighter(attempt.actor, attempt.fine_print)


def targets_of(attempt: Attempt[Sheet]) -> list[Fighter]:
    return [Fighter(target, attempt.fine_print) for target in attempt.targets]
