"""The commands that say what there is, and what a character may do."""

from typing import Any

import click

import fracas as api
from fracas.cli import flags, listings
from fracas.cli.actors import actors
from fracas.cli.output import DONE, show, show_json
from fracas.reading import names
from fracas.reading.text.files import plain


@click.command("list")
@flags.game
@flags.packs
@flags.as_json
def list_(rules: str | None, packs: api.Packs, as_json: bool) -> int:
    """List the maneuvers and the example creatures.

    Example: fracas list --rules dnd35
    """
    maneuvers = api.maneuvers(rules, packs=packs)
    if as_json:
        show_json({"maneuvers": [each.to_json() for each in maneuvers], "examples": api.examples(rules)})
    else:
        show(listings.catalogue(maneuvers))
    return DONE


@click.command("show")
@click.argument("maneuver")
@click.option("--source", is_flag=True, help="Print it as a pack, to copy and change.")
@flags.game
@flags.packs
@flags.as_json
def show_(maneuver: str, source: bool, rules: str | None, packs: api.Packs, as_json: bool) -> int:
    """Explain a maneuver, with its options and rulings.

    Example: fracas show crush
    """
    known = api.maneuvers(rules, packs=packs)
    found = [each for each in known if names.find(maneuver, (each.id, each.name))]
    if not found:
        raise api.InputError(api.Fault(names.unknown("maneuver", maneuver, [each.id for each in known])))
    if as_json:
        show_json({"maneuvers": [each.to_json() for each in found]})
    elif source:
        show([_source(found)])
    else:
        show(line for each in found for line in listings.explanation(each, first=each is found[0]))
    return DONE


def _source(found: list[api.ManeuverInfo]) -> str:
    texts = [each.source.rstrip() for each in found if each.source]
    if not texts:
        problem = f"{found[0].id} is a procedure written in Python; a pack can still build on it, with extends"
        raise api.InputError(api.Fault(problem, field="source"))
    return "\n".join(map(plain, "\n---\n".join(texts).split("\n")))


@click.command()
@click.argument("actor")
@click.argument("target", required=False)
@flags.settings
def can(actor: str, target: str | None, as_json: bool, **settings: Any) -> int:
    """Say what a character may do, and why not the rest.

    Example: fracas can hill-giant ogre
    """
    permissions = api.can(*actors([actor] if target is None else [actor, target], settings["packs"]), **settings)
    if as_json:
        show_json({"maneuvers": [each.to_json() for each in permissions]})
    else:
        show(listings.permissions(permissions))
    return DONE


@click.command()
@click.argument("actor")
@flags.settings
def attacks(actor: str, as_json: bool, **settings: Any) -> int:
    """Write out a character's attack routines, as a stat block would.

    Example: fracas attacks nalfeshnee
    """
    routines = api.attacks(*actors([actor], settings["packs"]), **settings)
    if as_json:
        show_json(routines.to_json())
    else:
        show(listings.routines(routines))
    return DONE
