"""The maneuvers, in the order that they are listed. Each is a pack in this folder, written as any GM's is."""

from functools import partial
from pathlib import Path

from fracas.engine.game.lazy_maneuvers import LazyManeuvers
from fracas.games.uesrpg.bindings.facts import BINDINGS
from fracas.packs.pack import read_shipped

_IDS = (
    *("attack", "arise", "bash", "blind-opponent", "disarm", "feint", "force-movement", "resist", "trip"),
    *("grapple", "use-hold", "coup-de-grace", "untangle", "stand", "pick-up", "withdraw"),
    *("defensive-stance", "heroic-action", "first-aid"),
)

MANEUVERS = LazyManeuvers({id: partial(read_shipped, Path(__file__).with_name(f"{id}.yaml"), BINDINGS) for id in _IDS})
