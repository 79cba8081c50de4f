"""What the form calls each field of a pack, and what sort of control it gets.

A field that is not here is still on the form, under its own name. The lists behind the menus are the game's.
"""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from fracas.packs.form import ManeuverForm, TalentForm
from fracas.packs.prose.facts import named
from fracas.reading.forms.fields import Form


class Caption(NamedTuple):
    label: str
    holds: Literal["text", "prose", "amount", "condition", "truth"] = "text"
    menu: str | None = None
    """Which of the lists of names it is picked from."""
    hint: str = ""
    blank: str = ""
    """What it means to leave it empty; for a list, what the button that adds to it says."""
    usual: bool = False
    """It is on the form from the start. Any other is added from a menu."""


def _usual(label: str, holds: Literal["text", "prose", "amount", "condition"] = "text", **more: str) -> Caption:
    return Caption(label, holds, usual=True, **more)


THE_FIRST = "the first"
"""As a `blank`: an empty menu stands for the first name on its list."""
_STEP = "Add a step"
_ANYWHERE = {
    "name": _usual("Name"),
    "when": Caption("Only if", "condition"),
    "who": _usual("Who"),
    "label": Caption("Called"),
    "steps": _usual("What happens", blank=_STEP),
    "modifiers": _usual("Bonuses and penalties", blank="Add a bonus or penalty"),
    "requires": _usual("Who may do it, and when", blank="Add a requirement"),
    "damage_type": Caption("Kind of damage", menu="damage type"),
    "nonlethal": Caption("Nonlethal", "truth"),
    "using": _usual("Rolls the best of", menu="check"),
    "tags": Caption("Counts as", menu="tag"),
    "dc": _usual("DC", "amount"),
    "is_success": Caption("Counts toward success"),
    "passed": Caption("If it is passed", blank=_STEP),
    "failed": Caption("If it is failed", blank=_STEP),
    "spends_a_use": Caption("Spends a use"),
}
_BY_FORM = {
    "PackForm": {
        "pack": Caption("A title for the pack"),
        "rulings": Caption("Rulings", hint="One to a line, such as fumble: 1-2"),
        "disable": Caption("Maneuvers that are not allowed", menu="maneuver"),
    },
    "ManeuverForm": {
        "name": _ANYWHERE["name"],
        "id": Caption("Its name in commands", hint="A short word, such as ankle-hook"),
        "summary": _usual("In a line", "prose"),
        "justification": _usual("Justification", "prose", hint="How was it learned, and why does it work?"),
        "granted_to": _usual("Granted to", menu="character", blank="Add a character", hint="Anyone who qualifies"),
        "extends": Caption("Builds on", menu="maneuver", hint="Its own steps come after that one's."),
        "action": _usual("Takes", menu="action", blank=THE_FIRST),
        "wields": _usual("Done with", menu="wieldable", blank="the usual weapon"),
        "target": Caption("A target is"),
        "spends_a_use": Caption("Spends a use of", menu="trait with uses"),
        "behaves": Caption("In a fight", menu="behaviour"),
        "requires": _ANYWHERE["requires"],
        "modifiers": Caption("Bonuses and penalties throughout", blank="Add a bonus or penalty"),
        "steps": _ANYWHERE["steps"],
        "notes": Caption("Notes for the GM", blank="Add a note"),
        "text": Caption("The rule in your own words", "prose", blank="Add a paragraph"),
        "options": Caption("Options of its own", hint="One to a line, such as feinting: {help: The actor feints.}"),
        "presets": Caption("Defaults for the game's options", hint="One to a line, such as mounted: true"),
    },
    "RequirementForm": {
        "that": _usual("", "condition"),
        "otherwise": Caption("If not, say", "prose"),
        "gms_call": Caption("If not, it is the GM's call"),
    },
    "NoteForm": {"say": _usual("Note", "prose")},
    "ModifierForm": {
        "value": _usual("Amount", "amount", blank="such as -2"),
        "to": _usual("To", menu="modified", blank=THE_FIRST),
        "type": Caption("Type", hint="Two of one type do not stack."),
        "source": Caption("Called"),
    },
    "LeftOutForm": {"bonus": _usual("", menu="bonus")},
    "StepForm": {
        "attack": Caption("An attack roll"),
        "check": Caption("A check"),
        "save": Caption("A saving throw"),
        "contest": Caption("An opposed test"),
        "chance": Caption("A percentage chance"),
        "damage": Caption("Damage"),
        "lowers": Caption("Damage to an ability"),
        "gains": Caption("Gains a condition"),
        "loses": Caption("Loses a condition"),
        "breaks": Caption("Something breaks"),
        "spends": Caption("Spends points"),
        "regains": Caption("Regains points"),
        "roll": Caption("A roll for the story"),
        "moves": Caption("Someone is moved"),
        "chooses": Caption("You choose"),
        "steps": Caption("Several steps together", blank=_STEP),
        "event": Caption("An outcome to count", hint="Two words with a dot between, such as cloak.lost"),
        "say": Caption("Something is said", "prose"),
        "do": Caption("Then"),
    },
    "AttackForm": {
        "against": _usual("Against", menu="defense", blank=THE_FIRST),
        "damage": _usual("Damage", "amount", blank="the weapon's", hint="0 for none. The usual bonuses are added."),
        "mode": Caption("Melee or missile"),
        "ranges": Caption("Range", "amount", blank="Add a range band", hint="One distance, or three"),
        "times": Caption("Number of attacks", "amount"),
        "multiplier": Caption("Damage multiplier", "amount"),
        "multiplies_total": Caption("The multiplier takes in bonuses", "truth"),
        "without": Caption("Left out of the roll", blank="Leave out a bonus"),
        "damage_without": Caption("Left out of the damage", blank="Leave out a bonus"),
        "modifiers": _ANYWHERE["modifiers"],
        "hit": _usual("On a hit", blank=_STEP),
        "miss": Caption("On a miss", blank=_STEP),
        "fumble": Caption("On a fumble", blank=_STEP),
    },
    "CheckForm": {"passed": _usual("If it is passed", blank=_STEP)},
    "SaveForm": {"against": _usual("Save", menu="save"), "failed": _usual("If it is failed", blank=_STEP)},
    "ContestForm": {
        "using": _usual("Your best of", menu="check"),
        "against": _usual("The target's best of", menu="check"),
        "won": _usual("If you win", blank=_STEP),
        "lost": Caption("If you do not win", blank=_STEP),
    },
    "ChanceForm": {
        "percent": _usual("Percent", "amount"),
        "label": _usual("The chance of what"),
        "then": _usual("If so", blank=_STEP),
        "otherwise": Caption("If not", blank=_STEP),
    },
    "DamageForm": {"amount": _usual("Amount", "amount", blank="such as 1d6"), "half": Caption("Half of it")},
    "LoweringForm": {
        "ability": _usual("Ability", menu="ability"),
        "amount": _usual("Amount", "amount", blank="such as 1d4"),
    },
    "ConditionForm": {
        "name": _usual("Condition", menu="condition"),
        "rounds": _usual("Rounds", "amount", blank="until ended"),
        "turns": Caption("Turns, and not rounds", "amount"),
        "blows": Caption("Blows, and not rounds", "amount"),
    },
    "LossForm": {"name": _usual("Condition", menu="condition")},
    "BreakForm": {
        "item": _usual("What", hint="One word, such as weapon or shield"),
        "who": _usual("Whose"),
        "save": Caption("When a weapon gets a save"),
    },
    "ResourceForm": {"name": _usual("What", menu="resource"), "amount": _usual("How many", "amount", blank="1")},
    "RollForm": {
        "dice": _usual("Dice", "amount"),
        "label": _usual("What for"),
        "results": Caption("Results, from the lowest", blank="Add a result"),
    },
    "MoveForm": {
        "distance": _usual("Distance", "amount"),
        "way": _usual("Which way", menu="way"),
        "say": Caption("With no map, say", "prose"),
    },
    "ChoiceForm": {"option": _usual("Option", menu="option")},
    "TalentForm": {
        "name": _ANYWHERE["name"],
        "modifiers": _ANYWHERE["modifiers"],
        "flags": Caption("Special rules", menu="flag"),
        "uses": Caption("Limited uses"),
        "option": Caption("An option that you declare"),
        "when_declared": Caption("When you declare it"),
        "on_hit": Caption("When you hit"),
        "on_miss": Caption("When you miss"),
        "on_damage": Caption("When you deal damage"),
        "when_struck": Caption("When you are hit"),
        "on_drop": Caption("When you drop a foe"),
        "after_routine": Caption("After your attacks"),
        "turn_start": Caption("As your turn starts"),
        "turn_end": Caption("As your turn ends"),
        "on_expiry": Caption("When its time runs out"),
    },
    "TriggerForm": {"when": _usual("Only if", "condition")},
    "UsesForm": {"count": _usual("How many", "amount"), "per": _usual("Each")},
    "DeclarationForm": {
        "name": _usual("The option's name", hint="One word, such as smite"),
        "help": Caption("What it means", "prose"),
        "most": Caption("It is a number, up to"),
        "offered_with": Caption("Offered with", menu="offered with"),
        "requires": Caption("When it may be declared", blank="Add a requirement"),
        "one_blow": Caption("It holds for one blow"),
    },
    "WeaponForm": {
        "name": _ANYWHERE["name"],
        "like": _usual("Otherwise like", blank="no other"),
        "damage": _usual("Damage", blank="such as 1d8"),
        "large": _usual("Against large foes"),
        "critical": _usual("Critical", blank="such as 19-20/x2"),
        "handling": _usual("Handling"),
        "training": _usual("Training"),
        "damage_type": Caption("Kind of damage"),
        "qualities": Caption("Qualities", menu="quality"),
        "count": Caption("How many are carried"),
        "plus": Caption("Magical bonus", hint="Such as 1"),
        "other_end_plus": Caption("Magical bonus of its other end"),
        "touch": Caption("It need only touch"),
        "increment": Caption("Range increment", hint="In feet"),
        "extra": Caption("What else a hit does", hint="Such as 1d6 fire"),
        "properties": Caption("Magical properties", hint="Such as holy, or undead bane"),
        "effect": Caption("An effect on contact"),
        "speed": Caption("Speed factor"),
        "range": Caption("Ranges", blank="Add a range band", hint="The far end of each of the three"),
        "powers": Caption("Number of special powers", hint="Each adds 1 to its saving throws."),
        "skips": Caption("Most attacks as a skiprock"),
        "related": Caption("Related to a weapon that its owner knows"),
        "two_handed": Caption("Damage in both hands", hint="Such as 1d10"),
        "hands": Caption("Hands that it needs"),
        "reach": Caption("Reach", hint="In metres"),
        "nearest": Caption("Least reach", hint="In metres"),
        "elemental": Caption("Elemental part of its dice"),
        "arrows": Caption("Its arrows", hint="Such as steel splitting"),
    },
}
_WORDS = {
    "provoke": "The target gets a free attack",
    "weapon-effect": "The weapon's own effect works",
    "stop": "It fails here",
    "finish": "It ends here",
    "actor": "you",
    "target": "the target",
    "roll": "the roll",
    "opposition": "the target's roll",
    "normal": "the usual defense",
    "touch": "touch AC",
    "around-armor": "AC around armor",
    "unarmored": "AC with no armor",
    "in-hand": "the weapon in hand, bonuses and all",
    "no-weapon": "no weapon",
}
_INSTEAD = {
    "this field is required": "fill this in",
    "a value is missing here": "fill this in, or remove it",
    "this step does nothing": "fill this step in, or remove it",
    "a maneuver needs steps": "add a step under “What happens”",
    "this game's checks and saves need a dc": "give it a DC",
}
"""For the faults of a form that is only half filled in, by how they start."""


def caption_of(form: type[Form], field: str) -> Caption:
    return _BY_FORM.get(form.__name__, {}).get(field) or _ANYWHERE.get(field) or Caption(_as_a_label(field))


def in_order(form: type[Form]) -> list[str]:
    """An entry's fields are as they are listed here. Within one, those that hold further steps come last."""

    def rank(field: str) -> int:
        return 3 if caption_of(form, field).blank == _STEP else {"when": 1, "modifiers": 2}.get(field, 0)

    listed = [name for name in _BY_FORM.get(form.__name__, {}) if name in form.field_names()]
    fields = list(dict.fromkeys([*listed, *form.field_names()]))
    return fields if form in (ManeuverForm, TalentForm) else sorted(fields, key=rank)


@lru_cache(maxsize=2048)
def worded(name: str) -> str:
    """A name from one of the game's lists, for a menu."""
    return _WORDS.get(name) or named(name.replace("-", " "))


def in_the_forms_words(message: str) -> str:
    """A fault says what to write in a file, as `'wields: shield'`. On the form that is “Done with: shield”."""

    def captioned(found: re.Match[str]) -> str:
        captions = (each[found[1]] for each in (_ANYWHERE, *_BY_FORM.values()) if found[1] in each)
        if not (label := next((each.label for each in captions), "")):
            return found[0]
        return f"“{label}”" if found[2] in (None, "true") else f"“{label}: {worded(found[2])}”"

    said = next((own for start, own in _INSTEAD.items() if message.startswith(start)), message)
    return re.sub(r"'([a-z_]+)(?:: ([^']+))?'", captioned, said) if "unknown" not in said else said


def _as_a_label(field: str) -> str:
    return field.replace("_", " ").capitalize()
