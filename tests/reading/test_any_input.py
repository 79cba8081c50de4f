"""Whatever the parsers are given, they give a result or a fault that says where it is."""

import re
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

import fracas
from fracas import InputError, games
from fracas.api.packs import packs_from
from fracas.dice import Dice
from fracas.reading.text.files import decode
from tests.support import FIXTURES

PAIRS = {"dnd35": ("fighter", "ogre"), "adnd2e": ("knight", "guard"), "uesrpg": ("ilvara", "highwayman")}
BLOCKS = [path.read_text(encoding="utf-8") for path in sorted(FIXTURES.glob("*.txt"))]
EXPORTS = [(FIXTURES / name).read_text(encoding="utf-8") for name in ("uesrpg-ilvane.json", "uesrpg-toll-keeper.yml")]
SHEETS = [path.read_text(encoding="utf-8") for path in games.examples().values()]
PACKS = [path.read_text(encoding="utf-8") for path in sorted(Path(games.__file__).parent.glob("*/maneuvers/*.yaml"))]

NOISE = st.sampled_from(
    [
        *("0", "1", "00", "99", "1000", "99999999999", "-1", "1d6", "0d0", "2-8", "8-2", "1/0", "1e3"),
        *("d", "x", "or", "and", "plus", "none", "true", "null", "hp", "AC"),
        *"()[]{}:;,.-+/*#&!|>'\"%?\\ \t\n²½–“é山İſ\x00\x1b\u2028",
        *("", ": ", "\n  ", "\n- ", "\n---\n", "**", "```\n"),
    ]
)


@st.composite
def damaged(draw, texts):
    """A sound text, with a few of its words, numbers or marks replaced by noise or by others of its own."""
    tokens = re.findall(r"[0-9]+|[^\W\d]+|[\W]", draw(st.sampled_from(texts)))
    places = st.integers(0, len(tokens) - 1)
    for _ in range(draw(st.integers(1, 4))):
        tokens[draw(places)] = draw(NOISE | places.map(tokens.__getitem__))
    return "".join(tokens)


def creatures_or_located_faults(text):
    try:
        creatures = fracas.loads_all(text)
    except InputError as error:
        creatures, located = [], error.faults
    else:
        located = [fault for creature in creatures for fault in creature.unread]
    assert all(fault.file == "<text>" and (fault.line or not fault.field) for fault in located)
    for creature in creatures:
        assert fracas.attacks(creature).routines
        assert all(mismatch.printed != mismatch.computed for mismatch in creature.mismatches)


@settings(max_examples=500)
@given(st.text("0123456789dD%+- ", max_size=12) | st.lists(NOISE, max_size=4).map("".join))
def test_dice_are_refused_by_name_or_read_back_as_they_are_written(text):
    try:
        dice = Dice.parse(text)
    except ValueError as error:
        found = "dice" in str(error) or "die" in str(error)
    else:
        found = Dice.parse(str(dice)) == dice
    assert found


@given(st.integers(0, 120), st.integers(0, 120))
def test_a_range_is_refused_or_rolls_exactly_that_range(low, high):
    try:
        totals = Dice.parse(f"{low}-{high}").distribution.weights
    except ValueError:
        return
    assert (min(totals), max(totals)) == (low, high)


@settings(max_examples=300)
@given(damaged(BLOCKS))
def test_a_damaged_stat_block_gives_creatures_or_located_faults(text):
    creatures_or_located_faults(text)


@settings(max_examples=300)
@given(damaged(SHEETS + EXPORTS))
def test_a_damaged_sheet_or_export_gives_creatures_or_located_faults(text):
    creatures_or_located_faults(text)


@given(st.binary(max_size=40) | st.lists(NOISE).map(lambda noise: "".join(noise).encode()))
def test_any_bytes_are_refused_with_the_files_name(raw):
    try:
        text = decode(raw, "<text>")
    except InputError as error:
        text = str(error)
    creatures_or_located_faults(text)


def odds_or_located_faults(text):
    try:
        packs = packs_from([("p.yaml", text)])
        for rules in packs.names:
            for id in re.findall(r"(?m)^  - id: ([a-z-]+)$", text)[:1]:
                fracas.odds(id, *PAIRS[rules], packs=packs, force=True)
    except InputError as error:
        return error.faults
    return ()


@settings(max_examples=200)
@given(damaged(PACKS))
def test_a_damaged_pack_gives_odds_or_faults(text):
    assert all(fault.line or not fault.file or not fault.field for fault in odds_or_located_faults(text))


ATOMS = st.sampled_from(["0", "7", "9999", "1d6", "2-8", "True", "'large'", "actor.level", "target.size", "nonsense"])
EXPRESSIONS = st.recursive(
    ATOMS,
    lambda inner: st.one_of(
        st.tuples(inner, st.sampled_from(["+", "-", "*", "/", "<", "==", "in", "and", "OR"]), inner).map(" ".join),
        st.builds("({} if {} else {})".format, inner, inner, inner),
        st.builds("{}({}, {})".format, st.sampled_from(["min", "max", "", "dice", "actor.knows"]), inner, inner),
        st.builds("{}({})".format, st.sampled_from(["-", "not "]), inner),
    ),
    max_leaves=5,
)


@settings(max_examples=300)
@given(EXPRESSIONS, st.sampled_from(['damage: "{}"', '{{when: "{}", do: attack}}', 'say: "{{{}}}"']))
def test_any_expression_is_worked_out_or_refused_on_its_line(expression, step):
    text = f"pack: A\nrules: adnd2e\nmaneuvers:\n  - id: trick\n    steps:\n      - {step.format(expression)}"
    assert {fault.line for fault in odds_or_located_faults(text)} <= {6}
