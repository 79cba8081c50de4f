"""A second look at a valid sheet: printed totals against the rules, and feats against their prerequisites."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from fracas.engine.game.game import Mismatch, Review
from fracas.engine.modifiers import total
from fracas.games.dnd35 import catalogue
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.grapple import derived_grapple
from fracas.games.dnd35.combat.lineup import always_to_hand
from fracas.games.dnd35.combat.printed import as_printed, leading_swings
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.combat.wielding import iterative_penalties
from fracas.games.dnd35.lines import written
from fracas.games.dnd35.sheet.always_on import parts_of_its_ac
from fracas.games.dnd35.sheet.attack_line import PrintedRoutine
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.sizes import resized
from fracas.games.dnd35.weapons import written_critical

_NEED_TRAINED_FISTS = ("Deflect Arrows", "Improved Grapple", "Snatch Arrows", "Stunning Fist")


def review(sheet: Sheet) -> Review:
    mismatches = [Mismatch(*figure) for figure in _figures(sheet) if figure[1] != figure[2]]
    return Review(tuple(mismatches), (*_unmet_prerequisites(sheet), *_odd_criticals(sheet), *_likely_slips(sheet)))


def learning(sheet: Sheet, named: Collection[str]) -> Iterator[tuple[str, Mapping[str, object]]]:
    for feat in dict.fromkeys(named):
        if not sheet.feats.has(feat) and not catalogue.weapon(feat):
            yield feat, {"feats": [*sheet.form.feats, feat]}


def _figures(sheet: Sheet) -> Iterator[tuple[str, str, str]]:
    """Each total that is stated and can also be worked out: its field, as printed, and as computed."""
    form, fighter = sheet.form, Fighter.at_rest(sheet)
    if form.grapple is not None:
        yield "grapple", f"{form.grapple:+d}", f"{derived_grapple(sheet):+d}"
    for field, line in (("attack", sheet.attack), ("full_attack", sheet.full_attack)):
        for routine in (routine for routine in line if routine[0].name != "flurry of blows"):
            computed = _by_the_rules(fighter, routine, full=field == "full_attack")
            yield field, written(fighter, as_printed(sheet, routine)), written(fighter, computed)
    if form.ac.total is not None and form.ac.model_fields_set - {"total", "touch", "flat_footed"}:
        yield "ac", str(form.ac.total), str(10 + total(parts_of_its_ac(fighter)))


def _by_the_rules(fighter: Fighter, routine: PrintedRoutine, full: bool) -> list[Swing]:
    """The line says which weapons strike, and a natural weapon's dice. The rules give everything else."""
    swings = []
    for attack, swing in zip(routine, leading_swings(fighter.sheet, routine), strict=True):
        model = catalogue.weapon(swing.weapon.name)
        size = fighter.size if swing.weapon.made_for is None else swing.weapon.made_for
        dice = resized(model.dice, size) if model and not model.unarmed else attack.damage.dice
        threat, multiplier = attack.damage.critical
        swing = replace(swing, weapon=replace(swing.weapon, dice=dice, threat=threat, multiplier=multiplier))
        repeats = full and attack is routine[0] and model and (not swing.ranged or always_to_hand(fighter, swing))
        penalties = iterative_penalties(fighter)[: None if repeats else 1]
        swings += [swing.adding(penalty) for _ in attack.damages for penalty in penalties]
    return swings


def _odd_criticals(sheet: Sheet) -> Iterator[str]:
    for weapon in sheet.weapons:
        model = catalogue.weapon(weapon.name)
        if model and (weapon.threat > model.threat or weapon.multiplier < model.multiplier):
            stated, usual = (written_critical(each.threat, each.multiplier) for each in (weapon, model))
            yield f"The {weapon}'s critical is stated as {stated or '20/x2'}, which is used; it is usually {usual}."


def _likely_slips(sheet: Sheet) -> Iterator[str]:
    for weapon in sheet.weapons + sheet.natural_weapons:
        if weapon.dice.groups and weapon.dice.flat:
            yield f"The {weapon}'s damage is stated as {weapon.dice}, and Strength is added to that."
    if sheet.form.race and "size" in sheet.assumed:
        yield f"No size is known for that race; this {sheet.form.race} is taken as Medium."


def _unmet_prerequisites(sheet: Sheet) -> Iterator[str]:
    """Fists and natural weapons do not stand in for each other. The feats are taken as earned all the same."""
    feats = sheet.feats
    natural = sum(weapon.count for weapon in sheet.natural_weapons)
    if feats.has("Multiattack") and natural < 3:
        yield f"Multiattack needs three natural weapons, and unarmed strikes do not count; there are {natural}."
    if not feats.has("Improved Unarmed Strike"):
        for feat in filter(feats.has, _NEED_TRAINED_FISTS):
            yield f"{feat} needs Improved Unarmed Strike, for which natural weapons are no substitute."
    if feats.has("Improved Natural Attack", "unarmed") and not sheet.level("monk"):
        yield "Improved Natural Attack does nothing for an unarmed strike, unless it is a monk's."
    if feats.has("Improved Natural Attack") and sheet.bab < 4:
        yield f"Improved Natural Attack needs a base attack bonus of +4, not {sheet.bab:+d}."
