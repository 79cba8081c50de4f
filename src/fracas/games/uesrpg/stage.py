"""How UESRPG carries out each kind of step in a pack."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from fracas.dice import Dice
from fracas.engine.attempt import Attempt
from fracas.engine.dialect import AttackOrder, Landed, Part, Role, TrialOrder
from fracas.engine.fighter import View
from fracas.engine.maneuver import Objection, Preview
from fracas.engine.scene import Scene
from fracas.engine.settings import NO_SETTINGS
from fracas.engine.table import Table, offer
from fracas.games.uesrpg import options
from fracas.games.uesrpg.combat import contest
from fracas.games.uesrpg.combat.d100 import Result
from fracas.games.uesrpg.combat.damage import Damage, hurt, wound_threshold
from fracas.games.uesrpg.combat.exchange import Exchange, exchange_objections
from fracas.games.uesrpg.combat.fighter import Fighter
from fracas.games.uesrpg.combat.wielding import Use, attack_objections, use_of
from fracas.games.uesrpg.conditions import DEFENSIVE_STANCE, OVERWHELMED
from fracas.games.uesrpg.sheets.sheet import Sheet


class Stage:
    def __init__(self, attempt: Attempt[Sheet], weapon: str | None) -> None:
        self._attempt = attempt
        self._actor = Fighter.actor_of(attempt)
        self._weapon = self._actor.weapon_named(weapon) if weapon else self._actor.chosen_weapon(attempt.options)

    @cached_property
    def view(self) -> View[Fighter, Use]:
        target = next(iter(Fighter.targets_of(self._attempt)), None)
        return View(self._actor, target, use_of(self._weapon, self._attempt.options), self._attempt.options)

    def _side(self, who: Role) -> Fighter:
        return self._actor if who == "actor" else self.view.target

    def objections(self, order: AttackOrder) -> Iterator[Objection]:
        use = use_of(self._weapon, self._attempt.options, order)
        yield from attack_objections(self._attempt, use)
        yield from exchange_objections(self._attempt, use)

    def attack(self, order: AttackOrder) -> Part[Landed]:
        """To shoot within a foe's reach provokes."""
        self._side("target")
        attempt, use = self._attempt, use_of(self._weapon, self._attempt.options, order)
        exchange = Exchange(attempt, use, order)
        if not use.ranged or attempt.options[options.DISTANCE] is None:
            return Part(exchange.play, lambda: Preview(attacks=(exchange.preview(),)))
        opening = self.opportunity()

        def play(table: Table, scene: Scene) -> tuple[Scene, Landed]:
            scene, _ = opening.play(table, scene)
            if scene.dropped(attempt.actor):
                return scene, Landed(hit=False)
            return Exchange(attempt.as_in(scene), use, order).play(table, scene)

        return Part(play, lambda: opening.preview() + Preview(attacks=(exchange.preview(),)))

    def check(self, order: TrialOrder) -> Part[bool]:
        """It is no reaction, so it costs no AP. Luck and stamina go on the maneuver's main test alone."""
        self._side(order.who)
        if order.who == "actor":
            tests = contest.own_tests(self._attempt, order)
        else:
            tests = contest.targets_tests(
                replace(self._attempt, options=NO_SETTINGS), order.using, order.modifiers, order
            )
        if not tests:
            return Part(lambda _, scene: (scene, False), possible=False)
        test = contest.with_alternatives(tests, max(tests, key=lambda skill: tests[skill].way.number))

        def play(table: Table, scene: Scene) -> tuple[Scene, bool]:
            passed, luck_spent = table.until_decided(lambda table: _passed(test.take(table)))
            return test.paid_for(scene, luck_spent), passed

        return Part(play, lambda: Preview(checks=(test.check(),)))

    def save(self, order: TrialOrder) -> Part[bool]:
        """This game's saves are tests of a characteristic."""
        return self.check(order)

    def contest(self, order: TrialOrder) -> Part[bool]:
        return contest.contest(self._attempt, order)

    def damage(self, who: Role, dice: Dice, damage_type: str | None, nonlethal: bool) -> Part[None]:
        """To the body, and past its armor."""
        victim = self._side(who)
        damage = Damage(self._actor.name, victim.name, dice, wound_threshold=wound_threshold(victim))
        return Part(
            lambda table, scene: (hurt(table, scene, victim, damage, "body", False)[0] if dice else scene, None)
        )

    def opportunity(self) -> Part[None]:
        """A reaction, and one of the round's two attacks. The actor may defend against it."""
        foe, distance = self.view.target, self._attempt.options[options.DISTANCE]
        use = use_of(foe.usual_weapon, NO_SETTINGS)
        in_reach = not use.ranged and (distance is None or use.weapon.nearest <= distance <= (use.weapon.reach or 0))
        able = foe.combatant.left("attacks_left") > 0 and not foe.has(OVERWHELMED, DEFENSIVE_STANCE, "blinded")
        if foe.why_no_reaction() or not (in_reach and able) or self._actor.has("hidden", "invisible"):
            return Part(lambda _, scene: (scene, None))
        turned = self._attempt.turned(self._attempt.scene, foe.name, self._actor.name)
        exchange = Exchange(turned, use, AttackOrder(label=f"attack of opportunity with {use.weapon}"))
        taken = self._attempt.options[options.OPPORTUNITY]

        def play(table: Table, scene: Scene) -> tuple[Scene, None]:
            if offer(table, foe.name, f"take an attack of opportunity on {self._actor.name}", default=taken):
                scene, _ = exchange.play(table, scene.spending(foe.name, "ap", 1))
            return scene, None

        return Part(play, lambda: Preview(reactions=(exchange.preview(),) if taken else ()))

    def item_survives(self, who: Role, save: str) -> Part[bool]:
        """This game has no saving throws against breaking."""
        return Part(lambda _, scene: (scene, False))

    def weapon_effect(self) -> Part[None]:
        """Its weapons have qualities, and no effects of their own."""
        return Part(lambda _, scene: (scene, None))


def _passed(result: Result) -> tuple[bool, bool]:
    return result.passed, result.luck_spent
