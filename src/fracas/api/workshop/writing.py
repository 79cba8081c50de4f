"""Between the form's fields and the text of a pack."""

import re
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from typing import Any

import yaml

from fracas import games
from fracas.api.workshop.entries import MANEUVERS, entries_of, id_for, title_of
from fracas.api.workshop.shapes import Tree, long_form, shape_of_a_pack, short_form, without_blanks
from fracas.errors import Fault, InputError
from fracas.packs.pack import MOST_PACK_VALUES
from fracas.reading import names
from fracas.reading.formats.yaml_text import read_yaml
from fracas.reading.text.files import plain, tidy

_WIDTH = 110
_LONGEST_IN_BRACKETS = 60


def read(text: str, file: str) -> Tree:
    """The pack need not be valid. A title or an id that only repeats a name is left out, so that it follows it."""
    documents = read_yaml(tidy(text), file, MOST_PACK_VALUES)
    if len(documents) != 1:
        raise InputError(Fault("the form shows one pack at a time, with no line of ---", file))
    [document] = documents
    try:
        rules = games.game(str(document.fields.get(names.find("rules", document.fields) or "") or "")).id
    except ValueError as error:
        raise InputError(document.fault(["rules"], str(error))) from None
    tree: Tree = long_form(dict(document.fields), shape_of_a_pack(rules)) | {"rules": rules}
    for entry in entries_of(tree):
        if entry.section == MANEUVERS and "name" in entry.fields and entry.fields.get("id") == id_for(entry.name):
            del entry.fields["id"]
    if tree.get("pack") == title_of(tree | {"pack": ""}):
        del tree["pack"]
    return tree


def written(tree: Tree, comments: Sequence[str] = ()) -> str:
    """An ordinary pack, as a person would write it."""
    return "\n".join([*comments, as_text(short_form(_whole(tree), shape_of_a_pack(tree["rules"])))])


def written_in_full(tree: Tree) -> str:
    """The same pack with no shorthand, so that a fault in it names the very field of the form."""
    return as_text(_whole(tree))


def _whole(tree: Tree) -> Tree:
    whole = {"pack": "", "rules": ""} | deepcopy(tree) | {"pack": title_of(tree)}
    for entry in entries_of(whole):
        if entry.section == MANEUVERS:
            entry.fields["id"] = entry.id
    filled: Tree = without_blanks(whole, shape_of_a_pack(tree["rules"]))
    return filled


def comments_in(text: str) -> list[str]:
    """They are whatever lies between the tokens of YAML."""
    gaps, end = [], 0
    with suppress(yaml.YAMLError):
        for token in yaml.scan(text):
            gaps.append(text[end : token.start_mark.index])
            end = max(end, token.end_mark.index)
    return [comment.rstrip() for gap in gaps for comment in re.findall("#.*", gap)]


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    return yaml.dump(value, Dumper=_Writer, sort_keys=False, allow_unicode=True, width=_WIDTH).rstrip()


def from_text(text: str) -> object:
    """One field, from `as_text`. Text that cannot be read stays text, and the pack's check then finds fault with it."""
    indented = "".join(f"\n  {line}" for line in text.splitlines())
    try:
        value = read_yaml(f"field:{indented}", "", MOST_PACK_VALUES)[0].fields["field"]
    except InputError:
        return text
    return text if isinstance(value, str) else value


class _Writer(yaml.SafeDumper):
    """Packs are read with every value as text, so a number needs no quotes."""

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, _data: object) -> bool:
        return True

    def represent_data(self, data: Any) -> yaml.Node:
        if data is None or isinstance(data, str):
            text = " ".join(plain(data or "").split())
            needs_quotes = re.search(r"""^['"{\[]|^(~|null|)$|: | #""", text)
            return self.represent_scalar("tag:yaml.org,2002:str", text, style='"' if needs_quotes else None)
        node = super().represent_data(data)
        if isinstance(node, yaml.CollectionNode):
            node.flow_style = _fits_in_brackets(data)
        return node


def _fits_in_brackets(data: Tree | list[object]) -> bool:
    """A few plain words and numbers."""
    values = list(data.values()) if isinstance(data, dict) else data
    are_words = all(isinstance(each, str) and re.fullmatch(r"[\w +-]+", each) for each in values)
    return are_words and len(values) != 1 and len(str(data)) <= _LONGEST_IN_BRACKETS
