"""The effect: a spell or anything else that no maneuver covers, as its damage, healing, save and condition."""

from collections.abc import Callable, Collection, Iterator
from typing import Any

from fracas.dice import Dice
from fracas.engine.afflictions import for_so_long, gaining, has_for_longer, heal, how_long, is_spared
from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Does
from fracas.engine.game.bindings import PackBindings, PlannedStep, TrialOrder
from fracas.engine.game.turns import Turns
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.modifiers import Modifier, stacked
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.settings import FLAG, NAME, Kind, Setting, one_of, several, whole
from fracas.engine.table import DAMAGE, Roll, Table
from fracas.engine.timed_modifiers import spoken, with_modifier
from fracas.engine.traits.flags import Is
from fracas.engine.wording import wording_of
from fracas.errors import Fault, InputError
from fracas.reading import names

MOST_CAUGHT = 100

_DICE = Kind("DICE", Dice.parse)
_NO_DICE = Dice()


def effect(bindings: PackBindings, turns: Callable[[], Turns[Any]], action: str, free: str) -> Maneuver[Any]:
    """`action` is what casting a spell takes in this game, and `free` is what takes no time."""
    rule = _Effect(bindings, turns)
    return bindings.as_an_action(
        Maneuver(
            id="effect",
            name="Effect",
            action=action,
            targets_are_independent=lambda attempt: not attempt.options[rule.itself],
            summary="A spell, a breath or a poison: damage, healing, a save and a condition, on any number of targets.",
            rules=(
                "Damage is rolled once for all the targets. Each then makes the save, if there is one, for half or for "
                "none. A save that is made also spares it the condition and the modifier.",
                "The condition is one of the game's, or any other word to keep track of. A modifier lasts as long.",
                "Modifiers under one name each keep their own time. A second to the same number replaces the first.",
                "A free one takes no action, as for the paralysis of a claw that has just hit.",
                "Range, spell resistance, evasion and an opening that the casting gives are the GM's.",
            ),
            options=rule.options,
            rulings=tuple(bindings.step_rulings.get("check", ())),
            objections=rule.objections,
            plan=rule.plan,
            targets=range(MOST_CAUGHT + 1),
            behaviour=(Does.STAND_FOR_ANYTHING,),
            takes=lambda attempt: free if attempt.options[rule.free] else action,
        )
    )


class _Effect:
    def __init__(self, bindings: PackBindings, turns: Callable[[], Turns[Any]]) -> None:
        self._bindings, self._turns, lists = bindings, turns, bindings.names
        self._name = Setting("name", NAME, "effect", "What it is called.")
        self._damage = Setting("damage", _DICE, _NO_DICE, "Dice or a number.")
        self._kind: Setting[str | None] = Setting("damage_type", one_of(*lists["damage type"]), None, "Its kind.")
        self._healing = Setting("healing", _DICE, _NO_DICE, "Dice or a number, for each target.")
        self._save: Setting[str | None] = Setting("save", one_of(*lists["save"]), None, "What each target rolls.")
        self._dc: Setting[int | None] = Setting("dc", whole("N", -100, 200), None, "What the save must reach.")
        self._save_modifier = Setting("save_modifier", whole("N", -200, 200), 0, "Added to each save.")
        self._on_a_save = Setting("on_save", one_of("half", "none"), "half", "The damage that a save leaves.")
        self._condition: Setting[str | None] = Setting("condition", NAME, None, "What it leaves on a target.")
        self._modifier = Setting("modifier", whole("N", -200, 200), 0, "A bonus or a penalty that it leaves.")
        self._to = Setting("to", several(one_of(*bindings.numbers)), ("attack",), "What the modifier is added to.")
        self._rounds = Setting("rounds", _DICE, _NO_DICE, "How long those last, if not until they are ended.")
        self.itself = Setting("itself", FLAG, False, "It touches the actor too, as it does when there is no target.")
        self.free = Setting("free", FLAG, False, "It takes no action.")
        kind = [self._kind] if lists["damage type"] else []
        dc = [self._dc] if bindings.uses_dc else []
        self.options = (
            *(self._name, self._damage, *kind, self._healing, self._save, *dc, self._save_modifier, self._on_a_save),
            *(self._condition, self._modifier, self._to, self._rounds, self.itself, self.free),
        )

    def objections(self, attempt: Attempt[Any]) -> Iterator[Objection]:
        if not any(each in attempt.options for each in (self._name, self._damage, self._healing, self._condition)):
            yield Objection("It needs a name, damage, healing or a condition.", gms_call=True)

    def plan(self, attempt: Attempt[Any]) -> Plan:
        chosen, caster = attempt.options, attempt.actor.name
        if chosen[self._save] and self._bindings.uses_dc and chosen[self._dc] is None:
            raise InputError(Fault("a save needs its DC", field=self._dc.name))
        caught = [each.name for each in attempt.targets]
        if chosen[self.itself] or not caught:
            caught.insert(0, caster)
        saves = {name: self._saving(attempt, name) for name in caught if chosen[self._save]}
        left = self._left_behind(attempt)

        def play(table: Table, scene: Scene) -> Scene:
            damage = chosen[self._damage]
            amount = (
                table.roll(Roll(caster, f"{chosen[self._name]} damage", damage, purpose=DAMAGE), int) if damage else 0
            )
            amount = max(amount, 0)

            def catch(table: Table, scene: Scene, name: str) -> Scene:
                scene, saved = saves[name](table, scene) if saves else (scene, False)
                share = amount // 2 * (chosen[self._on_a_save] == "half") if saved else amount
                scene = scene if saved else self._healed(table, scene, attempt, name)
                scene = self._hurting(attempt, scene, name, share)(table, scene)[0] if share else scene
                return scene if saved else self._touched(table, scene.noting(SUCCESS), attempt, name, left)

            return table.in_turn(catch, scene, caught)

        return play

    def _saving(self, attempt: Attempt[Any], name: str) -> PlannedStep[bool]:
        chosen = attempt.options
        bonus = stacked([Modifier(chosen[self._save_modifier], chosen[self._name])])
        order = TrialOrder("actor", (str(chosen[self._save]),), bonus, chosen[self._dc])
        return self._bindings.runner(attempt.turned(attempt.scene, name, attempt.actor.name), None).save(order)

    def _hurting(self, attempt: Attempt[Any], scene: Scene, name: str, amount: int) -> PlannedStep[None]:
        runner = self._bindings.runner(attempt.turned(scene, attempt.actor.name, name), None)
        return runner.damage("target", Dice(flat=amount), attempt.options[self._kind], False)

    def _left_behind(self, attempt: Attempt[Any]) -> str | None:
        chosen = attempt.options
        if (named := chosen[self._condition]) is None:
            return chosen[self._name].lower() if chosen[self._modifier] else None
        return condition_named(named, attempt.actor.book.conditions, attempt.fine_print.note)

    def _healed(self, table: Table, scene: Scene, attempt: Attempt[Any], name: str) -> Scene:
        if not (healing := attempt.options[self._healing]):
            return scene
        points = max(table.roll(Roll(attempt.actor.name, f"healing for {name}", healing), int), 0)
        return heal(table, scene, name, self._turns().healed(scene[name].harm, points))

    def _touched(self, table: Table, scene: Scene, attempt: Attempt[Any], name: str, left: str | None) -> Scene:
        chosen = attempt.options
        before, modifier = scene[name], chosen[self._modifier]
        if left is None or Is.DEAD in before.traits or is_spared(table, before, left):
            return scene
        wording, lasts = wording_of(left, before.book.wordings), how_long(table, name, left, chosen[self._rounds])
        if not has_for_longer(before, left, lasts):
            scene = gaining(scene, name, left, lasts)
        elif not modifier:
            table.tell(f"{name} {wording.phrase} already.")
            return scene
        bonus = f" ({spoken(modifier, chosen[self._to])})" if modifier else ""
        table.tell(f"{wording.gained(name)}{bonus}{for_so_long(lasts)}.")
        return with_modifier(table, scene, before, left, modifier, chosen[self._to], lasts)


def condition_named(name: str, known: Collection[str], note: Callable[[str], None]) -> str:
    """Any word will do, since a GM keeps track of more than the rules do. But a near miss is a slip."""
    if found := names.find(name, known):
        return found
    if names.nearest(name, known, likeness=0.8):
        raise InputError(Fault(names.unknown("condition", name, known), field="condition"))
    note(f"No rule knows '{name.lower()}'. It is kept track of, and what it does is the GM's.")
    return name.lower()
