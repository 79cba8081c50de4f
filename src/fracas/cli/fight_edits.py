"""`fracas fight`: the GM's last word."""

from typing import Any

import click

from fracas.cli import flags
from fracas.cli.actors import actors
from fracas.cli.fight import acting, fight, file

who = click.argument("who", nargs=-1, required=True, metavar="NAME...")


@click.command()
@file
@click.argument("amount")
@who
@click.option("--nonlethal", is_flag=True, help="It is nonlethal, or temporary.")
@click.option("--ability", metavar="NAME", help="It is damage to this score, such as strength.")
@flags.dice
@flags.as_json
def damage(file: str, amount: str, who: tuple[str, ...], as_json: bool, **settings: Any) -> int:
    """Deal a number or dice of damage, which nothing resists.

    Example: fracas fight damage ambush.fight 7 "Ogre 1"
    """
    return acting(file, as_json, lambda it: it.damage(who, amount, **flags.with_prompts(settings)))


@click.command()
@file
@click.argument("amount")
@who
@click.option("--ability", metavar="NAME", help="It heals the damage to this score, such as strength.")
@flags.dice
@flags.as_json
def heal(file: str, amount: str, who: tuple[str, ...], as_json: bool, **settings: Any) -> int:
    """Heal a number or dice of damage.

    Example: fracas fight heal ambush.fight 1d8+3 Fighter
    """
    return acting(file, as_json, lambda it: it.heal(who, amount, **flags.with_prompts(settings)))


@click.command()
@file
@click.argument("condition")
@who
@click.option("--remove", is_flag=True, help="End it.")
@click.option("--rounds", type=int, metavar="N", help="How long it lasts.")
@click.option("--until", metavar="NAME", help="It ends as this one's next turn starts.")
@click.option("--through", metavar="NAME", help="It ends as this one's next turn ends.")
@click.option("--amount", type=int, metavar="N", help="How much of it, as for bleeding.")
@click.option("--modifier", type=int, metavar="N", help="A bonus or a penalty that comes with it.")
@click.option("--to", metavar="attack,ac,...", help="What the modifier is added to. The default is attack.")
@flags.as_json
def condition(file: str, condition: str, who: tuple[str, ...], remove: bool, as_json: bool, **settings: Any) -> int:
    """Add or end a condition, or a timed modifier under any name.

    Example: fracas fight condition ambush.fight blessed party --modifier +1 --rounds 10
    """
    given = {name: value for name, value in settings.items() if value is not None}
    if remove and given:
        raise click.UsageError(f"--remove does not go with --{next(iter(given))}.")
    if remove:
        return acting(file, as_json, lambda it: it.remove_condition(who, condition))
    return acting(file, as_json, lambda it: it.add_condition(who, condition, **given))


@click.command()
@file
@click.argument("resource")
@who
@click.option("--amount", type=int, default=1, metavar="N", help="A negative one gives it back.")
@flags.as_json
def spend(file: str, resource: str, who: tuple[str, ...], amount: int, as_json: bool) -> int:
    """Spend action points, stamina, Luck or a daily use on something that no maneuver covers.

    Example: fracas fight spend ambush.fight ap Ilvara
    """
    return acting(file, as_json, lambda it: it.spend(who, resource, amount))


@click.command()
@file
@who
@flags.as_json
def rest(file: str, who: tuple[str, ...], as_json: bool) -> int:
    """Give back the day's uses of rage, smite and the like.

    Example: fracas fight rest ambush.fight party
    """
    return acting(file, as_json, lambda it: it.rest(who))


@click.command()
@file
@click.argument("name")
@click.argument("square")
@flags.as_json
def place(file: str, name: str, square: str, as_json: bool) -> int:
    """Put someone on a square, or `off` the grid. It costs and provokes nothing.

    Example: fracas fight place ambush.fight Monk C4
    """
    return acting(file, as_json, lambda it: it.place(name, None if square.lower() == "off" else square))


@click.command()
@file
@click.argument("counts", nargs=-1, required=True, metavar="NAME=N...", callback=flags.pairs)
@flags.as_json
def initiative(file: str, counts: dict[str, int], as_json: bool) -> int:
    """Change the order of turns.

    Example: fracas fight initiative ambush.fight Monk=17 Ogre=9
    """
    return acting(file, as_json, lambda it: it.set_initiative(counts))


@click.command()
@file
@who
@flags.dice
@flags.as_json
def leave(file: str, who: tuple[str, ...], as_json: bool, **settings: Any) -> int:
    """Take combatants out of the fight.

    Example: fracas fight leave ambush.fight "Ogre 2"
    """
    return acting(file, as_json, lambda it: it.leave(who, **flags.with_prompts(settings)))


@click.command()
@file
@who
@click.option("--reveal", is_flag=True, help="Let them be seen again.")
@flags.as_json
def hide(file: str, who: tuple[str, ...], reveal: bool, as_json: bool) -> int:
    """Keep combatants out of the players' sight.

    Example: fracas fight hide ambush.fight Troll
    """
    return acting(file, as_json, lambda it: it.set_hidden(who, not reveal))


@click.command()
@file
@click.argument("side")
@who
@flags.as_json
def side(file: str, side: str, who: tuple[str, ...], as_json: bool) -> int:
    """Put combatants on another side.

    Example: fracas fight side ambush.fight party "Ogre 2"
    """
    return acting(file, as_json, lambda it: it.set_side(who, side))


@click.command()
@file
@click.argument("name")
@click.argument("sheet")
@flags.as_json
def sheet(file: str, name: str, sheet: str, as_json: bool) -> int:
    """Give a combatant a new sheet. It keeps its wounds and conditions.

    Example: fracas fight sheet ambush.fight Fighter fighter-raging.yaml
    """
    return acting(file, as_json, lambda it: it.set_sheet(name, *actors([sheet], it.packs, it.status().rules)))


@click.command()
@file
@flags.rulings
@click.option("--with", "packs", metavar="PACK", multiple=True, help="With the campaign's, these replace its packs.")
@click.option("--reload", is_flag=True, help="Read the campaign's packs again.")
@flags.as_json
def rules(file: str, rulings: dict[str, str], packs: tuple[str, ...], reload: bool, as_json: bool) -> int:
    """Change the rulings or the packs, which a fight otherwise keeps as they were at its start.

    Example: fracas fight rules ambush.fight --ruling opposed-ties=defender
    """
    files = flags.pack_files(packs) if packs or reload else None
    return acting(file, as_json, lambda it: it.set_rules(rulings=rulings, packs=files))


for edit in (damage, heal, condition, spend, rest, place, initiative, leave, hide, side, sheet, rules):
    fight.add_command(edit)
