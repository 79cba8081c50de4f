"""The kinds of step. The set is closed, and has no loops or variables: it must not grow into a language."""

from collections.abc import Callable
from typing import Any

from fracas.packs.fields import Fields
from fracas.packs.maneuver_run import Step
from fracas.packs.steps import attack, choices, effects, lowering, moves, trials
from fracas.packs.steps.compiler import StepCompiler

COMPILERS: dict[str, Callable[[StepCompiler, Fields, Any], Step]] = {
    "attack": attack.attack_step,
    "check": trials.check_step,
    "save": trials.save_step,
    "contest": trials.contest_step,
    "chance": trials.chance_step,
    "damage": effects.damage_step,
    "lowers": lowering.lowers_step,
    "gains": effects.gains_step,
    "loses": effects.loses_step,
    "breaks": effects.breaks_step,
    "spends": effects.spends_step,
    "regains": effects.regains_step,
    "roll": effects.roll_step,
    "moves": moves.moves_step,
    "chooses": choices.chooses_step,
    "steps": effects.group_step,
    "event": effects.event_step,
    "say": effects.say_step,
    "do": effects.do_step,
}
