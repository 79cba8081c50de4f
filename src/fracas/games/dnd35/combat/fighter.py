"""A 3.5 combatant: its abilities as they stand, its feats, and what it holds."""

from functools import cached_property
from typing import cast

from fracas.engine.fighter import BaseFighter
from fracas.engine.modifiers import Modifier
from fracas.engine.scene import Scene, Tie
from fracas.games.dnd35 import catalogue
from fracas.games.dnd35.sheet.printed_gear import identity
from fracas.games.dnd35.sheet.sheet import Sheet, ability_modifier
from fracas.games.dnd35.sizes import Size
from fracas.games.dnd35.traits import conditions
from fracas.games.dnd35.weapons import Weapon


class Fighter(BaseFighter[Sheet]):
    def has_feat(self, feat: str, weapon: Weapon | None = None) -> bool:
        return self.sheet.feats.has(feat, weapon.name if weapon else None)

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
    def mount(self) -> catalogue.Mount:
        self.relies_on("mount")
        return self.sheet.mount

    @property
    def speed(self) -> int:
        """Or its mount's."""
        if self.has(conditions.MOUNTED):
            return self.mount.speed
        self.relies_on("speed")
        return self.sheet.speed // (2 if self.has("entangled", "exhausted", "blinded", "disabled") else 1)

    @property
    def strength(self) -> int:
        """The modifier."""
        return self._ability("str", sum(effect.strength for effect in self.effects.values()))

    @property
    def dexterity(self) -> int:
        """The modifier."""
        return self._ability("dex", sum(effect.dexterity for effect in self.effects.values()))

    def modifier(self, ability: str) -> int:
        return self.strength if ability == "str" else self.dexterity if ability == "dex" else self._ability(ability, 0)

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
        usual = self._first_weapon
        return self._bare_handed if self.has_lost(usual) else usual

    def has_lost(self, weapon: Weapon) -> bool:
        """A loss that is only declared is that of the weapon in hand."""
        if not weapon.manufactured or not self.has(conditions.DISARMED, conditions.WEAPON_BROKEN):
            return False
        ties = self.combatant.ties_of(conditions.DISARMED) + self.combatant.ties_of(conditions.WEAPON_BROKEN)
        return weapon.name in ([tie.weapon for tie in ties] or [self._first_weapon.name])

    @property
    def _first_weapon(self) -> Weapon:
        sheet = self.sheet
        if printed := sheet.attack or sheet.full_attack:
            first = identity(printed[0][0].name)
            return next(each for each in sheet.weapons + sheet.natural_weapons if identity(each.name) == first)
        return sheet.weapons[0] if sheet.weapons else self._bare_handed

    @property
    def _bare_handed(self) -> Weapon:
        sheet = self.sheet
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


def disarmed(scene: Scene, name: str, weapon: Weapon) -> Scene:
    return scene.tying(name, Tie(conditions.DISARMED, weapon=weapon.name), beside=True)
