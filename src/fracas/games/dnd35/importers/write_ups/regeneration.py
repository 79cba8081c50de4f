"""What overcomes a creature's regeneration."""

import re
from collections.abc import Sequence

from fracas.games.dnd35.sheet.reduction import ALIGNMENTS, MATERIALS
from fracas.games.dnd35.weapons import ENERGY, PHYSICAL

_WEAKNESSES = {name: name for name in (*MATERIALS, *ALIGNMENTS, *ENERGY, *PHYSICAL)} | {
    "silvered": "silver",
    "holy": "good",
    "blessed": "good",
    "unholy": "evil",
}
_WEAKNESS = "|".join(_WEAKNESSES)
_HURTS = re.compile(r"\b(?:normal|lethal) damage\b")
_NOTHING_DOES = re.compile(r"\bno (?:form of attack|attack|weapon)|\bnothing\b")
_BOTH_AT_ONCE = re.compile(rf"\b(?:{_WEAKNESS})(?:-aligned)? ({_WEAKNESS}) weapons")


def weaknesses(sentences: Sequence[str]) -> tuple[str, list[str], bool] | None:
    """The sentence that tells, what it names, and whether a weapon needs two of them at once."""
    for sentence in sentences:
        text = sentence.lower()
        if _HURTS.search(text):
            named = [_WEAKNESSES[each] for each in re.findall(rf"\b({_WEAKNESS})\b", _BOTH_AT_ONCE.sub(_first, text))]
            if named or _NOTHING_DOES.search(text):
                return sentence, list(dict.fromkeys(named)), _BOTH_AT_ONCE.search(text) is not None
    return None


def _first(both: re.Match[str]) -> str:
    return both[0].replace(both[1], "")
