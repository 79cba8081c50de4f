"""Finding an entry of some packs, to put it into words."""

from collections.abc import Sequence

from fracas.engine.game.rulebook import Rulebook
from fracas.errors import blaming
from fracas.packs.form import TRAIT_LISTS
from fracas.packs.pack import Pack
from fracas.packs.prose.entries import maneuver_in_words, trait_in_words, weapon_in_words
from fracas.packs.prose.expressions import Phrases
from fracas.reading import names


def entry_in_words(packs: Sequence[Pack], rulebook: Rulebook, section: str, name: str) -> tuple[str, ...]:
    """Of two with one name, the later pack's."""
    with blaming("section"):
        section = names.pick("list", section, ("maneuvers", *TRAIT_LISTS, "conditions", "weapons"))
    with blaming("name"):
        if section == "weapons":
            return weapon_in_words(rulebook.weapons[names.pick("weapon", name, rulebook.weapons)])
        lists = TRAIT_LISTS if section in TRAIT_LISTS else (section,)
        forms = [form for pack in packs for each in lists for form in getattr(pack.form, each)]
        by_name = {form.id if section == "maneuvers" else form.name: form for form in forms}
        form = by_name[names.pick("entry", name, by_name)]
    assert rulebook.game.bindings is not None, "a pack for a game that takes none has been refused"
    phrases = Phrases(rulebook.game.bindings(), rulebook.game.book.wordings)
    if section != "maneuvers":
        return trait_in_words(form, phrases, is_a_condition=section == "conditions")
    base = rulebook.maneuvers.get(form.extends or "")
    return maneuver_in_words(form, phrases, base.name if base else None)
