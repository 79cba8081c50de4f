"""What the players may see. It is built up from an allow-list, and never cut down from the GM's view."""

from copy import deepcopy
from functools import lru_cache
from itertools import islice

from typing_extensions import TypedDict

from fracas.fight.entry import restored
from fracas.fight.fight import Fight, store_of
from fracas.fight.players.events import told
from fracas.fight.players.viewpoint import Viewpoint
from fracas.fight.save.store import FightStore
from fracas.fight.state import Member
from fracas.fight.status import Health, Standing, health_of

_RECENT = 12
_LOOKS_BACK = 200


class Seen(TypedDict):
    """One combatant. Of a foe, the figures are null and the lists of them are empty."""

    name: str
    ours: bool
    acting: bool
    health: Health
    conditions: list[str]
    tags: list[str]
    square: str | None
    squares_across: int
    hp: int | None
    full_hp: int | None
    nonlethal: int | None
    left: list[str]
    ability_damage: dict[str, int]
    uses: dict[str, int]


class PlayersView(TypedDict):
    """A fight as the players see it: those in it, in the order of their turns, and what last happened."""

    round: int | None
    combatants: list[Seen]
    events: list[str]


def players_view(fight: Fight) -> PlayersView:
    """All that anyone at the table may be shown, as plain data."""
    return view_from(Viewpoint(), fight)


def view_from(viewpoint: Viewpoint, fight: Fight) -> PlayersView:
    store = store_of(fight)
    state, _ = store.at_a_glance()
    # A seat in the party sees what the watchers see, so one view serves them all.
    own = (state.members[name] for name in viewpoint.own if name in state.members)
    beyond = frozenset(each.name for each in own if not (Viewpoint().sees(each) and Viewpoint().knows(each)))
    return deepcopy(_view(Viewpoint(beyond), store, store.history.version))


@lru_cache(maxsize=16)
def _view(viewpoint: Viewpoint, store: FightStore, _version: int) -> PlayersView:
    """Kept, since every phone asks for it again and again."""
    state, everyone = store.at_a_glance()
    log = (restored(each["entry"]) for each in islice(store.history.latest_first(), _LOOKS_BACK))
    events = filter(None, (told(each, state, viewpoint) for each in log))
    pairs = zip(state.members.values(), everyone, strict=True)
    return PlayersView(
        round=state.round,
        combatants=[_seen(member, standing, viewpoint) for member, standing in pairs if viewpoint.sees(member)],
        events=list(islice(events, _RECENT))[::-1],
    )


def _seen(member: Member, standing: Standing, viewpoint: Viewpoint) -> Seen:
    ours, conditions = viewpoint.knows(member), sorted(viewpoint.conditions_of(member))
    return Seen(
        name=standing.name,
        ours=ours,
        acting=standing.acting,
        health=health_of(standing),
        conditions=conditions,
        tags=[tag for condition, tag in standing.tags.items() if condition in conditions],
        square=standing.square if viewpoint.square_of(member) else None,
        squares_across=standing.squares_across,
        hp=standing.hp if ours else None,
        full_hp=standing.full_hp if ours else None,
        nonlethal=standing.nonlethal if ours else None,
        left=list(standing.left) if ours else [],
        ability_damage=dict(standing.ability_damage) if ours else {},
        uses=dict(standing.uses) if ours else {},
    )
