"""`fracas fight`: starting a fight, taking its turns, and looking at it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import click

import fracas as api
from fracas.cli import answers, fight_views, flags, listings
from fracas.cli.actors import in_place_of_names
from fracas.cli.entrants import entrants
from fracas.cli.output import DONE, RULES_SAY_NO, show, show_json, write
from fracas.display.sheets import as_yaml
from fracas.reading import names

file = click.argument("file", metavar="FIGHT")


@click.group()
def fight() -> None:
    """Run a whole fight, which is saved after every action.

    NAME is a combatant, the start of its name, a band such as Orc, or a side.

    Try: fracas fight new ambush.fight party=fighter monk foes=ogre:2
    """


def report(opened: api.Fight, entry: api.Entry, as_json: bool, heading: str = "") -> int:
    status = opened.status()
    if as_json:
        show_json(entry.to_json() | {"status": status.to_json()})
    else:
        show(fight_views.entry(entry, status, heading))
    return RULES_SAY_NO if entry.verdict == "no" else DONE


def acting(file: str, as_json: bool, act: Callable[[api.Fight], api.Entry], heading: str = "") -> int:
    opened = api.Fight.open(file)
    return report(opened, act(opened), as_json, heading)


def arrivals(command: flags.Command) -> flags.Command:
    return flags.all_of(
        command,
        file,
        click.argument("who", nargs=-1, required=True, metavar="[SIDE=]SHEET[:N][@SQUARE]..."),
        click.option("--surprised", multiple=True, metavar="SIDE", help="A side, or a sheet, that is caught unready."),
        click.option("--hidden", multiple=True, metavar="SIDE", help="A side, or a sheet, that players do not see."),
        click.option(
            "--average-hp", "roll_hp", flag_value=False, default=True, help="Do not roll a band's hit points."
        ),
        flags.initiative,
        flags.dice,
        flags.as_json,
    )


@fight.command()
@arrivals
@click.option("--title", metavar="TEXT", help="What the fight is called, if not by its file's name.")
@click.option("--in-order", is_flag=True, help="Take the sheets' order as initiative.")
@click.option("--by", "turns_by", default="group", metavar="individual|group|side", help="Who shares a turn.")
@flags.rulings
@flags.packs
def new(
    file: str, who: tuple[str, ...], surprised: tuple[str, ...], hidden: tuple[str, ...], as_json: bool, **settings: Any
) -> int:
    """Start a fight. A side holds for the sheets after it, and :6 makes six of one.

    Example: fracas fight new ambush.fight party=party.yaml foes=orc.txt:6@H4
    """
    if ("=" in file and not file.endswith(".fight")) or file in api.examples():
        raise click.UsageError(f"The fight's file comes first, as in: fracas fight new ambush.fight {file} ...")
    arriving = in_place_of_names(entrants(who, surprised, hidden), settings["packs"])
    opened = api.Fight.new(file, *arriving, **flags.with_prompts(settings))
    return report(opened, opened.log()[0], as_json)


@fight.command()
@arrivals
def join(
    file: str, who: tuple[str, ...], surprised: tuple[str, ...], hidden: tuple[str, ...], as_json: bool, **settings: Any
) -> int:
    """Bring more combatants in.

    Example: fracas fight join ambush.fight foes=troll
    """

    def arrive(opened: api.Fight) -> api.Entry:
        arriving = in_place_of_names(entrants(who, surprised, hidden), opened.packs, opened.status().rules)
        return opened.join(*arriving, **flags.with_prompts(settings))

    return acting(file, as_json, arrive)


@fight.command()
@file
@flags.attempt_in_a_fight
@flags.dice
def do(file: str, maneuver: str, actor: str, targets: tuple[str, ...], as_json: bool, **settings: Any) -> int:
    """Resolve a maneuver, and save it. With a band as the actor, each of them acts.

    Example: fracas fight do ambush.fight attack Fighter "Ogre 1" --dice "19 to hit, 12 damage"
    """
    return acting(file, as_json, lambda it: it.do(maneuver, actor, *targets, **flags.with_prompts(settings)))


@fight.command()
@file
@click.option("--maneuver", metavar="MANEUVER", help="It was another maneuver.")
@click.option("--target", "targets", multiple=True, metavar="NAME", help="It was on another target.")
@click.option("--unset", "without", multiple=True, metavar="KEY", help="An option that should not have been set.")
@flags.changes
@flags.dice
def amend(file: str, as_json: bool, **settings: Any) -> int:
    """Do the last maneuver or move again with other options and the same dice.

    Example: fracas fight amend ambush.fight --set flanking=true
    """
    return acting(file, as_json, lambda it: it.amend(**flags.with_prompts(settings)))


@fight.command()
@file
@click.argument("maneuver")
@click.argument("who", nargs=-1, required=True, metavar="NAME...")
@flags.options
def declare(file: str, maneuver: str, who: tuple[str, ...], as_json: bool, **settings: Any) -> int:
    """In AD&D 2e, declare an action before initiative, so that it counts in the roll.

    Example: fracas fight declare barrow.fight effect Priest --set casting_time=5
    """
    return acting(file, as_json, lambda it: it.declare(maneuver, who, **settings))


@fight.command("next")
@file
@flags.initiative
@flags.dice
@flags.as_json
def next_(file: str, as_json: bool, **settings: Any) -> int:
    """End the turn, and start the next.

    Example: fracas fight next ambush.fight
    """
    return acting(file, as_json, lambda it: it.next(**flags.with_prompts(settings)))


@fight.command()
@file
@click.argument("until", required=False, metavar="[NAME]")
@flags.dice
@flags.as_json
def delay(file: str, until: str | None, as_json: bool, **settings: Any) -> int:
    """Put off this turn until after NAME's, or else the next one's.

    Example: fracas fight delay ambush.fight Ogre
    """
    return acting(file, as_json, lambda it: it.delay(until, **flags.with_prompts(settings)))


@fight.command()
@file
@click.argument("name")
@click.argument("squares", nargs=-1, required=True, metavar="SQUARE...")
@click.option("--withdraw", is_flag=True, help="Withdraw or disengage, so as not to provoke.")
@click.option("--tumble", "tumble", flag_value="true", help="Tumble past and through foes, at half speed.")
@click.option("--tumble-fast", "tumble", flag_value="fast", help="Tumble at full speed, for -10.")
@flags.force
@flags.dice
@flags.as_json
def move(file: str, name: str, squares: tuple[str, ...], as_json: bool, **settings: Any) -> int:
    """Walk through these squares, at the cost and the risk that the rules give.

    Example: fracas fight move ambush.fight Monk E3 G3
    """
    return acting(file, as_json, lambda it: it.move(name, *squares, **flags.with_prompts(settings)))


@fight.command()
@file
@flags.as_json
def undo(file: str, as_json: bool) -> int:
    """Take back the last action.

    Example: fracas fight undo ambush.fight
    """
    return acting(file, as_json, api.Fight.undo, "Undone")


@fight.command()
@file
@flags.as_json
def redo(file: str, as_json: bool) -> int:
    """Bring back the action that was last undone.

    Example: fracas fight redo ambush.fight
    """
    return acting(file, as_json, api.Fight.redo, "Redone")


@fight.command()
@file
@flags.as_json
def status(file: str, as_json: bool) -> int:
    """Show the order, hit points and conditions, and the map.

    Example: fracas fight status ambush.fight
    """
    found = api.Fight.open(file).status()
    show_json(found.to_json()) if as_json else show(fight_views.status(found))
    return DONE


@fight.command()
@file
@click.option("--last", type=click.IntRange(1), metavar="N", help="Only the last N actions.")
@click.option("--markdown", is_flag=True, help="Write all of it as Markdown.")
@click.option("-o", "--output", metavar="FILE", help="Write the Markdown to this file.")
@flags.as_json
def log(file: str, last: int | None, markdown: bool, output: str | None, as_json: bool) -> int:
    """Tell the fight so far.

    Example: fracas fight log ambush.fight -o ambush.md
    """
    opened = api.Fight.open(file)
    if markdown or output:
        if last or as_json:
            raise click.UsageError(f"--{'last' if last else 'json'} does not go with Markdown.")
        write(opened.markdown().rstrip(), output)
        return DONE
    entries = opened.log(last)
    show_json({"entries": [each.to_json() for each in entries]}) if as_json else show(fight_views.log(entries))
    return DONE


@fight.command()
@file
@click.argument("actor")
@click.argument("target", required=False)
@flags.as_json
def can(file: str, actor: str, target: str | None, as_json: bool) -> int:
    """Say what a combatant may do now, and why not the rest.

    Example: fracas fight can ambush.fight Fighter "Ogre 1"
    """
    found = api.Fight.open(file).can(actor, target)
    show_json({"maneuvers": [each.to_json() for each in found]}) if as_json else show(listings.permissions(found))
    return DONE


@fight.command()
@file
@flags.attempt_in_a_fight
def odds(file: str, maneuver: str, actor: str, targets: tuple[str, ...], as_json: bool, **settings: Any) -> int:
    """Show what to roll, and the exact chances, as the fight stands.

    Example: fracas fight odds ambush.fight trip Fighter "Ogre 1"
    """
    answer = api.Fight.open(file).odds(maneuver, actor, *targets, **settings)
    show_json(answer.to_json()) if as_json else show(answers.odds(answer))
    return RULES_SAY_NO if answer.verdict == "no" else DONE


@fight.command()
@file
@click.argument("who", nargs=-1, required=True, metavar="NAME...")
@click.option("-o", "--output", metavar="FILE", help="Write them to this file.")
@flags.as_json
def party(file: str, who: tuple[str, ...], output: str | None, as_json: bool) -> int:
    """Write out sheets with their wounds, to join the next fight in one step.

    Example: fracas fight party ambush.fight party -o party.yaml
    """
    creatures = api.Fight.open(file).creatures(who)
    if output or not as_json:
        write("\n".join(as_yaml(creatures, with_findings=False)), output)
    if as_json:
        show_json({"sheets": [each.sheet for each in creatures]})
    return DONE


@fight.command()
@file
@flags.as_json
def recover(file: str, as_json: bool) -> int:
    """Cut a damaged save back to its last whole action, and keep a copy of it as it was.

    Example: fracas fight recover ambush.fight
    """
    copy, lost = api.Fight.recover(file)
    if as_json:
        show_json({"copy": str(copy) if copy else None, "lines_cut": lost})
    elif copy:
        show([f"Cut {names.counted(lost, 'line')}. The file is kept as it was in {copy}."])
    else:
        show(["It is whole already."])
    return DONE
