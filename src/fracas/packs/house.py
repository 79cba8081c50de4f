"""The modifiers that packs add to a game's own rolls."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from fracas.engine.attempt import Attempt, House
from fracas.engine.game.bindings import PackBindings
from fracas.engine.modifiers import Modifier
from fracas.engine.view import View
from fracas.packs.fields import PackModifiers
from fracas.packs.moment import Moment


@dataclass(frozen=True)
class Boon:
    """Modifiers for whoever `holder` is true of, in the game's view."""

    holder: Callable[[object], object]
    modifiers: PackModifiers


def with_boons(bindings: PackBindings, attempt: Attempt[Any], maneuver: str, boons: Sequence[Boon]) -> House:
    def house(to: str, view: View[Any, Any]) -> list[Modifier]:
        striking_back = to in ("attack", "damage") and bindings.facts["actor"].read(view) != attempt.actor.name
        if to not in bindings.numbers:
            return []
        moment = Moment(
            replace(view, options=attempt.options),
            attempt.fine_print,
            "attack" if striking_back else maneuver,
            attempt.options,
        )
        added = [each for boon in boons if boon.holder(view) for each in boon.modifiers.to(to, moment)]
        return [*attempt.house(to, view), *added]

    return house
