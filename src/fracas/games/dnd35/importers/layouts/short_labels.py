"""The labels that adventures print, such as `Init` and `Grp`, several to a line."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from fracas.reading.stat_blocks.rows import Line
from fracas.reading.text.files import split_outside_brackets

OTHER_FIGURES = r"(?:When|While|If|Without|With)\b[^.:]{0,120}(?:\b(?:statistics|stats|raging|rage)\b[^.:]{0,40}):"
"""It heads a second set, as in `When not raging, Korg has the following changed statistics:`."""
_A_NUMBER = r"(?=[+(]? ?[0-9]|-|$)"
_BEFORE_A_NUMBER = {
    "CR": "CR|Challenge Rating",
    "HD": "HD",
    "hp": "hp|Hit Points",
    "Init": "Init|Initiative",
    "AC": "AC|Armor Class",
    "DR": "DR",
    "SR": "SR",
    "Miss Chance": "Miss Chance",
    "Space/Reach": "Space/Reach|Face/Reach",
    "Space": "Space|Face",
    "Reach": "Reach",
    "Base Atk/Grp": "(?:Base Atk|Base Attack|BAB) ?/ ?(?:Grp|Grapple|Grap)",
    "Base Atk": "Base Atk|Base Attack|BAB",
    "Grp": "Grp|Grapple|Grap",
    "Level Adjustment": "Level Adjustment|LA",
    "XP": "XP|ECL",
}
_BEFORE_ANYTHING = {
    "SA": "SA|Special Attacks?|Special Atk|Special Actions?|Atk Options?|Attack Options?|Auras?",
    "SQ": "SQ|Special Qualities|Defensive Abilities",
    "Senses": "Senses|Vision",
    "Immune": "Immune(?: to)?|Immunities",
    "Resist": "Resist|Resistances",
    "Weakness": "Weakness(?:es)?|Vulnerable(?: to)?|Vulnerabilit(?:y|ies)(?: to)?",
    "Speed": "Speed|Spd",
    "Melee": r"Melee(?! (?:touch )?\()",
    "Ranged": r"Ranged(?! (?:touch )?\()",
    "Full Atk": "(?:Atk ?/ ?)?Full Atk|(?:Attack ?/ ?)?Full Attack",
    "Atk": "Atk|Attack(?=:| [+-])",
    "Saves": r"SV|Saves|(?=Fort(?:itude)?:? ?[+-])",
    "Abilities": r"Abilities|(?=Str:? ?[0-9-])",
    "Skills and Feats": "Skills (?:and|&) Feats",
    "Skills": "Skills",
    "Feats": "(?:Epic )?Feats",
    "Possessions": "Possessions|(?:Combat |Other )?Gear|Equipment(?=:)",
    "Footnote": r"\*? ?(?=(?:Includes (?:a )?)?[0-9]{1,2}-point (?:Power Attack|Combat Expertise)|Includes adjust)",
    "Alignment": "AL|Alignment",
    "Size": "Size",
    "Languages": "Languages?",
    "Environment": "Environment",
    "Organization": "Organi[sz]ation",
    "Treasure": "Treasure",
    "Advancement": "Advancement",
    "Tactics": f"Before Combat|During Combat|Morale|Base Statistics|Hook|(?={OTHER_FIGURES})",
    "Spells": r"(?=(?:\w+ ){0,2}(?:Spells (?:Prepared|Known|per Day)|Spell-Like Abilities|Powers Known)\b|Spellbook\b)",
}
KEPT_WHOLE = ("Footnote", "Spells", "Tactics", "Possessions", "Organization", "Treasure")
"""Their semicolons are their own."""

_LABELS = {
    **{label: rf"(?:{written})\b[:.]?\s*{_A_NUMBER}" for label, written in _BEFORE_A_NUMBER.items()},
    **{label: rf"(?:{written})\b(?![-'])\*?[:.]?\s*" for label, written in _BEFORE_ANYTHING.items()},
}
_LABEL = re.compile(r"(?:[-*] )?(?:{})".format("|".join(f"({each})" for each in _LABELS.values())), re.IGNORECASE)
_RUN_IN = (
    r"(?-i:[,.] (?=(?:Grp|Reach|hp|Init|Spd|AL|SV|Senses|Skills and Feats)\b|(?:Possessions|Feats|Skills):)| (?=AL:))"
)


class Clause(NamedTuple):
    label: str | None
    """None for one that only follows a semicolon."""
    line: Line
    """Its text is the value."""


def label_of(text: str) -> tuple[str, str] | None:
    """The label that a text starts with, and the rest."""
    match = _LABEL.match(text := text.strip())
    return (list(_LABELS)[match.lastindex - 1], text[match.end() :]) if match and match.lastindex else None


def clauses_in(line: Line) -> Iterator[Clause]:
    parts = split_outside_brackets(" ".join(line.text.split()), f";|{_RUN_IN}")
    for index, part in enumerate(parts):
        label, value = label_of(part) or (None, part)
        if label in KEPT_WHOLE:
            yield Clause(label, Line(line.number, "; ".join([value, *parts[index + 1 :]])))
            return
        yield Clause(label, Line(line.number, value))
