"""From a caller's arguments to an attempt that a rule can take. Every fault in them is reported at once."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from fracas import games
from fracas.api.creature import Creature, combatant_of, game_of
from fracas.api.loading import Source, load
from fracas.engine.attempt import Attempt, FinePrint
from fracas.engine.game import Game
from fracas.engine.maneuver import Maneuver
from fracas.engine.scene import Combatant, Sheet
from fracas.engine.settings import NO_SETTINGS, Setting, Settings, some_of
from fracas.errors import Fault, Faults, InputError, blaming
from fracas.reading import names, values

Who = Creature | Source
Given = Mapping[str, object]

_MOST_MOD = 1000


@dataclass(frozen=True)
class Request:
    game: Game[Any]
    maneuver: Maneuver[Any] | None
    creatures: tuple[Creature, ...]
    attempt: Attempt[Any]


def declarations(game: Game[Any]) -> tuple[Setting[tuple[str, ...]], Setting[tuple[str, ...]]]:
    """The two options that every maneuver takes."""
    conditions = some_of("condition", game.conditions)
    return (
        Setting("actor_is", conditions, (), "Conditions that the actor has, beyond those on its sheet."),
        Setting("target_is", conditions, (), "Conditions that each target has, beyond those on its sheet."),
    )


def request(
    maneuver: str | None,
    who: Sequence[Who],
    options: Given,
    rulings: Given | None,
    mod: int = 0,
    *,
    for_routines: bool = False,
) -> Request:
    """With no maneuver named, an option must suit some maneuver; or some routine, if `for_routines`."""
    faults = Faults()
    creatures = _creatures(who, faults)
    game = game_of(creatures[0]) if creatures else _likeliest_game(maneuver)
    chosen = None
    read_options = read_rulings = NO_SETTINGS
    actor_is, target_is = declarations(game)
    with faults.gathering():
        chosen = None if maneuver is None else _maneuver(game, maneuver, len(who) - 1, faults)
    with faults.gathering():
        known = _all_options(game, for_routines) if chosen is None else chosen.options
        _refuse_others_options(game, chosen, options, known, faults)
        usable = {name: value for name, value in options.items() if not _belongs_elsewhere(game, name, known)}
        read_options = Settings.read("option", usable, [*known, actor_is, target_is])
    with faults.gathering():
        read_rulings = Settings.read("ruling", rulings or {}, game.rulings)
    with faults.gathering(), blaming("mod"):
        values.whole(values.as_text(mod), -_MOST_MOD, _MOST_MOD)
    if target_is in read_options and len(who) < 2:
        faults.add(Fault("there is no target for it to describe", field=target_is.name))
    faults.raise_any()
    actor, *targets = _told_apart(map(combatant_of, creatures))
    attempt = Attempt(
        _declaring(actor, read_options[actor_is]),
        tuple(_declaring(target, read_options[target_is]) for target in targets),
        read_options,
        int(mod),
        FinePrint(read_rulings),
    )
    return Request(game, chosen, tuple(creatures), attempt)


def _creatures(who: Sequence[Who], faults: Faults) -> list[Creature]:
    creatures = []
    for each in who:
        with faults.gathering():
            creatures.append(each if isinstance(each, Creature) else load(each))
    for creature in creatures[1:]:
        if creature.rules != creatures[0].rules:
            problem = f"{creature.name} is for {creature.rules}, and {creatures[0].name} for {creatures[0].rules}"
            faults.add(Fault(problem, creature.file, field="rules"))
    return creatures


def _likeliest_game(maneuver: str | None) -> Game[Any]:
    """With no sheet to say, so that the other arguments can still be checked."""
    every = [games.game(name) for name in games.IDS]
    return max(every, key=lambda game: any(each.id == maneuver for each in game.maneuvers))


def _maneuver(game: Game[Any], name: str, targets: int, faults: Faults) -> Maneuver[Any]:
    by_name = {each.id: each for each in game.maneuvers}
    titled = {each.name: each for each in game.maneuvers}
    if title := names.find(name, titled):
        name = titled[title].id
    try:
        maneuver = by_name[names.pick("maneuver", name, by_name)]
    except ValueError as error:
        raise InputError(Fault(str(error))) from None
    least, most = maneuver.targets[0], maneuver.targets[-1]
    if targets < least:
        faults.add(Fault(f"{maneuver.id} needs a target, named after the actor"))
    if targets > most:
        faults.add(Fault(f"{maneuver.id} takes at most {names.counted(most, 'target')}, not {targets}"))
    return maneuver


def _all_options(game: Game[Any], for_routines: bool = False) -> Sequence[Setting[Any]]:
    return game.routine_options if for_routines else [each for move in game.maneuvers for each in move.options]


def _belongs_elsewhere(game: Game[Any], name: str, known: Iterable[Setting[Any]]) -> bool:
    def among(options: Iterable[Setting[Any]]) -> bool:
        return names.find(name, [option.name for option in options]) is not None

    return among(_all_options(game)) and not among(known)


def _refuse_others_options(
    game: Game[Any], chosen: Maneuver[Any] | None, given: Given, known: Sequence[Setting[Any]], faults: Faults
) -> None:
    for name in given:
        if _belongs_elsewhere(game, name, known):
            takers = [move.id for move in game.maneuvers if names.find(name, [each.name for each in move.options])]
            here = chosen.id if chosen else "a list of attacks"
            faults.add(Fault(f"does not apply to {here}; it is for {names.listed(takers)}", field=name))


def _told_apart(combatants: Iterable[Combatant[Sheet]]) -> list[Combatant[Sheet]]:
    """Two ogres are Ogre and Ogre 2."""
    named: dict[str, Combatant[Sheet]] = {}
    for combatant in combatants:
        candidates = (combatant.name if number == 1 else f"{combatant.name} {number}" for number in count(1))
        name = next(candidate for candidate in candidates if candidate not in named)
        named[name] = replace(combatant, name=name)
    return list(named.values())


def _declaring(combatant: Combatant[Sheet], conditions: Iterable[str]) -> Combatant[Sheet]:
    return replace(combatant, conditions=combatant.conditions.union(conditions))
