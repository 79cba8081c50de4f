"""A D35E actor's skills."""

from fracas.reading.formats.export_draft import ExportDraft
from fracas.reading.formats.node import Node

_SKILLS = {
    "blc": "balance",
    "blf": "bluff",
    "clm": "climb",
    "coc": "concentration",
    "esc": "escape artist",
    "han": "handle animal",
    "hea": "heal",
    "hid": "hide",
    "int": "intimidate",
    "jmp": "jump",
    "lis": "listen",
    "mos": "move silently",
    "rid": "ride",
    "sen": "sense motive",
    "slt": "sleight of hand",
    "spt": "spot",
    "swm": "swim",
    "tmb": "tumble",
    "uro": "use rope",
}
"""Those that may come up in a fight."""


def read_skills(draft: ExportDraft, actor: Node) -> None:
    """Every skill is stored. One that is no more than its ability's modifier is left out, as in a stat block."""
    for key, name in _SKILLS.items():
        skill = actor.system["skills"][key]
        bonus, untrained = skill["mod"].number(), actor.system["abilities"][skill["ability"].text]["mod"].number()
        if bonus is not None and (bonus != (untrained or 0) or skill["rank"].text not in ("", "0")):
            draft.put("skills", {name: bonus}, skill)
