"""Finding the ways in which an actor might do each maneuver, and the best of its options."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from fracas.analysis.candidate import Candidate, CandidateOdds
from fracas.api.answer import CheckedAttempt
from fracas.engine.game.game import Routine
from fracas.engine.maneuver import Maneuver
from fracas.engine.odds.exact import TooMuchWorkError
from fracas.errors import InputError
from fracas.reading import names

Score = Callable[[Candidate], float]

_PATIENCE = 3
"""How many numbers in a row may be refused, as Power Attack is past its limit, before the rest are left."""


class CandidateFinder:
    def __init__(
        self,
        check: Callable[[Candidate], CheckedAttempt],
        weapons: Sequence[str],
        routines: Sequence[Routine],
        fixed: Mapping[str, str],
        only_with: Mapping[str, str],
    ) -> None:
        """The options that are `fixed` go to each maneuver that takes them, and are not varied."""
        self._check, self._weapons, self._routines, self._fixed = check, weapons, routines, fixed
        self._only_with = only_with
        self._errors: list[InputError] = []
        self._fingerprints: set[object] = set()
        self.allowed: dict[Candidate, CandidateOdds] = {}
        self.passed_over: dict[str, str] = {}
        """By maneuver, the first reason why a way to do it was not weighed."""

    def plain_candidates(self, maneuver: Maneuver[Any]) -> list[Candidate]:
        """With each weapon, and as each of the actor's routines."""
        taken = [option.name for option in maneuver.options]
        fixed = {name: value for given, value in self._fixed.items() if (name := names.find(given, taken))}
        if (needed := self._only_with.get(maneuver.id)) and needed not in fixed:
            self.passed_over[maneuver.id] = f"It is weighed only when {needed} is set."
            return []
        choices = [
            {},
            *({"weapon": weapon} for weapon in self._weapons if "weapon" in taken),
            *(routine.options for routine in self._routines if routine.maneuver == maneuver.id),
        ]
        candidates = dict.fromkeys(Candidate.of(maneuver.id, {**each, **fixed}) for each in choices)
        return [candidate for candidate in candidates if self._admit(candidate)]

    def unusable_options(self) -> Iterator[str]:
        """A sentence for each fixed option that no allowed way has. One that could not be read is an error."""
        used = {name for candidate in self.allowed for name, _ in candidate.options}
        for name, value in self._fixed.items():
            if not names.find(name, used):
                for error in self._errors:
                    if any(names.find(name, [str(fault.field)]) for fault in error.faults):
                        raise error
                yield f"Nothing that takes {name}={value} is allowed."

    def best_of_each_style(self, candidates: Sequence[Candidate], score: Score) -> list[Candidate]:
        """Two weapons may beat one, and still lose to that one in both hands; so each is worth improving."""
        styles = {Candidate.of(each.maneuver, each.options): each.style for each in self._routines}
        best: dict[str, Candidate] = {}
        for candidate in sorted(candidates, key=score, reverse=True):
            own = {name: value for name, value in candidate.options if not names.find(name, self._fixed)}
            best.setdefault(styles.get(Candidate.of(candidate.maneuver, own), ""), candidate)
        return list(best.values())

    def improve(self, candidate: Candidate, maneuver: Maneuver[Any], score: Score) -> None:
        """One option at a time, each on top of the best so far."""
        for option in maneuver.options:
            if option.name not in dict(candidate.options):
                candidate = max([candidate, *self._along(candidate, option.name, option.tried)], key=score)

    def _along(self, candidate: Candidate, option: str, values: Sequence[str]) -> Iterator[Candidate]:
        setbacks = 0
        for value in values:
            if admitted := self._admit(other := candidate.having({option: value})):
                yield other
            setbacks = 0 if admitted else setbacks + 1
            if value.isdigit() and setbacks >= _PATIENCE:
                return

    def _admit(self, candidate: Candidate) -> bool:
        """If the rules allow it, and it is not the same as one that came before."""
        try:
            odds = CandidateOdds(checked := self._check(candidate))
            fingerprint = None if checked.refused else (candidate.maneuver, odds.fingerprint)
        except TooMuchWorkError:
            self.passed_over[candidate.maneuver] = "It has too many dice for exact odds."
            return False
        except InputError as error:
            self._errors.append(error)
            self.passed_over.setdefault(candidate.maneuver, " ".join(map(str, error.faults)))
            return False
        if checked.refused:
            self.passed_over.setdefault(candidate.maneuver, " ".join(checked.reasons))
        if checked.refused or fingerprint in self._fingerprints:
            return False
        self._fingerprints.add(fingerprint)
        self.allowed[candidate] = odds
        return True
