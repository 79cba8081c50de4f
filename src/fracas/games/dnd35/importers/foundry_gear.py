"""A D35E actor's magic items, and the properties of its weapons and armor."""

from fracas.engine.traits.trait import Bonus
from fracas.games.dnd35.importers.foundry_items import changes_by, enhancements_on, in_effect, is_a_plus
from fracas.games.dnd35.sheet.gear import read_item
from fracas.games.dnd35.sheet.item_name import BANE, properties_in
from fracas.games.dnd35.traits.figures import ABILITIES, SCORES
from fracas.games.dnd35.traits.gear.parts import ITEMS
from fracas.reading.formats.export_draft import ExportDraft
from fracas.reading.formats.node import Node


def properties_on(item: Node, known: list[str]) -> list[str]:
    """Those that were dropped on it as enhancements. Any other enhancement is reported."""
    found = []
    for enhancement in (each for each in enhancements_on(item) if not is_a_plus(each)):
        name = enhancement["name"].text
        if words := [word for word in properties_in(name) if word in known]:
            found += words
        elif BANE not in name.lower() or BANE not in item["name"].text.lower():
            enhancement.report(f"{name} is not applied")
    return found


def listed_items(actor: Node) -> list[Node]:
    """The worn ones that a sheet's `items` can name."""
    return [item for item in in_effect(actor) if item["type"].text == "equipment" and _as_listed(item, actor)]


def read_items(draft: ExportDraft, actor: Node) -> None:
    """A stored score holds its item's bonus, and a sheet's does not. So this comes after all that uses the scores."""
    raised = dict.fromkeys(ABILITIES, 0)
    for item in listed_items(actor):
        draft.put("items", [_as_listed(item, actor)], item)
        for ability in _scores_raised_by(item):
            raised[ability] = max(raised[ability], *_amounts(item, actor, ability))
    scores = draft.fields.get("abilities", {})
    for ability, bonus in raised.items():
        if bonus and isinstance(scores.get(ability), int) and actor.system["abilities"][ability]["total"].number():
            scores[ability] = max(scores[ability] - bonus, 0)


def _as_listed(item: Node, actor: Node) -> str | None:
    """Its plus is the one that D35E has counted, whatever its name says. One that it has not counted is left out."""
    name, _ = read_item(item["name"].text)
    if name is None:
        return None
    scores = _scores_raised_by(item)
    amounts = _amounts(item, actor, *(scores or ("ac", "aac", "nac", "allSavingThrows")))
    if not amounts:
        return None if scores or ITEMS[name].pluses else name
    if ITEMS[name].pluses:
        return f"{name} +{max(amounts)}"
    return name if not scores or max(amounts) == ITEMS[name].trait.each(Bonus)[0].amount else None


def _scores_raised_by(item: Node) -> list[str]:
    name, _ = read_item(item["name"].text)
    figures = {figure for bonus in ITEMS[name].trait.each(Bonus) for figure in bonus.figures} if name else set()
    return [ability for ability, score in SCORES.items() if score in figures]


def _amounts(item: Node, actor: Node, *figures: str) -> list[int]:
    return [amount for amount, _ in changes_by(item, actor, *figures) if amount > 0]
