"""The bonuses and penalties that a spell or the GM puts on a creature, under the name of a condition.

One name may carry several, each to another number. One that ends before the condition has a `Duration` of its own.
"""

from collections.abc import Collection, Sequence
from math import inf

from fracas.engine.scene import Combatant, Duration, Scene, Sheet, Tie
from fracas.engine.table import Table
from fracas.reading import names


def modifiers_of(combatant: Combatant[Sheet], condition: str) -> list[Tie]:
    return sorted((tie for tie in combatant.ties if tie.condition == condition and tie.to), key=lambda tie: tie.to)


def own_duration(combatant: Combatant[Sheet], modifier: Tie) -> Duration | None:
    return combatant.duration_of(modifier.condition, modifier.to)


def _duration(combatant: Combatant[Sheet], modifier: Tie) -> Duration | None:
    return own_duration(combatant, modifier) or combatant.duration_of(modifier.condition)


def spoken(value: int, numbers: Sequence[str]) -> str:
    """`+1 to attack and AC`."""
    return f"{value:+d} to {names.listed(['AC' if number == 'ac' else number for number in numbers])}"


def with_modifier(
    table: Table,
    scene: Scene,
    before: Combatant[Sheet],
    condition: str,
    value: int,
    numbers: Sequence[str],
    lasts: Duration | None,
) -> Scene:
    """The creature has just gained the condition, and `before` is as it was until then."""
    if not value:
        return scene
    modifiers = [Tie(condition, amount=value, to=number) for number in numbers]
    earlier = modifiers_of(before, condition)
    replaced = [each for each in earlier if each.to in numbers]
    for each in (each for each in replaced if each.amount):
        table.tell(f"That replaces {before.name}'s earlier {spoken(each.amount, [each.to])} from {condition}.")
    times = {each.to: _duration(before, each) for each in earlier} | dict.fromkeys(numbers, lasts)
    now = scene[before.name]
    if all(own_duration(before, each) for each in earlier):
        # The condition has a time of its own, and is not there only to carry modifiers.
        times[""] = now.duration_of(condition)
    return scene.updating(_timed(now._replace(ties=now.ties.difference(replaced).union(modifiers)), condition, times))


def _timed(combatant: Combatant[Sheet], condition: str, times: dict[str, Duration | None]) -> Combatant[Sheet]:
    """The condition lasts for the longest of these times, which are by number. None is for good."""
    durations = {each for each in combatant.durations if each.condition != condition}
    plain = {number: time._replace(to="") if time else None for number, time in times.items()}
    longest = max(plain.values(), key=lambda time: time.left if time else inf)
    if longest:
        durations.add(longest)
    durations |= {time._replace(to=number) for number, time in plain.items() if number and time and time != longest}
    return combatant._replace(durations=frozenset(durations))


def outlasting(combatant: Combatant[Sheet], condition: str, due: Collection[Duration]) -> Combatant[Sheet] | None:
    """Without the condition's modifiers whose time is up. None if nothing is left of the condition."""
    modifiers = modifiers_of(combatant, condition)
    ended = [each for each in modifiers if _duration(combatant, each) in due]
    times = {each.to: _duration(combatant, each) for each in modifiers if each not in ended}
    if combatant.duration_of(condition) not in due:
        times[""] = combatant.duration_of(condition)
    return _timed(combatant._replace(ties=combatant.ties.difference(ended)), condition, times) if times else None
