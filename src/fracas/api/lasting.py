"""A sheet's ability damage, spent uses and `lasting` conditions, which a creature takes from fight to fight."""

import json
from typing import Any

from fracas.api.creature import fields_of
from fracas.engine.game.game import Game
from fracas.engine.scene import Ailment, Combatant, Sheet, Tie
from fracas.engine.traits.flags import Quality
from fracas.errors import InputError
from fracas.reading import names
from fracas.reading.formats.document import Document
from fracas.reading.forms.fields import read_modifier


def with_its_lasting_conditions(game: Game[Any], combatant: Combatant[Sheet], document: Document) -> Combatant[Sheet]:
    conditions, ties = set(combatant.conditions), set[Tie]()
    for name, modifiers in fields_of(combatant.sheet).get("lasting", {}).items():
        conditions.add(condition := names.find(name, game.conditions) or name)
        for amount, number in map(read_modifier, modifiers):
            try:
                to = names.pick("number", number, game.numbers) if number else ""
            except ValueError as error:
                raise InputError(document.fault(["lasting", name], str(error))) from None
            ties.add(Tie(condition, amount=amount, to=to))
    ailments = tuple(map(_ailment_read, fields_of(combatant.sheet).get("ailments", ())))
    conditions.update(each.condition for each in ailments)
    ailing = combatant._replace(conditions=frozenset(conditions), ties=frozenset(ties), ailments=ailments)
    ailing = ailing.lowering(fields_of(combatant.sheet).get("ability_damage", {}))
    ailing = ailing._replace(uses=_uses_spent(combatant))
    return ailing._replace(health=ailing.health_with(ailing.harm))


def _ailment_read(fields: dict[str, Any]) -> Ailment:
    terms = json.dumps(fields["terms"])
    return Ailment(fields["condition"], fields["source"], terms, fields.get("rounds", 0), fields.get("progress", 0))


def _uses_spent(combatant: Combatant[Sheet]) -> frozenset[tuple[str, int]]:
    """A name that it lacks is kept, since the pack that gives it may come back."""
    held = [trait.name for trait in combatant.traits if trait.uses]
    written = fields_of(combatant.sheet).get("uses_spent", {})
    return frozenset((names.find(name, held) or name, spent) for name, spent in written.items() if spent)


def with_only_what_lasts(game: Game[Any], combatant: Combatant[Sheet]) -> Combatant[Sheet]:
    """The game's own conditions that outlast a fight, and any other that has no end and is not against a foe."""
    against_a_foe = {tie.condition for tie in combatant.ties if tie.foe}
    unending = {each for each in combatant.conditions if not combatant.duration_of(each)}
    others = unending.difference(
        set(game.conditions) - combatant.book.house_conditions - combatant.the_gms_own, against_a_foe
    )
    conditions = others | unending.intersection(game.book.conditions_that(Quality.OUTLASTS_A_FIGHT))
    ties = [
        tie
        for tie in combatant.ties
        if tie.condition in conditions and (tie.to or tie.condition in others or (tie.amount and not tie.foe))
        if not combatant.duration_of(tie.condition, tie.to)
    ]
    lasting = {
        name: sorted(_written(tie) for tie in ties if tie.condition == name)
        for name in sorted(others.union(tie.condition for tie in ties))
    }
    sheet = game.sheet_from(Document("<sheet>", fields_of(combatant.sheet) | {"lasting": lasting}, {}), combatant.book)
    rested = combatant._replace(
        sheet=sheet, conditions=frozenset(conditions), durations=frozenset(), ties=frozenset(ties)
    )
    ailments = tuple(each._replace(ends=None) for each in combatant.ailments if each.condition in conditions)
    return rested._replace(ailments=ailments, uses=frozenset(combatant.spent_today.items())).reassessed(combatant)


def _written(tie: Tie) -> str:
    return f"{tie.amount:+d} to {tie.to}" if tie.to else str(tie.amount)
