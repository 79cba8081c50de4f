"""A UESRPG combatant: its characteristics, what it has left to spend, and what it holds."""

from fracas.engine.fighter import BaseFighter
from fracas.engine.settings import Settings
from fracas.errors import blaming
from fracas.games.uesrpg import gear, options
from fracas.games.uesrpg.conditions import CANNOT_ACT
from fracas.games.uesrpg.gear import Weapon
from fracas.games.uesrpg.sheets.build import weapon_from
from fracas.games.uesrpg.sheets.form import WeaponForm
from fracas.games.uesrpg.sheets.sheet import Sheet
from fracas.games.uesrpg.sizes import Size
from fracas.reading import names

_FAINTS_AT = 4


class Fighter(BaseFighter[Sheet]):
    @property
    def size(self) -> Size:
        self.relies_on("size")
        return self.sheet.size

    def score(self, characteristic: str) -> int:
        self.relies_on(characteristic)
        return self.sheet.characteristics[characteristic]

    def bonus(self, characteristic: str) -> int:
        return self.score(characteristic) // 10

    def knows(self, talent: str) -> bool:
        return names.find(talent, self.sheet.form.talents + self.sheet.form.traits) is not None

    @property
    def ap(self) -> int:
        return 0 if self.has("stunned") else self.combatant.left("ap")

    @property
    def fatigue(self) -> int:
        """A level for each point of stamina below 0."""
        return max(-self.combatant.left("stamina"), 0)

    @property
    def stopped_by(self) -> str | None:
        return next(filter(self.has, CANNOT_ACT), "unconscious from fatigue" if self.fatigue >= _FAINTS_AT else None)

    def why_no_reaction(self, *, free: bool = False) -> str | None:
        excuses = {
            str(self.stopped_by): self.stopped_by is not None,
            "restrained": self.has("restrained"),
            "unaware": self.has("unaware"),
            "out of AP": self.ap < 1 and not free,
        }
        return next((excuse for excuse, holds in excuses.items() if holds), None)

    @property
    def helpless(self) -> bool:
        return self.has("unconscious") or (self.has("restrained") and self.has("prone"))

    @property
    def usual_weapon(self) -> Weapon:
        weapons = self.sheet.weapons
        if self.has("disarmed", "weapon-broken"):
            weapons = tuple(weapon for weapon in weapons if weapon.has("natural"))
        return next(iter(weapons), gear.FISTS)

    def chosen_weapon(self, chosen: Settings) -> Weapon:
        with blaming(options.WEAPON.name):
            name = chosen[options.WEAPON]
            return self.weapon_named(name) if name else self.usual_weapon

    def weapon_named(self, name: str) -> Weapon:
        carried = self.sheet.weapons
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
