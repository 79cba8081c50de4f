"""The arrows and bolts that are in a creature, each with the wound that it made. They are ties with no condition."""

from fracas.engine.scene import Combatant, Scene, Sheet, Tie
from fracas.engine.table import Table
from fracas.games.adnd2e.combat.wielding import Use

_LODGED = "in the wound"
_SMOOTH = "flight"


def lodges(table: Table, use: Use) -> bool:
    return use.load in (_SMOOTH, "sheaf", "quarrel") and table.remembers


def lodged(combatant: Combatant[Sheet]) -> list[Tie]:
    """The oldest first. Each has its kind as `weapon`, and its wound as `amount`."""
    return sorted((tie for tie in combatant.ties if tie.to == _LODGED), key=lambda tie: int(tie.condition))


def lodge(scene: Scene, name: str, kind: str, wound: int) -> Scene:
    number = 1 + max((int(tie.condition) for tie in lodged(scene[name])), default=0)
    arrow = Tie(str(number), weapon=kind, amount=wound, to=_LODGED)
    return scene.updating(scene[name]._replace(ties=scene[name].ties | {arrow}))


def drawn_out(scene: Scene, name: str, arrow: Tie) -> Scene:
    """Smooth arrows need no care, so they all come out together."""
    out = {each for each in lodged(scene[name]) if each == arrow or each.weapon == arrow.weapon == _SMOOTH}
    return scene.updating(scene[name]._replace(ties=scene[name].ties - out))
