"""Dice as people write them, and the exact chances of what they roll."""

from fracas.dice.distribution import Distribution, Share, sum_of
from fracas.dice.notation import D20, D100, Dice

__all__ = ["D20", "D100", "Dice", "Distribution", "Share", "sum_of"]
