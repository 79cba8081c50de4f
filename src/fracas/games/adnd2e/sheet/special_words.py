"""A monster's special attacks and defenses as they are applied, in brief."""

from collections.abc import Iterator

from fracas.games.adnd2e.sheet.form import SheetForm
from fracas.reading import names


def attacks_in_brief(form: SheetForm) -> Iterator[str]:
    if form.poison:
        yield f"type {form.poison.type} poison"
    if form.paralysis:
        yield f"paralysis for {form.paralysis.rounds} rounds" if form.paralysis.rounds else "paralysis"
    if form.energy_drain:
        yield f"drains {names.counted(form.energy_drain.levels, 'level')}"
    if breath := form.breath_weapon:
        yield " ".join(filter(None, [breath.damage, breath.damage_type, "breath"]))


def defenses_in_brief(form: SheetForm) -> Iterator[str]:
    if form.hit_only_by:
        yield f"hit only by {names.listed(form.hit_only_by, 'or')} weapons"
    immune = [*(kind for kind, degree in form.resists.items() if degree == "immune"), *form.immune_to]
    if immune:
        yield f"immune to {names.listed(list(dict.fromkeys(immune)))}"
    if halved := [kind for kind, degree in form.resists.items() if degree == "half"]:
        yield f"half damage from {names.listed(halved)}"
    yield from (f"at most {most} from {kind}" for kind, most in form.resists.items() if isinstance(most, int))
    if form.magic_resistance:
        yield f"{form.magic_resistance}% magic resistance"
    if regeneration := form.regeneration:
        but = f", but not {names.listed(regeneration.stopped_by, 'or')}" if regeneration.stopped_by else ""
        yield f"regenerates {regeneration.points} a round{but}"
