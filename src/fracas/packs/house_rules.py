"""A game's rulebook with some packs applied. Every name in them is checked here, at load time."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from fracas.engine.game.game import Game
from fracas.engine.game.lazy_maneuvers import LazyManeuvers
from fracas.engine.game.rulebook import Rulebook
from fracas.engine.maneuver import Maneuver
from fracas.engine.settings import Setting, Settings
from fracas.engine.traits.book import TraitBook
from fracas.engine.traits.options import offering
from fracas.engine.traits.trait import Trait
from fracas.errors import Faults, InputError
from fracas.packs.expression import Vocabulary
from fracas.packs.fields import Fields
from fracas.packs.form import TRAIT_LISTS
from fracas.packs.maneuver import compile_maneuver
from fracas.packs.moment import game_facts, talent_facts
from fracas.packs.pack import Pack
from fracas.packs.prose.expressions import Phrases
from fracas.packs.traits import compile_trait, flags_in
from fracas.reading import names
from fracas.reading.formats.document import Document
from fracas.reading.forms.fields import fill

MOST_MANEUVERS = 200
DEEPEST_EXTENSION = 10


def with_packs(game: Game[Any], packs: Sequence[Pack]) -> Rulebook:
    """A later pack builds on those before it, and wins where they differ."""
    return _Builder(game, packs).rulebook()


def vocabulary_of(game: Game[Any], packs: Sequence[Pack]) -> Vocabulary:
    """The facts and the names that an entry of these packs may use."""
    return _Builder(game, packs).vocabulary()


class _Builder:
    def __init__(self, game: Game[Any], packs: Sequence[Pack]) -> None:
        assert game.bindings is not None, "a pack for a game that takes none has been refused"
        self.game, self.packs, self.bindings = game, packs, game.bindings()
        self.faults = Faults()
        self.plain = Rulebook.of(game)
        self.fetchers: dict[str, Callable[[], Maneuver[Any]]] = {
            id: partial(game.maneuvers.__getitem__, id) for id in game.maneuvers
        }
        self.depths: dict[str, int] = {}
        self.talents = [each.name for pack in packs for field in TRAIT_LISTS for each in getattr(pack.form, field)]
        self.conditions = [each.name.lower() for pack in packs for each in pack.form.conditions]
        self.flags = flags_in(game.book)
        self.talent_traits: list[Trait] = []
        self.condition_traits: list[Trait] = []
        self.with_options: list[tuple[Fields, Trait]] = []
        self.weapons = {str(_name_in(entry)): entry for pack in packs for entry in pack.form.weapons}

    def rulebook(self) -> Rulebook:
        rulings, disabled = self.plain.rulings, {}
        for pack in self.packs:
            fields = Fields(pack.document, self.vocabulary(), self.faults)
            rulings = self._rulings(fields, pack).over(rulings)
            self._add_traits(fields, pack)
            self._check_weapons(pack)
            self._add_maneuvers(fields, pack)
            for index, id in enumerate(pack.form.disable):
                with (fields / "disable" / index).checking():
                    del self.fetchers[names.pick("maneuver", id, [*self.fetchers])]
                    disabled[id] = pack.form.pack
        self._refuse_options_that_clash()
        self.faults.raise_any()
        return Rulebook(
            self.game,
            LazyManeuvers({id: partial(self._with_the_traits_options, fetch) for id, fetch in self.fetchers.items()}),
            packs=tuple(pack.form.pack for pack in self.packs),
            rulings=rulings,
            conditions=tuple(each for each in self.conditions if each not in self.game.conditions),
            talents=tuple(self.talents),
            weapons=self.weapons,
            disabled={id: pack for id, pack in disabled.items() if id not in self.fetchers},
            house_book=self._book,
        )

    @cached_property
    def _book(self) -> TraitBook:
        return self.game.book.extended(self.condition_traits, self.talent_traits, self.bindings.core.has_trait)

    def vocabulary(self) -> Vocabulary:
        lists = self.bindings.names
        added = {
            "talent": [*lists["talent"], *self.talents, *self.weapons],
            "condition": [*lists["condition"], *self.conditions],
            "weapon": [*lists["weapon"], *self.weapons],
            "figure": self.bindings.figures(self.game.book),
            "trait with uses": [trait.name for trait in self.game.book if trait.uses] + self._names_with_uses(),
        }
        ids = [*self.game.maneuvers, *(each.id for pack in self.packs for each in pack.form.maneuvers)]
        return Vocabulary(
            game_facts(self.bindings) | talent_facts(ids),
            {**lists, **added},
            Phrases(self.bindings, self.game.book.wordings),
        )

    def _names_with_uses(self) -> list[str]:
        forms = [pack.form for pack in self.packs]
        talents = [each for form in forms for field in TRAIT_LISTS for each in getattr(form, field) if each.uses]
        conditions = [each for form in forms for each in form.conditions if each.uses]
        return [each.name for each in talents] + [each.name.lower() for each in conditions]

    def _rulings(self, fields: Fields, pack: Pack) -> Settings:
        try:
            return Settings.read("ruling", pack.form.rulings, self.game.rulings)
        except InputError as error:
            for fault in error.faults:
                (fields / "rulings" / str(fault.field)).refuse(fault.message)
            return self.plain.rulings

    def _add_traits(self, fields: Fields, pack: Pack) -> None:
        for field in (*TRAIT_LISTS, "conditions"):
            is_a_condition = field == "conditions"
            for index, form in enumerate(getattr(pack.form, field)):
                here = fields / field / index
                trait = compile_trait(here, form, self.bindings, self.flags, is_a_condition=is_a_condition)
                (self.condition_traits if is_a_condition else self.talent_traits).append(trait)
                if trait.option:
                    self.with_options.append((here / "option", trait))

    def _refuse_options_that_clash(self) -> None:
        if not self.with_options:
            return
        options = [(option.name, id) for id, fetch in self.fetchers.items() for option in fetch().options]
        declared = {name for pack in self.packs for form in pack.form.maneuvers for name in form.options}
        taken = {names.key(name): id for name, id in options if name in declared or self.bindings.core.has_option(name)}
        taken |= {names.key(name): "every maneuver" for name in ("actor_is", "target_is")}
        for fields, trait in self.with_options:
            assert trait.option is not None
            name = trait.option.setting.name
            if names.key(name) in taken:
                fields.refuse(f"{taken[names.key(name)]} has an option '{name}' already; pick another name")
            taken[names.key(name)] = trait.name

    def _with_the_traits_options(self, fetch: Callable[[], Maneuver[Any]]) -> Maneuver[Any]:
        maneuver, traits = fetch(), [trait for _, trait in self.with_options]
        given_up = _options_in(self.game.book) - _options_in(self._book)
        hidden = [trait.option.setting.name for trait in traits if trait.option]
        kept = tuple(each for each in maneuver.options if each not in given_up and not names.find(each.name, hidden))
        return offering(replace(maneuver, options=kept), traits, self.game.fighter)

    def _check_weapons(self, pack: Pack) -> None:
        for index, entry in enumerate(pack.form.weapons):
            with self.faults.gathering():
                if self.game.weapon_form is None:
                    raise self.game.lacks("weapons for a pack to add to")
                fill(
                    self.game.weapon_form, Document(pack.document.file, entry, pack.document.lines, ("weapons", index))
                )

    def _add_maneuvers(self, fields: Fields, pack: Pack) -> None:
        if len(pack.form.maneuvers) > MOST_MANEUVERS:
            (fields / "maneuvers").refuse(f"a pack holds at most {MOST_MANEUVERS}")
            return
        seen = set()
        for index, form in enumerate(pack.form.maneuvers):
            here, base = fields / "maneuvers" / index, None
            if form.id in seen:
                (here / "id").refuse(f"this pack has a maneuver '{form.id}' already")
            seen.add(form.id)
            if form.extends:
                with (here / "extends").checking():
                    base = self._base(form.extends, form.id)
            replaced = self.fetchers[form.id]() if form.id in self.fetchers else self.game.maneuvers.get(form.id)
            maneuver = compile_maneuver(here, form, self.bindings, base, pack.text, replaced)
            self.fetchers[form.id] = partial(_itself, maneuver)

    def _base(self, name: str, id: str) -> Maneuver[Any]:
        base = names.pick("maneuver", name, self.fetchers)
        self.depths[id] = self.depths.get(base, 0) + 1
        if self.depths[id] > DEEPEST_EXTENSION:
            raise ValueError(f"extensions go at most {DEEPEST_EXTENSION} deep")
        return self.fetchers[base]()


def _options_in(book: TraitBook) -> set[Setting[Any]]:
    return {trait.option.setting for trait in book if trait.option}


def _itself(maneuver: Maneuver[Any]) -> Maneuver[Any]:
    return maneuver


def _name_in(entry: dict[str, Any]) -> object:
    return entry.get(names.find("name", entry) or "name")
