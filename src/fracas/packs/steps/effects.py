"""The steps that change something: damage, conditions, breakage and the rest."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from fracas.engine.afflictions import inflict
from fracas.engine.dialect import Part, Role, Stage
from fracas.engine.scene import Tie
from fracas.engine.table import Table
from fracas.packs import form
from fracas.packs.fields import Fields
from fracas.packs.moment import Moment, Progress
from fracas.packs.performance import Outlook, Performance, Step
from fracas.packs.steps.attack import attack_step
from fracas.packs.steps.script import Script
from fracas.packs.steps.trials import trial_step

_BROKEN = "weapon-broken"


def damage_step(_script: Script, fields: Fields, entry: form.DamageForm) -> Step:
    amount = (fields / "amount").dice(entry.amount)
    kind = (fields / "damage_type").name("damage type", entry.damage_type) if entry.damage_type else None
    nonlethal = (fields / "nonlethal").flag(entry.nonlethal, default=False)
    return _doing(lambda stage, moment: stage.damage(cast(Role, entry.who), amount(moment), kind, nonlethal(moment)))


def gains_step(script: Script, fields: Fields, entry: form.ConditionForm) -> Step:
    condition = (fields / "name").word("condition", entry.name)
    if entry.rounds and entry.blows:
        fields.refuse("give rounds or blows, not both")
    unit = "blows" if entry.blows else "rounds"
    lasts = (fields / unit).dice(entry.blows or entry.rounds or "0")

    def play(table: Table, performance: Performance, progress: Progress) -> Progress:
        moment, name = performance.moment(progress), performance.name_of(entry.who)
        scene = inflict(table, progress.scene, name, condition(moment), lasts(moment), unit)
        if entry.who == "actor" and scene[name].has(condition(moment)):
            scene = scene.tying(name, _tie(script, performance, progress, condition(moment)))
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


def breaks_step(script: Script, _fields: Fields, entry: form.BreakForm) -> Step:
    def build(stage: Stage, _moment: Moment) -> Part[bool]:
        return stage.item_survives(cast(Role, entry.who), entry.save if entry.item == "weapon" else "never")

    def broken(table: Table, performance: Performance, progress: Progress) -> Progress:
        table.tell(f"{performance.name_of(entry.who)}'s {entry.item} breaks.")
        event = f"{entry.item}.broken" if entry.who == "actor" else f"target.{entry.item}-broken"
        scene = progress.scene.noting(event)
        if entry.item == "weapon" and _BROKEN in script.dialect.names["condition"]:
            name = performance.name_of(entry.who)
            tie = _tie(script, performance, progress, _BROKEN)
            scene = scene.tying(name, tie) if entry.who == "actor" else scene.gaining(name, _BROKEN)
        return replace(progress, scene=scene)

    return trial_step(build, ([], [Step(broken)]))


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
    if what == "stop":
        return Step(lambda _table, _performance, progress: replace(progress, stopped=True), _stop_looking)
    opportunity = _doing(lambda stage, _: stage.opportunity())

    def provoke(table: Table, performance: Performance, progress: Progress) -> Progress:
        progress = opportunity.play(table, performance, progress)
        if not progress.scene.dropped(performance.attempt.actor):
            return progress
        table.tell(f"{performance.attempt.actor.name}'s attempt is spoiled.")
        return replace(progress, stopped=True)

    return replace(opportunity, play=provoke)


def _stop_looking(_outlook: Outlook, _performance: Performance, progress: Progress) -> Progress:
    return replace(progress, stopped=True)


def _doing(build: Callable[[Stage, Moment], Part[None]]) -> Step:
    """A step that the game carries out, and that goes only one way."""

    def play(table: Table, performance: Performance, progress: Progress) -> Progress:
        return replace(progress, scene=performance.part(build, progress).play(table, progress.scene)[0])

    def foresee(outlook: Outlook, performance: Performance, progress: Progress) -> Progress:
        if not outlook.only_orders:
            outlook.preview += performance.part(build, progress).preview()
        return progress

    return Step(play, foresee)
