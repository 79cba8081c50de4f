"""What sets an ability off, and whom it then reaches."""

import re
from collections.abc import Sequence

from fracas.games.dnd35.importers.write_ups import phrases
from fracas.games.dnd35.importers.write_ups.notes import Notes
from fracas.games.dnd35.importers.write_ups.subject import Subject, words_of
from fracas.reading.stat_blocks.rows import Fields

_ANYONE = r"\b(?:anyone|anything|creatures?|opponents?|those|foes?)"
_CUES = {
    "death": r"\bwhen (?:it dies|(?:(?:it|an? (?!creature|foe|victim)[\w' ]{1,30}) is )?(?:killed|slain|destroyed))"
    r"|\bwhen (?:[\w' ]{1,30} )?(?:is )?reduced to 0 (?:or fewer )?hit points,|\bwhen an? [\w' ]{1,30} dies, it\b",
    "swallow": r"\bswallowed\b|\binside [\w' ]+ (?:gizzard|stomach)",
    "struck": rf"{_ANYONE} (?:that |who )?(?:strik(?:es?|ing)|hitting|touching|attacking) (?:an?|the|it|its)\b"
    rf"|{_ANYONE} (?:that|who) (?:successfully )?(?:hits?|attacks?|touch(?:es)?) (?:an?|the|it)\b|\bmerely touching\b"
    r"|\bthe attacker (?:is|takes|must)\b"
    r"|\b(?:an?|any) (?:foe|opponent|creature|attacker|enemy) (?:\w+ly )?(?:hits|strikes|touches) (?:an?|the|it)\b",
    "injury": r"\b(?:damaged|injured|wounded) by\b|\btaking damage from\b|\bdeals damage to\b|\binjured creature"
    r"|\bdamage [\w ]+ deals\b",
    "hit": r"\b(?:hit|struck|bitten|stung|touched) by\b|\bgrabbed by an? \w+ must|\b(?:hit|blow) from\b|\bhits\b"
    r"|\b(?:bites|stings|touches|strikes)\b|\btouch (?:of|deals)\b|\bon a successful melee\b|\bmelee hit\b"
    r"|\bsucceeds on an? \w+ attack|\b(?:bite|sting|touch|claws?) (?:attack )?(?:deals?|injects?|causes?)\b",
    "hold": r"\bgrapple check\b|\bgrabbed\b|\bheld in\b|\battached\b|(?<!and )\bpins\b|\bembrace\b"
    r"|\bmaintains (?:the|a|its) (?:hold|grapple)|\bgrappling an?\b",
}
_TAKES_MORE = re.compile(
    r"\btwice in\b|\bwith both\b|\bfor an hour\b|\bat least (?:two|three)\b|\bcritical hit with\b"
    r"|\bfor each \w+ \w+ in\b|\bflank(?:ed|s|ing)\b|\bdenied (?:its|his|their) dex|\bscores a critical\b"
    r"|\b(?:on|after|during|at the end of) a charge\b|\bif [\w' ]{1,30} charges\b"
)
_SEEN = re.compile(r"\blooks? (?:directly )?at\b|\bsight of\b|\bsets eyes\b|\bmeets? (?:its|the [\w' ]+) (?:gaze|eyes)")
_ALWAYS_ON = re.compile(r"\b(?:constantly|continuously|surround(?:s|ing)|begins its turn|each round they remain)\b")
_AURA = re.compile(r"\b(?:aura|stench|presence)\b")
_DONE = re.compile(
    r"\bcan\b(?! (?:be|cause|sap|suppress|also|attempt an?))|\bwhen (?:an?|it|the)\b|\bas an? [\w-]+ action"
)
_CHOSEN = re.compile(r"\bcan use an?\b|\b(?:as|takes?) a (?:standard|full-round) action\b")
_ONE_TARGET = re.compile(
    r"\ban opponent's\b|\b(?:an?|one|single) (?:living )?(?:creature|opponent|target|foe) within"
    r"|\bthe target (?:\w+ )?must"
)
_MANY = re.compile(
    r"\b(?:all|every(?:thing|one)|any(?:one|thing)|those|creatures|opponents)\b"
    r"|\b(?:each|every|any) (?:living )?(?:creature|foe|opponent)|radius|spread|burst|of itself"
)
_BY_NATURAL_WEAPONS = re.compile(r"natural (?:weapons?|attacks?)|unarmed")
_NATURAL_WEAPONS = frozenset(("bite", "sting", "claw", "tail", "tentacle", "tongue", "gore", "slam", "quill", "talon"))
_FAR_OFF = re.compile(r"of the effect's center|\bgrenade\b")
_MOVES_OVER = re.compile(
    r"\bmove over\b|\bmow down\b|\brun over\b|\bmoves into or through\b|\bcaught in the (?:whirl|vort)"
)


def takes_more(sentences: Sequence[str]) -> bool:
    """Whether it needs more than a plain hit, one round or one creature, which the general shape cannot say."""
    return any(_TAKES_MORE.search(each.lower()) for each in sentences)


def read_occasion(notes: Notes, name: str, sentences: Sequence[str], subject: Subject) -> None:
    """`sentences` run from the write-up's start to the one that says what it does."""
    text = " ".join(sentences).lower()
    limited = notes.take(phrases.recharge, sentences) | notes.take(phrases.per_day, sentences)
    has_an_area = any(phrases.area(each) or phrases.radius(each) for each in map(str.lower, sentences))
    if re.search(r"\bgaze\b", name) or _SEEN.search(text):
        notes.put(sentences[0], {"when": "action" if limited else "gaze"})
    elif not (limited or has_an_area or phrases.reach(text)) or re.search(_CUES["death"], text):
        _read_a_trigger(notes, sentences, subject)
    elif not limited and (_AURA.search(name) or _ALWAYS_ON.search(text)):
        notes.put(sentences[0], {"when": "aura"})
    elif limited or has_an_area or _DONE.search(text) or "ray" in words_of(name) or phrases.attack(text):
        notes.put(sentences[0], {"when": "action"})
    if "when" not in notes and _DONE.search(text) and (phrases.attack(text) or _CHOSEN.search(text)):
        notes.put(sentences[0], {"when": "action"})
    if "when" not in notes and _AURA.search(name):
        notes.put(sentences[0], {"when": "aura"})


def _read_a_trigger(notes: Notes, sentences: Sequence[str], subject: Subject) -> None:
    """The sentence nearest to the effect decides, by its first cue."""
    if _MOVES_OVER.search(" ".join(sentences).lower()):
        notes.put(sentences[0], {"when": "action"})
        return
    for sentence in reversed(sentences):
        found = {when: cue.start() for when, each in _CUES.items() if (cue := re.search(each, sentence.lower()))}
        if found:
            notes.put(sentence, {"when": min(found, key=found.__getitem__)})
            return
    if (weapons := subject.weapons_in(sentences[-1])) and not _CHOSEN.search(" ".join(sentences).lower()):
        notes.put(sentences[-1], {"when": "hit", "weapons": weapons})


def read_reach(notes: Notes, when: str, name: str, sentences: Sequence[str], subject: Subject) -> None:
    """Its weapons, its area or its range, whichever its occasion has."""
    if when in ("hit", "injury", "charge"):
        notes.take(lambda text: {"weapons": named} if (named := subject.weapons_in(text)) else {}, reversed(sentences))
        if engulfs := next((each for each in sentences if "engulf attack" in each), None):
            notes.add(engulfs, {"weapons": [*notes.fields.get("weapons", subject.bearer.natural), "engulf"]})
    elif when == "struck":
        notes.take(lambda text: {"bare_handed": True} if _spares_the_armed(text) else {}, sentences)
    elif when == "action":
        _read_an_action(notes, name, sentences, subject)
    elif when in ("aura", "gaze", "attacking", "death"):
        notes.take(lambda text: {"range": feet} if (feet := phrases.radius(text)) else phrases.reach(text), sentences)


def _read_an_action(notes: Notes, name: str, sentences: Sequence[str], subject: Subject) -> None:
    for reader in (phrases.action, phrases.increment):
        notes.take(reader, sentences)
    _read_its_attack_roll(notes, name, sentences, subject)
    if "area" in notes or ("attack" not in notes and notes.take(phrases.area, sentences)):
        return
    if name == "trample" or any(_MOVES_OVER.search(each.lower()) for each in sentences):
        notes.take(lambda text: {"area": "path"} if _MOVES_OVER.search(text) else {}, sentences)
    elif "attack" in notes or _ONE_TARGET.search(" ".join(sentences).lower()) or not notes.take(_burst, sentences):
        if not notes.take(phrases.reach, sentences) and not notes.fields.get("attack", "").startswith("melee"):
            notes.fields["unknown"] = ["area" if name == "breath weapon" else "range"]
    elif any(_FAR_OFF.search(each.lower()) for each in sentences):
        notes.fields["unknown"] = ["range"]
    else:
        notes.take(_thrown, sentences)


def _read_its_attack_roll(notes: Notes, name: str, sentences: Sequence[str], subject: Subject) -> None:
    printed = next((each for weapon, each in subject.attacks.items() if words_of(weapon) == words_of(name)), None)
    if printed and printed.bonuses:
        kind = ("ranged" if printed.ranged else "melee") + (" touch" if printed.touch else "")
        fields = {"attack": kind, "attack_bonus": printed.bonuses[0]}
        notes.take(phrases.attack, sentences)
        notes.put(f"Its attack line has {printed.name} {printed.bonuses[0]:+d}.", fields)
    elif any(phrases.area(each.lower()) for each in sentences):
        return
    elif notes.take(phrases.attack, sentences):
        notes.take(phrases.attack_bonus, sentences)
    elif "ray" in words_of(name) and "save" not in notes:
        notes.put(sentences[0], {"attack": "ranged touch"})


def _burst(sentence: str) -> dict[str, str]:
    feet = phrases.radius(sentence)
    return {"area": f"{feet}-ft. burst"} if feet and _MANY.search(sentence) else {}


def _thrown(sentence: str) -> Fields:
    """A burst that goes off away from its owner."""
    said = re.search(r"(?:up to|out to|range of|(?:point|square|spot) within) [0-9]+[ -]?f(?:ee|oo)?t", sentence)
    return phrases.reach(said[0]) if said else {}


def names_a_weapon(sentences: Sequence[str]) -> bool:
    return not _NATURAL_WEAPONS.isdisjoint(words_of(" ".join(sentences)))


def is_for_strikers(sentence: str) -> bool:
    return bool(re.search(_CUES["struck"], sentence)) and _spares_the_armed(sentence)


def _spares_the_armed(sentence: str) -> bool:
    return bool(_BY_NATURAL_WEAPONS.search(sentence) or "touching" in sentence) and "handheld" not in sentence
