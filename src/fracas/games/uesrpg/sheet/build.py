"""From a sheet's fields to its figures. Each figure that had to be assumed is kept as a sentence."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.dice import Dice
from fracas.games.uesrpg import gear
from fracas.games.uesrpg.gear import Piece, Shield, Weapon
from fracas.games.uesrpg.sheet.form import PieceForm, SheetForm, ShieldForm, WeaponForm, known_armor, words_of
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.sizes import SIZES
from fracas.games.uesrpg.skills import CHARACTERISTICS, SKILLS
from fracas.games.uesrpg.traits.conditions import CRIPPLED_BODY
from fracas.games.uesrpg.traits.talents import TALENTS
from fracas.reading import names
from fracas.reading.formats.document import Document
from fracas.reading.forms.fields import fill

_NPC_LUCKY, _NPC_UNLUCKY = (1, 2, 3), (98, 99, 100)
_PROFESSIONS = ("combat", "magic", "knowledge", "social", "physical")


def read_sheet(document: Document) -> Sheet:
    form = fill(SheetForm, document)
    return _sheet(form)


def _sheet(form: SheetForm) -> Sheet:
    stated = {name: getattr(form.characteristics, name) for name in CHARACTERISTICS}
    scores = {name: 10 if score is None else score for name, score in stated.items()}
    assumed = {name: f"{CHARACTERISTICS[name]} is taken as 10." for name, score in stated.items() if score is None}
    hp, threshold = form.hp, form.wound_threshold
    if stated["end"] is not None:
        hp = (scores["end"] + 1) // 2 if hp is None else hp
        threshold = sum(scores[name] // 10 for name in ("end", "str", "wp")) if threshold is None else threshold
    guesses = {
        "size": (form.size is None, "size is taken as Standard."),
        "hp": (hp is None, "hit points are not stated, so no damage drops it."),
        "wound_threshold": (threshold is None, "wound threshold is not stated, so no blow wounds it."),
        "lucky": (form.lucky is None and not form.npc, "sheet lists no lucky numbers, so it has no critical success."),
    }
    stamina = max(scores["end"] // 10 - (CRIPPLED_BODY in form.conditions), 0)
    lucky, unlucky = (_NPC_LUCKY, _NPC_UNLUCKY) if form.npc else ((), ())
    weapons = tuple(map(weapon_from, form.weapons))
    shield = _shield(form.shield) if form.shield else None
    armor = {location: _piece(form.armor_on.get(location, form.armor)) for location in gear.LOCATIONS}
    return Sheet(
        form=form,
        size=SIZES[form.size or "standard"],
        characteristics=scores,
        lucky=frozenset(lucky if form.lucky is None else form.lucky),
        unlucky=frozenset(unlucky if form.unlucky is None else form.unlucky),
        hp=hp,
        wound_threshold=threshold,
        resources={
            "ap": form.ap,
            "attacks_left": form.attacks_left,
            "stamina": stamina if form.stamina is None else form.stamina,
            "luck_points": (0 if form.npc else scores["lck"] // 10) if form.luck_points is None else form.luck_points,
        },
        weapons=weapons,
        taken=tuple(map(weapon_from, form.taken_weapons)),
        shield=shield,
        armor=armor,
        weight=max((each.weight for each in (*armor.values(), shield or Piece())), key=gear.WEIGHTS.index),
        not_applied=tuple(dict.fromkeys(_not_applied(form, weapons))),
        assumed=assumed | {figure: sentence for figure, (guessed, sentence) in guesses.items() if guessed},
    )


def weapon_from(entry: WeaponForm) -> Weapon:
    """Stated dice have the material's bonus in them already."""
    base, named_material = gear.split_material(entry.name)
    model = gear.weapon(entry.like or base) or Weapon(base, base, Dice(), reach=None if entry.range else 1)
    material = None if entry.damage else entry.material or named_material
    return replace(
        model,
        name=model.name if base == entry.name.lower() and gear.weapon(base) else entry.name.lower(),
        dice=Dice.parse(entry.damage) if entry.damage else model.dice,
        two_handed_dice=Dice.parse(entry.two_handed)
        if entry.two_handed
        else None
        if entry.damage
        else model.two_handed_dice,
        hands=entry.hands or model.hands,
        reach=model.reach if entry.reach is None else entry.reach,
        nearest=model.nearest if entry.nearest is None else entry.nearest,
        ranges=tuple(sorted(entry.range)) if entry.range else model.ranges,
        qualities=model.qualities if entry.qualities is None else gear.read_qualities(entry.qualities),
        material_bonus=gear.DAMAGE_BY_MATERIAL[material or "iron"],
    )


def _piece(entry: PieceForm | None) -> Piece:
    if entry is None:
        return Piece()
    name = (entry.name or "").lower()
    model = gear.ARMOR.get(known_armor(name) or "", Piece())
    rating = model.rating if entry.rating is None else entry.rating
    coverage = "full" if "full" in name else "partial" if rating or "partial" in name else "bare"
    return Piece(rating, entry.coverage or coverage, entry.weight or model.weight)


def _shield(entry: ShieldForm) -> Shield:
    words = words_of(entry.name)
    model = next((gear.SHIELDS[word] for word in words if word in gear.SHIELDS), Shield(0, "none"))
    kind = next((word for word in words if word in ("tower", "buckler")), "shield")
    return Shield(
        model.block_rating if entry.block_rating is None else entry.block_rating, entry.weight or model.weight, kind
    )


def _not_applied(form: SheetForm, weapons: tuple[Weapon, ...]) -> Iterator[str]:
    for talent in form.talents + form.traits:
        if not names.find(talent, TALENTS):
            guess = names.nearest(talent, TALENTS, likeness=0.8)
            yield f"{talent} (did you mean {guess}?)" if guess else talent
    for skill in form.skills:
        if not names.find(skill, [*SKILLS, *_PROFESSIONS]) and (guess := names.nearest(skill, SKILLS, likeness=0.8)):
            yield f"{skill} (did you mean {guess}?)"
    for weapon in weapons:
        yield from (f"{quality} ({weapon})" for quality in weapon.qualities if quality not in gear.QUALITIES)
