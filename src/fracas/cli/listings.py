"""The terminal forms of `list`, `show`, `can` and `attacks`."""

import shlex
from collections.abc import Iterator, Sequence
from itertools import groupby

from fracas import ManeuverInfo, Permission, Routines, SettingInfo, examples
from fracas.cli.output import bold, section, wrapped

_GROUPS = {"yes": "Allowed", "gm": "The GM's call", "no": "Not allowed"}


def catalogue(maneuvers: Sequence[ManeuverInfo]) -> Iterator[str]:
    width = max((len(maneuver.id) for maneuver in maneuvers), default=0)
    for number, (game, of_that_game) in enumerate(groupby(maneuvers, key=lambda maneuver: maneuver.rules)):
        yield from [""] * bool(number) + [bold(game)]
        for maneuver in of_that_game:
            yield from wrapped(maneuver.summary, f"  {maneuver.id:{width}}  ")
        yield from wrapped(", ".join(examples(game)), "  Example creatures: ")


def explanation(maneuver: ManeuverInfo, first: bool) -> Iterator[str]:
    yield from [""] * (not first)
    yield bold(f"{maneuver.name} ({maneuver.rules}, {maneuver.action})")
    yield from wrapped(maneuver.summary)
    yield from section("Rules", maneuver.text)
    yield from _settings("Options (--set)", maneuver.options)
    yield from _settings("Rulings (--ruling)", maneuver.rulings)


def _settings(title: str, settings: Sequence[SettingInfo]) -> Iterator[str]:
    if settings:
        yield from ("", bold(title))
    for setting in settings:
        yield f"  {setting.name}={setting.values}" + (f"  (default: {setting.default})" if setting.default else "")
        yield from wrapped(setting.help, "      ")


def permissions(verdicts: Sequence[Permission]) -> Iterator[str]:
    width = max((len(each.id) for each in verdicts), default=0)
    for verdict, title in _GROUPS.items():
        group = [each for each in verdicts if each.verdict == verdict]
        if group:
            yield bold(title)
        for each in group:
            for number, line in enumerate(each.reasons or [each.name]):
                yield from wrapped(line, f"  {'' if number else each.id:{width}}  ")
    yield from section(
        "Assumed", dict.fromkeys(line for each in verdicts for line in each.assumptions if "option" not in line)
    )


def routines(answer: Routines) -> Iterator[str]:
    yield bold(answer.name)
    width = max(map(len, [*answer.figures, *(routine.name for routine in answer.routines)])) + 2
    for name, alternatives in groupby(answer.routines, key=lambda routine: routine.name):
        for number, routine in enumerate(alternatives):
            yield from wrapped(routine.line, f"{'or ':>{width}}" if number else f"{name + ':':{width}}")
            if len(routine.options) > 1:
                flags = (f"--set {shlex.quote(f'{key}={value}')}" for key, value in routine.options.items())
                yield f"{'':{width}}  with {' '.join(flags)}"
    for label, figure in answer.figures.items():
        yield from wrapped(figure, f"{label + ':':{width}}")
    yield from section("Assumed", answer.assumptions)
    yield from section("Not applied", [", ".join(answer.not_applied)])
