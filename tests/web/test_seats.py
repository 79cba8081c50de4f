"""Players take their own turns. The fighter is first, then the rogue, then the ogre."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from fracas import Entrant, Fight
from tests.web.seated import Table
from tests.web.support import API, TABLE, Page, errors, varied


@pytest.fixture
def gm(folder, fight):
    return Table(folder)


@pytest.fixture
def ana(gm):
    return gm.seat("Ana", "Fighter")


@pytest.fixture
def bo(gm):
    return gm.seat("Bo", "Rogue")


@pytest.fixture
def as_a_side(folder):
    """The party shares one turn, and goes first."""
    entrants = Entrant("fighter", "party"), Entrant("rogue", "party"), Entrant(varied("ogre", hp=500), "foes")
    fight = Fight.new(folder / "ambush.fight", *entrants, turns_by="side", initiative={"party": 20, "foes": 1})
    gm = Table(folder)
    return fight, gm, gm.seat("Ana", "Fighter"), gm.seat("Bo", "Rogue")


def deeds(fight):
    return [(each.maneuver, *each.actors) for each in fight.log() if each.maneuver]


def the_ogre_casts_at_the_fighter(gm):
    options = {"name": "Flame", "damage": "2d6", "save": "reflex", "dc": 23}
    reply = gm.see_to("do", maneuver="effect", actor="Ogre", targets=["Fighter"], options=options, force=True)
    assert reply.status_code == 200, reply.json


def test_a_player_attacks_and_ends_the_turn(fight, ana, bo):
    assert ana.do("attack", "Fighter", "Ogre")["outcome"] == "done"
    ana.act("next")
    assert (deeds(fight), ana.news["acting"], bo.news["acting"]) == ([("attack", "Fighter")], [], ["Rogue"])


def test_a_player_types_their_own_dice(fight, ana):
    ana.do("attack", "Fighter", "Ogre", type_dice=True)
    assert ana.answer("21").status_code == ana.answer("hit").status_code == 400
    ana.answer("15")
    ana.answer("4")
    assert [(each.faces, each.typed) for each in fight.log()[-1].rolls] == [((15,), True), ((4,), True)]


@pytest.mark.parametrize("who", ["Rogue", "Ogre", "party", "Fighter, Rogue", "Nobody"])
def test_a_seat_acts_and_reads_only_for_its_own(fight, ana, who):
    replies = [
        ana.send("do", maneuver="attack", actor=who, targets=["Ogre"]),
        ana.send("move", who=who, squares=["A1"]),
        ana.send("declare", who=who, maneuver="attack"),
        ana.post("/api/seat/preview", maneuver="attack", actor=who, targets=["Ogre"]),
        ana.open(f"/api/seat/maneuvers?actor={who}"),
        ana.open(f"/api/seat/options?maneuver=attack&actor={who}"),
        *(ana.open(f"{each}?who={who}") for each in ("/api/seat/sheet", f"{ana.page}/sheet", f"{ana.page}/card")),
    ]
    assert {each.status_code for each in replies} == {403}
    assert len(fight.log()) == 1


def test_a_seat_reads_its_own_sheet_maneuvers_and_modifiers(ana):
    assert ana.open("/api/seat/sheet?who=fighter").json["standing"]["acting"]
    barred = {each["id"]: each["reasons"] for each in ana.open("/api/seat/maneuvers?actor=Fighter").json["maneuvers"]}
    assert (barred["attack"], bool(barred["flurry"])) == ([], True)
    options = ana.open("/api/seat/options?maneuver=attack&actor=Fighter").json["options"]
    assert "weapon" in [each["name"] for each in options]
    assert "bastard sword" in Page(ana.open(f"{ana.page}/sheet")).text
    assert "special attacks" in ana.open(f"{ana.page}/card").text


@pytest.mark.parametrize("action", ["undo", "redo", "amend", "damage", "place", "set-hidden", "approve"])
def test_undo_and_edits_stay_the_gms(ana, action):
    assert errors(ana.send(action))[0][0] == "action"


@pytest.mark.parametrize("field", ["seed", "dice", "force", "mod", "rulings", "approved", "rolled_by"])
def test_a_seat_cannot_give_what_is_the_gms_to_give(fight, ana, field):
    attack = {"maneuver": "attack", "actor": "Fighter", "targets": ["Ogre"]}
    assert ana.send("do", **attack, **{field: 1}).status_code == 400
    assert ana.send("do", **attack, options={field: 1}).status_code == 400
    assert len(fight.log()) == 1


def test_nobody_acts_or_ends_a_turn_that_is_not_theirs(fight, bo):
    receipts = [bo.do("attack", "Rogue", "Ogre"), bo.act("move", who="Rogue", squares=["G3"])]
    receipts += [bo.act("next"), bo.act("delay")]
    assert ({each["outcome"] for each in receipts}, len(fight.log())) == ({"refused"}, 1)


def test_a_repeated_request_acts_once_even_after_a_restart(fight, gm, ana):
    gm.seats("reassign", seat=ana.number, combatants=["Fighter", "Rogue"])
    first = ana.act("next", id="once")
    gm.restart()
    assert ana.act("next", id="once") == first
    assert ana.send("delay", id="once").status_code == 409
    assert fight.status().turn == "Rogue"


def test_a_repeated_answer_is_not_taken_for_the_next_question(ana):
    ana.do("attack", "Fighter", "Ogre", type_dice=True)
    answer = {"question": ana.news["question"]["id"], "answer": "10"}
    assert [ana.post("/api/seat/answer", **answer).status_code for _ in range(2)] == [200, 409]
    assert ana.news["question"]["label"] == "damage"


def test_a_save_comes_to_its_players_phone_in_anothers_turn(fight, gm, ana, bo):
    the_ogre_casts_at_the_fighter(gm)
    assert (ana.news["question"]["text"], bo.news["question"]) == ("Fighter, Reflex save: 1d20 (+4 is added)", None)
    assert bo.post("/api/seat/answer", question=gm.question["id"], answer="1").status_code == 403
    ana.answer("7")
    assert [each.faces for each in fight.log()[-1].rolls if each.typed] == [(7,)]


def test_the_gm_may_answer_for_anyone(fight, gm, ana):
    the_ogre_casts_at_the_fighter(gm)
    assert gm.question["player"] == "Ana"
    gm.answer("pass")
    assert (deeds(fight), ana.news["question"]) == ([("effect", "Ogre")], None)


def test_a_player_may_leave_their_saves_to_the_engine(fight, gm, ana):
    ana.open(f"{ana.page}/dice", "POST")
    the_ogre_casts_at_the_fighter(gm)
    assert deeds(fight) == [("effect", "Ogre")]


def test_the_questions_of_a_seat_that_is_taken_back_are_the_gms(gm, ana):
    the_ogre_casts_at_the_fighter(gm)
    gm.seats("take-back", seat=ana.number)
    assert gm.question["player"] is None


@pytest.mark.parametrize("rolled_for", [False, True])
def test_a_foes_dice_come_to_the_gm_unless_the_table_has_them_rolled(gm, ana, rolled_for):
    gm.seats("set-rules", roll_for_the_gm=rolled_for)
    ana.do("bull-rush", "Fighter", "Ogre")
    asked = []
    while question := gm.question:
        asked.append((question["owner"], question["player"], bool(question["dice"])))
        gm.answer()
    assert (("Ogre", None, True) in asked) != rolled_for


def test_what_waits_outlasts_a_restart_with_the_dice_that_were_typed(fight, gm, ana):
    ana.do("attack", "Fighter", "Ogre", type_dice=True)
    ana.answer("15")
    asked = ana.news["question"]
    gm.restart()
    assert ana.news["question"] == asked
    ana.answer("4")
    assert [each.faces for each in fight.log()[-1].rolls] == [(15,), (4,)]


def test_an_edit_by_the_gm_costs_a_waiting_action_none_of_its_dice(fight, ana):
    ana.do("attack", "Fighter", "Ogre", type_dice=True)
    ana.answer("15")
    fight.damage("Ogre", 3)
    ana.answer("4")
    assert [each.kind for each in fight.log()] == ["new", "damage", "do"]
    assert [each.faces for each in fight.log()[-1].rolls] == [(15,), (4,)]


def test_a_total_from_a_phone_is_kept_as_its_face_when_the_bonus_changes(fight, gm, ana):
    ana.do("attack", "Fighter", "Ogre", type_dice=True)
    for total, edit in (("25", True), ("7", False)):
        ana.open(
            ana.page,
            "POST",
            data=Page(ana.open(ana.page)).form("question").to_dict() | {"answer": total, "total": "true"},
        )
        if edit:
            fight.add_condition("Fighter", "shaken")
    assert [each.faces for each in fight.log()[-1].rolls] == [(14,), (4,)]


def test_an_action_lapses_with_its_turn_and_its_player_is_told(fight, ana):
    ana.do("attack", "Fighter", "Ogre", type_dice=True)
    fight.next()
    assert (ana.news["setback"]["reasons"], deeds(fight)) == (["The turn ended before it was done."], [])


def test_an_action_cannot_be_taken_back_once_a_die_is_rolled(gm, ana):
    ana.do("attack", "Fighter", "Ogre", type_dice=True)
    assert ana.post("/api/seat/take-back").json["waiting"] is None
    ana.do("attack", "Fighter", "Ogre", type_dice=True)
    ana.answer("15")
    assert ana.post("/api/seat/take-back").status_code == 403
    gm.see_to("drop", waiting=gm.waiting[0]["id"])
    assert ana.news["setback"]["reasons"] == ["The GM has dropped it."]


def test_an_action_waits_behind_one_that_is_under_way(as_a_side):
    fight, _, ana, bo = as_a_side
    ana.do("attack", "Fighter", "Ogre", type_dice=True)
    assert bo.do("attack", "Rogue", "Ogre", id="second")["outcome"] == "waiting"
    ana.answer("1")
    assert deeds(fight) == [("attack", "Fighter"), ("attack", "Rogue")]
    assert bo.do("attack", "Rogue", "Ogre", id="second")["outcome"] == "done"


def test_two_who_act_at_once_and_twice_each_act_once(as_a_side):
    fight, gm, ana, bo = as_a_side
    gm.seats("set-rules", roll_for_the_gm=True)
    with ThreadPoolExecutor(4) as pool:
        list(
            pool.map(lambda seat, who: seat.do("attack", who, "Ogre", id="1"), [ana, bo] * 2, ["Fighter", "Rogue"] * 2)
        )
    assert sorted(deeds(fight)) == [("attack", "Fighter"), ("attack", "Rogue")]


def test_a_shared_turn_ends_when_all_who_share_it_are_done(as_a_side):
    fight, gm, ana, bo = as_a_side
    ana.act("next")
    assert (fight.status().turn, ana.news["done"], gm.open(f"{API}/waiting").json["done"]) == ("Fighter", True, ["Ana"])
    bo.act("next")
    assert (fight.status().turn, ana.news["done"]) == ("Ogre", False)


def test_an_overruling_waits_for_the_gms_yes(fight, gm, bo):
    assert bo.do("attack", "Rogue", "Ogre", plead=True)["outcome"] == "waiting"
    [asked] = gm.waiting
    assert (asked["pleads"], bool(asked["reasons"]), deeds(fight)) == (True, True, [])
    gm.see_to("approve", waiting=asked["id"])
    assert fight.log()[-1].overruled


@pytest.mark.parametrize(("maneuver", "options"), [("effect", {"damage": "99"}), ("attack", {"target_is": "helpless"})])
def test_what_is_the_gms_call_waits_and_a_no_reaches_the_player(fight, gm, ana, maneuver, options):
    ana.do(maneuver, "Fighter", "Ogre", options=options)
    [asked] = gm.waiting
    assert (asked["needs_a_yes"], asked["options"]) == (True, options)
    gm.see_to("drop", waiting=asked["id"], remark="Not today.")
    assert (ana.news["setback"]["reasons"], deeds(fight)) == (["The GM says no.", "Not today."], [])


def test_what_waits_for_a_yes_holds_nobody_else_up(fight, ana, bo):
    bo.do("attack", "Rogue", "Ogre", plead=True)
    assert ana.do("attack", "Fighter", "Ogre")["outcome"] == "done"


def test_a_table_may_have_every_action_wait(fight, gm, ana):
    gm.seats("set-rules", approve_all=True)
    for action, fields in (("do", {"maneuver": "attack", "actor": "Fighter", "targets": "Ogre"}), ("next", {})):
        before = len(fight.log())
        assert (ana.act(action, **fields)["outcome"], len(fight.log())) == ("waiting", before)
        gm.see_to("approve", waiting=gm.waiting[0]["id"])
        assert (len(fight.log()), fight.log()[-1].overruled) == (before + 1, False)


def test_a_plain_yes_overrules_nothing(fight, gm, ana):
    gm.seats("set-rules", approve_all=True)
    ana.act("move", who="Fighter", squares=["C40"])
    gm.see_to("approve", waiting=gm.waiting[0]["id"])
    assert (ana.news["setback"]["outcome"], fight.status()["Fighter"].square) == ("refused", "C3")


def test_the_gm_is_told_the_secret_reason_and_the_player_is_not(fight, gm, ana):
    fight.join(Entrant("troll", "foes", at="A1", hidden=True), initiative={"Troll": -5})
    ana.act("move", who="Fighter", squares=["B2"])
    assert "Troll" in " ".join(gm.waiting[0]["reasons"])
    assert "Troll" not in ana.open("/api/seat").text + ana.open(ana.page).text


def test_a_table_may_switch_odds_on(gm, ana):
    assert "%" not in Page(ana.open(ana.page)).text
    gm.seats("set-rules", show_odds=True)
    assert "% success" in Page(ana.open(ana.page)).text
    assert ana.post("/api/seat/preview", maneuver="attack", actor="Fighter", targets="Ogre").json["chance"]


def test_a_seat_is_told_the_same_whatever_a_foes_secrets_are(tmp_path):
    def all_that_is_told(name, foe, *others):
        (folder := tmp_path / name).mkdir()
        entrants = Entrant("fighter", "party", at="C3"), Entrant(foe, "foes", at="D3"), *others
        fight = Fight.new(folder / "ambush.fight", *entrants, in_order=True, roll_hp=False)
        for _ in others:
            fight.damage("Troll", 5)
        ana = Table(folder).seat("Ana", "Fighter")
        told = [Page(ana.open(f"{ana.page}?maneuver={each}&targets=Troll")).text for each in ("attack", "trip")]
        told += [ana.open(each).text for each in (f"{ana.page}/stamp", "/api/seat/maneuvers?actor=Fighter&target=Ogre")]
        told.append(ana.send("do", id="1", maneuver="attack", actor="Fighter", targets="Troll").text)
        told.append(ana.send("do", id="2", maneuver="attack", actor="Fighter", targets="Ogre", type_dice=True).text)
        return [*told[:-1], ana.news["question"]["text"], ana.answer("99").text, ana.answer("1").text]

    tough = varied("ogre", hp=211, ac={"total": 29, "touch": 14}, feats=["Combat Reflexes", "Improved Trip"])
    lurker = Entrant("troll", "foes", at="K9", hidden=True)
    assert all_that_is_told("plain", "ogre") == all_that_is_told("tough", tough, lurker)


def test_a_damaged_fight_tells_a_seat_nothing(folder, ana):
    (folder / "ambush.fight").write_text("Troll")
    assert errors(ana.send("next")) == [(None, "No fight is on show.")]
    assert "No fight yet" in Page(ana.open(ana.page)).text


def test_the_gms_page_follows_what_waits_and_keeps_its_question_over_a_reload(gm, ana):
    before = gm.open(f"{TABLE}/stamp").text
    ana.do("attack", "Fighter", "Ogre", type_dice=True)
    assert gm.open(f"{TABLE}/stamp").text != before
    assert "This is on the phone of Ana" in Page(gm.open(TABLE)).text


def test_the_gms_refused_action_can_still_be_overruled(fight, gm, ana):
    attack = {"action": "do", "maneuver": "attack", "actor": "Ogre", "targets": "Fighter", "ask": "choices"}
    assert "Allow it anyway" in gm.open(TABLE, "POST", data=attack).text
    assert gm.open(TABLE, "POST", data=attack | {"force": "true", "version": 0}).status_code == 409
    gm.open(TABLE, "POST", data=attack | {"force": "true", "dice": "1"})
    assert (deeds(fight), gm.open(f"{API}/waiting").json["setback"]) == ([("attack", "Ogre")], None)
