"""A description that is read clause by clause, so that what is left over shows whether it was understood."""

import re

DICE = r"[0-9]{0,2}d[0-9]{1,2}(?: ?\+ ?[0-9]{1,2})?"

_A_RULE = re.compile(
    r"[0-9]|\b(?:until|each|every|upkeep|immun\w+|instead|dos|equal|cannot|double\w*|twice|half|halve\w*|wound\w*"
    r"|spells?|cast\w*|grappl\w+|tests?|ignor\w+|automatic\w*|penalt\w+|bonus|underwater|gains?|re-?roll\w*"
    r"|prone|dazed|stunned|burning|bleeding|crippled|entangled|immobilized|heals?|unless|only|reduc\w+|moves?"
    r"|increas\w+|negat\w+|free|two|three|kill\w*|dies?|trait|quality|condition|summon\w*)\b"
)
_LONGEST = 1000


class Prose:
    def __init__(self, text: str) -> None:
        self._left = " ".join(text.lower().replace("\u2019", "'").split())

    def says(self, pattern: str) -> bool:
        return re.search(pattern, self._left[:_LONGEST]) is not None

    def take(self, pattern: str) -> re.Match[str] | None:
        """The first clause that fits, which is then no longer there."""
        if found := re.search(pattern, self._left[:_LONGEST]):
            self._left = f"{self._left[: found.start()]};{self._left[found.end() :]}"
        return found

    def drop(self, *patterns: str) -> None:
        for pattern in patterns:
            while self.take(pattern):
                pass

    @property
    def is_understood(self) -> bool:
        """Nothing that is left reads like a rule."""
        return len(self._left) <= _LONGEST and _A_RULE.search(self._left) is None
