"""Turning, rebuking and bolstering the undead."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from fracas.dice import D20, Dice
from fracas.engine.afflictions import inflict
from fracas.engine.areas import AIM, EMANATION, Area, Covers
from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import Maneuver, Objection
from fracas.engine.modifiers import Modifier, stacked, total
from fracas.engine.preview import Check
from fracas.engine.scene import SUCCESS, Combatant, Scene, Tie
from fracas.engine.settings import Setting, one_of, whole
from fracas.engine.table import DAMAGE, Roll, Table
from fracas.engine.traits.options import used_up
from fracas.games.dnd35.combat.actions import STANDARD
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.grapple import loosened
from fracas.games.dnd35.combat.position import positions_of
from fracas.games.dnd35.kinds import is_aligned
from fracas.games.dnd35.options import COVER, DISTANCE
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits import turning
from fracas.games.dnd35.traits.conditions import DEAD
from fracas.games.dnd35.traits.figures import ALL_CHECKS, TURN_RESISTANCE, TURNING_CHECK, TURNING_LEVEL
from fracas.games.dnd35.traits.turning import BOLSTERED, COMMANDED, REBUKED, TURN_UNDEAD, TURNED
from fracas.reading import names

TURN, REBUKE, BOLSTER, DISPEL = "turn", "rebuke", "bolster", "dispel"

CHANNEL: Setting[str | None] = Setting(
    "channel", one_of(TURN, REBUKE, BOLSTER, DISPEL), None, "By default the evil rebuke, and all others turn."
)
LEVEL: Setting[int | None] = Setting(
    "turning_level", whole("N", 1, 100), None, "The cleric level that it turns at, if not what its sheet gives."
)

_RANGE, _MOST_TARGETS = 60, 100
_A_MINUTE = Dice(flat=10)


def most_hit_dice(level: int, check: int) -> int:
    """A check of 10 to 12 gives the level itself, and each 3 points are one more or less, up to 4."""
    return level + min(max((check - 10) // 3, -4), 4)


def _channel(attempt: Attempt[Sheet]) -> str:
    if chosen := attempt.options[CHANNEL]:
        return chosen
    sheet = attempt.actor.sheet
    if (printed := turning.as_printed(sheet)) and " or " not in printed:
        return printed.split()[0]
    evil = is_aligned(sheet, "evil")
    if not evil and not is_aligned(sheet, "good"):
        attempt.fine_print.assume(f"{attempt.actor.name} is taken to turn undead; if not, channel=rebuke.")
    return REBUKE if evil else TURN


def _is_undead(_attempt: Attempt[Sheet], each: Combatant[Sheet]) -> bool:
    return each.sheet.type == "undead" and not each.has(DEAD)


def _in_range(attempt: Attempt[Sheet]) -> list[Fighter]:
    """The undead that it can reach, the nearest first."""
    placed = sorted(
        zip(Fighter.targets_of(attempt), positions_of(attempt), strict=True), key=lambda it: it[1].distance or 0
    )
    return [
        each
        for each, position in placed
        if _is_undead(attempt, each.combatant) and (position.distance or 0) <= _RANGE and position.cover != "total"
    ]


def _objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    actor = Fighter.actor_of(attempt)
    if held := actor.traits.held(TURN_UNDEAD):
        yield from used_up(actor.view(held))
    elif LEVEL not in attempt.options:
        yield Objection(f"Turning needs a cleric, or a paladin of 4th level; {actor.name} is neither.")
    if attempt.options[CHANNEL] in (REBUKE, BOLSTER, DISPEL) and is_aligned(actor.sheet, "good"):
        yield Objection(f"{actor.name} is good, and cannot channel negative energy.")
    if attempt.options[CHANNEL] == TURN and is_aligned(actor.sheet, "evil"):
        yield Objection(f"{actor.name} is evil, and cannot channel positive energy.")
    if attempt.targets and not _in_range(attempt):
        who = names.listed([each.name for each in attempt.targets])
        yield Objection(f"Turning needs undead within {_RANGE} ft. and not behind total cover, unlike {who}.")


class _Turning:
    def __init__(self, attempt: Attempt[Sheet]) -> None:
        self._attempt, self._actor, self._channel = attempt, Fighter.actor_of(attempt), _channel(attempt)
        self._undead = _in_range(attempt)
        if self._channel == BOLSTER and _is_undead(attempt, attempt.actor):
            self._undead.append(self._actor)
        self._hit_dice = {each.name: self._hit_dice_of(each) for each in self._undead}
        charisma = Modifier(self._actor.modifier("cha"), "Charisma")
        bonuses = self._actor.bonuses(TURNING_CHECK, "charisma", ALL_CHECKS)
        self._to_the_check = stacked([charisma, *bonuses, attempt.one_off])
        self._to_the_damage = stacked([Modifier(self._level, "turning level"), charisma])

    @cached_property
    def _level(self) -> int:
        actor = self._actor
        if stated := self._attempt.options[LEVEL]:
            return stated
        if not (level := turning.class_level(actor.sheet)):
            level = actor.sheet.hit_dice or 1
            actor.fine_print.assume(f"{actor.name} is taken to turn at level {level}; if not, give turning_level=.")
        return level + total(stacked(actor.bonuses(TURNING_LEVEL)))

    def _hit_dice_of(self, undead: Fighter) -> int:
        """As far as turning is concerned."""
        if not undead.sheet.hit_dice:
            undead.fine_print.assume(f"{undead.name}'s Hit Dice are not stated, and are taken as 1.")
        return (undead.sheet.hit_dice or 1) + total(stacked(undead.bonuses(TURN_RESISTANCE)))

    def play(self, table: Table, scene: Scene) -> Scene:
        name = self._actor.name
        scene = scene.using(name, TURN_UNDEAD.name)
        table.foretell(self._check)
        roll = Roll(name, self._check.label, D20, self._to_the_check, needs=self._check.needs, purpose="check")
        result = table.roll(roll, int) + total(self._to_the_check)
        if self._channel == BOLSTER:
            return self._bolstered(table, scene, most_hit_dice(self._level, result))
        if self._channel != DISPEL:
            table.tell(f"{name} can affect undead of up to {max(most_hit_dice(self._level, result), 0)} Hit Dice.")
        if not (open_to_it := self._open_to(result)):
            table.tell("None of them is affected.")
            return scene
        damage = Roll(name, "turning damage", Dice.of(2, 6), self._to_the_damage, purpose=DAMAGE)
        affected = table.roll(damage, lambda rolled: self._paid_for(open_to_it, rolled + total(self._to_the_damage)))
        for each in open_to_it:
            if each.name in affected:
                scene = self._affected(table, scene, each, result).noting(SUCCESS)
            else:
                table.tell(f"The turning damage does not stretch to {each.name}.")
        return scene

    @cached_property
    def _check(self) -> Check:
        """It needs the least roll that affects any of them."""
        bonus = total(self._to_the_check)
        needs = next((face for face in range(1, 21) if self._open_to(face + bonus)), 21)
        return Check(self._actor.name, "turning check", self._to_the_check, None if self._channel == BOLSTER else needs)

    def _open_to(self, result: int) -> list[Fighter]:
        """Those who have been dealt with already are skipped."""
        if self._channel == DISPEL:
            return [each for each in self._undead if each.has(TURNED) and result >= each.amount(TURNED)]
        done = (TURNED,) if self._channel == TURN else (REBUKED, COMMANDED)
        most = most_hit_dice(self._level, result)
        return [each for each in self._undead if not each.has(*done) and self._hit_dice[each.name] <= most]

    def _paid_for(self, undead: Sequence[Fighter], damage: int) -> tuple[str, ...]:
        affected = []
        for each in undead:
            if self._hit_dice[each.name] <= damage:
                damage -= self._hit_dice[each.name]
                affected.append(each.name)
        return tuple(affected)

    def _affected(self, table: Table, scene: Scene, undead: Fighter, result: int) -> Scene:
        name, cleric = undead.name, self._actor.name
        outmatched = self._level >= 2 * self._hit_dice[name]
        if self._channel == DISPEL:
            table.tell(f"{name} is no longer turned.")
            return scene.losing(name, TURNED)
        if self._channel == TURN and outmatched:
            table.tell(f"{name} is destroyed.")
            return loosened(scene.gaining(name, DEAD), name)
        if self._channel == TURN:
            scene = inflict(table, scene, name, TURNED, _A_MINUTE)
            return scene.tying(name, Tie(TURNED, cleric, amount=result)) if scene[name].has(TURNED) else scene
        if outmatched and self._commanded_hit_dice(scene) + self._hit_dice[name] <= self._level:
            table.tell(f"{name} is under {cleric}'s command. To give it orders takes a standard action.")
            return scene.tying(name, Tie(COMMANDED, cleric))
        return inflict(table, scene, name, REBUKED, _A_MINUTE)

    def _commanded_hit_dice(self, scene: Scene) -> int:
        its_own = Tie(COMMANDED, self._actor.name)
        return sum(hit_dice for name, hit_dice in self._hit_dice.items() if its_own in scene[name].ties)

    def _bolstered(self, table: Table, scene: Scene, hit_dice: int) -> Scene:
        raised = [each for each in self._undead if hit_dice > max(each.sheet.hit_dice, each.amount(BOLSTERED), 1)]
        table.tell(f"Against turning, they count as at least {hit_dice} Hit Dice." if raised else "None of them gains.")
        for each in raised:
            scene = inflict(table, scene, each.name, BOLSTERED, _A_MINUTE)
            scene = scene.tying(each.name, Tie(BOLSTERED, amount=hit_dice)).noting(SUCCESS)
        return scene


TURNING = Maneuver[Sheet](
    id="turn-undead",
    name="Turn undead",
    action=STANDARD,
    summary="Drive off or destroy the undead within 60 ft., or rebuke and command them.",
    rules=(
        "A cleric has 3 + Charisma attempts a day. A paladin turns as a cleric three levels lower. It does not "
        "provoke.",
        "The turning check is d20 + Charisma. 10 to 12 affects undead with as many Hit Dice as the level. Each 3 "
        "points above or below are one more or fewer, up to 4. Turn resistance adds to a target's Hit Dice.",
        "2d6 + level + Charisma is how many Hit Dice are affected in all, the nearest first. Without distances, "
        "that is the order in which they are named. Any that are turned already, or too strong, are skipped.",
        "The turned flee for 10 rounds, unless the cleric comes within 10 ft. of them. One that cannot flee cowers, "
        "which is the GM's to say. One with at most half the cleric's level in Hit Dice is destroyed.",
        "An evil cleric rebukes them instead, so that they cower for 10 rounds. It commands those that would be "
        "destroyed, up to its level in Hit Dice, and in a fight they join its side.",
        "channel=bolster makes the check's Hit Dice theirs against turning, for 10 rounds. channel=dispel frees the "
        "turned, if the check equals the one that turned them.",
    ),
    options=(CHANNEL, LEVEL, DISTANCE, COVER, AIM),
    rulings=(),
    objections=_objections,
    plan=lambda attempt: _Turning(attempt).play,
    targets=range(1, _MOST_TARGETS + 1),
    behaviour=(Covers(lambda _: Area(EMANATION, _RANGE), _is_undead),),
)
