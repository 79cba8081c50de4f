"""What a stat block shows of a creature's kind, for it has no line for that."""

import re

from fracas.games.adnd2e.undead import sounds_undead
from fracas.reading.stat_blocks.rows import Fields

_OF_THE_UNDEAD = re.compile(
    r"^undead\b|\b(?:as|standard|usual|normal) undead\b|\bturn(?:ed|s) as\b|\bbe turned\b", re.IGNORECASE
)


def kind_shown(fields: Fields) -> tuple[str, str] | None:
    """The kind, and what shows it."""
    name = " ".join([fields["name"], fields.get("details", {}).get("table", "")])
    if sounds_undead(fields["name"]):
        return "undead", "its name"
    if any(map(_OF_THE_UNDEAD.search, fields.get("special_defenses", ()))):
        return "undead", "its defenses"
    return ("golem", "its name") if re.search(r"\bgolems?\b", name, re.IGNORECASE) else None
