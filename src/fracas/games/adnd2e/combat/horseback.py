"""Firing from horseback, which goes with any missile attack."""

from collections.abc import Iterator

from fracas.engine.maneuver import Check, Objection
from fracas.engine.scene import Scene
from fracas.engine.table import Table
from fracas.games.adnd2e.combat.checks import best_check, passes
from fracas.games.adnd2e.combat.fighter import Fighter
from fracas.games.adnd2e.combat.situation import Situation
from fracas.games.adnd2e.combat.wielding import Use

_STEADY, _JOLTED = "riding.passed", "riding.failed"


def _riding(situation: Situation) -> str:
    return "airborne riding" if situation.mount == "flying" else "riding"


def horseback_objections(archer: Fighter, use: Use, situation: Situation) -> Iterator[Objection]:
    if use.melee and situation.pace:
        yield Objection(f"Firing from a mount needs a missile weapon; {archer.name} has the {use.weapon} in hand.")
    if use.melee or not situation.mount:
        return
    if not archer.rank(use.weapon):
        yield Objection(f"Firing from a mount needs proficiency in the {use.weapon}, which {archer.name} lacks.")
    if not archer.knows(_riding(situation)):
        yield Objection(f"Firing from a mount needs the {_riding(situation)} proficiency, which {archer.name} lacks.")


def riding_check(archer: Fighter, use: Use, situation: Situation) -> Check | None:
    """None on a mount that stands still; and for a rider without the proficiency, whom the GM has let through."""
    return best_check(archer, [_riding(situation)]) if situation.moving and not use.melee else None


def steady(table: Table, scene: Scene, check: Check | None) -> tuple[Scene, bool]:
    """Whether the shot can be made. One check serves the whole round."""
    if check and scene.events.isdisjoint((_STEADY, _JOLTED)):
        scene = scene.noting(_STEADY if passes(table, check) else _JOLTED)
        if _JOLTED in scene.events:
            table.tell(f"{check.owner} is jolted, and gets no shot.")
    return scene, _JOLTED not in scene.events
