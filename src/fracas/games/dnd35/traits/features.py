"""What comes with a class, a race or a monster's nature, and needs no procedure of its own."""

from fracas.engine.traits.trait import Grant
from fracas.games.dnd35.sheet import special_attacks
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits.book import ability, feature
from fracas.games.dnd35.traits.conditions import MOUNTED, Moment
from fracas.games.dnd35.traits.flags import Can


def _is_a_dwarf(sheet: Sheet) -> bool:
    kin = " ".join([sheet.form.race or "", *sheet.form.subtypes, *sheet.form.special_qualities]).lower()
    return "dwarf" in kin or "duergar" in kin


def _on_the_ground(now: Moment) -> bool:
    return not (now.actor.sheet.form.airborne or now.actor.has(MOUNTED))


feature("uncanny dodge", Can.DODGE_UNCANNILY, levels={"barbarian": 2, "rogue": 4}, printed=True)
feature(
    "improved uncanny dodge", Can.DODGE_UNCANNILY, Can.FOIL_FLANKERS, levels={"barbarian": 5, "rogue": 8}, printed=True
)
feature("a monk's unarmed strike", Can.FIGHT_AS_A_MONK, levels={"monk": 1})
feature("flurry of blows", Can.FLURRY, levels={"monk": 1})

ability("a dwarf's stability", Grant(Can.STAND_FIRM, _on_the_ground), found_by=_is_a_dwarf)
ability("can't be tripped", Can.NEVER_BE_TRIPPED, found_by=lambda sheet: sheet.has_quality("can't be tripped"))
ability("pounce", Can.POUNCE, found_by=lambda sheet: sheet.special_attacks.get(special_attacks.POUNCE))
ability("trip", Can.TRIP_FOR_FREE, found_by=lambda sheet: "trip" in map(str.lower, sheet.form.special_attacks))
