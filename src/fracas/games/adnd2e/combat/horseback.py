"""Firing from horseback, which goes with any missile attack."""

from collections.abc import Iterator

from fracas.engine.maneuver import Objection
from fracas.engine.preview import Check
from fracas.engine.scene import Scene
from fracas.engine.table import Table
from fracas.games.adnd2e.combat.checks import best_check, passes
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.memory import recalled, remember
from fracas.games.adnd2e.combat.situation import Situation
from fracas.games.adnd2e.combat.wielding import Use
from fracas.games.adnd2e.traits.flags import Knack

_STEADY, _JOLTED = "riding.passed", "riding.failed"


def _riding(situation: Situation) -> tuple[Knack, str]:
    """What the mount takes, and the proficiency whose check is rolled."""
    return (Knack.RIDES_ALOFT, "airborne riding") if situation.mount == "flying" else (Knack.RIDES, "riding")


def horseback_objections(archer: Fighter, use: Use, situation: Situation) -> Iterator[Objection]:
    if use.melee and situation.pace:
        yield Objection(f"Firing from a mount needs a missile weapon; {archer.name} has the {use.weapon} in hand.")
    if use.melee or not situation.mount:
        return
    if not archer.rank(use.weapon):
        yield Objection(f"Firing from a mount needs proficiency in the {use.weapon}, which {archer.name} lacks.")
    knack, proficiency = _riding(situation)
    if knack not in archer.traits:
        yield Objection(f"Firing from a mount needs the {proficiency} proficiency, which {archer.name} lacks.")
    if situation.moving and _JOLTED in recalled(archer.combatant):
        yield Objection(f"{archer.name} failed this round's riding check, and gets no shot.", situational=True)


def riding_check(archer: Fighter, use: Use, situation: Situation) -> Check | None:
    """None on a mount that stands still; after this round's; and for a rider whom the GM lets through without it."""
    needed = situation.moving and not use.melee and _STEADY not in recalled(archer.combatant)
    _, proficiency = _riding(situation)
    return best_check(archer, [proficiency]) if needed else None


def steady(table: Table, scene: Scene, check: Check | None) -> tuple[Scene, bool]:
    """Whether the shot can be made. One check serves the whole round."""
    if check and scene.events.isdisjoint((_STEADY, _JOLTED)):
        result = _STEADY if passes(table, check) else _JOLTED
        scene = remember(scene.noting(result), check.owner, result)
        if _JOLTED in scene.events:
            table.tell(f"{check.owner} is jolted, and gets no shot.")
    return scene, _JOLTED not in scene.events
