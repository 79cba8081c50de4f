"""Flinging aside a creature that has been snatched."""

from collections.abc import Iterator

from fracas.dice import Dice
from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.scene import SUCCESS, Scene, Shove
from fracas.engine.table import Roll, Table
from fracas.games.dnd35.combat import clash, grapple
from fracas.games.dnd35.combat.actions import STANDARD
from fracas.games.dnd35.combat.damage import damage_of_kind, hurt
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits.flags import Can
from fracas.games.dnd35.traits.snatch import has_snatched


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    actor = Fighter.actor_of(attempt)
    if Can.SNATCH not in actor.traits:
        yield Objection(f"Flinging a foe needs the Snatch feat, which {actor.name} lacks.")
    elif not all(has_snatched(actor, target) for target in Fighter.targets_of(attempt)):
        yield Objection(f"{actor.name} flings only a foe that it holds, three sizes smaller or more.", situational=True)


def _plan(attempt: Attempt[Sheet]) -> Plan:
    actor, target = clash.sides(attempt)

    def play(table: Table, scene: Scene) -> Scene:
        tens = table.roll(Roll(actor.name, "tens of feet flung", Dice.of(1, 6)), int)
        shove = Shove(target.name, 10 * tens, (actor.name, target.name))
        if not scene.carries_out(shove):
            table.tell(f"{target.name} is flung {shove.distance} ft.")
        scene = grapple.parted(scene, actor.name, target.name).shoving(shove).noting(SUCCESS)
        return hurt(table, scene, target, damage_of_kind(actor.name, target, Dice.of(tens, 6), frozenset()))[0]

    return play


FLING = Maneuver[Sheet](
    id="fling",
    name="Fling",
    action=STANDARD,
    summary="Throw aside a creature that has been snatched.",
    rules=(
        "With the Snatch feat, a bite or a claw grabs as with improved grab. A foe three sizes smaller or more who is "
        "held takes that weapon's damage as each of the snatcher's turns starts.",
        "Flung, it travels 1d6 x 10 ft. and takes 1d6 for each 10 ft. If a fall would deal more, the GM adds the rest.",
    ),
    options=(),
    rulings=(),
    objections=_objections,
    plan=_plan,
)
