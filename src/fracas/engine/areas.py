"""A cone, a line or a burst, which on a grid picks a maneuver's targets."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from fracas.engine.attempt import Attempt
from fracas.engine.scene import Combatant
from fracas.engine.settings import NAME, Kind, Setting
from fracas.engine.traits.flags import Is
from fracas.reading import names, values
from fracas.records import record

CONE, LINE, BURST, EMANATION = "cone", "line", "burst", "emanation"

_SHAPES = {CONE: CONE, LINE: LINE, EMANATION: EMANATION, "aura": EMANATION}
_SHAPES |= dict.fromkeys((BURST, "radius", "spread", "sphere", "cylinder"), BURST)
_UNITS = dict.fromkeys(("ft", "foot", "feet", "'"), "ft.")
_UNITS |= dict.fromkeys(("m", "meter", "meters", "metre", "metres"), "m")
_LARGEST = 500


class Area(NamedTuple):
    shape: str
    """A cone and a line start at the actor. A burst is around a point, and an emanation around the actor."""
    size: int
    """Its length or its radius."""
    unit: str = ""
    """Left out, it is the grid's."""

    def __str__(self) -> str:
        return f"{self.size}-{self.unit} {self.shape}" if self.unit else f"{self.shape} of {self.size}"


def read_area(text: str) -> Area:
    """`30-ft. cone`, `20-foot-radius burst`, `line 60`."""
    words = [word for word in re.findall(r"[0-9]+(?:\.[0-9]+)?|[^\W\d]+|'", text.lower()) if word != "of"]
    sizes, units = [word for word in words if word[0].isdigit()], [word for word in words if word in _UNITS]
    shapes = [names.pick("shape", word, _SHAPES) for word in words if word not in (*sizes, *units)]
    if len(shapes) > 1 and "radius" in shapes:
        shapes.remove("radius")
    if len(sizes) != 1 or len(shapes) != 1:
        raise ValueError(f"'{text}' is not an area; write it like 30-ft. cone, 60-ft. line or 20-ft. burst")
    return Area(_SHAPES[shapes[0]], values.whole(sizes[0], 1, _LARGEST), _UNITS[units[0]] if units else "")


AREA: Setting[Area | None] = Setting(
    "area", Kind("AREA", read_area), None, "A cone, line, burst or emanation and its size, such as 20-ft. burst."
)
AIM: Setting[str | None] = Setting("aim_at", NAME, None, "On a grid, the square or combatant to aim its area at.")


@record
class Covers:
    """A maneuver's behaviour: on a grid it takes all who are in its area. It lists `AIM` among its options."""

    area: Callable[[Attempt[Any]], Area | None]
    """It is asked before there is any target."""
    catches: Callable[[Attempt[Any], Combatant[Any]], bool] = lambda _attempt, each: Is.DEAD not in each.traits
