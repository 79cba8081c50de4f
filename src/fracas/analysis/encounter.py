"""How deadly is this fight? It is asked before the fight begins, or before someone joins it."""

from collections.abc import Sequence
from concurrent.futures import Executor

from fracas.analysis import setup
from fracas.analysis.forecast import Forecast
from fracas.analysis.simulation.simulation import Progress, Sampling
from fracas.analysis.tactics.tactics import TacticsPlanner
from fracas.api.creature import game_of
from fracas.api.packs import PacksGiven, Source, as_packs
from fracas.api.request import Given, Who
from fracas.errors import Fault, InputError
from fracas.fight import roster
from fracas.fight.actions.commands import as_typed
from fracas.fight.fight import Fight, state_of
from fracas.fight.roster import Arrivals, Entrant
from fracas.fight.state import State
from fracas.fight.transaction import Transaction
from fracas.reading import names


def assess(
    *entrants: Entrant | Who,
    fight: Fight | Source | None = None,
    in_order: bool = False,
    turns_by: str = "group",
    rulings: Given | None = None,
    packs: PacksGiven = None,
    runs: int = 1000,
    seed: int | None = None,
    focus: bool = False,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Forecast:
    """Simulate the fight that `Fight.new` would begin with these entrants, with initiative rolled for each run.

    With a `fight`, they join that one, under its own rules, and it is not changed. The rest is as for `simulate`.
    """
    sampling = Sampling.of(runs, seed, executor)
    if fight is None:
        loaded = as_packs(packs)
        arrivals = roster.gathered(entrants, loaded)
        state = State(game_of(arrivals[0][1][0]), loaded, as_typed(rulings), roster.check_turns_by(turns_by), in_order)
        _gather(state, arrivals)
        start = "They take turns in the order given." if in_order else "Each run rolls initiative, unless it is given."
    else:
        state = state_of(fight).copy()
        joined = _join(state, roster.gathered(entrants, state.packs))
        start = f"Each run goes on from round {state.round}, with {names.listed(joined)} added at one initiative."
    if len(sides := {each.side for each in state.members.values()}) < 2:
        raise InputError(Fault(f"everyone is on the side '{sides.pop()}', so there is nobody to fight"))
    state = setup.off_the_grid(state)
    start += " Each newcomer has its printed hit points."
    return sampling.forecast(state, TacticsPlanner(state, focus=focus), start, progress)


def _join(state: State, arrivals: Arrivals) -> Sequence[str]:
    return roster.join(Transaction.looking_at(state), arrivals, {}, roll_hp=False)


def _gather(state: State, arrivals: Arrivals) -> None:
    """To join is to roll initiative, so those rolls are taken back."""
    counts = [entrant.initiative for entrant, creatures in arrivals for _ in range(entrant.count * len(creatures))]
    joined = dict(zip(_join(state, arrivals), counts, strict=True))
    typed = {state.members[name].turn for name, count in joined.items() if count is not None}
    for name in joined:
        if state.members[name].turn not in typed:
            state.change(name, initiative=None)
