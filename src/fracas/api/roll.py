"""What happened?"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import SystemRandom
from typing import Any

from fracas.api.answer import Answer, Hearing, modifiers_json
from fracas.api.creature import Creature, as_it_stands
from fracas.api.packs import PacksGiven
from fracas.api.request import Given, Request, Who
from fracas.engine.modifiers import Modifier
from fracas.engine.rolling import Chosen, RollingTable, Thrown
from fracas.engine.scene import Combatant, Harm, Sheet
from fracas.engine.sources import Asked, Question, Seeded, Source, Typed
from fracas.errors import Fault, InputError
from fracas.reading import values


@dataclass(frozen=True)
class Throw:
    """One roll of the dice."""

    owner: str
    label: str
    dice: str
    faces: tuple[int, ...]
    modifiers: tuple[Modifier, ...]
    total: int
    against: str | None
    needs: int | None
    """The least that succeeds on the dice alone."""
    result: str | None
    under: bool
    """It succeeds on the sum of its modifiers or less; they are not added to the dice."""
    remark: str | None
    """Such as the AC that it would hit."""


@dataclass(frozen=True, kw_only=True)
class Outcome(Answer):
    account: tuple[Throw | str, ...]
    """Each roll and what came of it, in order."""
    happened: tuple[str, ...]
    damage: int
    """To the first target."""
    damage_to: Mapping[str, int]
    """By role, for each creature that was harmed."""
    spent: Mapping[str, Mapping[str, int]]
    """By role, what each creature spent or lost of its resources."""
    actor: Creature
    """As it stands afterwards, ready for the next roll."""
    targets: tuple[Creature, ...]
    seed: int | None
    """What repeats the engine's dice; None if every face was typed in a list."""

    @property
    def rolls(self) -> tuple[Throw, ...]:
        return tuple(entry for entry in self.account if isinstance(entry, Throw))

    @property
    def faces(self) -> list[int]:
        """Every face in order. As `dice`, with the same choices, they replay this outcome."""
        return [face for throw in self.rolls for face in throw.faces]

    def to_json(self) -> dict[str, Any]:
        after = zip(self.roles, (self.actor, *self.targets), strict=True)
        return super().to_json() | {
            "happened": list(self.happened),
            "damage": self.damage,
            "damage_to": dict(self.damage_to),
            "rolls": list(map(_throw_json, self.rolls)),
            "account": [entry if isinstance(entry, str) else _throw_json(entry) for entry in self.account],
            "after": {role: _state_json(creature) for role, creature in after},
            "seed": self.seed,
        }


def roll(
    maneuver: str,
    actor: Who,
    /,
    *targets: Who,
    seed: int | None = None,
    dice: Sequence[int] | str | None = None,
    ask: Callable[[Question], str | None] | None = None,
    mod: int = 0,
    rulings: Given | None = None,
    packs: PacksGiven = None,
    force: bool = False,
    options: Given | None = None,
    **more_options: object,
) -> Outcome:
    """Resolve a maneuver. It takes the same arguments as `odds`, and one source of dice.

    `seed` fixes the engine's dice. `dice` gives every face in the order asked for. `ask` is called with each
    roll and choice; where it returns nothing, the engine rolls or takes the default.
    """
    request = Request.of((actor, *targets), {**(options or {}), **more_options}, rulings, packs, maneuver)
    hearing = Hearing(request, maneuver, mod, force)
    source, seed = _source(seed, dice, ask)
    table = RollingTable(source)
    scene = hearing.plan.play(table, hearing.attempt.scene)
    if not hearing.refused:
        source.finish()
    after = [
        as_it_stands(creature, _carried_on(scene[name], table.dealt.get(name, Harm())))
        for creature, name in zip(request.creatures, hearing.roles.values(), strict=True)
    ]
    taken = {role: sum(table.dealt.get(name, ())) for role, name in hearing.roles.items()}
    return Outcome(
        account=tuple(map(_entry, table.account)),
        happened=tuple(hearing.events(scene)),
        damage=taken.get("target", 0),
        damage_to={role: amount for role, amount in taken.items() if amount},
        spent={
            role: used
            for role, before, now in zip(hearing.roles, request.creatures, after, strict=True)
            if (used := _spent(before, now))
        },
        actor=after[0],
        targets=tuple(after[1:]),
        seed=seed,
        **hearing.answer(),
    )


def _source(
    seed: int | None, dice: Sequence[int] | str | None, ask: Callable[[Question], str | None] | None
) -> tuple[Source, int | None]:
    if dice is not None:
        if seed is not None or ask is not None:
            raise InputError(Fault("the list gives every face, so it cannot go with seed or ask", field="dice"))
        return Typed(dice if isinstance(dice, str) else values.as_text(list(dice))), None
    seed = SystemRandom().randrange(1_000_000) if seed is None else seed
    return (Asked(ask, Seeded(seed)) if ask else Seeded(seed)), seed


def _spent(before: Creature, after: Creature) -> dict[str, int]:
    return {name: had - after.resources[name] for name, had in before.resources.items() if had != after.resources[name]}


def _carried_on(combatant: Combatant[Sheet], dealt: Harm) -> Combatant[Sheet]:
    """Outside a fight there are no rounds, so each roll starts with its reactions unspent."""
    return replace(combatant, harm=combatant.harm.plus(dealt), reactions=0)


def _entry(entry: Thrown | Chosen | str) -> Throw | str:
    if isinstance(entry, str):
        return entry
    if isinstance(entry, Chosen):
        owner, label = entry.choice.owner, entry.choice.label
        sentences = {"yes": f"{owner} chooses to {label}.", "no": f"{owner} chooses not to {label}."}
        return sentences.get(entry.answer, f"{owner}, {label}: {entry.answer}.")
    asked = entry.roll
    return Throw(
        asked.owner,
        asked.label,
        str(asked.dice),
        entry.faces,
        asked.modifiers,
        entry.total,
        asked.against,
        asked.needs,
        entry.result,
        asked.under,
        asked.remark(entry.total) if asked.remark else None,
    )


def _throw_json(throw: Throw) -> dict[str, Any]:
    return vars(throw) | {"faces": list(throw.faces), "modifiers": modifiers_json(throw.modifiers)}


def _state_json(creature: Creature) -> dict[str, Any]:
    wounds = {"name": creature.name, "hp": creature.hp, "nonlethal": creature.nonlethal}
    return wounds | {
        "conditions": sorted(creature.conditions),
        "durations": creature.durations,
        "resources": creature.resources,
    }
