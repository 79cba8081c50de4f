"""Sheets and shortcuts that the tests share."""

import json
from pathlib import Path

import pytest

import fracas

FIXTURES = Path(__file__).parent / "fixtures"


def creature(name="Actor", **fields):
    return fracas.loads(json.dumps({"rules": "dnd35", "name": name, "hp": 200} | fields))


def actor(strength=18, dexterity=10, **fields):
    """Base attack +4 and Strength +4, unless it has a class or says otherwise."""
    bab = {} if "classes" in fields else {"bab": 4}
    return creature(abilities={"str": strength, "dex": dexterity}, **bab | fields)


def monk(level, **fields):
    return actor(classes={"monk": level}, **fields)


def target(name="Target", **fields):
    """Unarmed, and AC 13."""
    return creature(name, **{"ac": 13} | fields)


def swordsman(name="Target", **fields):
    """Hits AC 14 on a 10, for at least 3."""
    return target(name, **{"bab": 2, "abilities": {"str": 14}, "weapons": ["longsword"]} | fields)


def routine(odds):
    return [f"{attack.bonus:+d} {attack.damage}" for attack in odds.attacks]


def labels(outcome):
    return [f"{throw.owner}: {throw.label}" for throw in outcome.rolls]


def faults(call, *arguments, **keywords):
    with pytest.raises(fracas.InputError) as caught:
        call(*arguments, **keywords)
    return [str(fault) for fault in caught.value.faults]
