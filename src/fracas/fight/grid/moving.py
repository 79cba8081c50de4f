"""Moving on the grid, and what the grid tells the rules: who threatens whom, and who is flanked."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType

from fracas.engine.game.grid_rules import Bearing
from fracas.engine.maneuver import Objection
from fracas.engine.scene import Combatant, Sheet, Threat
from fracas.engine.settings import NO_SETTINGS, Settings
from fracas.engine.table import Choice
from fracas.engine.traits.flags import Is
from fracas.errors import Fault, InputError, blaming
from fracas.fight.grid.evading import Evading
from fracas.fight.grid.geometry import line_from, path_through
from fracas.fight.grid.sight import friends_too_near, is_screened
from fracas.fight.state import Member
from fracas.fight.transaction import Transaction
from fracas.fight.turns import readying
from fracas.reading import names, values
from fracas.reading.squares import Square, read_square, written

_MOST_MOD = 1000


class RefusedError(Exception):
    """The rules say no, and the GM has not overruled them."""

    def __init__(self, *reasons: str) -> None:
        super().__init__(*reasons)
        self.reasons = reasons


def threatens(transaction: Transaction, foe: Member, victim: Member, at: Square | None = None) -> bool:
    if foe.side == victim.side:
        return False
    grid = transaction.grid
    distance = grid.distance(grid.space(foe), grid.space(victim, at))
    return transaction.threatens_at(foe.name, distance)


def threatening(transaction: Transaction, victim: Member) -> list[Member]:
    if not victim.square:
        return []
    return list(transaction.remembered(_threatening, victim))


def _threatening(transaction: Transaction, victim: Member) -> tuple[Member, ...]:
    return tuple(foe for foe in transaction.grid.others(victim) if threatens(transaction, foe, victim))


def bearing(transaction: Transaction, actor: Member, target: Member, run: Sequence[Square] = ()) -> Bearing:
    """The distance is from where the actor starts, but it flanks from where its `run` ends."""
    crowded = any(len(threatening(transaction, each)) > 1 for each in (actor, target))
    striker = actor._replace(square=run[-1]) if run else actor
    distance, screened = transaction.grid.between(actor, target), is_screened(transaction.grid, striker, target)
    in_melee = any(_engaged(transaction, each, target) for each in friends_too_near(transaction.grid, striker, target))
    flanked = _flanks(transaction, striker, target, threatening(transaction, target))
    return Bearing(distance, flanked, crowded, screened, in_melee)


def _engaged(transaction: Transaction, one: Member, other: Member) -> bool:
    if one.side == other.side or any(Is.HELPLESS in each.combatant.traits for each in (one, other)):
        return False
    grips = one.combatant.book.conditions_that(Is.GRIPPING)
    wrestling = any(tie.foe == other.name and tie.condition in grips for tie in one.combatant.ties)
    return wrestling or threatens(transaction, one, other) or threatens(transaction, other, one)


def _flanks(transaction: Transaction, actor: Member, target: Member, threats: Sequence[Member]) -> bool:
    """It takes an ally who threatens from the far side. The actor need only be in melee, even with bare hands."""
    grid = transaction.grid
    if not (allies := [each for each in threats if each.side == actor.side and each.name != actor.name]):
        return False
    if grid.between(actor, target) > grid.grid_rules.square and not threatens(transaction, actor, target):
        return False
    return any(grid.space(target).lies_between(grid.space(actor), grid.space(ally)) for ally in allies)


def as_placed(transaction: Transaction, member: Member) -> Combatant[Sheet]:
    """For the rules to see, so that an attack in answer to an action flanks as any other does."""
    return transaction.remembered(_as_placed, member) if member.square else member.combatant


def _as_placed(transaction: Transaction, member: Member) -> Combatant[Sheet]:
    foes = [each for each in transaction.grid.others(member) if each.side != member.side]
    engaged = threatening(transaction, member)
    flankers = frozenset(foe.name for foe in foes if _flanks(transaction, foe, member, engaged))
    threats = frozenset(Threat(foe.name, foe.combatant.traits.flags) for foe in engaged)
    return member.combatant._replace(flanked_by=flankers, on_the_grid=True, threats=threats)


def place(transaction: Transaction, who: Sequence[str], square: str | None) -> None:
    """The GM's hand, which provokes nothing. With no square it takes them off the grid."""
    for name in who:
        if not square:
            transaction.state.change(name, square=None)
            transaction.tell(f"{name} is off the grid.")
            continue
        with blaming("square"):
            wanted = read_square(square)
        if put_near(transaction, name, wanted) == wanted:
            transaction.tell(f"{name} is at {written(wanted)}.")


def put_near(transaction: Transaction, name: str, wanted: Square, *, explained: bool = True) -> Square:
    """On the square that is wanted, or else on the nearest that is free."""
    at = transaction.grid.free_near(transaction.state.members[name], wanted)
    transaction.state.change(name, square=at)
    if explained and at != wanted:
        transaction.tell(f"{name} is at {written(at)}, since there is no room at {written(wanted)}.")
    return at


def move(
    transaction: Transaction,
    name: str,
    squares: Sequence[str],
    *,
    withdraw: bool,
    force: bool,
    mod: int = 0,
    options: Mapping[str, str] = MappingProxyType({}),
) -> None:
    """`mod` is for the attacks of opportunity that it draws, as are most `options`."""
    state, grid, mover = transaction.state, transaction.grid, transaction.state.members[name]
    chosen = Settings.read("option", options, (*grid.grid_rules.opening_options, *grid.grid_rules.move_options))
    if mover.square is None:
        raise InputError(Fault(f"{name} is not on the grid; place it on a square first"))
    with blaming("mod"):
        values.whole(values.as_text(mod), -_MOST_MOD, _MOST_MOD)
    with blaming("square"):
        path = list(path_through(mover.square, [read_square(each) for each in squares]))
        if not path:
            raise ValueError(f"{name} is at {written(mover.square)} already")
    placed = replace(transaction.attempt(name, [], chosen), actor=as_placed(transaction, mover))
    evasion, distance = grid.grid_rules.evasion(placed), grid.length(mover.square, path)
    if evasion and evasion.at_half_speed and len(path) > 1:
        distance += _distance_beside_foes(transaction, mover, path)
    cost = grid.grid_rules.move(placed, state.clock(name), distance, withdrawing=withdraw)
    in_the_way = obstacles(transaction, mover, path[-1:] if evasion else path)
    reasons = [*filter(None, [cost.refusal, evasion and evasion.refusal]), *(each.sentence for each in in_the_way)]
    if reasons and not force:
        raise RefusedError(*reasons)
    transaction.overruled += reasons
    scene = transaction.attempt(name, []).scene
    for resource, amount in cost.spends.items():
        scene = scene.spending(name, resource, amount)
    transaction.keep(scene)
    spared = _sprung_at(transaction, mover, path, cost.sparing) if cost.sparing else cost.unprovoked
    evading = Evading(transaction, mover, path, evasion) if evasion else None
    with readying.watching(transaction, name):
        state.change(name, used=mover.used + cost.used)
        walk(
            transaction,
            name,
            path,
            safe_steps=cost.safe_steps,
            ignoring=spared,
            options=chosen,
            mod=mod,
            evading=evading,
        )


def _distance_beside_foes(transaction: Transaction, mover: Member, path: Sequence[Square]) -> int:
    """That of the steps which leave a threatened square, or enter a foe's."""
    assert mover.square is not None
    grid, distance = transaction.grid, 0
    for number, (here, ahead) in enumerate(zip([mover.square, *path], path, strict=False)):
        enters = any(each.side != mover.side for each in grid.in_the_way(mover, ahead))
        if enters or threatening(transaction, mover._replace(square=here)):
            distance += grid.length(mover.square, path[: number + 1]) - grid.length(mover.square, path[:number])
    return distance


def _sprung_at(transaction: Transaction, mover: Member, path: Sequence[Square], question: str) -> Sequence[str]:
    """One of the foes who threaten its way, and whom it can strike from the end of it."""
    arrived, left = mover._replace(square=path[-1]), [mover.square, *path[:-1]]
    foes = [
        foe.name
        for foe in transaction.grid.others(mover)
        if threatens(transaction, arrived, foe) and any(threatens(transaction, foe, mover, at) for at in left)
    ]
    return [transaction.table.choose(Choice(mover.name, question, (*foes, "no"), foes[0]))] if foes else []


def obstacles(
    transaction: Transaction, mover: Member, path: Sequence[Square], *, rushing: bool = False
) -> list[Objection]:
    """One may pass through allies, except in a rush such as a charge, but stop on nobody."""
    in_the_way = {
        each.name: None
        for square in path
        for each in transaction.grid.in_the_way(mover, square)
        if rushing or each.side != mover.side or square == path[-1]
    }
    sentence = f"{names.listed(list(in_the_way))} {'is' if len(in_the_way) == 1 else 'are'} in {mover.name}'s way."
    return [Objection(sentence, situational=True)] if in_the_way else []


def approach(transaction: Transaction, mover: Member, target: Member, to_within: int) -> list[Square]:
    """In a straight line."""
    grid, start, goal = transaction.grid, transaction.grid.space(mover), transaction.grid.space(target)
    line = line_from((start.column, start.row), start.gaps(goal))
    steps = next(count for count, at in enumerate(line) if grid.distance(grid.space(mover, at), goal) <= to_within)
    return line[1 : steps + 1]


def walk(
    transaction: Transaction,
    name: str,
    path: Sequence[Square],
    *,
    safe_steps: int = 0,
    ignoring: Sequence[str] = (),
    options: Settings = NO_SETTINGS,
    mod: int = 0,
    evading: Evading | None = None,
) -> bool:
    """Says whether it got to the end. Each foe has one opening in a move, however many squares it threatens."""
    state, grid, start = transaction.state, transaction.grid, transaction.state.members[name]
    had_its_chance, walked = set(ignoring), list[Square]()
    for number, ahead in enumerate(path):
        provoked = _provoked_by_a_step(transaction, state.members[name], ahead) if number >= safe_steps else []
        blocking = evading.foes_at(ahead) if evading else []
        for foe in (*provoked, *blocking):
            if foe.name not in had_its_chance and not halted(start, state.members[name]):
                had_its_chance.add(foe.name)
                if not (evading and evading.slips(foe.name)):
                    give_an_opening(transaction, name, foe.name, options, mod, ahead)
        if halted(start, state.members[name]):
            break
        if evading and not all(evading.slips(foe.name) for foe in blocking):
            while walked and grid.in_the_way(start, walked[-1]):
                walked.pop()
            state.change(name, square=walked[-1] if walked else start.square)
            break
        _step(transaction, name, ahead)
        walked.append(ahead)
    if start.square and path:
        far = f"{grid.length(start.square, walked)} {grid.grid_rules.unit}"
        end = written((walked or [start.square])[-1])
        transaction.tell(
            f"{name} moves {far} to {end}." if len(walked) == len(path) else f"{name} is stopped at {end}."
        )
    return len(walked) == len(path)


def _step(transaction: Transaction, name: str, ahead: Square) -> None:
    state, grid, before = transaction.state, transaction.grid, transaction.state.members[name]
    state.change(name, square=ahead)
    transaction.measure_ties()
    for other in (each for each in grid.others(before) if any(tie.foe == name for tie in each.combatant.ties)):
        if (distance := grid.between(other, state.members[name])) < grid.between(other, before):
            attempt = transaction.attempt(other.name, [name])
            transaction.keep(grid.grid_rules.approached(transaction.table, attempt, distance))


def give_an_opening(
    transaction: Transaction, name: str, foe: str, options: Settings, mod: int = 0, ahead: Square | None = None
) -> None:
    """`ahead` is the square that it is stepping to, if a step is what provokes."""
    provoker, striker = transaction.state.members[name], transaction.state.members[foe]
    attempt = replace(
        transaction.attempt(name, [foe], options),
        actor=as_placed(transaction, provoker),
        targets=(as_placed(transaction, striker),),
        mod=mod,
    )
    grid, stands = transaction.grid, bearing(transaction, striker, provoker)
    nearer = ahead is not None and grid.distance(grid.space(striker), grid.space(provoker, ahead)) < stands.distance
    opening = grid.grid_rules.opening(attempt, stands._replace(moving=ahead is not None, approaching=nearer))
    transaction.keep(opening(transaction.table, attempt.scene))


def halted(before: Member, now: Member) -> bool:
    return now.combatant.has_become(Is.HALTED, before.combatant)


def _provoked_by_a_step(transaction: Transaction, mover: Member, ahead: Square) -> list[Member]:
    grid = transaction.grid
    return [
        foe
        for foe in threatening(transaction, mover)
        if grid.grid_rules.step_provokes(
            still_threatened=threatens(transaction, foe, mover, ahead),
            nearer=grid.distance(grid.space(foe), grid.space(mover, ahead)) < grid.between(foe, mover),
        )
    ]
