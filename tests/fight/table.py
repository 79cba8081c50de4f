"""Shortcuts for the tests that play a fight out."""

import fracas
from fracas import Entrant


def fight_of(*entrants, **keywords):
    """They act in the order given, and a bare sheet is a side of its own."""
    return fracas.Fight.new(None, *entrants, **{"in_order": True, "roll_hp": False} | keywords)


def rolled(*entrants, dice, **keywords):
    return fight_of(*entrants, in_order=False, dice=dice, **keywords)


def friend(who, at=None, **keywords):
    return Entrant(who, side="party", at=at, **keywords)


def enemy(who, at=None, **keywords):
    return Entrant(who, side="foes", at=at, **keywords)


def order(fight):
    return [each.name for each in fight.status().combatants]


def now(fight):
    status = fight.status()
    return status.round, status.turn


def skip_to(fight, round_number, name):
    """No die may be rolled on the way."""
    while now(fight) != (round_number, name):
        assert now(fight)[0] <= round_number
        fight.next(dice=[])
    return fight


def under_way(*sheets):
    """In round 2, when nobody is flat-footed."""
    return skip_to(fight_of(*sheets), 2, sheets[0].name)


def has(fight, name, condition):
    return condition in fight.status()[name].conditions


def hp(fight, name):
    return fight.status()[name].hp


def square(fight, name):
    return fight.status()[name].square


def allowed(entry):
    return entry.verdict != "no"


def refusal(entry):
    assert entry.verdict == "no"
    return " ".join(entry.reasons)


def bonus(entry, roll=0):
    return sum(each.value for each in entry.rolls[roll].modifiers if not each.reason)


def rollers(entry):
    return [throw.owner for throw in entry.rolls]


class Answers:
    """An `ask` that gives these answers in turn, and remembers whom it was asked to put each choice to."""

    def __init__(self, *answers):
        self._answers = list(answers)
        self.offered = []

    def __call__(self, question):
        if question.answers:
            self.offered.append(question.owner)
        assert self._answers, question.text
        return str(self._answers.pop(0))
