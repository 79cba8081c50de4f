"""What is there, and how does it work?"""

from dataclasses import asdict, dataclass
from typing import Any

from fracas import games
from fracas.api.answer import default_of
from fracas.api.request import declarations
from fracas.engine.settings import Setting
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

    def to_json(self) -> dict[str, Any]:
        return {key: list(value) if isinstance(value, tuple) else value for key, value in asdict(self).items()}


def maneuvers(rules: str | None = None) -> list[ManeuverInfo]:
    """The maneuvers of one game, or of them all."""
    with blaming("rules"):
        wanted = [games.game(name) for name in (games.IDS if rules is None else [rules])]
    return [
        ManeuverInfo(
            maneuver.id,
            game.id,
            maneuver.name,
            maneuver.action,
            maneuver.summary,
            maneuver.rules,
            tuple(map(_info, (*maneuver.options, *declarations(game)))),
            tuple(map(_info, maneuver.rulings)),
        )
        for game in wanted
        for maneuver in game.maneuvers
    ]


def _info(setting: Setting[Any]) -> SettingInfo:
    return SettingInfo(setting.name, setting.kind.shown, default_of(setting), setting.help)
