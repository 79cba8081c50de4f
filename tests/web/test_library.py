"""The roster finds the campaign's creatures as the GM types, and takes books."""

import io

from fracas import Fight, Library
from tests.library.conftest import block
from tests.reading.test_large_exports import records, zipped
from tests.web.support import HTMX, Page, needs_chromium

BOOK = block("Fen Gaunt") + "\n" + block("Gloom Moth", "Vermin")


def upload(client, **books):
    files = [(io.BytesIO(text.encode()), name.replace("_", ".")) for name, text in books.items()]
    return Page(client.post("/library", data={"rules": "dnd35", "books": files}, headers=HTMX))


def test_several_books_are_taken_at_once_and_a_bad_one_costs_no_other(client, folder):
    page = upload(client, fens_txt=BOOK, notes_txt="Buy dice.", map_png="")
    assert "2 in the library from these files" in page.text
    assert "library/notes.txt: is neither" in page.text
    assert "map.png: is no file that the library reads" in page.text
    assert (folder / "library" / "fens.txt").read_text("utf-8") == BOOK


def test_an_upload_never_writes_over_a_file_nor_keeps_one_twice(client, folder):
    for text in (BOOK, BOOK, block("Other")):
        upload(client, fens_txt=text)
    assert sorted(each.name for each in (folder / "library").iterdir()) == ["fens-2.txt", "fens.txt"]


def test_a_creature_is_seen_with_what_was_not_understood_before_it_is_added(client, folder):
    (folder / "fens.txt").write_text(BOOK.replace("Bite +2 melee (1d6+1)", "See the text", 1), "utf-8")
    [address] = Page(client.get("/library", query_string={"rules": "dnd35", "find.name": "gau"})).values("button")
    assert "Not understood" in client.get("/library/creature", query_string={"file": address}).text


def test_a_corrected_creature_stays_corrected(client, folder):
    (folder / "fens.txt").write_text(BOOK, "utf-8")
    draft = {"draft.rules": "dnd35", "draft.editing": "fens.txt#Fen Gaunt"}
    form = Page(client.get("/roster", query_string=draft)).form("drawn").to_dict() | {"sheet.hp": "11"}
    preview = Page(client.post("/preview", data=form | {"source": "form"}, headers=HTMX))
    read = {given["name"]: given["value"] for tag, given in preview.tags if tag == "input"}
    client.post("/roster", data=form | read | {"accept": "true"})
    (folder / "fens.txt").write_text(block("Newcomer") + "\n" + BOOK, "utf-8")
    assert [each.source for each in Library(folder).search("gaunt")] == ["sheets/fen-gaunt.yaml"]
    assert Library(folder).load("fen gaunt").hp == 11


@needs_chromium
def test_a_fight_is_started_from_an_uploaded_book_by_typing_a_name(served, tab):
    roster = tab("/roster?draft.rules=dnd35", width=390)
    roster["#books"].set_input_files({"name": "fens.txt", "mimeType": "text/plain", "buffer": BOOK.encode()})
    roster["#found .yes"].wait_for()
    roster["#find"].focus()
    roster.enter("moth")
    roster[".entrant"].wait_for()
    roster["#find:focus"].wait_for()
    roster.click("#found summary")
    assert "bite +2" in roster["#found .figures"].inner_text()
    roster.click("[name=begin]")
    assert [each.name for each in Fight.open(served.folder / "fight.fight").creatures()] == ["Gloom Moth"]


def test_a_whole_module_chosen_as_one_file_goes_to_the_library(client, folder):
    module = io.BytesIO(zipped({"db.xml": records(*(f"Newt {number}" for number in range(31)))}))
    sent = {"rules": "adnd2e", "source": "file", "upload": (module, "Fens.mod")}
    assert "31 creatures are now in the library" in client.post("/preview", data=sent, headers=HTMX).text
    assert Library(folder).find("newt 30").source == "library/fens.mod"


def test_an_upload_past_the_limit_is_not_kept(client, folder):
    assert "limit of 20,000,000 bytes" in upload(client, fens_db="a" * 20_000_001).text
    assert not (folder / "library").exists()


def test_a_creature_with_no_attack_is_shown_under_a_warning(client):
    upload(client, husk_txt="Husk\nMedium Undead\nHit Dice: 2d12 (13 hp)\nBase Attack/Grapple: +1/+1")
    page = client.get("/library/creature", query_string={"file": "library/husk.txt"}, headers=HTMX).text
    assert page.index("Warning: Husk came in with no attack") < page.index("Hit points")


def test_a_misspelt_name_gets_a_suggestion_and_no_button(client, folder):
    (folder / "fens.txt").write_text(BOOK, "utf-8")
    page = Page(client.get("/library", query_string={"rules": "dnd35", "find.name": "fen guant"}))
    assert "Did you mean Fen Gaunt?" in page.text
    assert not page.values("button")


def test_a_creature_with_a_bite_is_not_shown_punching(client, folder):
    (folder / "fens.txt").write_text(BOOK, "utf-8")
    shown = client.get("/library/creature", query_string={"file": "fens.txt#Fen Gaunt"}).text
    assert "bite +2" in shown
    assert "unarmed" not in shown


def test_a_column_of_a_2e_table_is_listed_with_the_tables_title(client, folder):
    (folder / "fowl.txt").write_text("Heron\tAC\tHD\tTHAC0\nGrey\t7\t1\t19\nBlue\t7\t2\t19", "utf-8")
    assert "heron, 1 HD" in client.get("/library", query_string={"rules": "adnd2e", "find.name": "grey"}).text
