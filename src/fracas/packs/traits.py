"""From a feat's, an ability's or a condition's fields to a `Trait`, just like those that are written in Python."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, Literal, cast

from fracas.engine.game.bindings import Fact, PackBindings, Type
from fracas.engine.settings import FLAG, Setting
from fracas.engine.traits.book import TraitBook
from fracas.engine.traits.flags import Flag, Is, Quality
from fracas.engine.traits.trait import Grant, On, Option, Part, Trait, Uses
from fracas.engine.view import View
from fracas.packs.fields import Fields
from fracas.packs.form import TRIGGERS, DeclarationForm, TalentForm, UsesForm
from fracas.packs.moment import Moment
from fracas.packs.options import read_declared
from fracas.packs.triggers import armed, compile_trigger
from fracas.reading import names

_OF_A_STRIKE = ("attack", "damage")


def flags_in(book: TraitBook) -> dict[str, Flag]:
    """By word, those that every game shares, and those of each enum that this game's traits draw on."""
    used = [flag for trait in book for flag in (*trait.each(Flag), *(grant.flag for grant in trait.each(Grant)))]
    flags: dict[str, Flag] = {}
    enums: list[type[Flag]] = [Is, Quality, *(type(flag) for flag in used)]
    for enum in dict.fromkeys(enums):
        for flag in enum:
            flags.setdefault(flag.word, flag)
    return flags


def compile_trait(
    fields: Fields, form: TalentForm, bindings: PackBindings, flags: Mapping[str, Flag], *, is_a_condition: bool
) -> Trait:
    name = form.name.lower() if is_a_condition else form.name
    parts: list[Part] = [*(fields / "flags").picks("flag", form.flags, flags)]
    if not is_a_condition and any(isinstance(each, Quality) for each in parts):
        (fields / "flags").refuse(f"only a condition can be {', '.join(each.word for each in Quality)}")
    if form.uses:
        parts.append(_uses(fields / "uses", form.uses))
    setting = read_declared(fields / "option", form.option, form.name) if form.option else None
    fields = fields.knowing(own_facts(name, setting, is_a_condition, bool(form.option and form.option.one_blow)), {})
    if form.option and form.option.one_blow and not form.uses:
        (fields / "option" / "one_blow").refuse(f"the blow spends a use, so give {form.name} 'uses'")
    if form.option and setting:
        parts.append(_option(fields / "option", form.option, setting, bindings, form.name))
    for each in fields.modifiers(form.modifiers, form.name, fields.vocabulary.names["figure"]).each:
        parts.append(each.as_a_bonus(partial(Moment.for_a_trait, striking=each.to in _OF_A_STRIKE)))
    parts += _triggers(fields, form, bindings, is_a_condition)
    return Trait(name, *parts)


def _uses(fields: Fields, form: UsesForm) -> Uses:
    """They are counted when there is no action and no foe, so only the owner bears on them."""
    count = (fields / "count").number(form.count)
    for name in fields.facts_used():
        if name.startswith(("target", "weapon", "maneuver")):
            fields.refuse(f"uses are counted from their owner alone, and cannot ask about {name}")
    return Uses(lambda view: count(Moment.for_a_trait(view)), cast(Literal["round", "day"], form.per))


def _option(fields: Fields, form: DeclarationForm, setting: Setting[Any], bindings: PackBindings, name: str) -> Option:
    known = {word: each for word, each in bindings.behaviours.items() if isinstance(each, Flag)}
    offered_with = None
    with (fields / "offered_with").checking():
        offered_with = known[names.pick("behaviour", form.offered_with, known)]
    unmet = fields.requirements(form.requires, name)
    return Option(
        setting,
        offered_with,
        objections=lambda view: unmet(Moment.for_a_trait(armed(view, bindings))),
        spends_a_use=form.spends_a_use,
        one_blow=(lambda _: True) if form.one_blow else None,
    )


def _triggers(fields: Fields, form: TalentForm, bindings: PackBindings, is_a_condition: bool) -> Iterator[Part]:
    for field, on in TRIGGERS.items():
        if (trigger := getattr(form, field)) is None:
            continue
        here = fields / field
        if on is On.EXPIRY and not is_a_condition:
            here.refuse("only a condition runs out")
        if on is On.DECLARED and not form.option:
            here.refuse(f"{form.name} has no option to declare")
        if trigger.spends_a_use and not form.uses:
            (here / "spends_a_use").refuse(f"{form.name} has no uses to spend; give it 'uses'")
        yield compile_trigger(here, trigger, on, bindings, form.name)


def own_facts(name: str, setting: Setting[Any] | None, is_a_condition: bool, for_one_blow: bool) -> dict[str, Fact]:
    def same_foe(moment: Moment) -> object:
        view = cast(View[Any, Any], moment.view)
        return view.actor.has_against(name, view.target)

    facts = {}
    if is_a_condition:
        facts["same_foe"] = Fact(Type.FLAG, same_foe, situational=True)
    if setting:
        kind = Type.FLAG if setting.kind is FLAG else Type.NUMBER
        facts[setting.name] = Fact(
            kind, partial(_as_declared, setting, name if for_one_blow else None), situational=True
        )
    return facts


def _as_declared(setting: Setting[Any], spent_by_a_blow: str | None, moment: Moment) -> object:
    """By the trait's owner, and not by a foe who has the same trait."""
    owner = cast(View[Any, Any], moment.view).actor
    for attempt in (owner.attempt.action, owner.attempt):
        if attempt.actor.name == owner.name and setting in attempt.declared:
            struck = spent_by_a_blow and owner.combatant.uses_spent(spent_by_a_blow) > attempt.declared[setting]
            return setting.default if struck else attempt.options[setting]
    return setting.default
