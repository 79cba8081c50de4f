"""What goes in the special attacks box of my sheet?"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from fracas.api.creature import Creature, combatant_of
from fracas.api.loading import creature_from
from fracas.api.packs import PacksGiven
from fracas.api.request import Given, Request, Who
from fracas.engine.attempt import Attempt, FinePrint
from fracas.engine.maneuver import Attack, Check, Maneuver, Objection, Preview
from fracas.engine.settings import NO_SETTINGS, Settings


@dataclass(frozen=True)
class CardLine:
    """One way to do a maneuver, with the character's own numbers."""

    how: str
    to_hit: str
    damage: str
    also: str


@dataclass(frozen=True)
class CardEntry:
    id: str
    name: str
    action: str
    summary: str
    when: tuple[str, ...]
    """What the moment must offer."""
    lines: tuple[CardLine, ...]


@dataclass(frozen=True)
class Prospect:
    """A maneuver that one more proficiency or feat would open."""

    id: str
    name: str
    summary: str
    needs: tuple[str, ...]
    """Any one of these."""


@dataclass(frozen=True)
class Card:
    name: str
    game: str
    figures: Mapping[str, str]
    entries: tuple[CardEntry, ...]
    prospects: tuple[Prospect, ...]
    packs: tuple[str, ...]
    assumptions: tuple[str, ...]
    not_applied: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def card(actor: Who, /, *, rulings: Given | None = None, packs: PacksGiven = None) -> Card:
    """The maneuvers that a character qualifies for, with its numbers; and those that are one step away."""
    request = Request.of([actor], {}, rulings, packs)
    attempt = request.attempt("attack", NO_SETTINGS)
    [creature], game = request.creatures, request.rulebook.game
    maker, entries, prospects = _Maker(request, attempt.fine_print), [], []
    for maneuver in request.rulebook.maneuvers.values():
        if entry := maker.entry(maneuver, creature):
            entries.append(entry)
        elif needs := maker.what_would_open(maneuver, creature):
            prospects.append(Prospect(maneuver.id, maneuver.name, maneuver.summary, needs))
    figures = game.figures(attempt)
    own = [line for line in attempt.fine_print.assumptions if line.startswith(creature.name) or "chart" in line]
    return Card(
        creature.name,
        game.title,
        figures,
        tuple(entries),
        tuple(prospects),
        request.rulebook.packs,
        (*creature.assumptions, *own),
        request.not_applied(creature),
    )


class _Maker:
    def __init__(self, request: Request, fine_print: FinePrint) -> None:
        self._request, self._game, self._fine_print = request, request.rulebook.game, fine_print
        self._stand_ins = [
            combatant_of(self._creature({"rules": self._game.id, **each})) for each in self._game.stand_ins
        ]

    def entry(self, maneuver: Maneuver[Any], creature: Creature) -> CardEntry | None:
        ways = list(self._ways(maneuver, creature))
        if not ways:
            return None
        lines: dict[tuple[str, ...], CardLine] = {}
        for choices, obstacles in ways:
            for variant in ({}, *maneuver.variants):
                if len(self._objections(maneuver, creature, {**choices, **variant})) <= len(obstacles):
                    line = self._line(maneuver, creature, {**choices, **variant}, variant)
                    lines.setdefault((line.how.partition(",")[0], line.to_hit, line.damage, line.also), line)
        when = tuple(each.sentence for each in min((obstacles for _, obstacles in ways), key=len))
        shown = tuple(line for line in lines.values() if line.to_hit or line.also)
        return CardEntry(maneuver.id, maneuver.name, maneuver.action, maneuver.summary, when, shown)

    def what_would_open(self, maneuver: Maneuver[Any], creature: Creature) -> tuple[str, ...]:
        """Found by trying each on the sheet, so it is as true of a pack's maneuver as of any other."""
        needs = []
        for label, fields in self._game.learning(combatant_of(creature).sheet, maneuver.mentions):
            if next(self._ways(maneuver, self._creature({**creature.sheet, **fields})), None):
                needs.append(label)
        return tuple(needs)

    def _ways(self, maneuver: Maneuver[Any], creature: Creature) -> Iterator[tuple[Given, list[Objection]]]:
        """Each weapon with which nothing stands in the way but the moment."""
        takes_one = any(option.name == "weapon" for option in maneuver.options)
        weapons = self._game.weapon_choices(combatant_of(creature).sheet) if takes_one else []
        each_weapon: list[Given] = [{"weapon": weapon} for weapon in weapons]
        for choices in [{}, *each_weapon]:
            objections = self._objections(maneuver, creature, choices)
            if all(each.situational for each in objections):
                yield choices, objections

    def _objections(self, maneuver: Maneuver[Any], creature: Creature, choices: Given) -> list[Objection]:
        attempt = replace(self._attempt(maneuver, creature, choices), fine_print=self._scratch())
        return list(dict.fromkeys(maneuver.objections(self._request.rulebook.housed(attempt, maneuver.id))))

    def _line(self, maneuver: Maneuver[Any], creature: Creature, choices: Given, variant: Given) -> CardLine:
        previews = []
        for stand_in in self._stand_ins:
            attempt = replace(self._attempt(maneuver, creature, choices), targets=(stand_in,))
            previews.append(maneuver.plan(self._request.rulebook.housed(attempt, maneuver.id)).preview())
        usual, *others = previews
        weapons = list(dict.fromkeys(attack.weapon for attack in usual.attacks)) or [str(choices.get("weapon", ""))]
        picked = [name if value == "true" else f"{name} {value}" for name, value in variant.items()]
        how = ", ".join(filter(None, [" and ".join(weapons), *picked])).replace("_", " ")
        damage = _damage(usual)
        for stand_in, other in zip(self._stand_ins[1:], others, strict=True):
            damage += f" ({stand_in.name}: {_damage(other)})" if _damage(other) != _damage(usual) else ""
        remarks = [remark for attack in usual.attacks for remark in attack.remarks]
        own = [_check(check) for check in usual.checks if check.owner == creature.name]
        return CardLine(how, _to_hit(usual.attacks), damage, "; ".join(dict.fromkeys([*own, *remarks])))

    def _attempt(self, maneuver: Maneuver[Any], creature: Creature, choices: Given) -> Attempt[Any]:
        """Unhurt and under no condition, since the card outlasts any one fight."""
        rested = replace(combatant_of(creature), conditions=frozenset(), health=frozenset(), durations=frozenset())
        return Attempt(rested, (), Settings.read("option", choices, maneuver.options), fine_print=self._fine_print)

    def _scratch(self) -> FinePrint:
        return FinePrint(self._fine_print.table_rulings)

    def _creature(self, fields: Mapping[str, object]) -> Creature:
        return creature_from(fields, self._request.packs)


def _to_hit(attacks: Sequence[Attack]) -> str:
    if attacks and attacks[0].thac0 is not None:
        return "THAC0 " + "/".join(str((attack.thac0 or 0) - attack.bonus) for attack in attacks)
    touch = " touch" if attacks and attacks[0].defense != "AC" else ""
    return "/".join(f"{attack.bonus:+d}" for attack in attacks) + touch


def _damage(preview: Preview) -> str:
    return "/".join(dict.fromkeys(attack.damage for attack in preview.attacks if attack.damage != "0"))


def _check(check: Check) -> str:
    if check.under:
        return f"{check.label} {min(check.bonus, 19)} or less"
    return f"{check.label}, needs {check.needs}" if check.needs else f"{check.label} {check.bonus:+d}"
