"""Each line of an SRD stat block, as fields of a sheet. A line that cannot be read raises `ValueError`."""

import re
from collections import Counter
from collections.abc import Callable

from fracas.dice import Dice
from fracas.games.dnd35 import catalogue
from fracas.games.dnd35.importers.attack_rows import readable_part
from fracas.games.dnd35.sheet.item_name import read_item_name
from fracas.games.dnd35.sheet.reduction import Reduction
from fracas.games.dnd35.sizes import SIZES
from fracas.games.dnd35.traits.book import FEATS
from fracas.games.dnd35.traits.figures import ABILITIES
from fracas.games.dnd35.weapons import ENERGY
from fracas.reading import names
from fracas.reading.stat_blocks.rows import Fields, PartlyReadError, matched, number
from fracas.reading.text.files import split_outside_brackets

_NOTHING = ("", "-", "--", "none")
_NUMBER = r"[+-]? ?[0-9]{1,3}(?![0-9]|d[0-9])"
_IN_FULL = "(?:ength|terity|stitution|elligence|dom|risma|itude|lex)?"
_TYPES = "|".join(sorted(catalogue.TYPES, key=len, reverse=True))
SIZE_AND_TYPE = re.compile(rf"({'|'.join(SIZES)})(?:[- ]sized?)? ({_TYPES})\b *(?:[(\[](.*)[)\]])?", re.IGNORECASE)
_AN_ENERGY = f"(?:{'|'.join(ENERGY)})"
_SHARED_RESISTANCE = re.compile(rf"(?i)((?:{_AN_ENERGY},? (?:and )?){{2,5}})resistance ([0-9]+)")
_HIT_POINTS = r"[0-9]{1,3}(?:,?[0-9]{3})?"
_HIT_DICE = (
    rf"(?P<hp>{_HIT_POINTS})(?: ?hp)?(?: each)? ?\((?P<dice>[^()]*d[^()]*)\)",
    rf"(?P<dice>.*?)[ ,;]*\( ?(?:(?:hp|hit points):? ?)?(?P<hp>{_HIT_POINTS})\*? ?(?:hps?|hit points)?\b[^()d]*\)",
    rf"(?P<dice>.*?)[ ,;]*\b(?:hp|hit points):? ?(?P<hp>{_HIT_POINTS})",
    rf"(?P<dice>.*?)[ ,;(]+(?P<hp>{_HIT_POINTS}) ?(?:hp|hit points)",
)
"""The hit points may come first, or in brackets, or after their label, or before it."""


def size_and_type(text: str) -> Fields:
    size, kind, subtypes = matched(SIZE_AND_TYPE.pattern, text, "Large Giant").groups()
    listed = re.sub(r"[)\]] ?[(\[]", ", ", subtypes or "")
    return {"size": size, "type": kind, "subtypes": [each.lower() for each in _items(listed)]}


def size_in_full(text: str) -> str:
    """From its name or its letter."""
    if not (found := [size for size in SIZES if text and size.startswith(text.lower().removesuffix("-size"))]):
        raise ValueError(names.unknown("size", text, SIZES))
    return found[0]


def is_size_and_type(text: str) -> bool:
    return SIZE_AND_TYPE.match(text) is not None


def _hit_dice(text: str) -> Fields:
    text = re.sub(r"(?<![^+])\(([0-9]+d[0-9]+)\)", r"\1", text.lower())
    if not (match := next(filter(None, (re.match(form, text) for form in _HIT_DICE)), None)):
        return _with_average_hit_points(text)
    fields = {"hit_dice": match["dice"] or None, "hp": match["hp"].replace(",", "")}
    if "hp" in text[match.end() :]:
        raise PartlyReadError("only the first is used; part the columns of a table with tabs or |", fields)
    return fields


def _with_average_hit_points(text: str) -> Fields:
    try:
        average = int(Dice.parse(text.replace(" plus ", "+")).distribution.mean) if "d" in text else 0
    except ValueError:
        average = 0
    if average < 1:
        raise ValueError("expected something like 4d8+11 (29 hp)")
    raise PartlyReadError(
        f"it gives no hit points, so the average is used, {average}", {"hit_dice": text, "hp": average}
    )


def _speed(text: str) -> Fields:
    """A creature with no speed but flight is in the air."""
    return {"speed": text, "airborne": text.lower().startswith("fly")}


def _armor_class(text: str) -> Fields:
    match = matched(
        rf"(?:AC )?({_NUMBER})(?:(?:,? (?:touch|flat[- ]?footed):? {_NUMBER})*[;,]? ?\(([^()]*)\))?",
        text,
        "16 (-1 size, +7 natural), touch 9",
    )
    ac: Fields = {"total": number(match[1])}
    for name, pattern in (("touch", "touch"), ("flat_footed", "flat[- ]?footed")):
        if found := re.search(rf"{pattern}(?: AC)?:? ({_NUMBER})", text, re.IGNORECASE):
            ac[name] = number(found[1])
    fields: Fields = {"ac": ac}
    parts: Counter[str] = Counter()
    for part in _items(match[2] or ""):
        numbered = re.fullmatch(r"([+-] ?[0-9]{1,3}) (.+)", part) or re.fullmatch(r"()(.+ (\+[0-9]))", part)
        if numbered is None:
            raise PartlyReadError(f"'{part}' has no bonus", fields)
        kind = _kind_of_bonus(numbered[2].lower())
        parts[kind] += number(numbered[1] or numbered[3])
        if kind in ("armor", "shield") and catalogue.armor(read_item_name(numbered[2], catalogue.armor).base):
            fields[kind] = numbered[2].lower()
    ac |= {kind: bonus for kind, bonus in parts.items() if kind not in ("size", "dex")}
    if re.search(r"[ ,]or ", text, re.IGNORECASE):
        raise PartlyReadError("it gives a choice, and the first AC is used", fields)
    return fields


def _kind_of_bonus(source: str) -> str:
    for kind in ("size", "dex", "natural", "deflection", "dodge", "shield"):
        if re.search(rf"\b{kind}\b", source):
            return kind
    if worn := catalogue.armor(read_item_name(source.removesuffix(" barding"), catalogue.armor).base):
        return "shield" if worn.weight == "shield" else "armor"
    return "deflection" if "protection" in source else "armor" if "armor" in source else "other"


def _base_attack(text: str) -> Fields:
    """Of `+6/+1/+10`, which lists the iterative attacks too, the last is the grapple."""
    match = matched(rf"({_NUMBER})(?:(?: ?/ ?{_NUMBER})*(?: ?/ ?(?:({_NUMBER})|-)))?", text, "+3/+12")
    return {"bab": number(match[1]), "grapple": number(match[2]) if match[2] else None}


def _attacks(field: str) -> Callable[[str], Fields]:
    def read(text: str) -> Fields:
        line, problems = readable_part(text)
        if problems:
            raise PartlyReadError("; ".join(problems), {field: line or None})
        return {field: line or None}

    return read


def _space_and_reach(text: str) -> Fields:
    match = matched(r"[^a-z]*(?:ft|feet)\.? ?/ ?([0-9]{1,3}) ?(?:ft|feet)", text, "10 ft./10 ft.")
    longer = re.search(r"\(([0-9]{1,3}) ft\.? with ([^()]+)\)", text, re.IGNORECASE)
    reach_with = dict.fromkeys(split_outside_brackets(longer[2], ", | or | and "), longer[1]) if longer else {}
    fields = {"reach": match[1], "reach_with": reach_with}
    if re.search(r"ft\.? ?/", text[match.end() :], re.IGNORECASE):
        raise PartlyReadError("it gives a choice, and the first reach is used", fields)
    return fields


def _special_attacks(text: str) -> Fields:
    fields: Fields = {"special_attacks": []}
    for item in _items(text):
        if sneak := re.fullmatch(r"sneak attack \+? ?([0-9]{0,2}d6)", item, re.IGNORECASE):
            fields["sneak_attack"] = sneak[1]
        else:
            fields["special_attacks"].append(item)
    return fields


def _each_resistance(shared: re.Match[str]) -> str:
    """From the epic blocks' `acid, cold, and fire resistance 20`."""
    return ", ".join(f"resistance to {energy} {shared[2]}" for energy in ENERGY if energy in shared[1].lower())


def _special_qualities(text: str) -> Fields:
    fields: Fields = {"special_qualities": [], "dr": []}
    problems = []
    for item in _items(_SHARED_RESISTANCE.sub(_each_resistance, text)):
        reduction = re.fullmatch(r"(?:damage reduction|DR) (.*)", item, re.IGNORECASE)
        try:
            if reduction:
                fields["dr"].append(str(Reduction.parse(reduction[1])))
                continue
        except ValueError as error:
            problems.append(str(error))
        fields["special_qualities"].append(item)
    if problems:
        raise PartlyReadError("; ".join(problems), fields)
    return fields


def _scores(field: str, labels: tuple[str, ...], value: str) -> Callable[[str], Fields]:
    """A reader for `Str 21, Dex 8, ...` or `Fort +6, Ref +0, ...`."""

    def read(text: str) -> Fields:
        found = {
            name: re.search(rf"\b{name}{_IN_FULL}[ _:]*({value}|-|\u00f8)", text, re.IGNORECASE) for name in labels
        }
        scores = {name: match[1].replace(" ", "") for name, match in found.items() if match}
        fields = {field: {name: score for name, score in scores.items() if score != "-" or field == "abilities"}}
        if missing := [name.title() for name in labels if name not in scores]:
            raise PartlyReadError(f"it lacks {', '.join(missing)}", fields)
        return fields

    return read


def _skills(text: str) -> Fields:
    if text.lower() in _NOTHING:
        return {}
    situational = re.sub(r"\([+-][^()]*\)", "", text)
    skills = re.findall(r"([^\W\d](?:[^\d,+(]|\([^()]*\)){0,60}?) ?([+-] ?[0-9]{1,3})", situational)
    if not skills:
        raise ValueError("expected something like Listen +4, Spot +3")
    fields = {"skills": {name.strip().lower(): number(bonus) for name, bonus in skills}}
    if unsigned := re.search(r"(?:^|, )([^\d,+()-]{1,40} [0-9]{1,2})(?:,|$)", situational):
        raise PartlyReadError(f"'{unsigned[1]}' has no + or - before its bonus", fields)
    return fields


def _feats(text: str) -> Fields:
    if text.startswith("("):
        raise ValueError("it names no feats")
    return {"feats": [without_marks(feat) for feat in _items(text)]}


def without_marks(feat: str) -> str:
    """A trailing B is the SRD's mark on a bonus feat. In one case throughout, it is told from the b of `Grab`."""
    bare = re.sub(r"(?<=[a-z)]) ?B\b|(?<=[ )])[bB]$|\*|(?<=\w) (?=\))", "", feat).strip()
    marked = re.search("(?i)(?<![aimoru])(?<!we)b$", bare) or (
        bare.endswith(("b", "B")) and names.find(bare[:-1], FEATS)
    )
    return bare[:-1] if marked else bare


def _items(text: str) -> list[str]:
    return [] if text.lower() in _NOTHING else split_outside_brackets(text, "[,;]")


READERS: dict[str, Callable[[str], Fields]] = {
    "Size/Type": size_and_type,
    "Hit Dice": _hit_dice,
    "Initiative": lambda text: {"initiative": number(matched(_NUMBER, text, "+2")[0])},
    "Speed": _speed,
    "Armor Class": _armor_class,
    "Base Attack/Grapple": _base_attack,
    "Attack": _attacks("attack"),
    "Full Attack": _attacks("full_attack"),
    "Space/Reach": _space_and_reach,
    "Special Attacks": _special_attacks,
    "Special Qualities": _special_qualities,
    "Saves": _scores("saves", ("fort", "ref", "will"), _NUMBER),
    "Abilities": _scores("abilities", tuple(ABILITIES), "[0-9]{1,3}"),
    "Skills": _skills,
    "Feats": _feats,
    "Epic Feats": _feats,
}

DETAILS = (
    "Environment",
    "Organization",
    "Challenge Rating",
    "Treasure",
    "Alignment",
    "Advancement",
    "Level Adjustment",
)
"""Lines that no rule here needs. They are kept as text."""
