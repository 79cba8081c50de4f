"""What is there, and how does it work?"""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from typing import Any

from fracas import games
from fracas.api.answer import default_of
from fracas.api.packs import PacksGiven, as_packs, rulebook_of
from fracas.api.request import declarations
from fracas.engine.behaviour import Does
from fracas.engine.game.page_hints import PageHints as PageHints
from fracas.engine.settings import Setting
from fracas.engine.wording import Wordings
from fracas.errors import blaming


@dataclass(frozen=True)
class SettingInfo:
    """An option or a ruling."""

    name: str
    values: str
    default: str | None
    help: str


@dataclass(frozen=True)
class ManeuverInfo:
    id: str
    rules: str
    """The game's id."""
    name: str
    action: str
    summary: str
    text: tuple[str, ...]
    options: tuple[SettingInfo, ...]
    rulings: tuple[SettingInfo, ...]
    source: str | None
    """The text of the pack that defines it; None if it is written in Python."""
    least_targets: int
    most_targets: int
    behaviour: tuple[str, ...] = ()
    """What it declares of itself, such as `attack`."""
    justification: str = ""
    """Why the table allows it, if its pack says."""
    granted_to: tuple[str, ...] = ()
    """The only characters who may do it. With none, it is open to all who qualify."""

    def to_json(self) -> dict[str, Any]:
        return {key: list(value) if isinstance(value, tuple) else value for key, value in asdict(self).items()}


@dataclass(frozen=True)
class GameInfo:
    id: str
    title: str
    conditions: tuple[str, ...]
    numbers: tuple[str, ...]
    """What a modifier may be added to, such as `attack`."""
    rulings: tuple[SettingInfo, ...]
    ruled: Mapping[str, str]
    """The values that the packs give to rulings."""
    sweeps: Mapping[str, str]
    """What each figure that a sweep can run over is, by its name."""
    wordings: Wordings = field(default_factory=dict, repr=False)
    """For each condition, a `tag` for a list and a `phrase` that follows a name."""
    _page_hints: PageHints = field(default_factory=PageHints, repr=False)


def game(rules: str, *, packs: PacksGiven = None) -> GameInfo:
    """One game, as a table with these packs plays it."""
    with blaming("rules"):
        found = games.game(rules)
    rulebook = rulebook_of(as_packs(packs), found)
    return GameInfo(
        found.id,
        found.title,
        (*found.conditions, *rulebook.conditions),
        tuple(found.numbers),
        tuple(map(setting_info, found.rulings)),
        {ruling.name: value for ruling, value in rulebook.rulings.typed.items()},
        {name: f"{axis.role}'s {axis.label}" for name, axis in found.hints.axes.items()},
        rulebook.wordings,
        found.page_hints,
    )


def page_hints_of(game: GameInfo) -> PageHints:
    return game._page_hints


def maneuvers(rules: str | None = None, *, packs: PacksGiven = None) -> list[ManeuverInfo]:
    """The maneuvers of one game, or of them all."""
    with blaming("rules"):
        wanted = [games.game(name) for name in (games.IDS if rules is None else [rules])]
    loaded = as_packs(packs)
    return [
        ManeuverInfo(
            maneuver.id,
            rulebook.game.id,
            maneuver.name,
            maneuver.action,
            maneuver.summary,
            maneuver.rules,
            tuple(map(setting_info, (*maneuver.options, *declared))),
            tuple(map(setting_info, maneuver.rulings)),
            maneuver.source,
            maneuver.targets[0],
            maneuver.targets[-1],
            tuple(each.word for each in maneuver.behaviour if isinstance(each, Does)),
            maneuver.justification,
            maneuver.granted_to,
        )
        for rulebook in (rulebook_of(loaded, each) for each in wanted)
        for declared in [declarations(rulebook)]
        for maneuver in rulebook.maneuvers.values()
    ]


@lru_cache(maxsize=1024)
def setting_info(setting: Setting[Any]) -> SettingInfo:
    return SettingInfo(setting.name, setting.kind.shown, default_of(setting), setting.help)
