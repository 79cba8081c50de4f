"""What the exports of Foundry VTT share, whatever the game."""

from fracas.errors import Fault, InputError
from fracas.reading.formats.json_text import read_json
from fracas.reading.formats.node import Node
from fracas.reading.limits import check_creatures

_CREATURES = ("character", "npc")


def creatures_in(text: str, file: str) -> list[Node]:
    """A compendium has folders, traps and loot among its creatures, and those are passed over."""
    records = [Node(document.fields, (), document, []) for document in read_json(text, file)]
    creatures = [record for record in records if record["type"].text.lower() in _CREATURES]
    check_creatures(len(creatures), file)
    if not creatures:
        raise InputError(Fault(_why_no_creature(records[0]), file, records[0]["type"].line, "type"))
    for actor in creatures:
        if not actor.system["abilities"].children or not actor.system["attributes"].children:
            problem = f"{actor['name'].text or 'this'} has no abilities or no attributes; export the whole actor"
            raise InputError(Fault(problem, file, actor.system.line, "system"))
    return creatures


def items_of(actor: Node, *types: str) -> list[Node]:
    return [item for item in actor["items"].children if item["type"].text in types]


def report_strange_items(actor: Node, known: tuple[str, ...]) -> None:
    if actor["items"].text:
        actor["items"].report("expected a list of items")
    for item in actor["items"].children:
        if not item.children:
            item.report("is not a whole item, and is left out; export the actor from Foundry's sidebar")
        elif item["type"].text not in known:
            item.report(f"{item['name'].text or 'an item'} is left out, for its type '{item['type'].text}' is unknown")


def _why_no_creature(record: Node) -> str:
    if not record["type"].text:
        return "is missing; a Foundry actor has the type character or npc"
    return f"{record['name'].text or 'this'} is a Foundry '{record['type'].text}'; export a character or an npc"
