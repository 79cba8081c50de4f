"""How conditions and resources are said, for the command and the page."""

from fracas.engine.behaviour import Does
from fracas.engine.traits.flags import Flag, Is, Quality
from fracas.engine.wording import Wording, Wordings, amount_of, tags, wording_of

__all__ = ["Does", "Is", "Quality", "Wording", "Wordings", "amount_of", "flagged", "tags", "wording_of"]


def flagged(condition: str, flag: Flag, wordings: Wordings) -> bool:
    return flag in wording_of(condition, wordings).flags
