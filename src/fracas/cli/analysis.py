"""The commands that ask whether it is worth it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

import click

import fracas as api
from fracas.cli import analysis_views, flags
from fracas.cli.actors import actors
from fracas.cli.output import DONE, INTERRUPTED, RULES_SAY_NO, show, show_json, write
from fracas.cli.workers import MOST_JOBS, progress_bar, workers
from fracas.display.analysis import as_csv, measure_for

if TYPE_CHECKING:
    from fracas import Forecast


def _sampling(runs: int, help: str) -> Callable[[flags.Command], flags.Command]:
    return lambda command: flags.all_of(
        command,
        click.option("--runs", type=int, default=runs, show_default=True, metavar="N", help=help),
        flags.seed,
        click.option("--jobs", type=click.IntRange(1, MOST_JOBS), metavar="N", help="How many cores, if not all."),
    )


@click.command()
@click.argument("actor")
@click.argument("target")
@click.option(
    "--goal", default="damage", metavar="GOAL", help="damage, drop, alive, win, or a condition such as prone."
)
@click.option("--fight", metavar="FIGHT", help="Advise a combatant in this fight, as it stands.")
@click.option("--all", "every", is_flag=True, help="List every way that was weighed, and why not the rest.")
@_sampling(400, "For each opening, where a win cannot be solved.")
@flags.settings
def advise(actor: str, target: str, every: bool, jobs: int | None, as_json: bool, **settings: Any) -> int:
    """Rank what a character may do, with the risk of each.

    Example: fracas advise fighter ogre --goal drop
    """
    one, other = (actor, target) if settings["fight"] else actors([actor, target], settings["packs"])
    with workers(jobs) as executor, progress_bar("Playing on") as progress:
        advice = api.advise(one, other, executor=executor, progress=progress, **settings)
    if as_json:
        show_json(advice.to_json())
    else:
        show(analysis_views.advice(advice, every))
    return DONE


@click.command()
@click.argument("first", metavar="A")
@click.argument("second", metavar="B")
@click.option("--in-order", is_flag=True, help="A starts, and nobody rolls initiative.")
@click.option("--only", metavar="MANEUVER", help="Both do this once a turn, with the options of --set.")
@click.option("--fight", metavar="FIGHT", help="A and B are combatants in this fight, as they stand.")
@_sampling(2000, "If it cannot be solved.")
@flags.settings
def duel(first: str, second: str, jobs: int | None, as_json: bool, **settings: Any) -> int:
    """Work out who wins a duel, and how long it takes.

    Example: fracas duel fighter ogre
    """
    one, other = (first, second) if settings["fight"] else actors([first, second], settings["packs"])
    return _forecast(partial(api.duel, one, other, **settings), settings["runs"], jobs, as_json)


@click.command()
@click.argument("fight")
@click.option("--focus", is_flag=True, help="Everyone goes for the weakest foe, and not for one at random.")
@_sampling(1000, "How many times to play it.")
@flags.as_json
def simulate(fight: str, jobs: int | None, as_json: bool, **settings: Any) -> int:
    """Play a saved fight many times, and say how it tends to end.

    Example: fracas simulate ambush.fight --runs 5000
    """
    return _forecast(partial(api.simulate, fight, **settings), settings["runs"], jobs, as_json)


def _forecast(ask: Callable[..., "Forecast"], runs: int, jobs: int | None, as_json: bool) -> int:
    """After Ctrl-C it gives what it has."""
    latest: list[Forecast] = []
    status = DONE
    try:
        with workers(jobs) as executor, progress_bar("Runs") as advance:

            def keep(so_far: "Forecast") -> None:
                latest[:] = [so_far]
                advance(so_far.runs or 0, runs)

            latest[:] = [ask(executor=executor, progress=keep)]
    except KeyboardInterrupt:
        click.echo("Stopped. These are the runs so far." if latest else "Stopped.", err=True)
        status = INTERRUPTED
    for forecast in latest:
        if as_json:
            show_json(forecast.to_json())
        else:
            show(analysis_views.forecast(forecast))
    return status


@click.command()
@click.argument("maneuver")
@click.argument("actor")
@click.argument("target")
@click.option("--over", metavar="FIGURE[=1..20]", help="ac or level; in UESRPG, tn or foe-tn. The first is the usual.")
@click.option("--against", default="attack", metavar="MANEUVER", help="What to compare it with, if not attack.")
@click.option("--fight", metavar="FIGHT", help="ACTOR and TARGET are combatants in this fight, as they stand.")
@click.option("--measure", metavar="WHAT", help="What to chart: damage, success, drop, damage_taken or a condition.")
@click.option("--csv", "csv", is_flag=True, help="Print every measure as CSV.")
@click.option("-o", "--output", metavar="FILE", help="Write the CSV to this file.")
@flags.force
@flags.settings
def sweep(
    maneuver: str,
    actor: str,
    target: str,
    measure: str | None,
    csv: bool,
    output: str | None,
    as_json: bool,
    **settings: Any,
) -> int:
    """Chart a maneuver against a plain attack, over a range of AC, level or target number.

    Example: fracas sweep flurry monk ogre --over ac=12..24/2 --against full-attack
    """
    one, other = (actor, target) if settings["fight"] else actors([actor, target], settings["packs"])
    found = api.sweep(maneuver, one, other, **settings)
    measure = measure_for(found, measure)
    if csv or output:
        write(as_csv(found), output)
    elif as_json:
        show_json(found.to_json())
    else:
        show(analysis_views.sweep(found, measure))
    return DONE if any(point.maneuver for point in found.points) else RULES_SAY_NO
