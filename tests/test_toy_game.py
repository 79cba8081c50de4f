"""A game that supplies only what it must gets fights, analysis and the page, and a clear error for all the rest."""

import json
from fractions import Fraction

import pytest

import fracas
from fracas import Entrant, Fight
from fracas.api.editing import edited
from fracas.web import house_rules
from fracas.web.app import app_for
from fracas.web.guard import Guard
from tests.support import faults
from tests.toy.listing import with_the_toy_game
from tests.web.support import TABLE, Page, send


@pytest.fixture(autouse=True)
def _toy_game():
    with with_the_toy_game():
        yield


def brawler(name, **fields):
    return fracas.loads(json.dumps({"rules": "brawl", "name": name} | fields))


def brawl(file=None):
    return Fight.new(file, Entrant("docker", "party"), Entrant("barmaid", "foes"), in_order=True)


def test_a_punch_has_exact_odds_and_a_preview():
    odds = fracas.odds("attack", "docker", "barmaid")
    assert (odds.attacks[0].needs, odds.attacks[0].damage) == (6, "1d4+3")
    assert (odds.chance["success"], odds.damage.mean) == (Fraction(7, 12), Fraction(7, 12) * Fraction(11, 2))


def test_a_feat_adds_its_bonus_only_when_it_holds():
    standing, floored = (fracas.odds("attack", "barmaid", "docker", target_is=each) for each in (None, "floored"))
    assert [(each.attacks[0].needs, each.attacks[0].damage) for each in (standing, floored)] == [
        (5, "1d4+1"),
        (2, "1d4+3"),
    ]


def test_a_trigger_is_in_the_odds_and_the_preview():
    odds = fracas.odds("attack", "barmaid", "docker")
    assert odds.chance["target.reeling"] == Fraction(8, 12) * Fraction(7, 12)
    assert [(check.owner, check.needs) for check in odds.checks] == [("Docker", 8)]


def test_a_declared_feat_runs_out_of_uses():
    fight, verdicts = brawl(), []
    for _ in range(3):
        verdicts.append(fight.do("attack", "Docker", "Barmaid", haymaker=True, seed=1, mod=-20).verdict)
        fight.next()
        fight.next()
    assert verdicts == ["yes", "yes", "no"]


def test_an_answer_lists_an_unknown_feat_and_not_one_with_no_bearing():
    odds = fracas.odds("attack", brawler("Cook", feats=["Singing", "Ladle Mastery"]), "docker")
    assert odds.not_applied == {"Cook": ("Ladle Mastery",)}


def test_a_fight_ends_with_a_condition_of_the_games_own(tmp_path):
    fight = brawl(tmp_path / "a.fight")
    fight.do("attack", "Docker", "Barmaid", dice=[12, 4])
    assert fight.do("attack", "Docker", "Barmaid").reasons == ("Docker has acted in this round.",)
    fight.next()
    fight.do("attack", "Barmaid", "Docker", dice=[12, 1, 1])
    fight.next()
    assert fight.status()["Docker"].conditions == ("reeling",)
    fight.do("attack", "Docker", "Barmaid", dice=[12, 4])

    status = Fight.open(tmp_path / "a.fight").status()
    assert (status["Barmaid"].conditions, status["Barmaid"].down) == (("out cold",), True)
    assert status.sides_standing == ("party",)


def test_the_gms_modifier_counts_and_is_carried_out_of_the_fight():
    fight = brawl()
    fight.add_condition("Barmaid", "tipsy", modifier=-2, to="guard")
    [barmaid] = fight.creatures("Barmaid")
    assert fracas.odds("attack", "docker", fracas.loads(json.dumps(barmaid.sheet))).attacks[0].needs == 4


def test_a_sheet_can_be_edited_and_checked():
    docker = fracas.load("docker")
    stronger = edited(docker, docker.sheet | {"brawn": 5}, fracas.load_packs())
    assert (stronger.sheet["brawn"], stronger.warnings, stronger.mismatches) == (5, (), ())


def test_a_simulation_agrees_with_the_exact_duel():
    exact, sampled = fracas.duel("docker", "barmaid", in_order=True), fracas.simulate(brawl(), runs=1000, seed=1)
    assert exact.method == "solved"
    assert sampled.wins["party"] == pytest.approx(exact.wins["Docker"], abs=0.05)


def test_advice_knows_who_is_taken_alive_by_the_flags_alone():
    best = fracas.advise("docker", brawler("Drunk", hp=4), goal="alive").suggestions[0]
    assert (best.name, best.score) == ("Punch", pytest.approx(10 / 12))


def test_a_player_takes_a_turn_from_a_seat():
    seat = fracas.Seat(brawl(), "Docker")
    assert seat.can("Docker", "Barmaid")[0].verdict == "yes"
    assert seat.do("attack", "Docker", "Barmaid").account[-1].startswith("Docker: ")


def test_asking_for_a_part_that_the_game_lacks_is_a_clear_error(tmp_path):
    no_grid = ["Tavern Brawl has no grid, so nobody can stand on a square"]
    assert faults(Fight.new, None, Entrant("docker", at="C3")) == no_grid
    assert faults(brawl().place, "Docker", "C3") == faults(brawl().move, "Docker", "C3") == no_grid
    assert faults(fracas.card, "docker")[0].startswith("Tavern Brawl has no cards")
    assert faults(fracas.sweep, "shove", "docker", "barmaid")[0].startswith("Tavern Brawl has no figure")
    (tmp_path / "a.yaml").write_text("pack: Ours\nrules: brawl\n")
    assert faults(fracas.load_packs, tmp_path / "a.yaml")[0].endswith("a.yaml:2: rules: Tavern Brawl takes no packs")


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("list --rules brawl", "get-up"),
        ("show shove", "Put a foe on the floor."),
        ("check docker", "Docker"),
        ("can docker barmaid", "Docker is not on the floor."),
        ("attacks docker", "Punch"),
        ("odds attack barmaid docker", "reeling"),
        ("roll shove docker barmaid --dice 12", "Barmaid is now floored"),
        ("advise docker barmaid", "haymaker=true"),
        ("duel docker barmaid", "Docker"),
    ],
)
def test_the_command_knows_it(run, command, shown):
    ran = run(*command.split())
    assert (ran.status, ran.err) == (0, "")
    assert shown in ran.out


def test_it_is_played_on_the_page(tmp_path):
    fight, client = brawl(tmp_path / "ambush.fight"), app_for(tmp_path, Guard()).test_client()
    page = Page(client.get(TABLE))
    assert all(words in page.text for words in ("Docker", "Barmaid", "Punch", "Shove", "Haymaker", "58.3%"))

    shove = Page(client.get(TABLE, query_string={"maneuver": "shove"})).form("maneuver")
    send(client, shove, mod="20")
    assert fight.status()["Barmaid"].conditions == ("floored",)


def test_every_page_that_the_table_links_to_opens(tmp_path, monkeypatch):
    # The page made this list before the toy game was added.
    monkeypatch.setitem(house_rules._RULINGS, "brawl", "packs/rulings-brawl.yaml")
    brawl(tmp_path / "ambush.fight").damage("Barmaid", 20)
    client = app_for(tmp_path, Guard()).test_client()
    pages = [client.get(address) for address in (TABLE, "/rules/brawl", "/roster?draft.rules=brawl")]
    assert "out cold" in Page(pages[0]).text
    links = {given["href"] for each in pages for tag, given in Page(each).tags if tag == "a"}
    statuses = {link: client.get(link).status_code for link in links if link.startswith("/")}
    assert {link: status for link, status in statuses.items() if status >= 400} == {}
