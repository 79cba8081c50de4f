"""Exact chances over whole numbers, kept as integer weights."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from math import gcd, lcm
from typing import TypeVar

K = TypeVar("K", bound=Hashable)


class Distribution:
    """How likely each whole number is. Weights are in lowest terms, so equal chances compare equal."""

    __slots__ = ("total", "weights")

    def __init__(self, weights: Mapping[int, int]) -> None:
        common = gcd(*weights.values())
        self.weights = weights if common == 1 else {n: weight // common for n, weight in weights.items()}
        self.total = sum(self.weights.values())

    @classmethod
    def certain(cls, number: int) -> "Distribution":
        return cls({number: 1})

    @classmethod
    def mixture(cls, parts: Sequence[tuple[Fraction, "Distribution"]]) -> "Distribution":
        """One of `parts`, picked in proportion to its chance."""
        if len(parts) == 1:
            return parts[0][1]
        units = [chance / part.total for chance, part in parts]
        denominator = lcm(*(unit.denominator for unit in units))
        weights: dict[int, int] = {}
        for unit, (_, part) in zip(units, parts, strict=True):
            scale = int(unit * denominator)
            for number, weight in part.weights.items():
                weights[number] = weights.get(number, 0) + weight * scale
        return cls(weights)

    def __add__(self, other: "Distribution") -> "Distribution":
        """The sum of one number from each."""
        weights: dict[int, int] = {}
        so_far = weights.get
        for step, factor in other.weights.items():
            for number, weight in self.weights.items():
                weights[number + step] = so_far(number + step, 0) + weight * factor
        return Distribution(weights)

    def map(self, change: Callable[[int], int]) -> "Distribution":
        weights: dict[int, int] = defaultdict(int)
        for number, weight in self.weights.items():
            weights[change(number)] += weight
        return Distribution(weights)

    def split(self, read: Callable[[int], K]) -> dict[K, tuple[Fraction, "Distribution"]]:
        """For each way that `read` takes a number: its chance, and the numbers that lead to it."""
        groups: dict[K, dict[int, int]] = defaultdict(dict)
        for number, weight in self.weights.items():
            groups[read(number)][number] = weight
        return {
            reading: (Fraction(sum(group.values()), self.total), Distribution(group))
            for reading, group in groups.items()
        }

    def chances(self) -> dict[int, Fraction]:
        return {number: Fraction(weight, self.total) for number, weight in sorted(self.weights.items())}

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(number * weight for number, weight in self.weights.items()), self.total)

    def __len__(self) -> int:
        return len(self.weights)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Distribution) and self.weights == other.weights

    def __hash__(self) -> int:
        return hash((len(self.weights), self.total))
