"""One attack from start to end: the defense, the combat roll, the Advantages, and then the damage."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, partial
from typing import NamedTuple

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.attempt import Attempt
from fracas.engine.game.bindings import AttackOrder, Landed
from fracas.engine.maneuver import Objection
from fracas.engine.modifiers import Modifier, stacked, total, without
from fracas.engine.odds.exact import chance_of
from fracas.engine.preview import Attack
from fracas.engine.scene import Scene
from fracas.engine.table import Choice, Table
from fracas.engine.traits.trait import On
from fracas.engine.traits.triggers import AttackTriggers, after_the_routine, triggered
from fracas.games.uesrpg import options
from fracas.games.uesrpg.combat import advantages, defenses
from fracas.games.uesrpg.combat.advantages import Won
from fracas.games.uesrpg.combat.combat_roll import Decision, decide
from fracas.games.uesrpg.combat.d100 import Grade, Result, best, prepared, with_lucky_degrees
from fracas.games.uesrpg.combat.damage import Damage, counts_as_bare, hurt, quality_bonuses, wound_threshold
from fracas.games.uesrpg.combat.defenses import COUNTER, EVADE, NO_DEFENSE, PARRY
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.target_numbers import in_its_state, ways_to_roll
from fracas.games.uesrpg.combat.wielding import DONE_WITHOUT, Use, attack_test, having_attacked, usual_use
from fracas.games.uesrpg.gear import LOCATIONS
from fracas.games.uesrpg.sheet.sheet import Sheet
from fracas.games.uesrpg.traits.book import DAMAGE, MATERIAL, QUALITIES
from fracas.games.uesrpg.traits.conditions import ENTANGLED
from fracas.reading import names


class _Rolled(NamedTuple):
    decision: Decision
    fumble: bool
    evaded: bool
    luck_spent: tuple[bool, bool]


class _Triggers:
    """What one side's blow sets off. Each attack in this game is a whole routine."""

    def __init__(self, striker: Fighter, victim: Fighter, use: Use) -> None:
        self._striker, self._of_the_attack = striker, AttackTriggers(striker, victim, use)
        self._afterwards = triggered(On.ROUTINE_OVER, striker, victim, use)
        self.watch_the_damage = self._of_the_attack.watch_the_damage

    def fire(self, table: Table, scene: Scene, *, hit: bool, dealt: int) -> Scene:
        scene = self._of_the_attack.fire(table, scene, hit=hit, damaged=dealt > 0)
        return after_the_routine(table, scene, self._striker, self._afterwards)


def defense_objections(attempt: Attempt[Sheet], use: Use) -> Iterator[Objection]:
    wanted = attempt.options[options.DEFENSE]
    if attempt.targets and wanted not in (None, NO_DEFENSE):
        reason = defenses.why_undefended(attempt, use) or defenses.why_not(attempt, use, str(wanted))
        if reason:
            yield Objection(f"{attempt.targets[0].name} cannot {wanted}: {reason}.", situational=True)


class Exchange:
    def __init__(self, attempt: Attempt[Sheet], use: Use, order: AttackOrder) -> None:
        self._attempt, self._use, self._order, self._chosen = attempt, use, order, attempt.options
        self._attacker, [self._defender] = Fighter.actor_of(attempt), Fighter.targets_of(attempt)
        self._attack = attack_test(attempt, use, order)
        self._defenses = {} if order.against == "undefended" else defenses.defense_tests(attempt, use)
        self._triggers = _Triggers(self._attacker, self._defender, use)
        if reason := defenses.why_undefended(attempt, use):
            attempt.fine_print.note(f"{self._defender.name} cannot defend: {reason}.")
        if use.ranged and (self._chosen[options.TAKE] or self._chosen[options.TARGET_TAKES]):
            attempt.fine_print.note("The ranged attack itself gives neither side an Advantage.")

    @cached_property
    def _counter_triggers(self) -> _Triggers:
        return _Triggers(self._defender, self._attacker, usual_use(self._defender))

    @cached_property
    def _usual_defense(self) -> str:
        """A counter-attack is a risk, so it is never the default."""
        if wanted := self._chosen[options.DEFENSE]:
            return wanted if wanted in self._defenses else NO_DEFENSE
        safe = [name for name in self._defenses if name != COUNTER]
        return max(safe, key=lambda name: self._defenses[name].way.number, default=NO_DEFENSE)

    def play(self, table: Table, scene: Scene) -> tuple[Scene, Landed]:
        attacker, defender, kind = self._attacker.name, self._defender.name, NO_DEFENSE
        table.foretell(self)
        if self._defenses:
            kind = table.choose(Choice(defender, "defense", (*self._defenses, NO_DEFENSE), self._usual_defense))
        decision, fumble, evaded, luck = table.until_decided(lambda table: self._roll(table, kind))
        scene, taken, dealt = self._paid_for(scene, kind, luck), frozenset[str](), 0
        if decision.advantages:
            won = self._attackers(decision) if decision.advantages > 0 else self._defenders(decision, kind)
            table.tell(f"{won.winner} gains {names.counted(won.number, 'Advantage')}.")
            scene, taken = advantages.spend(table, scene, self._attempt, won)
        hit, countered = decision.lands == "attack", decision.lands == "counter"
        if decision.lands is None:
            table.tell(f"The attack does not land. {defender} may step 1 m." if evaded else "The attack does not land.")
        else:
            striker, victim = (defender, attacker) if countered else (attacker, defender)
            scene, dealt = self._strike(table, scene, self._attempt.turned(scene, striker, victim), decision, taken)
        landed = Landed(hit, fumble, 0 if countered else dealt)
        if kind == COUNTER:
            scene = self._counter_triggers.fire(table, scene, hit=countered, dealt=dealt if countered else 0)
        return self._triggers.fire(table, scene, hit=hit, dealt=landed.damage), landed

    def _roll(self, table: Table, kind: str, *, locate: bool = True) -> _Rolled:
        guard = self._defenses.get(kind)
        outcome = partial(decide, kind=kind, buckler=defenses.has_buckler(self._defender))
        attack = self._attack.take(table, locate=locate and not self._chosen[options.PRECISION])
        defense = guard.take(table, locate=locate and kind == COUNTER) if guard else Result(Grade.FAILURE)
        attack, defense = with_lucky_degrees(table, (self._attack, guard), (attack, defense), outcome)
        decision = outcome(attack, defense)
        return _Rolled(
            decision._replace(advantages=0) if self._use.ranged else decision,
            fumble=attack.grade is Grade.CRITICAL_FAILURE,
            evaded=kind == EVADE and defense.passed and decision.lands is None,
            luck_spent=(attack.luck_spent, defense.luck_spent),
        )

    def _paid_for(self, scene: Scene, kind: str, luck: tuple[bool, bool]) -> Scene:
        attacker, defender = self._attacker.name, self._defender.name
        scene = having_attacked(self._attack.paid_for(scene, luck[0]), attacker, defender, ranged=self._use.ranged)
        scene = scene.spending(attacker, "ap", int(self._chosen[options.ALL_OUT]))
        if kind == NO_DEFENSE:
            return scene
        scene = self._defenses[kind].paid_for(scene, luck[1]).spending(defender, "ap", 1)
        return having_attacked(scene, defender, attacker, ranged=False) if kind == COUNTER else scene

    def _attackers(self, decision: Decision) -> Won:
        chosen = self._chosen
        uses = advantages.of_an_attack(self._use.weapon, self._defender, decision.location or chosen[options.LOCATION])
        handed_on = (
            chosen.only((*options.OF_BOTH_SIDES, options.WEAPON, options.STYLE, options.TARGET_WEAPON))
            .having(options.ADVANTAGE, chosen[options.SPECIAL])
            .having(options.WON_IN_STYLE, self._attack.way.style)
        )
        return Won(self._attacker.name, self._defender.name, decision.advantages, uses, chosen[options.TAKE], handed_on)

    def _defenders(self, decision: Decision, kind: str) -> Won:
        """A Special Advantage that a buckler won must be paid for, and so wins outright."""
        chosen, defender = self._chosen, self._defender
        uses: tuple[str, ...] = advantages.OF_A_DEFENSE
        if decision.lands == "counter":
            uses = advantages.of_an_attack(defender.usual_weapon, self._attacker, str(decision.location))
        by_buckler = kind == PARRY and defenses.has_buckler(defender)
        handed_on = (
            chosen.only(options.OF_BOTH_SIDES)
            .having(options.ADVANTAGE, "auto" if by_buckler else chosen[options.SPECIAL])
            .having(options.WON_IN_STYLE, self._defenses[kind].way.style)
            .having(options.WON_WITH_WEAPON, kind in (PARRY, COUNTER))
        )
        return Won(
            defender.name, self._attacker.name, -decision.advantages, uses, chosen[options.TARGET_TAKES], handed_on
        )

    def _strike(
        self, table: Table, scene: Scene, now: Attempt[Sheet], decision: Decision, taken: frozenset[str]
    ) -> tuple[Scene, int]:
        """`now` has the two as the Advantages left them: a Trip bears on this very blow."""
        striker, [victim], own = Fighter.actor_of(now), Fighter.targets_of(now), decision.lands != "counter"
        use = self._use if own else usual_use(striker)
        triggers = self._triggers if own else self._counter_triggers
        picked = decision.location is None or (advantages.PRECISION in taken and decision.lands != "block")
        location = self._picked_location(table, striker) if picked else str(decision.location)
        table.tell(f"{victim.name} blocks." if decision.lands == "block" else f"{striker.name} hits the {location}.")
        if use.weapon.has("entangling"):
            return _entangle(table, scene, victim), 0
        damage = self._damage(striker, use, victim, self._order if own else AttackOrder())
        if not damage.dice:
            return scene, 0
        dented = advantages.FORCEFUL in taken
        if dented:
            table.tell("What it strikes is Damaged (1); lower that rating on the sheet.")
            scene = scene.noting("armor.damaged")
        blocked = decision.lands == "block"
        damage = replace(
            damage,
            armor=max(victim.sheet.armor[location].rating - (dented and not blocked), 0),
            bare=counts_as_bare(victim, location, advantages.PENETRATE in taken or use.weapon.has("exploit weakness")),
            block_rating=self._block_rating(use, dented) if blocked else None,
        )
        scene = scene.spending(striker.name, "stamina", self._power(striker))
        scene = scene.spending(victim.name, "stamina", int(blocked and self._chosen[options.POWER_BLOCK]))
        return hurt(table, scene, victim, damage, location, self._order.measured or triggers.watch_the_damage)

    def _picked_location(self, table: Table, striker: Fighter) -> str:
        usual = self._chosen[options.LOCATION]
        if options.LOCATION in self._chosen:
            return usual
        return table.choose(Choice(striker.name, "location", LOCATIONS, usual))

    def _power(self, striker: Fighter) -> int:
        """The stamina that goes into a Power Attack, which a counter never is."""
        return self._chosen[options.POWER_ATTACK] if striker.name == self._attacker.name else 0

    def _damage(self, striker: Fighter, use: Use, victim: Fighter, order: AttackOrder) -> Damage:
        modifiers = (
            Modifier(use.weapon.material_bonus, "material", key=MATERIAL),
            Modifier(2 * self._power(striker), "Power Attack"),
            *order.damage_modifiers,
            *striker.bonuses(DAMAGE, foe=victim, weapon=use),
        )
        return Damage(
            striker.name,
            victim.name,
            use.dice if order.damage is None else order.damage,
            stacked(without(order.damage_without, modifiers, DONE_WITHOUT)),
            () if QUALITIES in order.damage_without else quality_bonuses(striker, use.weapon),
            toughness=victim.sheet.form.natural_toughness,
            wound_threshold=wound_threshold(victim),
        )

    def _block_rating(self, use: Use, dented: bool) -> int:
        shield = self._defender.sheet.shield
        rating = max((shield.block_rating if shield else 0) - dented, 0) * (1 + self._chosen[options.POWER_BLOCK])
        return (rating + 1) // 2 if use.weapon.has("shield splitter") else rating

    @cached_property
    def _chance(self) -> Fraction:
        """It goes through every pair of rolls."""
        return chance_of(lambda table: self._roll(table, self._usual_defense, locate=False).decision.lands == "attack")

    def preview(self) -> Attack:
        kind, use = self._usual_defense, self._use
        damage = self._damage(self._attacker, use, self._defender, self._order)
        harmless = use.weapon.has("entangling") or not damage.dice
        others = [f"{name} {test.way.number}" for name, test in self._defenses.items() if name != kind]
        remarks = [f"{bonus:+d} {quality}" for quality, bonus in damage.qualities if not harmless]
        if use.weapon.has("entangling"):
            remarks.append("it entangles")
        remarks += self._attack.preview().remarks
        if others:
            remarks.append(f"it could {names.listed(others, 'or')}")
        return Attack(
            attacker=self._attacker.name,
            target=self._defender.name,
            weapon=self._order.label or str(use.weapon),
            modifiers=self._attack.way.modifiers,
            defense="no defense" if kind == NO_DEFENSE else kind,
            defense_modifiers=() if kind == NO_DEFENSE else self._defenses[kind].way.modifiers,
            needs=self._attack.way.number,
            chance=self._chance,
            damage="0" if harmless else str(damage.dice + Dice(flat=total(damage.modifiers))),
            damage_modifiers=() if harmless else damage.modifiers,
            remarks=tuple(remarks),
            under=True,
        )


def _entangle(table: Table, scene: Scene, victim: Fighter) -> Scene:
    """In place of damage, a Strength or an Agility test."""
    if victim.immune(ENTANGLED):
        table.tell(f"{victim.name} cannot be entangled.")
        return scene
    way = best([in_its_state(victim, way) for name in ("strength", "agility") for way in ways_to_roll(victim, name)])
    return scene if prepared(victim, way).passes(table) else inflict(table, scene, victim.name, ENTANGLED, Dice())
