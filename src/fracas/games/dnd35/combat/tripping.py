"""Who can be tripped, and the check to stay up. A trip, a trip in return and a wolf's bite all ask."""

from collections.abc import Iterator

from fracas.engine.maneuver import Objection
from fracas.engine.preview import Check
from fracas.games.dnd35.combat import clash
from fracas.games.dnd35.combat.checks import check
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.traits.conditions import MOUNTED, PRONE
from fracas.games.dnd35.traits.flags import Can


def untrippable(actor: Fighter, target: Fighter) -> Iterator[Objection]:
    yield from clash.toppling_objections("A trip", actor.size, actor, target)
    if target.has(PRONE):
        yield Objection(f"{target.name} is prone already; one who is standing up still is.", situational=True)
    if target.sheet.form.legs == 0 or Can.NEVER_BE_TRIPPED in target.traits:
        yield Objection(f"{target.name} cannot be tripped.")
    if target.sheet.form.airborne:
        yield Objection(f"{target.name} is in the air, where the rules for a trip do not go.", gms_call=True)


def to_stay_up(fighter: Fighter, stable: bool | None) -> Check:
    own = clash.sized_check(fighter, "strength", "dexterity", plus=(clash.stability(fighter, stable),))
    if not fighter.has(MOUNTED):
        return own
    return max(own, check(fighter, "ride"), key=lambda each: each.bonus)
