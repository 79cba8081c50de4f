"""What a clause says befalls a victim: damage, lowered scores, a condition or a penalty, and for how long."""

import re
from collections.abc import Iterator

from fracas.games.dnd35.importers.write_ups.phrases import NUMBER, SPAN, count_of, span_of
from fracas.games.dnd35.sheet.usual_abilities import AMOUNT, DICE, SCORE
from fracas.games.dnd35.weapons import ENERGY, PHYSICAL
from fracas.reading.stat_blocks.rows import Fields

_TYPES = {name: name for name in (*ENERGY, *PHYSICAL, "nonlethal", "force", "unholy", "holy", "negative energy")} | {
    "heat": "fire",
    "lightning": "electricity",
    "electrical": "electricity",
    "crushing": "bludgeoning",
    "subdual": "nonlethal",
}
_TYPE = "|".join(_TYPES)
_FILLER = r"(?:(?:extra|additional|temporary|permanent) )?"
_DAMAGE = re.compile(
    rf"(?<![\w+/-])(?<!dc )(?<!heals )(?<!regains )(?<!bleeds for )(?<!bleed for )"
    rf"(?P<dice>{AMOUNT}) (?:points? of )?{_FILLER}(?!{SCORE})"
    rf"(?:(?P<type>{_TYPE})(?: and (?:{_TYPE}))? |\w+ion )?{_FILLER}damage"
    rf"|\bdamage:? (?P<terse>{DICE}|[1-9][0-9]?)(?![\w+-])"
    rf"(?! (?:points? of )?{_FILLER}(?:{SCORE})\b)(?: (?P<kind>{_TYPE})\b)?"
    rf"|(?:(?<=[,;(] )|(?<=\()|(?<=deals )|(?<=takes )|(?<=take )|(?<=for ))(?P<bare>{DICE})"
    rf" (?:points of )?(?P<energy>{_TYPE})(?=[,;.)]| \()"
    rf"|\bdamage \((?P<aside>{DICE})\)"
    rf"|\bloses? (?P<lost>{AMOUNT}) hit points(?! (?:per|each|every)\b)"
)
_AND_MORE = re.compile(
    r"(?: (?:per|each|every|a) round| from [\w' ]+?)?,? (?:(?:and|plus|as well as) )?(?:takes? |deals? )?"
    r"(?:an? |another )?(?:extra |additional )?"
)
_GOES_ON = re.compile(r" (?:(?:each|every|per) round (?:for|after|there|until)|(?:in|on) (?:the|each) (?:next|foll))")
_SCORES = rf"(?:{SCORE})\b(?:,? (?:and )?(?:{SCORE})\b)*"
_LOSS = re.compile(rf"(?<![\w+-])(?<!dc )({AMOUNT}|{NUMBER}) (?:points? of )?{_FILLER}({_SCORES})(?! check|-based)")
_REDUCES = re.compile(rf"reduces [^.]{{0,40}}?\b({SCORE}) score by ({AMOUNT})")
_NEGATIVE_LEVELS = re.compile(rf"(?:^|\b(?:gain|bestow|give|inflict)s?\b[^.]{{0,20}}?)\b({NUMBER}|a) negative level")
_BLEEDS = re.compile(
    rf"\b(?:los(?:es?|ing)|bleeds?(?: for)?) (?:an additional )?({AMOUNT}) (?:additional )?"
    r"(?:hit points?|points? of damage) (?:per|each|every) round"
)
_DEPENDS = re.compile(
    r"\bfor (?:each|every)\b|(?<!once )(?<!twice )(?<!times )\bper (?:head|hit die|hd|level|hour|day|age|caster)"
    r"|\bevery hour\b"
)
_PLAINLY_NAMED = (
    *("stunned", "dazed", "dazzled", "nauseated", "sickened", "shaken", "frightened", "panicked"),
    *("fatigued", "exhausted", "captivated"),
)
_CONDITIONS = {
    "paralyzed": r"paraly[sz](?:ed|is)",
    "petrified": r"(?:turn(?:s|ed)? (?:in)?to stone|petrified)",
    "dead": r"^(?:instant )?death\b(?! effect| attack)|^(?:instantly )?(?:die|be slain|be killed)\b",
    "sleeping": r"(?:^|(?<=[,;] ))sleep\b|fall(?:s|ing)? asleep|into an? [\w -]*(?:sleep|slumber)",
    "unconscious": r"unconscious(?:ness)?",
    "on-fire": r"catch(?:es)? (?:on )?fire",
    "prone": r"(?:knocked|fall) (?:prone|down)",
    "blinded": r"blind(?:ed|ness)?",
    "deafened": r"deaf(?:ened|ness)?",
    "cowering": r"cower(?:s|ing)?",
    "swallowed": r"engulfed",
    "transforming": r"begins? (?:to|a (?:\w+ )?)\s?transform\w*|become an? (?:\w+,? ){1,3}mass",
    "cursed": r"contract lycanthropy|cursed",
    "confused": r"confused|confusion|insanity",
    "charmed": r"charmed|charm (?:person|monster)",
    "dominated": r"dominated|dominate (?:person|monster)",
    "fascinated": r"fascinated?|hypnotism",
    "slowed": r"slowed|slow (?:spell|effect)",
    "entangled": r"entangled|entangle(?= spell| \(caster)",
} | {name: name for name in _PLAINLY_NAMED}
_VERBS = {
    "stun": "stunned",
    "daze": "dazed",
    "dazzle": "dazzled",
    "paralyze": "paralyzed",
    "blind": "blinded",
    "deafen": "deafened",
    "nauseate": "nauseated",
    "sicken": "sickened",
    "entangle": "entangled",
}
_DOES_IT = re.compile(rf"\b({'|'.join(_VERBS)})(?:s|(?<=e)s)? (?=(?:the|an?|all|any|its|it|them|each|every|those)\b)")
_IS_LEFT = re.compile(
    r"(?<!that )(?<!who )(?<!if it )(?<!while )\b(?:is|are|becomes?|(?:leav|render)(?:e?s|ing) (?:the |its )?\w+)"
    rf" (?:also |instantly |permanently )?(?=(?:{'|'.join(_CONDITIONS.values())})\b)"
    r"|\btakes? (?=an? -[1-9])|\b(?=falls? (?:prone|asleep)|catch(?:es)? (?:on )?fire)"
)
_SPELL = r"(?:by|like|with|as|to) (?:an? |the )?"
_FEAR_SPELLS = {
    rf"{_SPELL}fear\b(?<!paralyzed with fear)|the fear effect": "panicked",
    rf"{_SPELL}scare\b": "frightened",
}
"""A save against either leaves its victim shaken for a round."""
_A_ROUND_A_LEVEL = ("panicked", "frightened", "slowed")
_PENALTY = re.compile(r"(-[1-9]) (?:\w+ )?penalty (?:on|to) ((?:(?!-[1-9]| for | until )[\w ,])+)")
_PENALISED = {
    "attack": "attack",
    "damage": "damage",
    "ac": "ac|armor class",
    "saves": "saves|saving",
    "checks": "checks",
}


def harm(clause: str) -> Fields:
    """The figures alone. One that depends on something else, as `per head` does, is left unread."""
    if _DEPENDS.search(clause):
        return {}
    fields: Fields = {}
    if dealt := [_typed(each) for each in _dealt_together(clause)]:
        fields["damage"] = dealt
    lost = {
        name[:3]: dice for dice, scores in _LOSS.findall(clause) for name in re.findall(rf"\b(?:{SCORE})\b", scores)
    }
    if lost := lost or {name[:3]: dice for name, dice in _REDUCES.findall(clause)}:
        lasting = re.search(rf"permanent|drain(?:s|ed of)? {AMOUNT}|(?:{SCORE}) (?:is |are )?drain", clause)
        amounts = {name: str(count_of(dice)) if dice.isalpha() else dice for name, dice in lost.items()}
        fields["ability_drain" if lasting else "ability_damage"] = amounts
    if levels := _NEGATIVE_LEVELS.search(clause):
        fields["negative_levels"] = count_of(levels[1])
    if bleeds := _BLEEDS.search(clause):
        fields |= {"condition": ["bleeding"], "each_round": {"damage": [bleeds[1]]}}
    return fields


def _dealt_together(clause: str) -> Iterator[re.Match[str]]:
    """The first damage, and any that is added to it. One for other victims, or for later rounds, is not."""
    last = None
    for each in _DAMAGE.finditer(clause):
        if last and (not _AND_MORE.fullmatch(clause, last.end(), each.start()) or _GOES_ON.match(clause, each.end())):
            return
        yield (last := each)


def _typed(damage: re.Match[str]) -> str:
    dice = next(filter(None, damage.group("dice", "terse", "bare", "aside", "lost")))
    kind = damage["type"] or damage["kind"] or damage["energy"]
    return f"{dice.replace(' ', '')} {_TYPES.get(kind, '')}".strip()


def energy_named(text: str) -> str | None:
    """In a name such as `acid spray`, or in words such as `cone of fire`."""
    named = {_TYPES[word] for word in re.findall(rf"\b({_TYPE})\b", text)}.intersection(ENERGY)
    return named.pop() if len(named) == 1 else None


def befalls(clause: str) -> Fields:
    """All of it, from a clause that is known to say what a failed save brings."""
    return harm(clause) | _state(clause)


def inflicted(sentence: str) -> Fields:
    """A condition or a penalty that a sentence says outright is brought about: `is dazed`, `stuns the target`."""
    sentence = _DOES_IT.sub(lambda verb: f", is {_VERBS[verb[1]]} ", sentence)
    found = _IS_LEFT.search(sentence)
    return _state(sentence[found.start() :]) if found else {}


def _state(clause: str) -> Fields:
    fields = _condition(clause)
    if penalties := _penalties(clause):
        fields["modifiers"] = penalties
    if fields and (span := duration(clause)):
        fields |= span
    return fields


def _condition(clause: str) -> Fields:
    """Of several, the first is the victim's, and the rest explain it. With a choice, none is sure."""
    found: list[tuple[re.Match[str], str, Fields]] = [
        (match, name, {}) for name, each in _CONDITIONS.items() if (match := re.search(rf"\b(?:{each})\b", clause))
    ]
    shaken = {"if_saved": {"condition": ["shaken"], "lasts": "1 round"}, "kind": ["fear"], "save": "will"}
    found += [(match, name, shaken) for each, name in _FEAR_SPELLS.items() if (match := re.search(each, clause))]
    if not found:
        return {}
    match, name, more = min(found, key=lambda each: each[0].start())
    if re.match(r",(?: \w+,)+ or\b", clause[match.end() :]):
        return {}
    also = [other for at, other, _ in found if clause[match.end() : at.start()] == " and "]
    level = re.search(r"caster level ([0-9]{1,2})|([0-9]{1,2})(?:st|nd|rd|th)-level (?:caster|sorcerer)", clause)
    lasts = {"lasts": f"{level[1] or level[2]} rounds"} if level and name in _A_ROUND_A_LEVEL else {}
    burns = {"each_round": {"damage": ["1d6 fire"]}} if name == "on-fire" else {}
    return {"condition": [name, *also], **more, **lasts, **burns}


def _penalties(clause: str) -> list[str]:
    return [
        f"{amount} to {figure}"
        for amount, figures in _PENALTY.findall(clause)
        for figure, words in _PENALISED.items()
        if re.search(rf"\b(?:{words})s?\b", figures) and not re.search(r"\b(?:against|strength|dexterity)\b", figures)
    ]


def duration(clause: str) -> Fields:
    found = re.search(rf"\b(?:for|lasts?|lasting|duration(?: of)?|until) (?:the next |another |up to )?{SPAN}", clause)
    if found:
        return {} if re.match(r" (?:per|for each|for every) ", clause[found.end() :]) else {"lasts": span_of(found)}
    return {"lasts": "permanent"} if re.search(r"\bpermanent(?:ly)?\b(?! [a-z]+ (?:drain|damage))", clause) else {}
