"""The totals that a sheet leaves out, completed with its class, race, feats and items. A stated one holds them."""

from dataclasses import replace
from math import ceil

from fracas.engine.modifiers import Modifier, stacked, total
from fracas.engine.traits.relevance import bare_name
from fracas.games.dnd35.combat.checks import SAVED_ON, SAVES
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.sheet import armor_class
from fracas.games.dnd35.sheet.reduction import DamageReduction, Reduction
from fracas.games.dnd35.sheet.sheet import Sheet, ability_modifier
from fracas.games.dnd35.traits.book import FEATURES
from fracas.games.dnd35.traits.figures import AC, ALL_SAVES, HIT_POINTS, SPEED
from fracas.games.dnd35.traits.flags import Can
from fracas.reading import names


def with_what_is_always_on(bare: Sheet) -> Sheet:
    """`bare` has the totals that its levels and its stated scores give."""
    fighter, form = Fighter.at_rest(bare), bare.form
    saves, hp, speed, assumed = dict(bare.saves), bare.hp, bare.speed, dict(bare.assumed)
    for kind, field in SAVES.items():
        if getattr(form.saves, field) is None:
            saves[field] += _raised(fighter, SAVED_ON[kind]) + total(stacked(fighter.bonuses(kind, ALL_SAVES)))
            assumed[field] = f"{kind.title()} save is worked out as {saves[field]:+d}."
    if form.hp is None and hp is not None:
        hp += _raised(fighter, "con") * bare.hit_dice + total(stacked(fighter.bonuses(HIT_POINTS)))
        assumed["hp"] = f"hit points are taken as {hp}: a full first Hit Die, and the average of the rest."
    if "speed" in assumed:
        speed = _speed(fighter)
        assumed["speed"] = f"speed is taken as {speed} ft."
    parts = parts_of_its_ac(fighter)
    assumed.update(armor_class.assumptions(form, parts))
    return replace(
        bare,
        ac=armor_class.armor_class(form, parts),
        saves=saves,
        hp=hp,
        speed=speed,
        reductions=(*bare.reductions, *_reductions(fighter)),
        not_applied=_less_its_features(bare),
        assumed=assumed,
    )


def parts_of_its_ac(rested: Fighter) -> list[Modifier]:
    sheet = rested.sheet
    return armor_class.parts(sheet.form, sheet.size, rested.dexterity, rested.modifier("wis"), rested.bonuses(AC))


def _raised(fighter: Fighter, ability: str) -> int:
    return fighter.modifier(ability) - ability_modifier(fighter.sheet.abilities[ability])


def _speed(fighter: Fighter) -> int:
    """A burden takes a third, rounded to a square. An enhancement is added after that."""
    sheet, bonuses = fighter.sheet, stacked(fighter.bonuses(SPEED))
    natural = sheet.speed + total(each for each in bonuses if each.type is None)
    burdened = sheet.armor_weight in ("medium", "heavy") or sheet.form.load != "light"
    if burdened and Can.BEAR_ANY_BURDEN not in fighter.traits:
        natural = 5 * ceil(natural * 2 / 15)
    return natural + total(each for each in bonuses if each.type is not None)


def _reductions(fighter: Fighter) -> list[Reduction]:
    earned = [Reduction.parse(part.written(fighter.sheet)) for _, part in fighter.traits.parts(DamageReduction)]
    return [each for each in earned if each not in fighter.sheet.reductions]


def _less_its_features(sheet: Sheet) -> tuple[str, ...]:
    applied = {names.key(trait.name) for trait in sheet.traits if trait.name in FEATURES}
    return tuple(each for each in sheet.not_applied if names.key(bare_name(each)) not in applied)
