"""What wins an edge for later: aid another, feint and total defense."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Does
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.modifiers import Modifier
from fracas.engine.scene import SUCCESS, Duration, Scene, Tie
from fracas.engine.settings import Setting, one_of
from fracas.engine.table import Table
from fracas.games.dnd35 import options, rulings
from fracas.games.dnd35.combat import clash
from fracas.games.dnd35.combat.actions import MOVE, STANDARD
from fracas.games.dnd35.combat.checks import check
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.opposed import wins
from fracas.games.dnd35.combat.stances import until_its_next_turn
from fracas.games.dnd35.combat.strike import attack_roll
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits import figures
from fracas.games.dnd35.traits.conditions import AIDED_ATTACK, AIDED_DEFENSE, FEINTING, TOTAL_DEFENSE
from fracas.games.dnd35.traits.flags import Can

AID = Setting(
    "aid", one_of("attack", "defense"), "attack", "Whether the ally gets +2 to hit the foe, or +2 AC against it."
)


def _aid(attempt: Attempt[Sheet]) -> Plan:
    actor, (foe, *allies) = Fighter.actor_of(attempt), Fighter.targets_of(attempt)
    touch = clash.touch_attack(attempt, clash.swing_in_hand(attempt), "aid another")
    strike = replace(touch, armor_class=(Modifier(10, "AC"),), miss_chance=0, remarks=())
    condition = AIDED_ATTACK if attempt.options[AID] == "attack" else AIDED_DEFENSE
    gain = f"on its next attack on {foe.name}" if condition == AIDED_ATTACK else f"AC against {foe.name}'s next attack"

    def play(table: Table, scene: Scene) -> Scene:
        scene = scene.untying(actor.name, AIDED_ATTACK, foe.name)
        if not attack_roll(table, strike).hit:
            return scene
        table.tell(f"{allies[0].name if allies else 'The ally'} has +2 {gain}, until {actor.name}'s next turn.")
        for ally in allies:
            scene = scene.tying(
                ally.name, Tie(condition, foe.name, amount=ally.amount(condition, foe) + 2), beside=True
            )
            scene = until_its_next_turn(scene, ally.name, condition)
        return scene.noting(SUCCESS)

    return play


def _feint_objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    for each in (Fighter.actor_of(attempt), *Fighter.targets_of(attempt)):
        if each.sheet.abilities["int"] is None:
            yield Objection(f"A feint needs a mind on both sides, and {each.name} has no Intelligence.")


def _feint(attempt: Attempt[Sheet]) -> Plan:
    actor, target = clash.sides(attempt)
    target.relies_on("int")
    if (target.sheet.abilities["int"] or 0) <= 2:
        penalty = Modifier(-8, "animal Intelligence")
    else:
        penalty = Modifier(-4 * (target.sheet.type != "humanoid"), "not a humanoid")
    seeing_through = check(target, "sense motive", (Modifier(target.bab, "base attack bonus"),))
    checks = check(actor, "bluff", (penalty, attempt.one_off)), seeing_through

    def play(table: Table, scene: Scene) -> Scene:
        if not wins(table, scene, *checks, attempt.fine_print, rulings.BEATING_TIES):
            table.tell(f"{target.name} is not fooled.")
            return scene
        table.tell(f"{target.name} loses its Dexterity bonus against {actor.name}'s next melee attack.")
        scene = scene.tying(actor.name, Tie(FEINTING, target.name))
        return scene.gaining_for(actor.name, Duration(FEINTING, 2, "turns")).noting(SUCCESS)

    return play


def _total_defense(attempt: Attempt[Sheet]) -> Plan:
    actor = Fighter.actor_of(attempt)
    guarded = actor.as_in(attempt.scene.gaining(actor.name, TOTAL_DEFENSE))
    bonus = next(each.value for each in guarded.bonuses(figures.AC) if each.key == TOTAL_DEFENSE)
    attempt.fine_print.note(f"{actor.name} has {bonus:+d} AC until its next turn, and makes no attack of any kind.")
    return lambda _, scene: until_its_next_turn(scene, actor.name, TOTAL_DEFENSE).noting(SUCCESS)


AID_ANOTHER = Maneuver[Sheet](
    id="aid-another",
    name="Aid another",
    action=STANDARD,
    summary="Distract a foe, to give an ally +2.",
    rules=(
        "Name the foe, which the actor must be able to attack in melee, and then the ally. A fight asks for the ally, "
        "if none is named. Attack AC 10.",
        "The ally gets +2 on its next attack on that foe, or +2 AC against that foe's next attack, if it comes before "
        "the actor's next turn. Several helpers add up.",
    ),
    options=(AID, options.WEAPON, options.DEFENSIVELY, options.DISTANCE, options.FLANKING),
    rulings=(),
    objections=lambda attempt: clash.melee_objections(attempt, clash.swing_in_hand(attempt)),
    plan=_aid,
    targets=range(1, 3),
    behaviour=(Does.HELP_AN_ALLY,),
)

FEINT = Maneuver[Sheet](
    id="feint",
    name="Feint",
    action=STANDARD,
    summary="Bluff a foe out of its Dexterity bonus.",
    rules=(
        "Bluff must beat the target's Sense Motive plus its base attack bonus. It does not provoke.",
        "It is -4 against anything but a humanoid, or else -8 against an Intelligence of 1 or 2. It cannot fool the "
        "mindless.",
        "A win denies the target its Dexterity bonus against the actor's next melee attack on it, which allows a sneak "
        "attack. That attack must come by the end of the actor's next turn.",
        "With Improved Feint it is a move action.",
    ),
    options=(),
    rulings=(rulings.BEATING_TIES,),
    objections=_feint_objections,
    plan=_feint,
    takes=lambda attempt: MOVE if Can.FEINT_AS_A_MOVE in Fighter.actor_of(attempt).traits else STANDARD,
)

DEFEND = Maneuver[Sheet](
    id="total-defense",
    name="Total defense",
    action=STANDARD,
    summary="Give up all attacks for +4 AC.",
    rules=(
        "The actor has a +4 dodge bonus until its next turn, or +6 with 5 ranks in Tumble. It makes no attacks of "
        "opportunity. To attack at -4 for +2, set defensively=true on any attack.",
    ),
    options=(),
    rulings=(),
    objections=lambda _: (),
    plan=_total_defense,
    targets=range(2),
)
