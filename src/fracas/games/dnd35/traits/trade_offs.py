"""The feats that trade attack bonus for something else, until the next turn."""

from collections.abc import Callable, Iterator

from fracas.engine.maneuver import Objection
from fracas.engine.scene import Scene, Tie
from fracas.engine.settings import Setting
from fracas.engine.traits.trait import Option
from fracas.games.dnd35.combat.stances import until_its_next_turn
from fracas.games.dnd35.options import COMBAT_EXPERTISE, POWER_ATTACK
from fracas.games.dnd35.traits.book import feat
from fracas.games.dnd35.traits.conditions import EXPERTISE, POWER_ATTACKING, Moment
from fracas.games.dnd35.traits.flags import Has

_MOST_EXPERTISE = 5


def _trading(option: Setting[int], stance: str) -> Callable[[Moment, Scene], Scene]:
    def begins(now: Moment, scene: Scene) -> Scene:
        name = now.actor.name
        return until_its_next_turn(scene.tying(name, Tie(stance, amount=now.options[option])), name, stance)

    return begins


def _too_much_expertise(now: Moment) -> Iterator[Objection]:
    if impatient := now.actor.traits.why(Has.NO_PATIENCE):
        yield Objection(f"{now.actor.name} is {impatient}, and cannot use Combat Expertise.", situational=True)
    if (points := now.options[COMBAT_EXPERTISE]) > (most := min(now.actor.bab, _MOST_EXPERTISE)):
        yield Objection(f"Combat Expertise trades at most 5, or the base attack bonus: {most} here, not {points}.")


def _too_much_power(now: Moment) -> Iterator[Objection]:
    if (points := now.options[POWER_ATTACK]) > (bab := now.actor.bab):
        yield Objection(
            f"Power Attack trades no more than the base attack bonus; {now.actor.name}'s is {bab:+d}, "
            f"less than {points}."
        )


feat(
    "Combat Expertise",
    Option(
        COMBAT_EXPERTISE,
        needs="Trading attack for AC needs the Combat Expertise feat",
        objections=_too_much_expertise,
        begins=_trading(COMBAT_EXPERTISE, EXPERTISE),
    ),
)
feat(
    "Power Attack",
    Option(
        POWER_ATTACK,
        needs="Trading attack for damage needs the Power Attack feat",
        objections=_too_much_power,
        begins=_trading(POWER_ATTACK, POWER_ATTACKING),
    ),
)
