"""What the players are told of an action. It has none of the log's own sentences, which may hold any number."""

from collections.abc import Callable, Iterator, Mapping

import fracas
from fracas import Entry, Involved, ManeuverInfo, Status
from fracas.api.wording import Does, Is, flagged
from fracas.reading import names

IsOurs = Callable[[str], bool]
"""Whether a side is the players'."""


def told(entry: Entry, maneuvers: Mapping[str, ManeuverInfo], status: Status, is_ours: IsOurs) -> str:
    """Empty if they saw nothing of it. Those who were hidden then are left out, and so are those who are now."""
    hidden_now = {each.name for each in status.combatants if each.hidden}
    seen = {
        each.name: each
        for each in entry.involved or _from_an_older_save(entry, status)
        if not each.hidden and each.name not in hidden_now
    }
    # The GM may change a foe's figures, and a foe may mend, with nobody the wiser.
    in_the_open = entry.kind in ("do", "move")
    fates = (
        _fate(each, is_ours(each.side)) for each in seen.values() if in_the_open or is_ours(each.side) or each.fell
    )
    deed = _deed(entry, maneuvers[entry.maneuver], seen) if entry.maneuver in maneuvers and entry.maneuver else ()
    return " ".join(filter(None, [*deed, *fates]))


def _deed(entry: Entry, maneuver: ManeuverInfo, seen: Mapping[str, Involved]) -> Iterator[str]:
    actors, targets = ([name for name in each if name in seen] for each in (entry.actors, entry.targets))
    if not actors:
        return
    is_an_effect = Does.STAND_FOR_ANYTHING.word in maneuver.behaviour
    what = entry.options.get(names.find("name", entry.options) or "", maneuver.name) if is_an_effect else maneuver.name
    # The target of one who only stands up is whoever may strike at it.
    on = f" on {names.listed(targets)}" if targets and (maneuver.least_targets or is_an_effect) else ""
    yield f"{names.listed(actors)}: {what[:1].upper()}{what[1:]}{on}."
    hurt = any(entry.damage_to.get(name) for name in targets)
    if "success" not in entry.happened and not hurt and (targets or not entry.targets):
        yield "It fails."


def _fate(who: Involved, ours: bool) -> str:
    hurt, healed = max(who.lethal, who.nonlethal) > 0, min(who.lethal, who.nonlethal) < 0
    if ours and hurt:
        return f"{who.name} takes {_amounts(who.lethal, who.nonlethal)}{', and is down' if who.fell else ''}."
    if who.fell:
        return f"{who.name} is down."
    if hurt:
        return f"{who.name} is hurt."
    if healed:
        return f"{who.name} recovers {_amounts(-who.lethal, -who.nonlethal)}." if ours else f"{who.name} is healed."
    return ""


def _amounts(lethal: int, nonlethal: int) -> str:
    parts = {str(lethal): lethal, f"{nonlethal} nonlethal": nonlethal}
    return names.listed([words for words, amount in parts.items() if amount > 0])


def _from_an_older_save(entry: Entry, status: Status) -> Iterator[Involved]:
    """It says only that someone was hidden, and not who; nor on which side one who has since left was."""
    wordings = fracas.game(status.rules).wordings
    sides = {each.name: each.side for each in status.combatants}
    for name in dict.fromkeys([*entry.actors, *entry.targets]):
        states = [line.removeprefix(f"{name}: ") for line in entry.afterwards if line.startswith(f"{name}: ")]
        fell = any(flagged(word, Is.DOWN, wordings) for each in states for word in each.split(", "))
        yield Involved(name, sides.get(name, ""), entry.secret, entry.damage_to.get(name, 0), 0, fell)
