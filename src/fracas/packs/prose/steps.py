"""A list of steps, with all its branches, as a run of sentences."""

from collections import Counter
from collections.abc import Iterator, Sequence

from fracas.packs.form import AttackForm, StepForm
from fracas.packs.prose.clauses import Clauses
from fracas.packs.prose.expressions import Phrases, as_a_sentence, is_never
from fracas.packs.walk import branches_of, every_step
from fracas.reading import names

_ROLLS = ("attack", "check", "save", "contest", "chance")
_LEADS = {
    "hit": ("on a hit", "if the {} hits"),
    "miss": ("on a miss", "if the {} misses"),
    "fumble": ("on a fumble", "if the {} is a fumble"),
    "passed": ("", "if the {} succeeds"),
    "failed": ("", "if the {} fails"),
    "won": ("if you win", "if you win the {}"),
    "lost": ("if you do not win", "if you do not win the {}"),
    "then": ("if it comes up", "if the {} comes up"),
    "otherwise": ("if it does not come up", "if the {} does not come up"),
}
"""Where there is no doubt which roll is meant, and where there is."""
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def told(steps: Sequence[StepForm], phrases: Phrases, lead: str = "") -> list[str]:
    """`lead` says when they happen, such as `when you hit`."""
    return list(map(as_a_sentence, _Teller(steps, phrases).sentences(steps, lead)))


class _Teller:
    def __init__(self, steps: Sequence[StepForm], phrases: Phrases) -> None:
        self._phrases, self._clauses = phrases, Clauses(phrases)
        self._in_all = Counter(_kind(step) for _, step in every_step(steps))
        self._so_far = Counter[str]()

    def sentences(self, steps: Sequence[StepForm], lead: str) -> Iterator[str]:
        """The steps that simply follow one another share a sentence."""
        run: list[str] = []
        for step in (each for each in steps if not each.event and not is_never(each.when)):
            when = self._clauses.only(step.when).strip()
            if not (when or step.steps or step.say or _kind(step) in _ROLLS):
                run.append(self._clause(step))
                continue
            if run:
                yield _led(lead, _joined(run))
                run, lead = [], _again(lead)
            yield from self._by_itself(step, _narrowed(lead, when) if when else lead)
            lead = _again(lead)
        if run:
            yield _led(lead, _joined(run))

    def _by_itself(self, step: StepForm, lead: str) -> Iterator[str]:
        if step.steps is not None:
            yield from self.sentences(step.steps, lead)
        elif step.say:
            said = as_a_sentence(self._phrases.sentence(step.say))
            yield said if lead in ("", "then") else f"{lead}: {said}"
        else:
            yield _led(lead, self._clause(step))
            yield from self._what_follows(step)

    def _what_follows(self, step: StepForm) -> Iterator[str]:
        kind = _kind(step)
        self._so_far[kind] += 1
        number = self._so_far[kind]
        ordinal = _ORDINALS[number - 1] if number <= len(_ORDINALS) else "last-named"
        called = f"{ordinal} {kind}" if self._in_all[kind] > 1 else kind
        if isinstance(step.attack, AttackForm):
            yield from self._clauses.about_the_attack(step.attack)
        for name, branch in branches_of(step):
            short, long = _LEADS[name]
            is_plain = short and self._in_all[kind] == 1
            yield from self.sentences(branch, short if is_plain else long.format(called))

    def _clause(self, step: StepForm) -> str:
        [kind] = step.kinds
        return str(getattr(self._clauses, kind)(getattr(step, kind)))


def _kind(step: StepForm) -> str:
    return step.do or step.kinds[0]


def _led(lead: str, clause: str) -> str:
    return f"{lead}{' ' if lead == 'then' else ', '}{clause}" if lead else clause


def _narrowed(lead: str, when: str) -> str:
    if lead in ("", "then"):
        return when
    return f"{lead}{', and' if 'if' in lead.split() else ','} {when}"


def _again(lead: str) -> str:
    return "then" if not lead else lead if lead.startswith(("also", "then")) else f"also {lead}"


def _joined(clauses: Sequence[str]) -> str:
    """The target is named once."""
    shared = "the target "
    if all(each.startswith(shared) for each in clauses):
        return shared + names.listed([each.removeprefix(shared) for each in clauses])
    return names.listed(clauses)
