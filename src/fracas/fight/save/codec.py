"""A fight's state as plain data, which is what a save holds. Every release must go on reading it."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from fracas import games
from fracas.api.creature import Creature, combatant_of, fields_of, game_of
from fracas.api.loading import creature_from
from fracas.api.packs import Packs, packs_from, rulebook_of, texts_of
from fracas.engine.game.turns import Initiative
from fracas.engine.scene import Ailment, Combatant, Deadline, Duration, Harm, Sheet, Tie
from fracas.engine.traits.flags import Quality
from fracas.errors import Fault
from fracas.fight.state import NEVER, Declaration, Member, State

Data = dict[str, Any]
_ANY_NUMBER = "attack"


class Codec:
    """It remembers the sheets and packs that it has met, since those are slow to read and seldom change."""

    def __init__(self) -> None:
        self._packs: dict[str, Packs] = {}
        self._creatures: dict[tuple[str, Packs], Creature] = {}
        self._texts: dict[Sheet, str] = {}

    def written(self, state: State) -> Data:
        """With no nulls, so that a patch can use them for what is removed. Sheets and packs are opaque text."""
        return _without_blanks(
            rules=state.game.id,
            packs=json.dumps(texts_of(state.packs)),
            rulings=dict(state.rulings),
            turns_by=state.turns_by,
            in_order=state.in_order,
            round=state.round,
            turn=state.turn,
            order=list(state.members),
            members={name: self._member_written(member) for name, member in state.members.items()},
        )

    def read(self, data: Mapping[str, Any]) -> State:
        if data["packs"] not in self._packs:
            self._packs[data["packs"]] = packs_from([(file, text) for file, text in json.loads(data["packs"])])
        packs = self._packs[data["packs"]]
        return State(
            games.game(data["rules"]),
            packs,
            dict(data.get("rulings", {})),
            data["turns_by"],
            data.get("in_order", False),
            {name: self._member_read(name, data["members"][name], packs) for name in data.get("order", ())},
            data.get("round", 0),
            data.get("turn"),
        )

    def _member_written(self, member: Member) -> Data:
        combatant, creature = member.combatant, member.model
        if combatant.sheet not in self._texts:
            self._texts[combatant.sheet] = json.dumps(fields_of(combatant.sheet))
        return _without_blanks(
            sheet=self._texts[combatant.sheet],
            file=creature.file,
            assumptions=list(creature.assumptions),
            unread=[[each.message, each.file, each.line, each.field] for each in creature.unread],
            side=member.side,
            band=member.band,
            turn=member.turn,
            initiative=list(member.initiative or ()),
            rounds=[member.begun, member.done],
            used=list(member.used),
            square=list(member.square or ()),
            weapon_at=list(member.weapon_at or ()),
            hidden=member.hidden,
            declared=[[each.round, each.maneuver, [list(pair) for pair in each.options]] for each in member.declared],
            **_combatant_written(combatant),
        )

    def _member_read(self, name: str, data: Mapping[str, Any], packs: Packs) -> Member:
        key = data["sheet"], packs
        if key not in self._creatures:
            self._creatures[key] = creature_from(json.loads(data["sheet"]), packs)
        sheet = combatant_of(self._creatures[key]).sheet
        self._texts[sheet] = data["sheet"]
        creature = replace(
            self._creatures[key],
            file=data["file"],
            assumptions=tuple(data.get("assumptions", ())),
            unread=tuple(Fault(*each) for each in data.get("unread", ())),
        )
        begun, done = data.get("rounds", (NEVER, NEVER))
        return Member(
            creature,
            _with_bare_names(rulebook_of(packs, game_of(creature)).governing(_combatant_read(name, sheet, data)), data),
            data["side"],
            data["band"],
            data["turn"],
            Initiative(*data["initiative"]) if "initiative" in data else None,
            begun,
            done,
            tuple(data.get("used", ())),
            tuple(data["square"]) if "square" in data else None,
            tuple(data["weapon_at"]) if "weapon_at" in data else None,
            data.get("hidden", False),
            declared=tuple(
                Declaration(round, id, tuple(map(tuple, options))) for round, id, options in data.get("declared", ())
            ),
        )


def _combatant_written(combatant: Combatant[Sheet]) -> Data:
    durations = sorted(combatant.durations, key=lambda each: (each.condition, each.to))
    return {
        "harm": list(combatant.harm),
        "health": sorted(combatant.health),
        "conditions": sorted(combatant.conditions),
        "durations": list(map(_duration_written, durations)),
        "ties": [list(each) for each in sorted(combatant.ties, key=str)],
        "reactions": combatant.reactions,
        "spent": dict(sorted(combatant.spent)),
        "uses": dict(sorted(combatant.uses)),
        "in_force": sorted(_yielding(combatant) - combatant.the_gms_own),
        "lowered": dict(sorted(combatant.lowered)),
        "ailments": [[*each[:-1], list(each.ends or ())] for each in combatant.ailments],
    }


def _duration_written(duration: Duration) -> list[object]:
    written = [duration.condition, duration.left, duration.unit, list(duration.ends or ())]
    return [*written, duration.to] if duration.to else written


def _combatant_read(name: str, sheet: Sheet, data: Mapping[str, Any]) -> Combatant[Sheet]:
    """Its health is read and not worked out again, so that a corrected rule never rewrites an old fight."""
    return Combatant(
        name,
        sheet,
        frozenset(data.get("conditions", ())),
        frozenset(data.get("health", ())),
        Harm(*data["harm"]),
        data.get("reactions", 0),
        frozenset(
            Duration(condition, left, unit, Deadline(*ends) if ends else None, *to)
            for condition, left, unit, ends, *to in data.get("durations", ())
        ),
        frozenset(Tie(*each) for each in data.get("ties", ())),
        frozenset(data.get("spent", {}).items()),
        uses=frozenset(data.get("uses", {}).items()),
        lowered=frozenset(data.get("lowered", {}).items()),
        ailments=tuple(
            Ailment(*fields)._replace(ends=Deadline(*ends) if ends else None)
            for *fields, ends in data.get("ailments", ())
        ),
    )


def _with_bare_names(combatant: Combatant[Sheet], data: Mapping[str, Any]) -> Combatant[Sheet]:
    """An earlier release only kept track of a name such as `bless`. As the GM's own, at +0, it still does nothing."""
    tracked = _yielding(combatant).difference(combatant.the_gms_own, data.get("in_force", ()))
    return combatant._replace(ties=combatant.ties.union(Tie(each, to=_ANY_NUMBER) for each in tracked))


def _yielding(combatant: Combatant[Sheet]) -> frozenset[str]:
    return combatant.conditions & combatant.book.conditions_that(Quality.YIELDS_TO_THE_GM)


def _without_blanks(**fields: object) -> Data:
    return {name: value for name, value in fields.items() if value}
