"""What a combatant takes on as it acts, and keeps until its next turn, such as Combat Expertise."""

from collections.abc import Iterator

from fracas.engine.maneuver import Objection
from fracas.engine.modifiers import Modifier
from fracas.engine.scene import Duration, Scene, Tie
from fracas.engine.settings import Settings
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.options import COMBAT_EXPERTISE, DEFENSIVELY, IN_THE_SADDLE, POWER_ATTACK
from fracas.games.dnd35.traits.conditions import DEFENSIVE, EXPERTISE, MOUNTED, POWER_ATTACKING, TOTAL_DEFENSE
from fracas.reading import names

_MOST_EXPERTISE = 5
_TUMBLE_RANKS = 5
_TRADES = ((COMBAT_EXPERTISE, EXPERTISE), (POWER_ATTACK, POWER_ATTACKING))


def until_its_next_turn(scene: Scene, name: str, condition: str) -> Scene:
    return scene.gaining_for(name, Duration(condition, 1))


def adopted(scene: Scene, name: str, chosen: Settings) -> Scene:
    if IN_THE_SADDLE in chosen:
        scene = scene.gaining(name, MOUNTED) if chosen[IN_THE_SADDLE] else scene.losing(name, MOUNTED)
    if chosen[DEFENSIVELY]:
        scene = until_its_next_turn(scene, name, DEFENSIVE)
    for option, condition in _TRADES:
        if points := chosen[option]:
            scene = until_its_next_turn(scene.tying(name, Tie(condition, amount=points)), name, condition)
    return scene


def stance_objections(fighter: Fighter, chosen: Settings) -> Iterator[Objection]:
    points = chosen[COMBAT_EXPERTISE]
    if points and not fighter.has_feat("Combat Expertise"):
        yield Objection(f"Trading attack for AC needs the Combat Expertise feat, which {fighter.name} lacks.")
    if points and points > (most := min(fighter.bab, _MOST_EXPERTISE)):
        yield Objection(f"Combat Expertise trades at most 5, or the base attack bonus: {most} here, not {points}.")


def dodge_bonuses(fighter: Fighter) -> Iterator[Modifier]:
    if fighter.has(TOTAL_DEFENSE):
        yield Modifier(6 if _tumbles(fighter) else 4, "total defense")
    elif fighter.has(DEFENSIVE):
        yield Modifier(3 if _tumbles(fighter) else 2, "fighting defensively")
    if fighter.has(EXPERTISE):
        yield Modifier(fighter.amount(EXPERTISE), "Combat Expertise")


def _tumbles(fighter: Fighter) -> bool:
    skills = fighter.sheet.form.skills
    if not (listed := names.find("tumble", skills)):
        return False
    ranks = skills[listed] - Fighter.at_rest(fighter.sheet).dexterity
    fighter.fine_print.assume(f"{fighter.name}'s ranks in Tumble are taken as {ranks}: its bonus, less Dexterity.")
    return ranks >= _TUMBLE_RANKS
