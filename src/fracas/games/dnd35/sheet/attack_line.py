"""The Attack and Full Attack lines of a stat block."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from fracas.dice import Dice
from fracas.games.dnd35.weapons import ENERGY, plural, read_critical, singular, written_critical
from fracas.reading.limits import over
from fracas.reading.stat_blocks.rows import LONGEST_LINE
from fracas.reading.text.files import split_outside_brackets

MOST_ATTACKS = 30

_ATTACK = re.compile(
    r"(?:(?P<count>[1-9][0-9]?) )?"
    r"(?P<name>(?:\+[0-9] )?[^\W\d][^(+]*?(?:\([^()]*str[^()]*\))?) ?"
    r"(?:(?P<bonuses>[+-] ?[0-9]{1,3}(?: ?/ ?[+-] ?[0-9]{1,3})*)\*? ?(?P<mode>melee|ranged)? ?(?P<touch>touch)?"
    r"|(?<=swarm))"
    r"[*, ]*(?:\((?P<damage>.*))?"
)
_DAMAGE = re.compile(
    r"(?P<dice>[0-9]* ?d(?:[0-9]+|%)|[0-9]+(?:-[0-9]+)?) ?(?P<bonus>[+-] ?[0-9]{1,3}(?![0-9]*d))?\*?"
    r"(?P<critical>(?: ?/ ?(?:[0-9]+-20|x?[0-9])|[,;]? (?:1[0-9]-20|x[2-9])\b)*)(?P<rest>(?:[ +,;].*)?)"
)
_ABILITY_DAMAGE = re.compile(r" (str|dex|con|int|wis|cha)")


@dataclass(frozen=True)
class PrintedDamage:
    dice: Dice = Dice()  # noqa: RUF009
    bonus: int = 0
    critical: tuple[int, int] = (20, 2)
    energy: str | None = None
    nonlethal: bool = False
    extra: str | None = None


@dataclass(frozen=True)
class PrintedAttack:
    name: str
    bonuses: tuple[int, ...]
    """Empty for a swarm, which makes no attack roll."""
    damages: tuple[PrintedDamage, ...]
    """One for each weapon of the kind: two for `2 claws`."""
    ranged: bool
    touch: bool
    starred: bool
    """The SRD's footnote on the hooves of a horse, which are secondary though it has no other weapon."""

    @property
    def damage(self) -> PrintedDamage:
        return self.damages[0]


PrintedRoutine = tuple[PrintedAttack, ...]


@lru_cache(maxsize=64)
def read_attack_line(line: str) -> tuple[PrintedRoutine, ...]:
    """The routines that `or` parts, each of the attacks that `and` joins."""
    text = " ".join(line.lower().split())
    if text in ("", "-", "--", "none"):
        return ()
    if len(text) > LONGEST_LINE:
        raise ValueError(over(LONGEST_LINE, "characters"))
    routines = tuple(
        tuple(map(_attack, split_outside_brackets(routine, r",? and |(?<=\)), ?")))
        for routine in split_outside_brackets(text, r"[;,]? or |;")
    )
    if any(
        sum(len(each.damages) * (len(each.bonuses) or 1) for each in routine) > MOST_ATTACKS for routine in routines
    ):
        raise ValueError(f"a routine has more than {MOST_ATTACKS} attacks")
    return routines


def _attack(text: str) -> PrintedAttack:
    match = _ATTACK.fullmatch(text) if len(text) < 300 else None
    if not match:
        raise ValueError(f"'{text}' is not an attack; write it like 2 claws +4 melee (1d6+2)")
    count = int(match["count"] or 1)
    damages = _damages(_unbracketed(match["damage"] or ""), count)
    name = match["name"].strip()
    return PrintedAttack(
        singular(name) if count > 1 else name,
        tuple(int(bonus) for bonus in re.findall(r"[+-][0-9]+", (match["bonuses"] or "").replace(" ", ""))),
        damages,
        ranged=match["mode"] == "ranged",
        touch=bool(match["touch"]) or name == "incorporeal touch",
        starred="*" in text,
    )


def _unbracketed(text: str) -> str:
    """What follows an opening bracket. Blocks leave it unclosed, close it twice, and close it too soon."""
    _, *after = split_outside_brackets(f"({text}", r"(?<=\)) +(?!plus|\()")
    if after:
        raise ValueError(f"'{after[0]}' follows an attack with no 'and' or 'or' before it")
    return re.sub("[()]", "", text).strip(" .")


def _damages(text: str, count: int) -> tuple[PrintedDamage, ...]:
    each = text.split(", ")
    if len(each) == count and all(map(_DAMAGE.fullmatch, each)):
        return tuple(map(_damage, each))
    return (_damage(text),) * count


def _damage(text: str) -> PrintedDamage:
    match = _DAMAGE.fullmatch(text)
    if not match and text[:1].isdigit():
        raise ValueError(f"'{text}' is not damage; write it like 1d8+2/19-20 plus poison")
    if not match or _ABILITY_DAMAGE.match(match["rest"]):
        return PrintedDamage(extra=text or None)
    damage = PrintedDamage(
        Dice.parse(match["dice"]),
        int((match["bonus"] or "0").replace(" ", "")),
        read_critical("/".join(re.findall("[x0-9-]+", match["critical"]))),
    )
    rest = match["rest"].strip(" ,;")
    kind, _, after = rest.partition(" ")
    if kind in ENERGY:
        damage, rest = replace(damage, energy=kind), after
    elif kind == "nonlethal":
        damage, rest = replace(damage, nonlethal=True), after
    return replace(damage, extra=re.sub(r"^(plus |and |\+ ?)", "", rest) or None)


def write_attack_line(routines: Iterable[PrintedRoutine]) -> str:
    """What `read_attack_line` reads."""
    return " or ".join(" and ".join(map(_written, routine)) for routine in routines)


def _written(attack: PrintedAttack) -> str:
    count = len(attack.damages)
    words = [f"{count} {plural(attack.name)}" if count > 1 else attack.name]
    if attack.bonuses:
        words.append("/".join(f"{bonus:+d}" for bonus in attack.bonuses) + ("*" if attack.starred else ""))
        words.append(("ranged" if attack.ranged else "melee") + (" touch" if attack.touch else ""))
    unlike = attack.damages if len(set(attack.damages)) > 1 else attack.damages[:1]
    if damage := ", ".join(map(_written_damage, unlike)):
        words.append(f"({damage})")
    return " ".join(words)


def _written_damage(damage: PrintedDamage) -> str:
    if not damage.dice and not damage.bonus:
        return damage.extra or ""
    # A line has room for one bonus, so one that is in the dice joins it.
    dice, bonus = damage.dice, damage.bonus
    amount = str(dice + Dice(flat=bonus)) if dice.groups or not bonus else f"{dice}{bonus:+d}"
    words = ["/".join(filter(None, (amount, written_critical(*damage.critical))))]
    words.append(damage.energy or ("nonlethal" if damage.nonlethal else ""))
    words.append(f"plus {damage.extra}" if damage.extra else "")
    return " ".join(filter(None, words))
