"""The class features that are actions of their own: a rage, healing by touch, a bard's songs and the like."""

from collections.abc import Iterator

from fracas.dice import Dice
from fracas.engine.afflictions import heal, inflict
from fracas.engine.attempt import Attempt
from fracas.engine.maneuver import MOST_TARGETS, Maneuver, Objection, Plan
from fracas.engine.onset import begun
from fracas.engine.scene import SUCCESS, Harm, Scene
from fracas.engine.settings import Setting, one_of, whole
from fracas.engine.table import Table
from fracas.engine.traits.flags import Is
from fracas.engine.traits.options import used_up
from fracas.engine.traits.trait import Trait
from fracas.games.dnd35 import options, rulings
from fracas.games.dnd35.combat import clash
from fracas.games.dnd35.combat.actions import FREE, REACTION, STANDARD
from fracas.games.dnd35.combat.damage import damage_of_kind, hurt
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.opportunity import opportunity
from fracas.games.dnd35.combat.strike import attack_roll
from fracas.games.dnd35.combat.swing import Swing
from fracas.games.dnd35.sheet.sheet import Sheet
from fracas.games.dnd35.traits.classes import barbarian, bard, monk, paladin, rogue
from fracas.games.dnd35.traits.conditions import Moment
from fracas.games.dnd35.traits.flags import Behaves
from fracas.games.dnd35.weapons import TOUCH
from fracas.reading import names

POINTS: Setting[int | None] = Setting(
    "points", whole("N", 1, 1000), None, "Hit points to spend, if not all that are needed."
)
SONG = Setting("song", one_of(*bard.SONGS), "courage", "What the music inspires.")
SINGS_FOR: Setting[int | None] = Setting(
    "sings_for", whole("ROUNDS", 1, 1000), None, "How long the bard keeps it up, if not until the GM ends it."
)

_LINGERS = 5
"""The rounds for which a song works after its end."""


def _using(attempt: Attempt[Sheet], feature: Trait) -> Moment:
    actor = Fighter.actor_of(attempt)
    return actor.view(actor.traits.held(feature) or feature)


def _lack_of(attempt: Attempt[Sheet], feature: Trait, needs: str) -> Iterator[Objection]:
    if attempt.actor.traits.held(feature):
        yield from used_up(_using(attempt, feature))
    else:
        yield Objection(f"{needs}, which {attempt.actor.name} lacks.")


def _rage_objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    yield from _lack_of(attempt, barbarian.RAGE, "A rage needs a level of barbarian")
    if attempt.actor.has(barbarian.RAGING):
        yield Objection(f"{attempt.actor.name} is raging already.", situational=True)
    yield from barbarian.too_tired_to_rage(_using(attempt, barbarian.RAGE))


def _rage(attempt: Attempt[Sheet]) -> Plan:
    now = _using(attempt, barbarian.RAGE)
    telling = barbarian.tell_of_the_rage(now)

    def play(table: Table, scene: Scene) -> Scene:
        return telling(table, barbarian.enraged(now, scene.using(now.actor.name, now.trait.name))).noting(SUCCESS)

    return play


def _too_many_points(attempt: Attempt[Sheet], pool: Trait) -> Iterator[Objection]:
    points = attempt.options[POINTS]
    if points and attempt.actor.traits.held(pool) and 0 < (left := _using(attempt, pool).uses_left) < points:
        yield Objection(f"{attempt.actor.name} has {left} points of {pool.name} left, not {points}.", situational=True)


def _healing(attempt: Attempt[Sheet], pool: Trait, patient: str) -> Plan:
    left = max(_using(attempt, pool).uses_left, 0)

    def play(table: Table, scene: Scene) -> Scene:
        harm = scene[patient].harm
        points = attempt.options[POINTS] or min(max(harm), left)
        scene = heal(table, scene, patient, Harm(*(max(each - points, 0) for each in harm)))
        return scene.using(attempt.actor.name, pool.name, points).noting(SUCCESS)

    return play


def _hands_objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    actor = Fighter.actor_of(attempt)
    if actor.traits.held(paladin.LAY_ON_HANDS) and actor.modifier("cha") < 1:
        yield Objection(f"To lay on hands needs a Charisma of 12; {actor.name}'s is {actor.score('cha')}.")
    else:
        yield from _lack_of(attempt, paladin.LAY_ON_HANDS, "To lay on hands needs two levels of paladin")
    yield from _too_many_points(attempt, paladin.LAY_ON_HANDS)
    for target in attempt.targets:
        if (distance := attempt.options[options.DISTANCE][0] or 0) > actor.reach:
            yield Objection(f"{target.name} is {distance} ft. away, and out of {actor.name}'s reach.", situational=True)
        if target.sheet.type == "construct" or Is.DEAD in target.traits:
            yield Objection(f"{target.name} has no life to heal.", situational=True)


def _lay_on_hands(attempt: Attempt[Sheet]) -> Plan:
    patient = (attempt.targets or (attempt.actor,))[0]
    if patient is attempt.actor or patient.sheet.type != "undead":
        return _healing(attempt, paladin.LAY_ON_HANDS, patient.name)
    actor, target = clash.sides(attempt)
    touch = clash.touch_attack(attempt, Swing(TOUCH), "lay on hands")
    points = attempt.options[POINTS] or max(_using(attempt, paladin.LAY_ON_HANDS).uses_left, 0)
    damage = damage_of_kind(actor.name, target, Dice(flat=points), frozenset())

    def play(table: Table, scene: Scene) -> Scene:
        if not attack_roll(table, touch).hit:
            return scene
        scene = scene.using(actor.name, paladin.LAY_ON_HANDS.name, points).noting(SUCCESS)
        return hurt(table, scene, target, damage)[0]

    return play


def _wholeness_objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    yield from _lack_of(attempt, monk.WHOLENESS_OF_BODY, "Wholeness of body needs seven levels of monk")
    yield from _too_many_points(attempt, monk.WHOLENESS_OF_BODY)


def _hearers(attempt: Attempt[Sheet]) -> list[str]:
    named = [each.name for each in attempt.targets]
    for_a_few = bard.SONGS[attempt.options[SONG]].most_hearers
    return named if named and for_a_few else [attempt.actor.name, *named]


def _music_objections(attempt: Attempt[Sheet]) -> Iterator[Objection]:
    yield from _lack_of(attempt, bard.BARDIC_MUSIC, "Bardic music needs a level of bard")
    name, level = attempt.options[SONG], attempt.actor.sheet.level("bard")
    song = bard.SONGS[name]
    if 0 < level < song.first_level:
        yield Objection(f"To inspire {name} needs {song.first_level} levels of bard; {attempt.actor.name} has {level}.")
    elif level and song.most_hearers and len(attempt.targets) > (most := song.most_hearers(level)):
        yield Objection(f"{attempt.actor.name} inspires {name} in {names.counted(most, 'creature')} at most.")


def _music(attempt: Attempt[Sheet]) -> Plan:
    song, level = bard.SONGS[attempt.options[SONG]], attempt.actor.sheet.level("bard")
    lasts = Dice(flat=rounds + _LINGERS) if (rounds := attempt.options[SINGS_FOR]) else Dice()

    def inspire(table: Table, scene: Scene, name: str) -> Scene:
        if Is.DEAD in scene[name].traits:
            return scene
        return begun(table, inflict(table, scene, name, song.condition, lasts), name, song.condition, level)

    def play(table: Table, scene: Scene) -> Scene:
        scene = scene.using(attempt.actor.name, bard.BARDIC_MUSIC.name).noting(SUCCESS)
        return table.in_turn(inspire, scene, _hearers(attempt))

    return play


def _seize_the_opening(attempt: Attempt[Sheet]) -> Plan:
    name = attempt.actor.name
    opening = opportunity(
        attempt.turned(attempt.scene, attempt.targets[0].name, name, attempt.options), name, mod=attempt.mod
    )
    return lambda table, scene: opening(table, scene.using(name, rogue.OPPORTUNIST.name)).noting(SUCCESS)


RAGE = Maneuver[Sheet](
    id="rage",
    name="Rage",
    action=FREE,
    summary="A barbarian's +4 Strength and Constitution and +2 Will, at -2 AC.",
    rules=(
        "It lasts for 3 rounds + the raised Constitution modifier. The bonuses are +6 and +3 from level 11, and +8 and "
        "+4 at level 20. With any action of its turn, rage=true starts one.",
        "When it runs out or is ended, its hit points go. Below level 17 the barbarian is then fatigued, and cannot "
        "rage again in that fight.",
    ),
    options=(),
    rulings=(),
    objections=_rage_objections,
    plan=_rage,
    targets=range(2),
    behaviour=(Behaves.WHILE_PINNED,),
)

LAY_ON_HANDS = Maneuver[Sheet](
    id="lay-on-hands",
    name="Lay on hands",
    action=STANDARD,
    summary="A paladin heals itself or another by touch, or harms the undead.",
    rules=(
        "The paladin has its level x its Charisma bonus in points each day. With no target it heals itself.",
        "Against the undead it is a melee touch attack that deals the points as damage: all that are left, unless "
        "points says fewer. A miss spends none.",
    ),
    options=(POINTS, options.DISTANCE),
    rulings=(),
    objections=_hands_objections,
    plan=_lay_on_hands,
    targets=range(2),
)

WHOLENESS_OF_BODY = Maneuver[Sheet](
    id="wholeness-of-body",
    name="Wholeness of body",
    action=STANDARD,
    summary="A monk heals itself.",
    rules=("From level 7 the monk has twice its level in points each day.",),
    options=(POINTS,),
    rulings=(),
    objections=_wholeness_objections,
    plan=lambda attempt: _healing(attempt, monk.WHOLENESS_OF_BODY, attempt.actor.name),
    targets=range(2),
)

BARDIC_MUSIC = Maneuver[Sheet](
    id="bardic-music",
    name="Bardic music",
    action=STANDARD,
    summary="Inspire allies with courage, competence, greatness or heroics.",
    rules=(
        "The targets are the allies who hear it. A bard has one song a day for each level, and a song works until 5 "
        "rounds after its end.",
        "Courage gives the bard and its allies +1 morale to attack, damage, and saves against charm and fear; +2 from "
        "level 8, +3 from 14 and +4 at 20. Competence, from level 3, gives one ally +2 to skills.",
        "Greatness, from level 9, gives +2 to attack, +1 to Fortitude and two d10 Hit Dice of temporary hit points. "
        "Heroics, from level 15, gives +4 to saves and AC. Each is for one creature, and one more every three levels.",
        "Ranks in Perform are taken as given. To fascinate or to suggest is an effect.",
    ),
    options=(SONG, SINGS_FOR),
    rulings=(),
    objections=_music_objections,
    plan=_music,
    targets=range(MOST_TARGETS + 1),
)

OPPORTUNIST = Maneuver[Sheet](
    id="opportunist",
    name="Opportunist",
    action=REACTION,
    summary="A rogue strikes at a foe whom an ally has just hurt in melee.",
    rules=("It is an attack of opportunity, and comes once a round at most. The ally's hit is taken as given.",),
    options=(options.DISTANCE,),
    rulings=rulings.OF_STAND_INS,
    objections=lambda attempt: _lack_of(attempt, rogue.OPPORTUNIST, "This needs the special quality opportunist"),
    plan=_seize_the_opening,
)
