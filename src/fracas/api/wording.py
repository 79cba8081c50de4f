"""How conditions are said, for the command and the page."""

from fracas.engine.wording import Wording, Wordings, tags, wording_of

__all__ = ["Wording", "Wordings", "tags", "wording_of"]
