"""Casting a spell, as far as a held charge is concerned, and delivering one with a touch."""

from collections.abc import Iterator
from dataclasses import replace

from fracas.engine.attempt import Attempt
from fracas.engine.behaviour import Does
from fracas.engine.maneuver import Maneuver, Objection, Plan
from fracas.engine.scene import SUCCESS, Scene
from fracas.engine.settings import FLAG, NAME, Setting, whole
from fracas.engine.table import Table
from fracas.games.dnd35 import options
from fracas.games.dnd35.combat.actions import STANDARD
from fracas.games.dnd35.combat.checks import against_dc, check, passes
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.combat.usable import volley_objections
from fracas.games.dnd35.combat.volley import volley
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits import touch_spell
from fracas.games.dnd35.traits.conditions import GRAPPLING, PINNED
from fracas.games.dnd35.traits.flags import Behaves, Has
from fracas.games.dnd35.traits.touch_spell import HOLDING_SPELL
from fracas.games.dnd35.weapons import TOUCH

SPELL: Setting[str | None] = Setting("spell", NAME, None, "The spell's name.")
LEVEL = Setting("level", whole("N", 0, 9), 1, "The spell's level, for a Concentration check in a grapple.")
TOUCH_RANGE = Setting("touch", FLAG, True, "Whether its range is touch.")
SEVERAL_TARGETS: Setting[bool | None] = Setting(
    "several_targets", FLAG, None, "It touches several targets, as teleport does. The SRD's are known by name."
)

_NON_CASTERS = {"barbarian", "fighter", "monk", "rogue", "aristocrat", "commoner", "expert", "warrior"}
_A_TOUCH = [Swing(TOUCH)]


def _casts_spells(sheet: Sheet) -> bool:
    specials = " ".join(sheet.form.special_attacks + sheet.form.special_qualities)
    return "spell" in specials.lower().replace("spell resistance", "") or not _NON_CASTERS.issuperset(
        sheet.form.classes
    )


def _cast_objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    if SPELL not in attempt.options and not _casts_spells(attempt.actor.sheet):
        yield Objection(f"Nothing on {attempt.actor.name}'s sheet casts spells; name one with spell=.", gms_call=True)
    if impatient := attempt.actor.traits.why(Has.NO_PATIENCE):
        yield Objection(f"{attempt.actor.name} is {impatient}, and cannot cast a spell.", situational=True)
    if attempt.actor.has(GRAPPLING, PINNED):
        yield Objection(
            "In a grapple a spell must need no gestures, and no component that is not in hand.", gms_call=True
        )
    if attempt.options[TOUCH_RANGE]:
        yield from volley_objections(attempt, _A_TOUCH)


def _cast(attempt: Attempt[Sheet]) -> Plan:
    caster, chosen = attempt.actor.name, attempt.options
    spell = chosen[SPELL] or "a spell"
    several = touch_spell.touches_several(spell) if chosen[SEVERAL_TARGETS] is None else chosen[SEVERAL_TARGETS]
    holding = replace(attempt, actor=attempt.actor._replace(conditions=attempt.actor.conditions | {HOLDING_SPELL}))
    by_touch = chosen[TOUCH_RANGE]
    touch = volley(holding, _A_TOUCH) if attempt.targets and by_touch else None
    attempt.fine_print.note("Casting provokes unless done defensively; that, and the spell's effect, are the GM's.")
    grappled = attempt.actor.has(GRAPPLING, PINNED)
    concentration = (
        (against_dc(check(Fighter.actor_of(attempt), "concentration"), 20 + chosen[LEVEL]),) if grappled else ()
    )
    if TOUCH_RANGE not in chosen:
        attempt.fine_print.assume("The spell's range is taken to be touch.")

    def play(table: Table, scene: Scene) -> Scene:
        if not all(passes(table, each) for each in concentration):
            table.tell(f"{caster} loses {spell}.")
            return scene
        table.tell(f"{caster} casts {spell}.")
        scene = touch_spell.casting_another(table, scene, caster)
        if not by_touch:
            return scene.noting(SUCCESS)
        scene = scene.gaining(caster, HOLDING_SPELL)
        scene = touch(table, scene) if touch else scene.noting(SUCCESS)
        if several and scene[caster].has(HOLDING_SPELL):
            table.tell("A spell that touches several targets cannot be held, and ends with this round.")
            return scene.losing(caster, HOLDING_SPELL)
        return scene

    return play


def _touch_objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    if not touch_spell.delivering(attempt):
        yield Objection(
            f"{attempt.actor.name} must be holding a touch spell (touch_spell=true).",
            situational=_casts_spells(attempt.actor.sheet),
        )
    yield from volley_objections(attempt, _A_TOUCH)


CAST = Maneuver[Sheet](
    id="cast",
    name="Cast a spell",
    action=STANDARD,
    summary="Cast a touch spell and hold its charge, or touch a target at once.",
    rules=(
        "Casting any spell loses the charge that the caster was holding.",
        "With a target named, the caster makes a melee touch attack as part of the casting.",
        "A touch spell that is not delivered is held for as long as the caster likes. One that touches several "
        "targets, such as teleport or water walk, cannot be held.",
        "In a grapple it needs a Concentration check against 20 + its level.",
    ),
    options=(SPELL, LEVEL, TOUCH_RANGE, SEVERAL_TARGETS, *options.POSITION),
    rulings=(),
    objections=_cast_objections,
    plan=_cast,
    targets=range(2),
    behaviour=(Behaves.WHILE_PINNED,),
)

TOUCH_ATTACK = Maneuver[Sheet](
    id="touch",
    name="Touch",
    action=STANDARD,
    summary="Deliver a held touch spell against touch AC.",
    rules=(
        "The touch is an armed attack, so it does not provoke. It deals no damage of its own.",
        "A hit delivers the spell, and a miss keeps the charge. To add a fist's damage, against the full AC, "
        "use attack with touch_spell.",
    ),
    options=(options.TOUCH_SPELL, *options.POSITION),
    rulings=(),
    objections=_touch_objections,
    plan=lambda attempt: volley(attempt, _A_TOUCH),
    behaviour=(Does.ATTACK,),
)
