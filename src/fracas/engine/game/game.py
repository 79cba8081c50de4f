"""All that a game supplies. A new game is one `Game`, and one line in `fracas.games`."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic

from fracas.engine.attempt import Attempt
from fracas.engine.fighter import BaseFighter
from fracas.engine.game.analysis_hints import AnalysisHints
from fracas.engine.game.bindings import PackBindings
from fracas.engine.game.turns import Turns
from fracas.engine.maneuver import Maneuver, S
from fracas.engine.scene import Combatant
from fracas.engine.settings import Setting
from fracas.engine.traits.book import TraitBook
from fracas.errors import Fault
from fracas.reading.formats.document import Document

if TYPE_CHECKING:
    from fracas.reading.forms.fields import Form


@dataclass(frozen=True)
class Imported:
    """A creature from someone else's format, as the fields of a sheet."""

    document: Document
    unread: tuple[Fault, ...] = ()
    assumptions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Mismatch:
    """A printed total that the rules do not give. The printed one is used."""

    field: str
    printed: str
    computed: str


@dataclass(frozen=True)
class Review:
    """What is odd about a valid sheet."""

    mismatches: tuple[Mismatch, ...]
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class Routine:
    """A line of a stat block, and the maneuver and options that play it."""

    name: str
    line: str
    maneuver: str
    options: Mapping[str, str]


@dataclass(frozen=True, eq=False)
class Game(Generic[S]):
    id: str
    title: str
    book: TraitBook
    fighter: type[BaseFighter[S]]
    maneuvers: Mapping[str, Maneuver[S]]
    """By id. One may be read from its file only when it is asked for."""
    rulings: Sequence[Setting[Any]]
    bindings: Callable[[], PackBindings]
    turns: Callable[[], Turns[S]]
    sheet_form: "type[Form]"
    weapon_form: "type[Form]"
    read_sheet: Callable[[Document], S]
    import_text: Callable[[str, str], Sequence[Imported]]
    """The creatures in a text, given its file's name; none if the text is not this game's."""
    review: Callable[[S], Review]
    carry_over: Callable[[S, Document], dict[str, Any]]
    """The fields of an edited sheet, with the edit carried into the totals that the old one printed."""
    routines: Callable[[Attempt[S]], Sequence[Routine]]
    figures: Callable[[Attempt[S]], Mapping[str, str]]
    """What a stat block prints beside its routines, by label."""
    routine_options: Sequence[Setting[Any]]
    stand_ins: Sequence[Mapping[str, object]]
    """The sheets of the targets that a character's card is worked out against. The first is the usual one."""
    learning: Callable[[S, Collection[str]], Iterable[tuple[str, Mapping[str, object]]]]
    """Each proficiency or feat that a character might take next, the named ones too, as the fields that it changes."""
    weapon_choices: Callable[[Combatant[S]], Sequence[str]]
    """What a character may name as `weapon`."""
    hints: AnalysisHints[S]

    @property
    def conditions(self) -> Collection[str]:
        return self.book.conditions.keys()
