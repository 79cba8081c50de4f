"""What a monster does with its natural weapons: rend, improved grab, constrict, rake and powerful charge."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from fracas.dice import Dice
from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Plan
from fracas.engine.modifiers import Modifier, total
from fracas.engine.scene import Scene, Tally
from fracas.engine.settings import Settings
from fracas.engine.table import Table, offer
from fracas.engine.traits.trait import On, Trigger
from fracas.games.dnd35.combat import grapple
from fracas.games.dnd35.combat.aiming import unaimed
from fracas.games.dnd35.combat.damage import Damage, hurt
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.opposed import wins
from fracas.games.dnd35.combat.printed import PRINTED, in_keeping
from fracas.games.dnd35.combat.routines import main_weapon
from fracas.games.dnd35.combat.swing import Swing, to_damage, to_hit
from fracas.games.dnd35.combat.wielding import swing_with
from fracas.games.dnd35.options import GRAB, WEAPON
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.sheet.special_attacks import CONSTRICT, IMPROVED_GRAB, RAKE, REND, SpecialAttack
from fracas.games.dnd35.sizes import Size
from fracas.games.dnd35.traits.book import ability
from fracas.games.dnd35.traits.conditions import DEAD, GRAPPLING, Moment
from fracas.games.dnd35.traits.flags import Can
from fracas.games.dnd35.weapons import Kind, Weapon

_RENDS_WITH = 2


def _tally(now: Moment) -> Tally:
    return Tally(now.actor.name, now.trait.name, now.target.name)


def _counts_the_hit(now: Moment) -> Plan:
    return lambda _, scene: scene.tallying(_tally(now))


def _both_stand(now: Moment) -> bool:
    return not (now.actor.has_dropped or now.target.has_dropped)


def _with_a_rending_weapon(now: Moment) -> bool:
    return now.weapon.weapon.natural and now.weapon.weapon.name in _rending_weapons(now.actor)


def _rends(now: Moment) -> Plan:
    actor, target, rend = now.actor, now.target, now.trait.detail

    def play(table: Table, scene: Scene) -> Scene:
        if scene.tallies.count(_tally(now)) < _RENDS_WITH or not _both_stand(now):
            return scene
        weapon = _rending_weapons(actor)[0]
        actor.fine_print.note(f"If two {weapon} attacks hit, {actor.name} rends for {rend.damage} more.")
        table.tell(f"{actor.name} rends {target.name}.")
        return hurt(table, scene, target, _damage_of(rend, actor, target))[0]

    return play


def _may_grab(now: Moment) -> bool:
    actor, target, grab = now.actor, now.target, now.trait.detail
    if grapple.holds(actor, target):
        return False
    largest = actor.size - 1 if grab.largest is None else grab.largest
    reason = grapple.why_cannot_be_held(actor, target)
    if target.size > largest:
        reason = f"it is {target.size}, and the limit is {Size(max(largest, Size.FINE))}"
        if grab.largest is None:
            actor.fine_print.assume(
                f"{actor.name} is taken to grab only smaller foes; a sheet can say 'improved grab (bite, large)'."
            )
    if reason:
        actor.fine_print.note(f"Improved grab does not work on {target.name}: {reason}.")
    return not reason and now.weapon.weapon.name in grabbing_weapons(actor) and now.weapon.weapon.natural


def _grabs(now: Moment) -> Plan:
    """It waits until the routine is over, so that no attack is lost. Each hit gives one try."""
    actor, target = now.actor, now.target
    hold = cache(lambda: _grab(now.attempt))

    def play(table: Table, scene: Scene) -> Scene:
        return table.in_turn(try_once, scene, range(scene.tallies.count(_tally(now)) // now.trait.detail.hits))

    def try_once(table: Table, scene: Scene, _hit: int) -> Scene:
        if not _both_stand(now) or grapple.holds(actor.as_in(scene), target):
            return scene
        if not offer(table, actor.name, f"grab {target.name}", default=now.options[GRAB] != "false"):
            return scene
        constrict = actor.sheet.special_attacks.get(CONSTRICT)
        squeezing = f", and constricts for {constrict.damage}" if constrict else ""
        actor.fine_print.note(f"A {grabbing_weapons(actor)[0]} that hits starts a grapple with one check{squeezing}.")
        return hold()(table, scene)

    return play


def _grab(attempt: Attempt[Sheet]) -> Plan:
    """It starts at the hold, and adds no unarmed damage."""
    actor, [target] = Fighter.actor_of(attempt), Fighter.targets_of(attempt)
    one_limb = attempt.options[GRAB] == "one-limb"
    own = grapple.grapple_check(actor, grapple.ONE_LIMB) if one_limb else grapple.grapple_check(actor)
    checks = own, grapple.grapple_check(target)

    def play(table: Table, scene: Scene) -> Scene:
        if not wins(table, scene, *checks, attempt.fine_print):
            table.tell(f"{target.name} pulls free.")
            return scene
        table.tell(f"{actor.name} has hold of {target.name}.")
        return constricting(table, grapple.seized(scene, actor, target, one_limb=one_limb), actor, target)

    return play


def constricting(table: Table, scene: Scene, actor: Fighter, target: Fighter) -> Scene:
    """What comes with each grapple check that a constrictor wins on its own turn."""
    constrict = actor.sheet.special_attacks.get(CONSTRICT)
    if constrict is None or scene[target.name].has(DEAD):
        return scene
    return hurt(table, scene, target, _damage_of(constrict, actor, target))[0]


def grabbing_weapons(actor: Fighter) -> list[str]:
    """Unless the sheet says: the one with the dice of its constriction, or else the primary one."""
    specials, weapons = actor.sheet.special_attacks, actor.sheet.natural_weapons
    if not (grab := specials.get(IMPROVED_GRAB)) or not weapons:
        return []
    if grab.weapons:
        return list(grab.weapons)
    constrict = specials.get(CONSTRICT)
    coils = [weapon for weapon in weapons if constrict and weapon.dice.groups == constrict.damage.groups]
    weapon = (coils or [actor.best_natural_weapon])[0]
    actor.fine_print.assume(
        f"{actor.name} is taken to grab with its {weapon}; a sheet can say 'improved grab (bite, large)'."
    )
    return [weapon.name]


def rakes(actor: Fighter) -> list[Swing]:
    """Two more claws, which a grapple does not hinder."""
    if not (rake := actor.sheet.special_attacks.get(RAKE)):
        return []
    at_rest = Fighter.at_rest(actor.sheet)
    swing, bonus = _as_stated(rake, at_rest, ("piercing", "slashing")), rake.bonus
    if bonus is None and actor.sheet.natural_weapons:
        bonus = total(to_hit(at_rest, in_keeping(actor.sheet, swing_with(at_rest, at_rest.best_natural_weapon))))
    if rake.bonus is None:
        actor.fine_print.assume(
            f"{actor.name}'s rake is taken to have the bonus of its primary attack; a sheet can say 'rake +7 1d6+3'."
        )
    stated = Modifier(0 if bonus is None else bonus - total(to_hit(at_rest, swing)), PRINTED)
    return [swing.adding(stated, Modifier(4 * actor.has(GRAPPLING), "a rake is made for grappling"))] * rake.count


def powerful_charge(actor: Fighter, options: Settings) -> list[Swing]:
    """The one attack, with its own dice. With no weapon stated it is the gore, or else the primary one."""
    charges = (each for each in actor.sheet.special_abilities if each.when == "charge" and each.effect.damage)
    if not (charge := next(charges, None)) or not (weapons := actor.sheet.natural_weapons):
        return []
    named = charge.weapons_among(weapons)
    weapon = min(weapons, key=lambda each: (each.name not in named, "gore" not in each.name, not each.primary))
    if WEAPON in options and main_weapon(actor, options).name != weapon.name:
        return []
    dice, at_rest = charge.effect.damage[0].dice, actor.rested
    usual = swing_with(at_rest, replace(weapon, primary=True))
    usual = in_keeping(actor.sheet, usual) if weapon.primary else usual
    swing = replace(usual, weapon=replace(usual.weapon, dice=Dice(dice.groups)), printed=True, remark=charge.name)
    bonus = 0 if charge.form.attack_bonus is None else charge.form.attack_bonus - total(to_hit(at_rest, swing))
    damage = Modifier(dice.flat - total(to_damage(at_rest, swing)), charge.name)
    return [swing.adding(Modifier(bonus, charge.name), damage=(damage,))]


def _rending_weapons(actor: Fighter) -> list[str]:
    if not (rend := actor.sheet.special_attacks.get(REND)):
        return []
    paired = [weapon.name for weapon in actor.sheet.natural_weapons if weapon.count >= _RENDS_WITH]
    return list(rend.weapons) or [name for name in paired if "claw" in name] or paired[:1]


def _damage_of(special: SpecialAttack, actor: Fighter, target: Fighter) -> Damage:
    traits = ("bludgeoning",) if special.name == CONSTRICT else ("piercing", "slashing")
    swing = _as_stated(special, Fighter.at_rest(actor.sheet), traits)
    return replace(unaimed(actor, swing, target), label=f"{special.name} damage", riders=swing.weapon.extras)


def _as_stated(special: SpecialAttack, at_rest: Fighter, traits: Sequence[str]) -> Swing:
    weapon = Weapon(special.name, Dice(special.damage.groups), Kind.NATURAL, traits=frozenset(traits), count=2)
    swing = Swing(weapon.with_extra(special.extra), printed=True)
    return swing.adding(damage=(Modifier(special.damage.flat - total(to_damage(at_rest, swing)), PRINTED),))


ability(
    REND,
    Trigger(On.HIT, _counts_the_hit, when=_with_a_rending_weapon),
    Trigger(On.ROUTINE_OVER, _rends),
    found_by=lambda sheet: sheet.special_attacks.get(REND),
)
ability(
    IMPROVED_GRAB,
    Can.GRAPPLE_SAFELY,
    Trigger(On.HIT, _counts_the_hit, when=_may_grab),
    Trigger(On.ROUTINE_OVER, _grabs),
    found_by=lambda sheet: sheet.special_attacks.get(IMPROVED_GRAB),
)
