"""What the two importers share: a draft that takes only what a sheet accepts, and the choices that both make."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from fracas.engine.game.sheet_draft import SheetDraft
from fracas.games.uesrpg import gear
from fracas.games.uesrpg.sheet.form import SheetForm
from fracas.games.uesrpg.traits import creature_traits
from fracas.games.uesrpg.traits.book import BOOK
from fracas.games.uesrpg.traits.powers import is_a_power
from fracas.reading import names
from fracas.reading.forms.fields import faults_of_a_field
from fracas.reading.stat_blocks.rows import Block, Fields, Line, add_to

NATURAL_TOUGHNESS = re.compile(r"Natural Toughness:? \(?([0-9]{1,3})\b", re.IGNORECASE)

_COST = re.compile(r" ?\([^()]{0,30}\b[ASM]P\b[^()]{0,30}\)", re.IGNORECASE)
_SPENDS = re.compile(r"spend ([0-9]|a) (?:SP|Stamina)", re.IGNORECASE)
_NEVER_PRONE = re.compile(
    r"(?<!not )immune to (?:(?!but|if|unless|wh|except)[a-z,]{1,20} ){0,6}prone|cannot be knocked prone", re.IGNORECASE
)
_LAUNCHER = re.compile(r"(bow|sling)s?$", re.IGNORECASE)
_BODY_PART = re.compile(
    r"\b(fist|unarmed|punch|kick|claw|talon|bite|teeth|fang|jaw|tusk|horn|antler|gore|hoof|hoove|tail|sting|stinger"
    r"|pincer|mandible|beak|tentacle|slam|stomp|nail|clawing|touch|kiss)s?( attack| strike)?$",
    re.IGNORECASE,
)


class Carried(NamedTuple):
    weapon: Fields
    line: int
    equipped: bool = False


class CreatureDraft(SheetDraft):
    def __init__(self, title: Line, file: str) -> None:
        super().__init__("uesrpg", Block(rows={"Name": title}), file)
        self.name(title.text)
        self.title: str = self.fields["name"]

    def assume(self, predicate: str) -> None:
        """The sentence starts with the creature's name."""
        self.assumptions.append(f"{self.title} {predicate}.")

    def put(self, field: str, value: Any, line: int) -> None:
        """A list or a mapping adds to the field. What a sheet would refuse is left out, and reported."""
        if not self._accepts(field, value, line):
            return
        self.lines.setdefault((field,), line)
        add_to(self.fields, field, value)

    def add_ability(self, field: str, name: Line, text: str, lasting: bool = True) -> None:
        """A talent or a trait. One that must be paid for is not `lasting`, so it gives no immunity."""
        bare = _COST.sub("", name.text).strip()
        if toughness := NATURAL_TOUGHNESS.match(f"{bare} {text}"):
            self.put("natural_toughness", int(toughness[1]), name.number)
            return
        if cost := _COST.search(name.text):
            text = f"Cost: {cost[0].strip(' ()')} {text}"
        elif not (lasting or is_a_power(text)) and text and (spends := _SPENDS.search(text)):
            text = f"Cost: {spends[1] if spends[1].isdigit() else 1} SP {text}"
        if (talent := names.find(bare, BOOK.talents)) and not is_a_power(text):
            field, bare = field if talent in creature_traits.NAMES else "talents", talent
        if not names.find(bare, [*self.fields.get("talents", ()), *self.fields.get("traits", ())]):
            self.put(field, [bare], name.number)
            if text.strip() and bare:
                self.put("descriptions", {bare: text.strip()}, name.number)
        if lasting and "immune" not in self.fields and _NEVER_PRONE.search(f"{bare} {text}"):
            self.put("immune", ["prone"], name.number)
            self.assume(f"is taken as always immune to becoming prone, by its {bare}")

    def add_spells(self, spells: Sequence[str], line: int) -> None:
        self.keep_as_detail("Spells", ", ".join(spells))
        if spells and names.find("Spellcaster", [*self.fields.get("talents", ()), *self.fields.get("traits", ())]):
            self.put("spells", list(dict.fromkeys(spells)), line)

    def arm(self, carried: Sequence[Carried]) -> None:
        """The weapon in hand goes first."""
        usable = [each for each in carried if self._accepts("weapons", [each.weapon], each.line)]
        for each in usable:
            self._complete(each.weapon)
        usable.sort(key=_readiness, reverse=True)
        for each in usable:
            self.put("weapons", [each.weapon], each.line)
        held = [each.weapon["name"] for each in usable]
        if not held:
            self.assume("is taken as unarmed, for no weapon of its own was read")
        elif held[1:] and sum(each.equipped for each in usable) != 1:
            self.assume(f"is taken to have its {held[0]} in hand, and not its {names.listed(held[1:], 'or')}")

    def take_shield(self, shield: Fields, line: int, doubt: str | None) -> None:
        """`doubt` says why it may not be on the arm."""
        in_hand = self.fields.get("weapons", [{}])[0]
        if doubt and in_hand.get("hands") == 2:
            self.assume(f"is taken to be without its {shield['name']}, for its {in_hand['name']} needs both hands")
            return
        self.put("shield", shield, line)
        if doubt and "shield" in self.fields:
            self.assume(f"is taken to bear its {shield['name']}, {doubt}")

    def _complete(self, weapon: Fields) -> None:
        name = weapon["name"]
        if _BODY_PART.search(name) and not names.find("Natural", weapon["qualities"]):
            weapon["qualities"].append("Natural")
        shoots = _LAUNCHER.search(name) or any(quality.lower().startswith("reload") for quality in weapon["qualities"])
        if shoots:
            weapon.pop("reach", None)
        if "reach" in weapon or "range" in weapon:
            return
        # A sheet would take a bow that has no range for a melee weapon.
        model = gear.resembling(name) or (gear.weapon("shortbow") if shoots else None)
        if model and "Natural" in weapon["qualities"] and not model.has("natural"):
            model = None
        if model and model.reach is None:
            weapon["range"] = list(model.ranges)
            metres = "/".join(map(str, model.ranges))
            self.assume(f"has no range for its {name}, so that of a {model.name} is used, {metres} m")
        else:
            weapon["reach"] = model.reach if model else 1
            self.assume(f"has no reach for its {name}, so {weapon['reach']} m is used")

    def _accepts(self, field: str, value: object, line: int) -> bool:
        faults = faults_of_a_field(SheetForm, field, value, self.file, line)
        self.unread += faults
        return not faults


def _readiness(carried: Carried) -> tuple[bool, bool, bool]:
    weapon = carried.weapon
    strikes = "reach" in weapon and weapon["damage"] != "0"
    return carried.equipped, strikes, "Natural" not in weapon["qualities"]
