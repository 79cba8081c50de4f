"""What a monster's hits lead to: rend, improved grab, constrict and rake."""

from collections.abc import Sequence
from dataclasses import replace

from fracas.dice import Dice
from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Plan, replanned
from fracas.engine.modifiers import Modifier, total
from fracas.engine.scene import Scene
from fracas.engine.table import Table, offer
from fracas.games.dnd35.combat import grapple
from fracas.games.dnd35.combat.aiming import unaimed
from fracas.games.dnd35.combat.damage import Damage, hurt
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.opposed import wins
from fracas.games.dnd35.combat.printed import PRINTED, in_keeping
from fracas.games.dnd35.combat.swing import Swing, to_damage, to_hit
from fracas.games.dnd35.combat.wielding import swing_with
from fracas.games.dnd35.options import GRAB
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.sheet.special_attacks import CONSTRICT, IMPROVED_GRAB, RAKE, REND, SpecialAttack
from fracas.games.dnd35.sizes import Size
from fracas.games.dnd35.traits.conditions import GRAPPLING
from fracas.games.dnd35.weapons import Kind, Weapon

Hits = tuple[tuple[str, str], ...]
"""The target and the weapon of each hit that may lead to something, in a settled order."""

_RENDS_WITH = 2


class FollowUp:
    """What one creature does to another once its attacks are made. A grab waits for them all, so that none is lost."""

    def __init__(self, attempt: Attempt[Sheet]) -> None:
        self._attempt = attempt
        self._actor, [self._target] = Fighter.actor_of(attempt), Fighter.targets_of(attempt)
        self._rend = self._actor.sheet.special_attacks.get(REND)
        self._rends_with = _rending_weapons(self._actor)
        self._grabs_with = grabbing_weapons(self._actor) if self._may_grab() else []
        self._grab = replanned(attempt, _grab) if self._grabs_with else None

    def counts(self, weapon: Weapon) -> bool:
        return weapon.natural and weapon.name in (*self._rends_with, *self._grabs_with)

    def play(self, table: Table, scene: Scene, hits: Hits) -> Scene:
        weapons = [weapon for target, weapon in hits if target == self._target.name]
        if self._rend and sum(weapon in self._rends_with for weapon in weapons) >= _RENDS_WITH and self._goes_on(scene):
            rends = f"If two {self._rends_with[0]} attacks hit, {self._actor.name} rends for {self._rend.damage} more."
            self._actor.fine_print.note(rends)
            table.tell(f"{self._actor.name} rends {self._target.name}.")
            scene, _ = hurt(table, scene, self._target, _damage_of(self._rend, self._actor, self._target))
        return table.in_turn(self._try_a_grab, scene, [weapon for weapon in weapons if weapon in self._grabs_with])

    def _may_grab(self) -> bool:
        actor, target = self._actor, self._target
        if not (grab := actor.sheet.special_attacks.get(IMPROVED_GRAB)) or grapple.holds(actor, target):
            return False
        largest = actor.size - 1 if grab.largest is None else grab.largest
        too_large = f"it is {target.size}, and the limit is {Size(max(largest, Size.FINE))}" * (target.size > largest)
        if too_large and grab.largest is None:
            actor.fine_print.assume(
                f"{actor.name} is taken to grab only smaller foes; a sheet can say 'improved grab (bite, large)'."
            )
        if reason := too_large or grapple.why_cannot_be_held(actor, target):
            actor.fine_print.note(f"Improved grab does not work on {target.name}: {reason}.")
        return not reason

    def _goes_on(self, scene: Scene) -> bool:
        return not (scene.dropped(self._actor.combatant) or scene.dropped(self._target.combatant))

    def _try_a_grab(self, table: Table, scene: Scene, _weapon: str) -> Scene:
        now = self._attempt.as_in(scene)
        if not self._grab or not self._goes_on(scene) or grapple.holds(Fighter.actor_of(now), self._target):
            return scene
        wanted = self._attempt.options[GRAB] != "false"
        taken = offer(table, self._actor.name, f"grab {self._target.name}", default=wanted)
        if not taken:
            return scene
        constrict = self._actor.sheet.special_attacks.get(CONSTRICT)
        squeezing = f", and constricts for {constrict.damage}" if constrict else ""
        self._actor.fine_print.note(f"A {self._grabs_with[0]} that hits starts a grapple with one check{squeezing}.")
        return self._grab(table, scene)


def _grab(attempt: Attempt[Sheet]) -> Plan:
    """It starts at the hold, and adds no unarmed damage."""
    actor, [target] = Fighter.actor_of(attempt), Fighter.targets_of(attempt)
    one_limb = attempt.options[GRAB] == "one-limb"
    checks = grapple.grapple_check(actor, *[grapple.ONE_LIMB] * one_limb), grapple.grapple_check(target)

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
    if constrict is None or scene[target.name].has("dead"):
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
    return [swing.adding(stated, Modifier(4 * actor.has(GRAPPLING), "a rake is made for grappling"))] * 2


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
