"""Which weapon a disarm goes for, and who has it afterwards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from fracas.engine.attempt import Attempt
from fracas.engine.scene import Scene, Tie
from fracas.engine.settings import Settings
from fracas.errors import blaming
from fracas.games.uesrpg import gear, options
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.gear import Weapon
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.traits.conditions import DISARMED, WEAPON_TAKEN
from fracas.reading import names

TAKEN, FLUNG = "weapon.taken", "weapon.flung"


def weapon_at_stake(victim: Fighter, chosen: Settings) -> Weapon | None:
    """None if there is none to take: a natural weapon cannot be, nor one that is lost already."""
    name = chosen[options.TARGET_WEAPON]
    if name is None:
        return next(iter(victim.in_hand), None)
    owned = (*victim.sheet.weapons, *victim.sheet.taken)
    named = [each for each in owned if names.find(name, [each.name, each.model])]
    if not named:
        with blaming(options.TARGET_WEAPON.name):
            raise ValueError(names.unknown("weapon", name, map(str, owned or [gear.FISTS])))
    return next((each for each in named if not (each.has("natural") or victim.has_lost(each))), None)


def with_the_weapon_moved(scene: Scene, attempt: Attempt[Sheet]) -> Scene:
    """A pack's events say whether the weapon at stake was taken or flung. `attempt` has both as they were."""
    if not attempt.targets or scene.events.isdisjoint({TAKEN, FLUNG}):
        return scene
    actor, [victim] = Fighter.actor_of(attempt), Fighter.targets_of(attempt)
    if (weapon := weapon_at_stake(victim, attempt.options)) is None:
        return scene
    for condition in (DISARMED, WEAPON_TAKEN) if TAKEN in scene.events else (DISARMED,):
        scene = _recording(scene, victim, condition, [*victim.lost_to(condition), weapon])
    return _taking(scene, actor, victim, weapon) if TAKEN in scene.events else scene


def _taking(scene: Scene, taker: Fighter, victim: Fighter, weapon: Weapon) -> Scene:
    own = next((each for each in taker.lost_to(WEAPON_TAKEN) if each.name == weapon.name), None)
    if own is None:
        return scene.updating(scene[taker.name]._replace(sheet=_holding(taker.sheet, victim.sheet, weapon)))
    for condition in (DISARMED, WEAPON_TAKEN):
        scene = _recording(scene, taker, condition, [each for each in taker.lost_to(condition) if each is not own])
    return scene


@lru_cache(maxsize=64)
def _holding(sheet: Sheet, owner: Sheet, weapon: Weapon) -> Sheet:
    """Sheets are told apart by identity, so every path through the odds must be given the same one."""
    entry = (*owner.form.weapons, *owner.form.taken_weapons)[(*owner.weapons, *owner.taken).index(weapon)]
    form = sheet.form.model_copy(update={"taken_weapons": [*sheet.form.taken_weapons, entry]})
    return replace(sheet, form=form, taken=(*sheet.taken, weapon))


def _recording(scene: Scene, fighter: Fighter, condition: str, lost: Sequence[Weapon]) -> Scene:
    scene = scene.losing(fighter.name, condition)
    for name, count in Counter(map(str, lost)).items():
        scene = scene.tying(fighter.name, Tie(condition, None, name, count), beside=True)
    return scene
