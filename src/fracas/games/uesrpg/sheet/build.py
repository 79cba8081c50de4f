"""From a sheet's fields to its figures. Each figure that had to be assumed is kept as a sentence."""

from collections.abc import Iterable, Iterator

from fracas.engine.ammunition import counts_in
from fracas.games.uesrpg import gear
from fracas.games.uesrpg.armor import LOCATIONS, WEIGHTS, Piece
from fracas.games.uesrpg.gear import Weapon
from fracas.games.uesrpg.sheet.abilities import abilities_of
from fracas.games.uesrpg.sheet.equipment import piece_from, refitted, shield_from, weapon_from
from fracas.games.uesrpg.sheet.form import SheetForm
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.sizes import SIZES
from fracas.games.uesrpg.skills import CHARACTERISTICS, SKILLS
from fracas.games.uesrpg.traits.conditions import CRIPPLED_BODY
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
    traits, unread = abilities_of(form)
    weapons = tuple(refitted(weapon_from(entry), traits, shield=bool(form.shield)) for entry in form.weapons)
    shield = shield_from(form.shield) if form.shield else None
    armor = {location: piece_from(form.armor_on.get(location, form.armor)) for location in LOCATIONS}
    return Sheet(
        form=form,
        size=SIZES[form.size or "standard"],
        characteristics=scores,
        lucky=frozenset(lucky if form.lucky is None else form.lucky),
        unlucky=frozenset(unlucky if form.unlucky is None else form.unlucky),
        hp=hp,
        wound_threshold=threshold,
        resources={
            **counts_in(form.ammunition),
            "ap": form.ap,
            "attacks_left": form.attacks_left,
            "stamina": stamina if form.stamina is None else form.stamina,
            "luck_points": (0 if form.npc else scores["lck"] // 10) if form.luck_points is None else form.luck_points,
        },
        weapons=weapons,
        taken=tuple(map(weapon_from, form.taken_weapons)),
        shield=shield,
        armor=armor,
        weight=max((each.weight for each in (*armor.values(), shield or Piece())), key=WEIGHTS.index),
        not_applied=tuple(dict.fromkeys(_not_applied(form, unread, weapons))),
        abilities=traits,
        fists=refitted(gear.FISTS, traits, shield=bool(form.shield)),
        assumed=assumed | {figure: sentence for figure, (guessed, sentence) in guesses.items() if guessed},
    )


def _not_applied(form: SheetForm, unread: Iterable[str], weapons: tuple[Weapon, ...]) -> Iterator[str]:
    yield from unread
    for skill in form.skills:
        if not names.find(skill, [*SKILLS, *_PROFESSIONS]) and (guess := names.nearest(skill, SKILLS, likeness=0.8)):
            yield f"{skill} (did you mean {guess}?)"
    for weapon in weapons:
        yield from (f"{quality} ({weapon})" for quality in weapon.qualities if quality not in gear.QUALITIES)
