"""One attack from start to end: the defense, the combat roll, the Advantages, and then the damage."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from fracas.dice import Dice
from fracas.engine.afflictions import inflict
from fracas.engine.attempt import Attempt
from fracas.engine.dialect import AttackOrder, Landed
from fracas.engine.exact import chance_of
from fracas.engine.maneuver import Attack, Objection
from fracas.engine.modifiers import Modifier, total
from fracas.engine.scene import Scene
from fracas.engine.settings import NO_SETTINGS
from fracas.engine.table import Choice, Table
from fracas.errors import blaming
from fracas.games.uesrpg import options
from fracas.games.uesrpg.combat import advantages, defenses
from fracas.games.uesrpg.combat.combat_roll import Decision, decide
from fracas.games.uesrpg.combat.d100 import Grade, Result, best, prepared
from fracas.games.uesrpg.combat.damage import Damage, counts_as_bare, hurt, quality_bonuses, wound_threshold
from fracas.games.uesrpg.combat.defenses import COUNTER, EVADE, NO_DEFENSE
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.target_numbers import in_its_state, ways_to_roll
from fracas.games.uesrpg.combat.wielding import Use, attack_test, use_of
from fracas.games.uesrpg.conditions import FEINTING, OVEREXTENDED, PRESSING
from fracas.games.uesrpg.sheets.sheet import Sheet
from fracas.reading import names


def exchange_objections(attempt: Attempt[Sheet], use: Use) -> Iterator[Objection]:
    """What is wrong with the defense and the Advantages that were asked for."""
    sides = [
        (Fighter.actor_of(attempt), options.TAKE),
        *((each, options.TARGET_TAKES) for each in Fighter.targets_of(attempt)),
    ]
    for fighter, option in sides:
        plain = (*advantages.OF_AN_ATTACK, *advantages.OF_A_DEFENSE)
        for name in attempt.options[option]:
            with blaming(option.name):
                use_named = names.pick("Advantage", name, [*plain, *attempt.maneuvers])
            style = attempt.options[options.STYLE] if option is options.TAKE else None
            if use_named not in (*plain, *advantages.special_actions(attempt, fighter, style)):
                yield Objection(f"{use_named} is not one of {fighter.name}'s Special Advantages.")
    wanted = attempt.options[options.DEFENSE]
    if attempt.targets and wanted not in (None, NO_DEFENSE):
        reason = defenses.why_undefended(attempt, use) or defenses.why_not(attempt, use, str(wanted))
        yield from [Objection(f"{attempt.targets[0].name} cannot {wanted}: {reason}.", situational=True)] * bool(reason)


class Exchange:
    def __init__(self, attempt: Attempt[Sheet], use: Use, order: AttackOrder) -> None:
        self._attempt, self._use, self._order, self._chosen = attempt, use, order, attempt.options
        self._attacker, [self._defender] = Fighter.actor_of(attempt), Fighter.targets_of(attempt)
        self._attack = attack_test(attempt, use, order)
        self._defenses = {} if order.against == "undefended" else defenses.defense_tests(attempt, use)
        if reason := defenses.why_undefended(attempt, use):
            attempt.fine_print.note(f"{self._defender.name} cannot defend: {reason}.")

    @cached_property
    def _usual_defense(self) -> str:
        """A counter-attack is a risk, so it is never the default."""
        if wanted := self._chosen[options.DEFENSE]:
            return wanted if wanted in self._defenses else NO_DEFENSE
        safe = [name for name in self._defenses if name != COUNTER]
        return max(safe, key=lambda name: self._defenses[name].way.number, default=NO_DEFENSE)

    def play(self, table: Table, scene: Scene) -> tuple[Scene, Landed]:
        attacker, defender, kind = self._attacker.name, self._defender.name, NO_DEFENSE
        if self._defenses:
            kind = table.choose(Choice(defender, "defense", (*self._defenses, NO_DEFENSE), self._usual_defense))
        decision, fumble, luck = table.until_decided(lambda table: self._roll(table, kind))
        scene = self._paid_for(scene, kind, luck)
        scene, taken = self._advantages(table, scene, decision)
        if decision.lands is None:
            evaded = kind == EVADE and decision.advantages <= 0
            table.tell("The attack does not land." + f" {defender} may step 1 m if it evaded." * evaded)
            return scene, Landed(hit=False, fumble=fumble)
        striker, victim = (defender, attacker) if decision.lands == "counter" else (attacker, defender)
        scene, dealt = self._strike(table, scene, self._attempt.turned(scene, striker, victim), decision, taken)
        return scene, Landed(decision.lands == "attack", fumble, dealt if victim == defender else 0)

    def _roll(self, table: Table, kind: str) -> tuple[Decision, bool, tuple[bool, bool]]:
        attack = self._attack.take(table, locate=not self._chosen[options.PRECISION])
        defense = (
            Result(Grade.FAILURE) if kind == NO_DEFENSE else self._defenses[kind].take(table, locate=kind == COUNTER)
        )
        decision = decide(attack, defense, kind, buckler=defenses.has_buckler(self._defender))
        if self._use.ranged:
            decision = decision._replace(advantages=0)
        return decision, attack.grade is Grade.CRITICAL_FAILURE, (attack.luck_spent, defense.luck_spent)

    def _paid_for(self, scene: Scene, kind: str, luck: tuple[bool, bool]) -> Scene:
        attacker, defender = self._attacker.name, self._defender.name
        used_up = ("hidden", OVEREXTENDED, *([] if self._use.ranged else [FEINTING, PRESSING]))
        scene = self._attack.paid_for(scene, luck[0]).losing(attacker, *used_up)
        scene = scene.spending(attacker, "attacks_left", 1).spending(attacker, "ap", int(self._chosen[options.ALL_OUT]))
        if kind == NO_DEFENSE:
            return scene
        scene = self._defenses[kind].paid_for(scene, luck[1]).spending(defender, "ap", 1)
        return scene.spending(defender, "attacks_left", int(kind == COUNTER))

    def _advantages(self, table: Table, scene: Scene, decision: Decision) -> tuple[Scene, frozenset[str]]:
        chosen, sides = self._chosen, (self._attacker.name, self._defender.name)
        shared = [(options.DISTANCE.name, chosen.typed[options.DISTANCE])] if options.DISTANCE in chosen else []
        if decision.advantages > 0:
            own = [(each.name, chosen.typed[each]) for each in (options.WEAPON, options.STYLE) if each in chosen]
            given = ((options.ADVANTAGE.name, chosen[options.SPECIAL]), *shared, *own)
            won = advantages.Won(*sides, decision.advantages, advantages.OF_AN_ATTACK, chosen[options.TAKE], given)
        else:
            way = "auto" if defenses.has_buckler(self._defender) else chosen[options.SPECIAL]
            uses = advantages.OF_AN_ATTACK if decision.lands == "counter" else advantages.OF_A_DEFENSE
            given = ((options.ADVANTAGE.name, way), *shared)
            won = advantages.Won(sides[1], sides[0], -decision.advantages, uses, chosen[options.TARGET_TAKES], given)
        if won.number:
            table.tell(f"{won.winner} gains {names.counted(won.number, 'Advantage')}.")
        return advantages.spend(table, scene, self._attempt, won)

    def _strike(
        self, table: Table, scene: Scene, now: Attempt[Sheet], decision: Decision, taken: frozenset[str]
    ) -> tuple[Scene, int]:
        """`now` has the two as the Advantages left them: a Trip bears on this very blow."""
        striker, [victim], own = Fighter.actor_of(now), Fighter.targets_of(now), decision.lands != "counter"
        use = self._use if own else use_of(striker.usual_weapon, NO_SETTINGS)
        picked = decision.location is None or (advantages.PRECISION in taken and decision.lands != "block")
        location = self._chosen[options.LOCATION] if picked else str(decision.location)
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
        scene = scene.spending(striker.name, "stamina", self._chosen[options.POWER_ATTACK] * own)
        scene = scene.spending(victim.name, "stamina", int(blocked and self._chosen[options.POWER_BLOCK]))
        return hurt(table, scene, victim, damage, location, self._order.measured)

    def _damage(self, striker: Fighter, use: Use, victim: Fighter, order: AttackOrder) -> Damage:
        power = self._chosen[options.POWER_ATTACK] * (striker.name == self._attacker.name)
        modifiers = (
            Modifier(0 if "material" in order.damage_without else use.weapon.material_bonus, "material"),
            Modifier(2 * power, "Power Attack"),
            *order.damage_modifiers,
            *striker.from_packs("damage", victim, use),
        )
        return Damage(
            striker.name,
            victim.name,
            use.dice if order.damage is None else order.damage,
            tuple(modifier for modifier in modifiers if modifier.value),
            () if "qualities" in order.damage_without else quality_bonuses(striker, use.weapon),
            toughness=victim.sheet.form.natural_toughness,
            wound_threshold=wound_threshold(victim),
        )

    def _block_rating(self, use: Use, dented: bool) -> int:
        shield = self._defender.sheet.shield
        rating = max((shield.block_rating if shield else 0) - dented, 0) * (1 + self._chosen[options.POWER_BLOCK])
        return (rating + 1) // 2 if use.weapon.has("shield splitter") else rating

    def preview(self) -> Attack:
        kind, use = self._usual_defense, self._use
        damage = self._damage(self._attacker, use, self._defender, self._order)
        harmless = use.weapon.has("entangling") or not damage.dice
        others = [f"{name} {test.way.number}" for name, test in self._defenses.items() if name != kind]
        remarks = [f"{bonus:+d} {quality}" for quality, bonus in damage.qualities if not harmless]
        remarks += ["it entangles"] * use.weapon.has("entangling") + list(self._attack.check().remarks)
        return Attack(
            attacker=self._attacker.name,
            target=self._defender.name,
            weapon=self._order.label or str(use.weapon),
            modifiers=self._attack.way.modifiers,
            defense="no defense" if kind == NO_DEFENSE else kind,
            defense_modifiers=() if kind == NO_DEFENSE else self._defenses[kind].way.modifiers,
            needs=self._attack.way.number,
            chance=chance_of(lambda table: self._roll(table, kind)[0].lands == "attack"),
            damage="0" if harmless else str(damage.dice + Dice(flat=total(damage.modifiers))),
            damage_modifiers=() if harmless else damage.modifiers,
            remarks=(*remarks, *[f"it could {names.listed(others, 'or')}"] * bool(others)),
            under=True,
        )


def _entangle(table: Table, scene: Scene, victim: Fighter) -> Scene:
    """In place of damage, a Strength or an Agility test."""
    way = best([in_its_state(victim, way) for name in ("strength", "agility") for way in ways_to_roll(victim, name)])
    return scene if prepared(victim, way).passes(table) else inflict(table, scene, victim.name, "entangled", Dice())
