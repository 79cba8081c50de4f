"""D35E's formulas, as far as they are sums of dice, numbers and the actor's own figures."""

import re
from functools import reduce

from fracas.dice import Dice
from fracas.games.dnd35 import monk
from fracas.games.dnd35.sizes import SIZES, Size, resized
from fracas.reading.formats.node import Node

FOUNDRY_SIZES = dict(zip(("fine", "dim", "tiny", "sm", "med", "lg", "huge", "grg", "col"), SIZES, strict=True))

_LONGEST = 300
_SIZE_ROLL = re.compile(r"size(?:Natural)?Roll\(([0-9]{1,3}),([0-9]{1,3})(?:,(@size|-?[0-4])(?:,(?:@critMult|1))?)?\)")
_MONK_ROLL = re.compile(r"sizeMonkDamageRoll\(([0-9]{1,2}),@size(?:,(?:@critMult|1))?\)")
_FIGURE = re.compile(r"@(?!size\b|critMult\b)([\w.]+)")
_TERM = re.compile(r"([+-]*)([0-9]{0,3}d[0-9]{1,3}|[0-9]{1,3})")


def dice_of(formula: str, actor: Node, size: Size = Size.MEDIUM) -> Dice:
    """`sizeRoll(1, 8, @size, @critMult)` is 1d8 for a Medium creature, and grows or shrinks with `size`."""
    problem = ValueError(f"the formula '{formula[:_LONGEST]}' is not a sum of dice and numbers")
    if len(formula) > _LONGEST:
        raise problem
    text = re.sub(r"\s|\[[^\[\]]*\]", "", formula)
    text = _FIGURE.sub(lambda figure: reduce(Node.__getitem__, figure[1].split("."), actor.system).text or "?", text)
    text = _SIZE_ROLL.sub(lambda roll: str(_sized(roll, size)), text)
    text = _MONK_ROLL.sub(lambda roll: str(resized(monk.unarmed_dice(max(int(roll[1]), 1)), size)), text)
    text = re.sub(r"\*@critMult|@critMult\*", "", text)
    text = re.sub(r"\((-?\w+)\)", r"\1", text)
    terms = _TERM.findall(text)
    if "".join(map("".join, terms)) != text or not all(signs for signs, _ in terms[1:]):
        raise problem
    dice = Dice()
    for signs, term in terms:
        negative = signs.count("-") % 2
        if negative and "d" in term:
            raise problem
        dice += Dice(flat=-int(term)) if negative else Dice.parse(term)
    return dice


def amount_of(formula: str, actor: Node) -> int:
    """An empty formula is 0."""
    if (dice := dice_of(formula, actor)).groups:
        raise ValueError(f"the formula '{formula}' has dice, where a number is needed")
    return dice.flat


def _sized(roll: re.Match[str], size: Size) -> Dice:
    steps = size if roll[3] in (None, "@size") else int(roll[3])
    return resized(Dice.parse(f"{roll[1]}d{roll[2]}"), steps)
