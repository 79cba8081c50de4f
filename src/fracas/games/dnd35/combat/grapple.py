"""The grapple check, and who holds whom."""

from collections.abc import Iterator

from fracas.engine.modifiers import Modifier, stacked, total
from fracas.engine.preview import Check
from fracas.engine.scene import Scene, Tie
from fracas.engine.traits.flags import Is
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.printed import PRINTED
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits.conditions import CRUSHING, DEAD, GRAPPLING, HOLDING, PINNED, PINNING
from fracas.games.dnd35.traits.figures import ALL_CHECKS, GRAPPLE

ROOM = 8
"""For four grapplers of its own size, counted in halves."""
ONE_LIMB = Modifier(-20, "holding with one limb")


def derived_grapple(sheet: Sheet) -> int:
    return total(_by_the_rules(Fighter.at_rest(sheet)))


def grapple_check(fighter: Fighter, *extra: Modifier) -> Check:
    stated = fighter.sheet.form.grapple
    difference = Modifier(0 if stated is None else stated - derived_grapple(fighter.sheet), PRINTED)
    if fighter.has(HOLDING) and ONE_LIMB not in extra:
        extra += (ONE_LIMB,)
    modifiers = stacked([*_by_the_rules(fighter), difference, *extra])
    return Check(fighter.name, "grapple check", modifiers)


def _by_the_rules(fighter: Fighter) -> Iterator[Modifier]:
    yield Modifier(fighter.bab, "base attack bonus")
    yield Modifier(fighter.strength, "Strength")
    yield Modifier(fighter.size.special_modifier, f"size ({fighter.size})")
    yield from fighter.bonuses(GRAPPLE, ALL_CHECKS)


def why_cannot_be_held(holder: Fighter, foe: Fighter) -> str | None:
    if foe.sheet.swarm is not None or holder.sheet.swarm is not None:
        return "a swarm neither holds nor is held"
    if foe.sheet.has_subtype("incorporeal") != holder.sheet.has_subtype("incorporeal"):
        return "one of them is incorporeal"
    taken = sum(tie.amount for tie in foe.combatant.ties_of(GRAPPLING) if tie.foe != holder.name)
    return "there is no room for another grappler" if taken + _room_taken(holder, foe) > ROOM else None


def _room_taken(grappler: Fighter, foe: Fighter) -> int:
    """A smaller grappler counts for half, one a size larger double, and any larger fourfold."""
    larger_by = grappler.quietly().size - foe.quietly().size
    return 1 if larger_by < 0 else min(2 << larger_by, ROOM)


def holds(holder: Fighter, foe: Fighter) -> bool:
    return holder.has_against(GRAPPLING, foe) or holder.has_against(HOLDING, foe)


def seized(scene: Scene, holder: Fighter, foe: Fighter, *, one_limb: bool = False) -> Scene:
    """One who holds the other with a single limb is not grappling itself."""
    for one, other, limb in ((holder, foe, one_limb), (foe, holder, False)):
        grip = HOLDING if limb or one.as_in(scene).has_against(HOLDING, other) else GRAPPLING
        scene = scene.tying(one.name, Tie(grip, other.name, amount=_room_taken(other, one)), beside=True)
    return scene


def pinned(scene: Scene, pinner: Fighter, foe: Fighter) -> Scene:
    scene = seized(scene, pinner, foe).tying(pinner.name, Tie(PINNING, foe.name))
    return scene.tying(foe.name, Tie(PINNED, pinner.name), beside=True)


def unpinned(scene: Scene, pinner: str, foe: str) -> Scene:
    return scene.untying(pinner, PINNING, foe).untying(pinner, CRUSHING, foe).untying(foe, PINNED, pinner)


def parted(scene: Scene, one: str, other: str) -> Scene:
    for name, foe in ((one, other), (other, one)):
        scene = unpinned(scene, name, foe).untying(name, GRAPPLING, foe).untying(name, HOLDING, foe)
    return scene


def loosened(scene: Scene, name: str) -> Scene:
    """After a wound: the dead are in no grapple, and the unconscious pin nobody."""
    fallen = scene[name]
    if not (fallen.has(GRAPPLING, HOLDING) and Is.DOWN in fallen.traits):
        return scene
    dead = fallen.has(DEAD)
    for other in scene.combatants:
        if other is not fallen:
            scene = (parted if dead else unpinned)(scene, name, other.name)
    scene = scene.losing(name, PINNING, CRUSHING)
    return scene.losing(name, GRAPPLING, HOLDING, PINNED) if dead else scene
