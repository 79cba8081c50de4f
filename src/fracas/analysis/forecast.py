"""How a fight is likely to end."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal


@dataclass(frozen=True, kw_only=True)
class Forecast:
    method: Literal["solved", "simulated"]
    why_simulated: str | None = None
    """What kept a duel from being solved."""
    runs: int | None = None
    seed: int | None = None
    wins: Mapping[str, float]
    """By side. In a duel each side has its fighter's name."""
    intervals: Mapping[str, tuple[float, float]]
    """Of 95% confidence, for each share of wins. A solved one has no width."""
    undecided: float
    """The share in which nobody wins."""
    rounds: float | None
    """The mean length of those that are won."""
    lengths: Mapping[int, float]
    """The chance that it is won in each round, counting the one in progress as 1."""
    drops: Mapping[str, float]
    """By name, the chance of being down at the end. The dead count too."""
    deaths: Mapping[str, float]
    """Empty for a duel, which stops before that is settled."""
    gms_calls: tuple[str, ...]
    """What was taken as allowed, though it hangs on the GM's word. It may decide the result."""
    tactics: tuple[str, ...]
    left_out: tuple[str, ...]
    assumptions: tuple[str, ...]
    not_applied: Mapping[str, tuple[str, ...]]

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"lengths": {str(round): chance for round, chance in self.lengths.items()}}


def mean_length(lengths: Mapping[int, float]) -> float | None:
    return sum(round * chance for round, chance in lengths.items()) / sum(lengths.values()) if lengths else None
