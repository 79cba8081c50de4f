"""A player's "19 to hit, 12 damage": which roll each total is for."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from fracas.engine.rolling import calls
from fracas.engine.rolling.calls import DiceResult
from fracas.engine.rolling.sources import ENGINES, Source, Typed, Unused
from fracas.engine.table import CONFIRMATION, DAMAGE, TO_HIT, Choice, Roll, Stretch
from fracas.errors import Fault, InputError

IsCaller = Callable[[str], bool]
"""Whether the calls are for this combatant's rolls."""

_Blow = tuple[Stretch, str]
"""With whose it is."""


@dataclass
class _Handful:
    """Attacks that were called together, and the damage that goes with them."""

    attacks: list[str]
    damage: list[str]
    confirmations: list[str] = field(default_factory=list)
    blows: list[_Blow] = field(default_factory=list)
    """Those that have taken one of its attacks."""
    landed: set[_Blow] = field(default_factory=set)


class CalledOut(Source):
    """Each attack takes the next total to hit, and the damage that was called with it. The rest is not answered."""

    def __init__(self, words: Sequence[str], is_caller: IsCaller, otherwise: Source) -> None:
        self._handfuls = list(_handfuls(words))
        self._is_caller = is_caller
        self._otherwise = otherwise

    def cast(self, roll: Roll, open_ended: bool) -> DiceResult:
        said = self._take(roll.purpose, (roll.during, roll.owner)) if self._is_caller(roll.owner) else None
        return calls.read_for([said], roll, open_ended) if said else self._otherwise.cast(roll, open_ended)

    def answer(self, choice: Choice) -> str:
        return self._otherwise.answer(choice)

    def finish(self, *, cut_short: bool = False) -> Unused:
        """Damage may be called before anyone knows whether the attack hits."""
        unmade = [each for each in self._handfuls if each.attacks]
        if unmade and not cut_short:
            problem = f"there is no attack roll for '{unmade[0].attacks[0]}'; give other rolls in order, as =19"
            raise InputError(Fault(problem, field="dice"))
        damage = [
            (*blow, said)
            for each in self._handfuls
            for blow, said in zip([blow for blow in each.blows if blow not in each.landed], each.damage, strict=False)
        ]
        spare = [
            word
            for each in self._handfuls
            if each.attacks or not (each.blows or each.landed)
            for word in (*each.attacks, *each.damage)
        ]
        return Unused(damage, spare)

    def _take(self, purpose: str, blow: _Blow) -> str | None:
        if purpose == TO_HIT and (handful := next((each for each in self._handfuls if each.attacks), None)):
            handful.blows.append(blow)
            return handful.attacks.pop(0)
        if purpose == CONFIRMATION and (handful := self._handful_for(blow)) and handful.confirmations:
            return handful.confirmations.pop(0)
        if purpose == DAMAGE and (handful := self._handful_for(blow)) and handful.damage:
            handful.landed.add(blow)
            return handful.damage.pop(0)
        return None

    def _handful_for(self, blow: _Blow) -> _Handful | None:
        """A roll that follows no called attack, such as a rend, takes only what no blow that missed is waiting for."""
        own = [each for each in self._handfuls if blow in each.blows]
        free = [each for each in self._handfuls if not each.attacks and each.landed.issuperset(each.blows)]
        return own[-1] if own else free[-1] if free else None


def _handfuls(words: Sequence[str]) -> Iterator[_Handful]:
    """Damage goes with the attacks before it; or, where a player starts with damage, with those after it."""
    runs = [list(run) for _, run in groupby(words, key=lambda word: calls.purpose_of(word) == DAMAGE)]
    for start in range(0, len(runs), 2):
        together = [word for run in runs[start : start + 2] for word in run]
        attacks, damage, confirmations = (
            [word for word in together if (calls.purpose_of(word) or TO_HIT) == purpose]
            for purpose in (TO_HIT, DAMAGE, CONFIRMATION)
        )
        if len(attacks) == len(damage):
            yield from (_Handful([one], [other], confirmations) for one, other in zip(attacks, damage, strict=True))
        else:
            yield _Handful(attacks, damage, confirmations)


def leaves_some_unanswered(text: str) -> bool:
    return any(word == ENGINES or calls.purpose_of(word) for word in calls.words(text))


def typed_dice(text: str, is_caller: IsCaller, otherwise: Source, *, complete: bool = True) -> Source:
    """Totals that say what they are for, or else a list in the order of the rolls, which may have to be `complete`."""
    said = calls.words(text)
    if not any(map(calls.purpose_of, said)):
        return Typed(said, otherwise, complete=complete)
    if bare := [word for word in said if not calls.is_a_call(word)]:
        raise InputError(Fault(f"say what '{bare[0]}' is, as in '19 to hit, 12 damage'", field="dice"))
    return CalledOut(said, is_caller, otherwise)
