"""PCGen's stat block, which is a one-paragraph block with its own way to print size, type and weapons."""

import re
from collections.abc import Iterable, Iterator

from fracas.errors import Fault, InputError
from fracas.games.dnd35 import catalogue
from fracas.games.dnd35.importers.layouts.short_labels import Clause
from fracas.games.dnd35.importers.stat_lines import size_in_full
from fracas.games.dnd35.sheet.item_name import read_item_name
from fracas.reading.text.files import split_outside_brackets

_SAVED_CHARACTER = re.compile(r"^PCGVERSION:", re.MULTILINE)
_BANNER = re.compile(r"\s*(?:Created using PCGen|Player:.*Character Name:)")
_SIZE_AND_TYPE = re.compile(r"(?i)([FDTSMLHGC])\w* (?:Face:.*?)?Type:? (.+)")
_AC_AND_WEAPONS = re.compile(r"(?i)(-?[0-9]+ \(flat-?footed[^()]*\)),? *(.*)")
_WEAPON = re.compile(
    r"(?i)\*?(?P<name>.{1,80}?) (?P<bonuses>[+-][0-9]+(?:/[+-][0-9]+)*) "
    r"(?:(?P<range>[0-9]+) ?(?:'|ft\.?)/)?[BPS/,& ]*"
    r"\((?P<damage>[0-9d+-]+) (?P<critical>[0-9-]+/x[0-9])[^()]*.*"
)
_NATURAL = re.compile(r"(?i) ?\(natural[^()]*\)")


def refuse_a_saved_character(text: str, file: str) -> None:
    if _SAVED_CHARACTER.search(text[:2000]):
        problem = (
            "is a character saved by PCGen, which holds its choices and none of its totals. In PCGen, export it "
            "with the stat block sheet csheet_fantasy_statblock2, and give that file or paste its text"
        )
        raise InputError(Fault(problem, file))


def is_a_banner(line: str) -> bool:
    return _BANNER.match(line) is not None


def in_the_usual_form(clauses: Iterable[Clause]) -> Iterator[Clause]:
    for label, line in clauses:
        if label == "Size" and (found := _SIZE_AND_TYPE.match(line.text)):
            yield Clause("Size/Type", line._replace(text=f"{size_in_full(found[1])} {found[2]}"))
        elif label == "Speed":
            yield Clause(label, line._replace(text=re.sub(r"(?i)^walk ", "", line.text).replace("'", " ft.")))
        elif label == "AC" and (found := _AC_AND_WEAPONS.match(line.text)):
            yield Clause(label, line._replace(text=found[1].replace("(", "").replace(")", "")))
            if weapons := _attack_line(found[2]):
                yield Clause("Full Atk", line._replace(text=weapons))
        else:
            yield Clause(label, line)


def _attack_line(text: str) -> str:
    """A star marks what is in hand. Natural weapons are listed apart, and strike together."""
    listed = sorted(split_outside_brackets(f"{text} ", " or "), key=lambda each: not each.startswith("*"))
    natural = " and ".join(_attack(each) for each in listed if _NATURAL.search(each))
    return " or ".join(dict.fromkeys(natural if _NATURAL.search(each) else _attack(each) for each in listed))


def _attack(text: str) -> str:
    """From `*Longsword +8 0'/S (1d8+5 19-20/x2 Primary M )`. Any other is left for the attack line to report."""
    if not (found := _WEAPON.fullmatch(text)):
        return text
    name, thrown = re.subn(r" ?\(thrown\)", "", _NATURAL.sub("", found["name"].lower()))
    name = _as_it_is_spoken(name)
    model = catalogue.weapon(read_item_name(name, catalogue.weapon).base)
    ranged = thrown or (model.ranged if model else int(found["range"] or 0))
    return f"{name} {found['bonuses']} {'ranged' if ranged else 'melee'} ({found['damage']}/{found['critical']})"


def _as_it_is_spoken(name: str) -> str:
    """`Crossbow +1 (Light/Masterwork)` is a +1 masterwork light crossbow."""
    plus = re.search(r"\+[0-9]\b(?! ?str)", name)
    noun, *adjectives = re.split(r" ?[(/] ?|, ", name.replace(plus[0], "", 1) if plus else name)
    words = [plus[0] if plus else "", *(each.strip(" )") for each in reversed(adjectives)), noun]
    spoken = " ".join(" ".join(words).split())
    return spoken if catalogue.weapon(read_item_name(spoken, catalogue.weapon).base) else name
