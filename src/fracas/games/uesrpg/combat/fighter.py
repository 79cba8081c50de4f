"""A UESRPG combatant: its characteristics, what it has left to spend, and what it holds."""

from typing import Self

from fracas.engine.fighter import BaseFighter
from fracas.engine.modifiers import stacked, total
from fracas.engine.settings import Settings
from fracas.engine.traits.flags import Is
from fracas.errors import blaming
from fracas.games.uesrpg import gear, options
from fracas.games.uesrpg.gear import Weapon
from fracas.games.uesrpg.sheet.build import weapon_from
from fracas.games.uesrpg.sheet.form import USUAL_AP, WeaponForm
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.sizes import Size
from fracas.games.uesrpg.traits.conditions import DISARMED, HOLDING, PRONE, RESTRAINED, WEAPON_BROKEN, WEAPON_TAKEN
from fracas.games.uesrpg.traits.flags import Hindrance
from fracas.reading import names

_SLOWED_BY_ARMOR = {"medium": 1, "heavy": 2, "super-heavy": 3}


class Fighter(BaseFighter[Sheet]):
    def has(self, *any_condition: str) -> bool:
        """The unconscious lie prone."""
        return super().has(*any_condition) or (PRONE in any_condition and Hindrance.ON_THE_GROUND in self.traits)

    def immune(self, condition: str) -> bool:
        return condition in self.sheet.form.immune

    def holds(self, foe: Self) -> bool:
        return self.has_against(HOLDING, foe) and foe.has_against(RESTRAINED, self)

    @property
    def size(self) -> Size:
        self.relies_on("size")
        return self.sheet.size

    def score(self, characteristic: str) -> int:
        self.relies_on(characteristic)
        return self.sheet.characteristics[characteristic]

    def bonus(self, characteristic: str) -> int:
        return self.score(characteristic) // 10

    def change_to(self, figure: str) -> int:
        return total(stacked(self.bonuses(figure)))

    @property
    def ap(self) -> int:
        return 0 if Hindrance.NO_ACTION_POINTS in self.traits else self.combatant.left("ap")

    @property
    def full_ap(self) -> int:
        """A sheet that states fewer than the usual is one that has spent some."""
        return max(self.sheet.form.ap, USUAL_AP)

    @property
    def base_speed(self) -> int:
        """In metres. A stated one has the armor in it already."""
        if self.sheet.form.speed is not None:
            return self.sheet.form.speed
        return max(self.bonus("str") + 2 * self.bonus("ag") - _SLOWED_BY_ARMOR.get(self.sheet.weight, 0), 0)

    @property
    def speed(self) -> int:
        if self.stopped_by or Hindrance.CANNOT_MOVE in self.traits:
            return 0
        return (self.base_speed + 1) // 2 if Hindrance.HALF_SPEED in self.traits else self.base_speed

    @property
    def has_an_attack(self) -> bool:
        return self.combatant.left("attacks_left") > 0 and Hindrance.CANNOT_ATTACK not in self.traits

    @property
    def fatigue(self) -> int:
        """A level for each point of stamina below 0."""
        return max(-self.combatant.left("stamina"), 0)

    @property
    def stopped_by(self) -> str | None:
        return self.traits.why(Is.UNABLE_TO_ACT)

    def why_no_reaction(self, *, free: bool = False) -> str | None:
        hindrance = self.stopped_by or self.traits.why(Hindrance.BOUND) or self.traits.why(Hindrance.OFF_GUARD)
        return hindrance or ("out of AP" if self.ap < 1 and not free else None)

    @property
    def helpless(self) -> bool:
        return self.granted(Hindrance.AT_A_FOES_MERCY) is not None

    @property
    def _owned(self) -> tuple[Weapon, ...]:
        return self.sheet.weapons + self.sheet.taken

    @property
    def _drawn(self) -> list[Weapon]:
        """The first on its sheet that is not natural, and any that it has taken."""
        return [*[each for each in self.sheet.weapons if not each.has("natural")][:1], *self.sheet.taken]

    def lost_to(self, condition: str) -> list[Weapon]:
        """The weapons that a condition such as disarmed is about. One that was only declared is about the first."""
        ties = self.combatant.ties_of(condition)
        if not ties:
            return self._drawn[:1] if self.has(condition) else []
        return [
            weapon
            for tie in ties
            for weapon in [each for each in self._owned if each.name == tie.weapon][: max(tie.amount, 1)]
        ]

    def has_lost(self, weapon: Weapon) -> bool:
        return any(weapon in self.lost_to(condition) for condition in (DISARMED, WEAPON_TAKEN, WEAPON_BROKEN))

    @property
    def fallen_weapon(self) -> Weapon | None:
        """One that lies on the ground, to be picked up."""
        return next((each for each in self.lost_to(DISARMED) if each not in self.lost_to(WEAPON_TAKEN)), None)

    @property
    def weapons(self) -> list[Weapon]:
        return [weapon for weapon in self._owned if not self.has_lost(weapon)]

    @property
    def in_hand(self) -> list[Weapon]:
        return [weapon for weapon in self._drawn if not self.has_lost(weapon)]

    @property
    def usual_weapon(self) -> Weapon:
        """The first on its sheet; or else another that needs no drawing."""
        natural = [weapon for weapon in self.sheet.weapons if weapon.has("natural")]
        choices = (*self.sheet.weapons[:1], *self.in_hand, *natural, gear.FISTS)
        return next(weapon for weapon in choices if not self.has_lost(weapon))

    def has_a_free_hand(self, wielding: Weapon) -> bool:
        held = {wielding, *(weapon for weapon in self.in_hand if weapon in self.sheet.taken)}
        return sum(weapon.hands for weapon in held if not weapon.has("natural")) + bool(self.sheet.shield) < 2

    def chosen_weapon(self, chosen: Settings) -> Weapon:
        with blaming(options.WEAPON.name):
            name = chosen[options.WEAPON]
            return self.weapon_named(name) if name else self.usual_weapon

    def weapon_named(self, name: str) -> Weapon:
        """One that it has lost is still found, so that to name it does not conjure another."""
        carried = sorted(self._owned, key=self.has_lost)
        exact = [weapon for weapon in carried if names.key(weapon.name) == names.key(name)]
        alike = [weapon for weapon in carried if gear.equipment_key(weapon.model) == gear.equipment_key(name)]
        if exact or (alike and gear.split_material(name)[1] is None):
            return (exact or alike)[0]
        fields = self.fine_print.weapon_fields(name)
        if len(fields) == 1 and not gear.weapon(gear.split_material(name)[0]):
            raise ValueError(names.unknown("weapon", name, [*map(str, carried), *gear.WEAPON_NAMES]))
        weapon = weapon_from(WeaponForm.model_validate(fields))
        if not weapon.has("natural"):
            self.fine_print.assume(f"{self.name}'s sheet lists no {name}; one is taken to be in hand.")
        return weapon

    def special_advantages(self, style: str | None = None) -> list[str]:
        """Those of the named style; or else of the first, which is the active one."""
        styles = self.sheet.form.combat_styles
        active = [each for each in styles if names.find(each.name, [style or ""])] or styles[:1]
        return [*self.sheet.form.special_advantages, *(name for each in active for name in each.special_advantages)]
