"""How conditions and resources are said, for the command and the page."""

from fracas.engine.wording import Wording, Wordings, amount_of, tags, wording_of

__all__ = ["Wording", "Wordings", "amount_of", "tags", "wording_of"]
