"""The terminal forms of `list`, `show`, `can` and `attacks`."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from fracas import ManeuverInfo, Permission, Routines, SettingInfo, examples
from fracas.cli.output import bold, section, wrapped
from fracas.reading import names

_GROUPS = {"yes": "Allowed", "gm": "The GM's call", "no": "Not allowed"}


def catalogue(maneuvers: Sequence[ManeuverInfo]) -> Iterator[str]:
    width = max((len(maneuver.id) for maneuver in maneuvers), default=0)
    for number, (game, of_that_game) in enumerate(groupby(maneuvers, key=lambda maneuver: maneuver.rules)):
        if number:
            yield ""
        yield bold(game)
        for maneuver in of_that_game:
            yield from wrapped(maneuver.summary, f"  {maneuver.id:{width}}  ")
        yield from wrapped(", ".join(examples(game)), "  Example creatures: ")


def explanation(maneuver: ManeuverInfo, first: bool) -> Iterator[str]:
    if not first:
        yield ""
    yield bold(f"{maneuver.name} ({maneuver.rules}, {maneuver.action})")
    yield from wrapped(maneuver.summary)
    yield from section("Rules", maneuver.text)
    yield from section("Justification", [maneuver.justification] if maneuver.justification else [])
    yield from section("Granted to", maneuver.granted_to)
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
        common = _common_reasons(group, len(verdicts))
        for reason in common:
            barred = [each.id for each in group if reason in each.reasons]
            yield from wrapped(f"{reason} That rules out {names.listed(barred)}.", "  ")
        for each in group:
            for number, line in enumerate(_said_of(each, common)):
                yield from wrapped(line, f"  {'' if number else each.id:{width}}  ")
    yield from section(
        "Assumed", dict.fromkeys(line for each in verdicts for line in each.assumptions if "option" not in line)
    )


def _common_reasons(group: Sequence[Permission], out_of: int) -> list[str]:
    """Those that stand in the way of most maneuvers, as another's turn does, and so are said once."""
    counts = Counter(reason for each in group if each.verdict == "no" for reason in each.reasons)
    return [reason for reason, count in counts.items() if count > max(out_of / 2, 1)]


def _said_of(permission: Permission, common: Sequence[str]) -> list[str]:
    weapon = permission.options.get("weapon")
    if not permission.reasons:
        return [f"{permission.name}, with the {weapon}" if weapon else permission.name]
    own = [reason for reason in permission.reasons if reason not in common]
    return [f"With the {weapon}: {own[0]}", *own[1:]] if own and weapon else own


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
