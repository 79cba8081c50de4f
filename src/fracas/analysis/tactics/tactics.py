"""What each combatant means to do when the engine plays it, and the sentences that say so."""

from collections.abc import Iterator
from typing import NamedTuple

from fracas.analysis.candidate import Candidate, CandidateOdds
from fracas.api.answer import CheckedAttempt
from fracas.api.creature import Creature, as_it_stands
from fracas.api.repertoire import attacks
from fracas.engine.areas import Covers
from fracas.engine.scene import Combatant, Harm
from fracas.fight.state import Member, State
from fracas.reading import names

_FOES_IN_A_ROUTINE = 3
_WORTH_A_TRY = 0.25


class Habit(NamedTuple):
    candidates: tuple[Candidate, ...]
    """It takes the first that the rules allow."""
    foes: int = 1
    """How many it names, so that a routine can turn to the next when one drops."""
    drilled: bool = False
    """It does its one way once a turn, and nothing else."""
    for_one_foe: tuple[Candidate, ...] = ()
    """Those of its candidates that could have an area, and have none."""


class Tactics(NamedTuple):
    habits: tuple[tuple[str, Habit], ...]
    """By band."""
    focus: bool = False
    """Each goes for the foe with the fewest hit points left, and not for one at random."""
    out_at_zero: bool = False


class TacticsPlanner:
    """Works out a fight's tactics, and keeps what an answer must say of them."""

    def __init__(self, state: State, *, focus: bool = False, out_at_zero: bool = False, only: Candidate | None = None):
        self._state, self._only = state, only
        self._lines: list[str] = []
        self._checked: list[CheckedAttempt] = []
        firsts = {member.band: member for member in reversed(state.members.values())}
        bands = dict.fromkeys(member.band for member in state.members.values() if not member.dead)
        self.tactics = Tactics(tuple((band, self._habit(firsts[band])) for band in bands), focus, out_at_zero)

    @property
    def sentences(self) -> tuple[str, ...]:
        lines = list(self._lines)
        if not all(habit.drilled for _, habit in self.tactics.habits):
            remedies = names.listed(list(self._state.game.hints.remedies), "or")
            lines.append(
                "That is its best plain routine, by damage dealt less damage taken. If it is refused, the next is used."
            )
            if remedies:
                lines.append(f"One who is {remedies} sees to that first.")
            lines += [f"One who is {each} picks the best attack for that." for each in self._state.game.hints.clinches]
        if len(self._state.members) > 2:
            whom = "the foe with the fewest hit points left" if self.tactics.focus else "a standing foe at random"
            lines.append(f"Each action is aimed at {whom}, unless the two are locked together already.")
        return (*lines, "Everyone makes the usual choices, such as the best defense and any free attack.")

    @property
    def gms_calls(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(reason for each in self._checked for reason in each.reasons))

    @property
    def assumptions(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(line for each in self._checked for line in each.answer()["assumptions"]))

    @property
    def not_applied(self) -> dict[str, tuple[str, ...]]:
        members = self._state.members.values()
        return {
            each.band: left
            for each in members
            if (left := each.combatant.book.relevance.that_may_matter(each.model.not_applied))
        }

    def _habit(self, member: Member) -> Habit:
        actor = _fresh(member)
        others = sorted(self._state.members.values(), key=lambda each: each.down)
        foe = _fresh(next(each for each in others if each.side != member.side))
        if self._only:
            checked = self._only.checked((actor, foe), self._state.rulings, self._state.packs)
            if not checked.refused:
                self._checked.append(checked)
                self._lines.append(f"{member.band}: {self._only}, once a turn.")
                return Habit((self._only._replace(maneuver=checked.maneuver.id),), drilled=True)
            self._lines.append(f"{member.band} cannot use {self._only}. {' '.join(checked.reasons)}")
        crowd = min(sum(each.side != member.side and not each.down for each in others), _FOES_IN_A_ROUTINE)
        ranked = sorted(self._attacks(actor, foe), key=lambda each: self._rank(each[0], each[1], crowd))
        if not ranked:
            self._lines.append(f"{member.band} has no attack.")
            return Habit(())
        best, checked = ranked[0]
        self._checked.append(checked)
        usual = next((each for each in ranked if not each[1].maneuver.declares(Covers)), ranked[0])
        self._lines.append(
            f"{member.band}: {best}." if usual[0] == best else f"{member.band}: {best}, or else {usual[0]}."
        )
        wide = [candidate for candidate, each in ranked if _has_an_area(each)]
        if wide and crowd > 1:
            self._lines.append(f"{member.band}'s area is taken to catch up to {crowd} foes, and no ally.")
        several = wide or len(usual[1].preview().attacks) > 1
        narrow = tuple(each for each, checked in ranked if checked.maneuver.declares(Covers) and each not in wide)
        return Habit(tuple(each for each, _ in ranked), _FOES_IN_A_ROUTINE if several else 1, for_one_foe=narrow)

    def _rank(self, candidate: Candidate, checked: CheckedAttempt, crowd: int) -> tuple[bool, bool, float]:
        """A special attack that deals no damage, such as a web, comes first if it is likely to take hold."""
        odds, is_special = CandidateOdds(checked), checked.maneuver.declares(Covers) is not None
        is_a_makeshift = any(each in self._state.game.hints.makeshifts for each in candidate.options)
        hampers = is_special and not odds.trade and odds.success >= _WORTH_A_TRY
        return is_a_makeshift, not hampers, -odds.trade * (crowd if _has_an_area(checked) else 1)

    def _attacks(self, actor: Creature, foe: Creature) -> Iterator[tuple[Candidate, CheckedAttempt]]:
        state = self._state
        routines = attacks(actor, rulings=state.rulings, packs=state.packs).routines
        for candidate in dict.fromkeys(Candidate.of(each.maneuver, each.options) for each in routines):
            if candidate.maneuver not in state.rulebook.maneuvers:
                continue
            if not (checked := candidate.checked((actor, foe), state.rulings, state.packs)).refused:
                yield candidate, checked


def _has_an_area(checked: CheckedAttempt) -> bool:
    covers = checked.maneuver.declares(Covers)
    return covers is not None and covers.area(checked.attempt) is not None


def _fresh(member: Member) -> Creature:
    """A habit is for the whole fight, so it is not chosen for how things stand just now."""
    combatant = Combatant(
        member.band, member.combatant.sheet, frozenset(), frozenset(), Harm(), house_book=member.combatant.house_book
    )
    return as_it_stands(member.model, combatant)
