"""Whole modules and compendiums, and exports that are larger than a typed file may be."""

import io
import json
import zipfile
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText

import pytest

from fracas import Library, load, load_all, loads, loads_all
from fracas.reading.formats.json_text import read_json
from tests.support import FIXTURES, faults

ILVANE = json.loads((FIXTURES / "uesrpg-ilvane.json").read_text(encoding="utf-8"))
ABILITIES = {"str": {"value": 12, "total": 12}}
ACTORS = {
    "dnd35": {"type": "npc", "system": {"abilities": ABILITIES, "attributes": {"cmb": {"total": 1}}}},
    "adnd2e": {"type": "npc", "system": {"abilities": ABILITIES, "attributes": {"thaco": {"value": 19}}}},
    "uesrpg": ILVANE,
}


def records(*names):
    listed = "".join(f"<id-{n}><name>{name}</name><hitDice>2</hitDice></id-{n}>" for n, name in enumerate(names))
    classes = "<class><id-1><hitDice>9</hitDice></id-1></class>"
    return f'<root>{classes}<npc><category name="A">{listed}</category></npc></root>'


def zipped(members):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def saved(folder, name, content):
    (folder / name).write_bytes(content)
    return folder / name


def compendium(*lines):
    return "".join(json.dumps(line) + "\n" for line in lines)


@pytest.mark.parametrize("member", ["db.xml", "client.xml", "Fens/DB.xml"])
def test_a_module_gives_the_creatures_of_its_records(tmp_path, member):
    file = saved(tmp_path, "fens.mod", zipped({"definition.xml": "<root/>", member: records("Newt", "Eft")}))
    assert [each.name for each in load_all(file)] == ["Newt", "Eft"]
    assert Library(tmp_path).load("eft").hp == load(f"{file}#Eft").hp == 9


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({"db.xml": " " * 20_000_001}), "unpacks to more than the limit of 20,000,000 bytes"),
        (lambda: zipped({"map.png": ""}), "no db.xml"),
        (lambda: zipped({"db.xml": records("Newt")})[:-30], "damaged"),
        (lambda: b'{"a": "' + b"a" * 20_000_000, "limit of 20,000,000 bytes"),
    ],
)
def test_a_file_that_cannot_be_taken_is_refused_with_the_cause(tmp_path, make, cause):
    [fault] = faults(load_all, saved(tmp_path, "fens.mod", make()))
    assert cause in fault


def test_a_page_saved_as_a_single_file_is_read(tmp_path):
    whole = MIMEMultipart("related")
    whole["From"] = "<Saved by Blink>"
    whole.attach(MIMEText("<html><p>Newt: AC \u22121; HD 2; Dmg 1-4", "html", "utf-8"))
    assert load(saved(tmp_path, "newt.mhtml", whole.as_bytes())).sheet["ac"] == -1


@pytest.mark.parametrize("rules", ACTORS)
def test_an_export_may_be_larger_than_a_typed_file(tmp_path, rules):
    actor = ACTORS[rules] | {"name": "Odda", "flags": {"pack": "spells", "rules": ["a" * 1000] * 2600}}
    file = saved(tmp_path, "odda.json", json.dumps(actor, indent=1).encode())
    assert load(file).rules == Library(tmp_path).find("odda").rules == rules


@pytest.mark.parametrize("rules", ACTORS)
def test_a_compendium_gives_each_actor_as_it_last_stood(rules):
    def actor(id, name):
        return ACTORS[rules] | {"_id": id, "name": name, "flags": {"rules": "house"}}

    folder, deletion = {"_id": "f", "name": "Folk", "type": "Actor"}, {"_id": "c", "$$deleted": True}
    lines = folder, actor("a", "Odo"), actor("b", "Bryn"), actor("c", "Cade"), actor("a", "Odda"), deletion
    assert [(each.name, each.rules) for each in loads_all(compendium(*lines))] == [("Odda", rules), ("Bryn", rules)]


@pytest.mark.parametrize("rules", ACTORS)
def test_an_actor_that_is_not_whole_is_reported_and_costs_no_other(rules):
    creature = loads(compendium(ACTORS[rules] | {"name": "Odda"}, {"name": "Husk", "type": "npc", "system": {}}))
    assert any(fault.line == 2 and fault.message.startswith("Husk has no") for fault in creature.unread)


def test_a_creature_that_no_sheet_can_hold_costs_no_other_in_its_book():
    creature = loads("Newt: AC 7; HD 2; Dmg 1-4\nTitan: AC 0; F99; Dmg 1-8\n")
    assert [fault.message.split(":")[0] for fault in creature.unread] == ["Titan is left out"]


def test_each_value_of_an_export_knows_its_line():
    [first, second] = read_json('[\n{"a": {"}": "\\"",\n"b": [1.50,\ntrue]}},\n\n{"a": null}]', "x.json")
    assert first.fields == {"a": {"}": '"', "b": ["1.50", "true"]}}
    assert (first.lines["a", "b", 1], dict(second.lines)) == (4, {(): 6, ("a",): 6})
