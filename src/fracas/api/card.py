"""What goes in the special attacks box of my sheet?"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from fracas.api.creature import Creature, combatant_of
from fracas.api.loading import creature_from
from fracas.api.packs import PacksGiven
from fracas.api.request import Given, Request, Who
from fracas.engine.attempt import PLAIN_ATTACK, WEAPON, Attempt, FinePrint
from fracas.engine.maneuver import Maneuver, Objection
from fracas.engine.preview import Attack, Check, Preview
from fracas.engine.previewing import preview_of
from fracas.engine.scene import Combatant, Sheet
from fracas.engine.settings import NO_SETTINGS, Settings
from fracas.reading import names


@dataclass(frozen=True)
class CardLine:
    """One way to do a maneuver, with the character's own numbers."""

    weapon: str
    choice: str
    """The option that sets it apart, if its weapon does not."""
    to_hit: str
    """Or its check, where there is no attack."""
    damage: str
    also: tuple[str, ...]
    """The checks that go with it, and other remarks."""


@dataclass(frozen=True)
class CardEntry:
    id: str
    name: str
    action: str
    summary: str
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
    attempt = request.attempt(PLAIN_ATTACK, NO_SETTINGS)
    [creature], game = request.creatures, request.rulebook.game
    if not game.stand_ins:
        raise game.lacks("cards; `fracas can` lists what a character may do")
    maker, entries, prospects = _Maker(request, attempt.fine_print), [], []
    for maneuver in request.rulebook.maneuvers.values():
        if entry := maker.entry(maneuver, creature):
            entries.append(entry)
        elif needs := maker.what_would_open(maneuver, creature):
            prospects.append(Prospect(maneuver.id, maneuver.name, maneuver.summary, needs))
    figures = game.figures(attempt)
    # What is assumed of a stand-in, or of an option, is no part of this character.
    others = ("the option", "the target", *(f"{each['name']}'s".lower() for each in game.stand_ins))
    own = [line for line in attempt.fine_print.assumptions if not line.lower().startswith(others)]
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
        lines: dict[tuple[object, ...], CardLine] = {}
        for choices, obstacles in ways:
            for variant in ({}, *maneuver.variants):
                attempt = self._attempt(maneuver, creature, {**choices, **variant})
                if len(self._objections(maneuver, attempt)) <= len(obstacles):
                    line = self._line(maneuver, attempt, variant)
                    lines.setdefault((line.weapon, line.to_hit, line.damage, line.also), line)
        at_rest = self._attempt(maneuver, creature, {}).quietly()
        routines = self._game.routines(at_rest) if maneuver.id in self._game.page_hints.routines else ()
        for routine in (each for each in routines if each.style and each.maneuver == maneuver.id):
            line = self._line(
                maneuver, self._attempt(maneuver, creature, routine.options), {routine.style.lower(): "true"}
            )
            lines.setdefault((line.weapon, line.to_hit, line.damage, line.also), line)
        shown = tuple(line for line in lines.values() if line.to_hit or line.also)
        return CardEntry(maneuver.id, maneuver.name, maneuver.action, maneuver.summary, shown)

    def what_would_open(self, maneuver: Maneuver[Any], creature: Creature) -> tuple[str, ...]:
        """Found by trying each on the sheet, so it is as true of a pack's maneuver as of any other."""
        needs = []
        for label, fields in self._game.learning(combatant_of(creature).sheet, maneuver.mentions):
            if next(self._ways(maneuver, self._creature({**creature.sheet, **fields})), None):
                needs.append(label)
        return tuple(needs)

    def _ways(self, maneuver: Maneuver[Any], creature: Creature) -> Iterator[tuple[Given, list[Objection]]]:
        """Each weapon with which nothing stands in the way but the moment."""
        takes_one = any(option.name == WEAPON for option in maneuver.options)
        weapons = self._game.weapon_choices(_rested(creature)) if takes_one else []
        each_weapon: list[Given] = [{WEAPON: weapon} for weapon in weapons]
        for choices in [{}, *each_weapon]:
            objections = self._objections(maneuver, self._attempt(maneuver, creature, choices))
            if all(each.situational for each in objections):
                yield choices, objections

    def _objections(self, maneuver: Maneuver[Any], attempt: Attempt[Any]) -> list[Objection]:
        """What is assumed on the way to a refusal has no place in the card's fine print."""
        scratch = replace(attempt, fine_print=self._fine_print.scratch())
        return list(dict.fromkeys(maneuver.objections(scratch)))

    def _line(self, maneuver: Maneuver[Any], alone: Attempt[Any], variant: Given) -> CardLine:
        attempts = [replace(alone, targets=(each,)) for each in self._stand_ins]
        usual, *others = (preview_of(maneuver.plan(attempt), attempt.scene) for attempt in attempts)
        weapon = " and ".join(dict.fromkeys(attack.weapon for attack in usual.attacks))
        picked = [
            name.replace("_", " ") if value == "true" else f"{name.replace('_', ' ')} {value}"
            for name, value in variant.items()
            if names.key(str(value)) not in "".join(filter(str.isalnum, weapon))
        ]
        damage, barred = _damage(usual), len(self._objections(maneuver, attempts[0]))
        for attempt, other in zip(attempts[1:], others, strict=True):
            if _damage(other) != _damage(usual) and len(self._objections(maneuver, attempt)) <= barred:
                damage += f" ({attempt.targets[0].name} {_damage(other)})"
        remarks = [remark for attack in usual.attacks for remark in attack.remarks if remark != "critical x2"]
        own = [_check(check) for check in usual.checks if check.owner == alone.actor.name]
        to_hit = _to_hit(usual.attacks) if usual.attacks or not own else own.pop(0)
        return CardLine(weapon, ", ".join(picked), to_hit, damage, tuple(dict.fromkeys([*own, *remarks])))

    def _attempt(self, maneuver: Maneuver[Any], creature: Creature, choices: Given) -> Attempt[Any]:
        options = Settings.read("option", choices, maneuver.options)
        return Attempt(
            _rested(creature),
            (),
            options,
            fine_print=self._fine_print,
            maneuvers=self._request.rulebook.maneuvers,
            maneuver=maneuver.id,
            given=options,
        )

    def _creature(self, fields: Mapping[str, object]) -> Creature:
        return creature_from(fields, self._request.packs)


def _rested(creature: Creature) -> Combatant[Sheet]:
    """Unhurt and under no condition, since the card outlasts any one fight."""
    return combatant_of(creature)._replace(conditions=frozenset(), health=frozenset(), durations=frozenset())


def _to_hit(attacks: Sequence[Attack]) -> str:
    if attacks and attacks[0].thac0 is not None:
        return "THAC0 " + "/".join(str((attack.thac0 or 0) - attack.bonus) for attack in attacks)
    if attacks and attacks[0].under:
        return "TN " + "/".join(str(attack.needs) for attack in attacks)
    touch = " touch" if attacks and attacks[0].defense != "AC" else ""
    return "/".join(f"{attack.bonus:+d}" for attack in attacks) + touch


def _damage(preview: Preview) -> str:
    return "/".join(dict.fromkeys(attack.damage for attack in preview.attacks if attack.damage != "0"))


def _check(check: Check) -> str:
    if check.under:
        return f"{check.label} {check.needs} or less"
    return f"{check.label}, needs {check.needs}" if check.needs else f"{check.label} {check.bonus:+d}"
