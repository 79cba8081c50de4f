"""The steps that change something: damage, conditions, breakage and the rest."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import cast

from fracas.engine.afflictions import inflict
from fracas.engine.dialect import Part, Role, Stage
from fracas.engine.scene import Tie
from fracas.engine.table import Roll, Table
from fracas.packs import form
from fracas.packs.fields import Fields
from fracas.packs.moment import Moment, Progress
from fracas.packs.performance import Performance, Step
from fracas.packs.steps.attack import attack_step
from fracas.packs.steps.script import Script, most_runs
from fracas.packs.steps.trials import trial_step
from fracas.reading import names

_BROKEN = "weapon-broken"
_LOSSES = ("disarmed", _BROKEN)
"""To lose a second weapon does not bring back the first."""


def damage_step(_script: Script, fields: Fields, entry: form.DamageForm) -> Step:
    amount = (fields / "amount").dice(entry.amount)
    kind = (fields / "damage_type").name("damage type", entry.damage_type) if entry.damage_type else None
    nonlethal = (fields / "nonlethal").flag(entry.nonlethal, default=False)
    return _doing(lambda stage, moment: stage.damage(cast(Role, entry.who), amount(moment), kind, nonlethal(moment)))


def gains_step(script: Script, fields: Fields, entry: form.ConditionForm) -> Step:
    condition = (fields / "name").word("condition", entry.name)
    units = [unit for unit in ("rounds", "blows", "turns") if getattr(entry, unit)] or ["rounds"]
    if len(units) > 1:
        fields.refuse(f"give only one of {names.listed(units)}")
    unit = units[0]
    lasts = (fields / unit).dice(getattr(entry, unit) or "0")

    def play(table: Table, performance: Performance, progress: Progress) -> Progress:
        moment, name = performance.moment(progress), performance.name_of(entry.who)
        scene = inflict(table, progress.scene, name, condition(moment), lasts(moment), unit)
        if entry.who == "actor" and scene[name].has(condition(moment)):
            tie = _tie(script, performance, progress, condition(moment))
            scene = scene.tying(name, tie, beside=tie.condition in _LOSSES)
        return replace(progress, scene=scene)

    return Step(play)


def _tie(script: Script, performance: Performance, progress: Progress, condition: str) -> Tie:
    foe = next((target.name for target in performance.attempt.targets), None)
    return Tie(condition, foe, str(script.dialect.facts["weapon"].read(performance.stage(progress).view)))


def loses_step(_script: Script, fields: Fields, entry: form.LossForm) -> Step:
    condition = (fields / "name").name("condition", entry.name)
    return Step(
        lambda _, performance, progress: replace(
            progress, scene=progress.scene.losing(performance.name_of(entry.who), condition)
        )
    )


def breaks_step(script: Script, fields: Fields, entry: form.BreakForm) -> Step:
    if entry.item != "weapon" and entry.save == "always":
        (fields / "save").refuse("only a weapon gets a save; for anything else, use a chance")

    def build(stage: Stage, _moment: Moment) -> Part[bool]:
        return stage.item_survives(cast(Role, entry.who), entry.save if entry.item == "weapon" else "never")

    def broken(table: Table, performance: Performance, progress: Progress) -> Progress:
        table.tell(f"{performance.name_of(entry.who)}'s {entry.item} breaks.")
        event = f"{entry.item}.broken" if entry.who == "actor" else f"target.{entry.item}-broken"
        scene = progress.scene.noting(event)
        if entry.item == "weapon" and _BROKEN in script.dialect.names["condition"]:
            name = performance.name_of(entry.who)
            tie = _tie(script, performance, progress, _BROKEN)
            scene = scene.tying(name, tie, beside=True) if entry.who == "actor" else scene.gaining(name, _BROKEN)
        return replace(progress, scene=scene)

    return trial_step(build, ([], [Step(broken)]))


def spends_step(script: Script, fields: Fields, entry: form.ResourceForm) -> Step:
    return _resource_step(script, fields, entry, 1)


def regains_step(script: Script, fields: Fields, entry: form.ResourceForm) -> Step:
    return _resource_step(script, fields, entry, -1)


def _resource_step(script: Script, fields: Fields, entry: form.ResourceForm, sign: int) -> Step:
    resource, amount = (fields / "name").name("resource", entry.name), (fields / "amount").number(entry.amount)

    def play(_table: Table, performance: Performance, progress: Progress) -> Progress:
        name, wanted = performance.name_of(entry.who), sign * amount(performance.moment(progress))
        if resource not in script.dialect.overdrafts:
            wanted = min(wanted, progress.scene[name].left(resource))
        return replace(progress, scene=progress.scene.spending(name, resource, wanted))

    return Step(play)


def roll_step(_script: Script, fields: Fields, entry: form.RollForm) -> Step:
    """Dice for the account alone, such as where a weapon lands. `results` names each total, from the lowest."""
    dice, label = (fields / "dice").dice(entry.dice), (fields / "label").sentence(entry.label)

    def play(table: Table, performance: Performance, progress: Progress) -> Progress:
        moment = performance.moment(progress)
        lowest = len(dice(moment).sides) + dice(moment).flat

        def result(total: int) -> str:
            return entry.results[min(total - lowest, len(entry.results) - 1)]

        roll = Roll(performance.name_of("actor"), label(moment), dice(moment), remark=result if entry.results else None)
        table.aside(roll)
        return progress

    return Step(play)


def event_step(_script: Script, _fields: Fields, event: str) -> Step:
    return Step(lambda _table, _performance, progress: replace(progress, scene=progress.scene.noting(event)))


def say_step(_script: Script, fields: Fields, text: str) -> Step:
    sentence = fields.sentence(text)

    def play(table: Table, performance: Performance, progress: Progress) -> Progress:
        table.tell(sentence(performance.moment(progress)))
        return progress

    return Step(play)


def do_step(script: Script, fields: Fields, what: str) -> Step:
    if what == "attack":
        return attack_step(script, fields, form.AttackForm.model_construct())
    if what == "weapon-effect":
        return _doing(lambda stage, _: stage.weapon_effect())
    if what in ("stop", "finish"):

        def end(_table: object, _performance: Performance, progress: Progress) -> Progress:
            return replace(progress, stopped=True, failed=progress.failed or what == "stop")

        return Step(end)

    def provoke(table: Table, performance: Performance, progress: Progress) -> Progress:
        progress = replace(progress, scene=performance.provoke(table, progress))
        if not progress.scene.dropped(performance.attempt.actor):
            return progress
        table.tell(f"{performance.attempt.actor.name}'s attempt is spoiled.")
        return replace(progress, stopped=True, failed=True)

    return Step(provoke)


def group_step(script: Script, fields: Fields, forms: Sequence[form.StepForm]) -> Step:
    """Several steps under one `when`."""
    steps = script.steps(fields, forms)
    return Step(
        lambda table, performance, progress: performance.play(table, steps, progress),
        most_runs=1 + most_runs(steps),
    )


def _doing(build: Callable[[Stage, Moment], Part[None]]) -> Step:
    """A step that the game carries out, and that goes only one way."""

    def play(table: Table, performance: Performance, progress: Progress) -> Progress:
        return replace(progress, scene=performance.part(build, progress)(table, progress.scene)[0])

    return Step(play)
