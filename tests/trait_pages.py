"""For each game, the manual's page of every trait and whether it is applied."""

from itertools import groupby

from fracas.api.markdown import escaped
from fracas.engine.traits.flags import Flag, Quality
from fracas.engine.traits.trait import Bonus, GamePart, Grant, On, Prevents, Trigger
from fracas.reading import names

MOMENTS = {
    On.DECLARED: "when it is declared",
    On.HIT: "on a hit",
    On.MISS: "on a miss",
    On.DAMAGE: "on a hit that deals damage",
    On.STRUCK: "when its owner is hit",
    On.DROP: "when a foe drops",
    On.ATTACK_OVER: "after an attack",
    On.ROUTINE_OVER: "after a routine",
    On.TURN_START: "as its owner's turn starts",
    On.TURN_END: "as its owner's turn ends",
    On.EXPIRY: "when it runs out",
}
BEFORE_A_FLAG = {
    "Is": "is ",
    "Has": "has ",
    "Can": "can ",
    "Immune": "immune ",
    "ImmuneTo": "immune to ",
    "Lasts": "lasts ",
    "Ends": "ends ",
}


def traits_page(game, written_by):
    book = game.book
    conditions = [trait for entries in book.conditions.values() for trait in entries]
    unapplied = {name: figures for name, figures in book.relevance.listed.items() if not names.find(name, book.talents)}
    lines = [
        f"# {game.title}: what is applied",
        "",
        "Fracas applies each trait in the first two tables by itself. The last two lists are not applied, and nor is"
        f" any name that is missing from this page. A [pack](pack-traits.md) can add one. {written_by}",
        *table("Feats, features and abilities", book.talents.values()),
        *table("Conditions", conditions),
        *listing(
            "Left to the GM",
            "A sheet that lists only one of these names gets no rule for it, and an answer mentions the name when it"
            " could matter. Some are applied once a class or a [sheet's own field](sheets.md) gives their figures.",
            [name for name, figures in unapplied.items() if figures],
        ),
        *listing(
            "No bearing on a fight",
            "These change nothing that Fracas works out, or only totals that a sheet states.",
            [name for name, figures in unapplied.items() if not figures],
        ),
    ]
    return "\n".join(lines) + "\n"


def table(title, traits):
    rows = [f"| {escaped(each.name)} | {summary(each)} |" for each in sorted(traits, key=by_name)]
    return ["", f"## {title}", "", "| Name | What it does |", "|---|---|", *rows]


def by_name(trait):
    return trait.name.lower()


def listing(title, meaning, listed):
    return ["", f"## {title}", "", meaning, "", escaped(", ".join(sorted(listed, key=str.lower)) or "None") + "."]


def summary(trait):
    prevented = list(dict.fromkeys(name for each in trait.each(Prevents) for name in each.conditions))
    parts = [
        *filter(None, (part.summary for part in trait.each(GamePart))),
        *bonuses(trait),
        *(spoken(flag) for flag in trait.each(Flag) if not isinstance(flag, Quality)),
        *(f"{spoken(grant.flag)} at times" for grant in trait.each(Grant)),
        *([f"cannot be {names.listed(prevented, 'or')}"] if prevented else []),
        *([f"the option {trait.option.setting.name}"] if trait.option else []),
        *([f"limited uses a {trait.uses.per}"] if trait.uses else []),
        *(f"acts {MOMENTS.get(each.on) or each.on.name.lower().replace('_', ' ')}" for each in trait.each(Trigger)),
    ]
    return "; ".join(dict.fromkeys(parts)) or "a state that the maneuvers keep track of"


def bonuses(trait):
    for (amount, when), alike in groupby(trait.each(Bonus), key=amount_and_when):
        figures = list(dict.fromkeys(figure for bonus in alike for figure in bonus.figures))
        yield f"{amount} {names.listed(figures)}{when}".replace(" to to ", " to ")


def amount_and_when(bonus):
    return f"{bonus.amount:+d} to" if isinstance(bonus.amount, int) else "changes", " at times" if bonus.when else ""


def spoken(flag):
    """`can trip safely`, for `Can.TRIP_SAFELY`."""
    return BEFORE_A_FLAG.get(type(flag).__name__, "") + flag.word.replace("-", " ")
