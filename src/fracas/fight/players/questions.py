"""Whose a question is, and what its owner's player is told of it. A rule's own words may hold any secret."""

import re

from fracas.engine.rolling import calls
from fracas.engine.rolling.sources import Question, question_of
from fracas.engine.table import DAMAGE, TO_HIT, Choice
from fracas.errors import InputError
from fracas.fight.players.viewpoint import Viewpoint
from fracas.fight.state import State


def as_put_to(viewpoint: Viewpoint, question: Question, state: State) -> Question | None:
    """None if it is not this seat's to answer."""
    if question.owner not in viewpoint.own or question.is_the_gms:
        return None
    return _roll(question, state, viewpoint) if question.dice else _choice(question, state, viewpoint)


def roll_called(owner: str, label: str, purpose: str, state: State, viewpoint: Viewpoint) -> str | None:
    """It is put together from the game's list of rolls, the owner's weapons and the names of those who are seen."""
    name = state.game.seat_rules().name_of(label, purpose)
    if name is None or purpose != TO_HIT or owner not in state.members:
        return name
    weapon = max(filter(label.startswith, state.members[owner].creature.weapons), key=len, default=name)
    targets = [each for each in _named_in(label, state) if each != owner and viewpoint.sees(state.members[each])]
    return f"{weapon} at {targets[-1]}" if targets else weapon


def _roll(real: Question, state: State, viewpoint: Viewpoint) -> Question | None:
    def read(typed: str) -> None:
        """To call a hit, or a total that is out of range, would be a way to ask what the roll needs or adds."""
        calls_made = [word for word in calls.words(typed) if calls.is_a_call(word) and not word.startswith("nat")]
        if any(calls.is_an_outcome(word) or real.purpose != DAMAGE for word in calls_made) or not _fits(real, typed):
            total = ", or the total as =12" if real.purpose == DAMAGE else ""
            raise ValueError(f"give the face of each die of {real.dice}{total}")

    if (label := roll_called(real.owner, real.label, real.purpose, state, viewpoint)) is None:
        return None
    return Question(real.owner, label, f"{real.owner}, {label}: {real.dice}", real.dice, _read=read)


def _fits(question: Question, typed: str) -> bool:
    try:
        question.check(typed)
    except InputError:
        return False
    return True


def _choice(real: Question, state: State, viewpoint: Viewpoint) -> Question | None:
    """A choice is about what its owner can do. One that is about someone hidden is left to the GM."""

    def is_open(text: str) -> bool:
        return all(viewpoint.sees(state.members[name]) for name in _named_in(text, state))

    answers = tuple(filter(is_open, real.answers))
    if not is_open(real.label) or len(answers) < min(len(real.answers), 2):
        return None
    return question_of(Choice(real.owner, real.label, answers, real.default if real.default in answers else answers[0]))


def _named_in(text: str, state: State) -> list[str]:
    """`Orc 12` names neither Orc nor Orc 1."""
    longest_first = "|".join(map(re.escape, sorted(state.members, key=len, reverse=True)))
    return re.findall(rf"(?<!\w)(?:{longest_first})(?!\w)", text)
