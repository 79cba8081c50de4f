"""From what was read to the general shape, with the SRD's general rule filling in what the prose leaves unsaid."""

import re
from collections.abc import Sequence

from fracas.games.dnd35.importers.write_ups import phrases
from fracas.games.dnd35.importers.write_ups.effects import energy_named, harm, inflicted
from fracas.games.dnd35.importers.write_ups.notes import Notes
from fracas.games.dnd35.importers.write_ups.subject import Subject
from fracas.games.dnd35.sheet.usual_abilities import DICE, Listed, usual_fields
from fracas.reading.stat_blocks.rows import Fields

EFFECTS = ("damage", "ability_damage", "ability_drain", "negative_levels", "condition", "modifiers", "later")

_OUTCOME = (*EFFECTS, "each_round", "lasts")
_LIMITS = ("recharge", "per_day")
_NEED_A_SAVE = ("half", "if_saved", "dc_from")
_USUAL_RANGE = 30
_WEAR_OFF = frozenset(
    ("stunned", "dazed", "dazzled", "nauseated", "sickened", "shaken", "frightened", "panicked", "slowed", "paralyzed")
)
_MENTIONS_A_SAVE = re.compile(r"(?i)\bsav(?:es?|ing)\b|\bDC\b")
_HAS_A_RULE = re.compile(
    r"(?i)\b(?:who fail|[0-9]+d[0-9]+|DC [0-9]+|penalty|must (?:also )?(?:succeed|make)|no movement"
    r"|(?:continue to|new|another|second|additional) (?:\w+ )?sav(?:e|ing)|sav(?:e|ing throw) (?:each|every) round)\b"
)
_HAS_A_PROVISO = re.compile(
    r"(?i)\b(?:until|as long as|unless(?! (?:it|they|he) (?:makes?|succeeds?))|provided|only (?:if|when|in)"
    r"|in \w+ form|if it pins|and pins|permanently lose [0-9]+ hit|rounds? per|per encounter|first time)\b"
)
_SEQUEL = re.compile(r"\bsave again\b|\bafter that\b|\band then\b")
_HALF_AN_AREA = re.compile(r"\b(?:half-|semi)circle|\barc\b")
_BEFORE_A_FIGHT = re.compile(r"\b(?:Spot|Listen|Search) check")
_BY_THE_MARGIN = re.compile(r"\bfails? by [0-9]")


def has_an_effect(fields: Fields) -> bool:
    return not fields.keys().isdisjoint(EFFECTS)


def completed(read: Fields, usual: Fields, sentences: Sequence[str]) -> Fields:
    """`unknown` names what neither of them gives."""
    if "condition" in usual and not has_an_effect(read) and any(map(_BY_THE_MARGIN.search, sentences)):
        usual = {name: value for name, value in usual.items() if name not in _OUTCOME}
        usual["unknown"] = [*usual.get("unknown", ()), "condition"]
    fields = _still_usual(read, usual, sentences) | read
    unknown = [*_still_unknown(read, usual), *fields.pop("unknown", ())]
    if "when" in fields and "dc" in fields and "save" not in fields and "negative_levels" not in fields:
        unknown.append("save")
    wears_off = "modifiers" in fields or not _WEAR_OFF.isdisjoint(fields.get("condition", ()))
    if "when" in fields and wears_off and "lasts" not in fields:
        unknown.append("lasts")
    if fields.get("when") in ("aura", "gaze", "death") and "range" not in fields:
        fields["range"] = _USUAL_RANGE
        unknown.append("range")
    if "save" not in fields:
        fields = {name: value for name, value in fields.items() if name not in _NEED_A_SAVE}
    return fields | ({"unknown": list(dict.fromkeys(unknown))} if unknown else {})


def _still_usual(read: Fields, usual: Fields, sentences: Sequence[str]) -> Fields:
    """Prose that says what the ability does overrules the general rule on all of that."""
    overruled = {"unknown"}
    if read.get("when") == "struck":
        overruled.add("weapons")
    if has_an_effect(read):
        overruled.update(_OUTCOME)
        if usual.get("lasts") == "permanent" and read.get("condition") == usual["condition"]:
            overruled.remove("lasts")
        if "save" in read:
            overruled.add("half")
        elif not any(map(_MENTIONS_A_SAVE.search, sentences)):
            overruled.add("save")
    return {name: value for name, value in usual.items() if name not in overruled}


def _still_unknown(read: Fields, usual: Fields) -> list[str]:
    settled = set(read)
    if has_an_effect(read):
        settled.update(each for each in _OUTCOME if each != "lasts" or "condition" not in read)
    if not settled.isdisjoint(_LIMITS):
        settled.update(_LIMITS)
    return [each for each in usual.get("unknown", ()) if each not in settled]


def left_unread(notes: Notes, sentences: Sequence[str]) -> list[str]:
    """The sentences with a rule that was not read, or with a proviso to what was."""
    return [each for each in sentences if _says_more(each, notes) and not _BEFORE_A_FIGHT.search(each)]


def _says_more(sentence: str, notes: Notes) -> bool:
    read, text = notes.sources.get(sentence, {}), sentence.lower()
    if read.keys() <= {"dc_from", "kind"}:
        return bool(_HAS_A_RULE.search(sentence))
    if "save" in read and phrases.half(text) and "half" not in notes:
        return True
    if "area" in read and (_HALF_AN_AREA.search(text) or _loses_a_distance(text, notes)):
        return True
    if read.keys().isdisjoint(_OUTCOME):
        return False
    figures = [each.replace(" ", "") for each in re.findall(DICE, text)] + inflicted(text).get("condition", [])
    is_lost = any(each not in str(notes.fields) for each in figures)
    return is_lost or bool(_HAS_A_PROVISO.search(sentence) or ("later" not in read and _SEQUEL.search(text)))


def _loses_a_distance(sentence: str, notes: Notes) -> bool:
    """A cloud's width and height are let go, and the import says so."""
    kept = re.findall("[0-9]+", str(notes.fields))
    return not re.search(r"\b(?:wide|high)\b", sentence) and any(
        each not in kept for each in phrases.distances(sentence)
    )


def printed_energy(text: str, subject: Subject) -> list[str]:
    """Prose may name an energy, and leave its dice to the attack line."""
    energy = energy_named(text.lower())
    return list(usual_fields(Listed(energy, None), subject.bearer).get("damage", ())) if energy else []


def when_struck(on_a_hit: Fields, sentence: str, subject: Subject) -> Fields:
    """The same ability, as it harms those who strike its owner."""
    fields = {name: value for name, value in on_a_hit.items() if name not in ("weapons", "reminder")}
    if damage := harm(sentence.lower()).get("damage") or printed_energy(sentence, subject):
        fields |= {"damage": damage} | ({"if_saved": {"damage": damage}} if "save" in fields else {})
    fields |= phrases.save(sentence.lower()) | phrases.dc(sentence.lower())
    return fields | {"name": f"{fields['name']} (when struck)", "when": "struck", "bare_handed": True, "text": sentence}
