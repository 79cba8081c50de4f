"""The workshop's form, its drafts and the packs that it writes."""

import html
import json
import re
from fractions import Fraction

import pytest

import fracas
from fracas import Entrant, Fight
from fracas.api.packs import packs_from
from fracas.api.workshop import starts, writing
from fracas.api.workshop.outline import form_for
from fracas.api.workshop.scope import Scope
from fracas.reading.text.files import plain
from tests.web.support import HTMX, PACK, Page

NAME = "maneuvers[1].name"
RIDER = "An attack with a penalty and a rider"
DRILL = "A bonus with some weapons"


class Bench:
    """The form, as a browser would send it."""

    def __init__(self, client, rules, fight=None, **start):
        self._client, self._rules, self._asked = client, rules, {"fight": fight}
        self._draw(client.get(f"/workshop/{rules}/new", query_string=start | self._asked, follow_redirects=True).text)

    def _draw(self, text):
        self.html = text
        self.fields = read(text).form("draft").to_dict()
        self.fields.pop("do", None)
        for select, first in re.findall(r'<select [^>]*name="([^"]+)"[^>]*>\s*<option value="([^"]*)"', text):
            if select != "do":
                self.fields[select] = self.fields[select] or html.unescape(first)

    def _post(self, route, **more):
        address = f"/workshop/{self._rules}/{route}"
        return self._client.post(address, query_string=self._asked, data=self.fields | more, headers=HTMX)

    def offers(self, part):
        """By label, what may be added at this place or done to it."""
        keys = map(html.unescape, re.findall(r'value="((?:put|append|remove|swap) [^"]*)"', self.html))
        return {key.rpartition("|")[2]: key for key in keys if key.split()[1] == part}

    def do(self, what):
        self._draw(self._post("edit", do=what).text)
        return self

    def preview(self, **typed):
        return read(self._post("preview", **typed).text).text

    def save(self, **typed):
        reply = self._post("edit", do="save", **typed)
        assert "HX-Redirect" in reply.headers, read(reply.text).text
        return reply

    @property
    def text(self):
        return self.do("show the text").fields["text"]


def read(text):
    return Page(type("Reply", (), {"text": f"<form>{text}"}))


def from_text(client, rules, text):
    bench = Bench(client, rules).do("show the text")
    bench.fields["text"] = text
    return bench.do("show the form")


def meaning(text):
    """A pack's fields, once it has been read and checked."""
    [[pack]] = packs_from([("pack", text)])._read.values()
    return pack.form.model_dump()


@pytest.mark.parametrize("rules", fracas.GAMES)
def test_each_preset_is_valid_and_is_weighed_against_its_rival(client, rules):
    verdicts = [
        re.search("A trade|Always better|Never better|No different", Bench(client, rules, preset=title).preview())[0]
        for title in starts.presets_of(rules)
    ]
    assert verdicts == ["A trade"] * 4 + ["Always better"] * 2


@pytest.mark.parametrize("rules", ["adnd2e", "uesrpg"])
def test_a_maneuver_that_is_data_is_written_out_again_unchanged(rules):
    for original in (each for each in fracas.maneuvers(rules) if each.source):
        tree = starts.from_a_maneuver(rules, original.id, fracas.Packs())
        [copy], [shipped] = (meaning(text)["maneuvers"] for text in (writing.written(tree), original.source))
        assert copy["name"] == f"{original.name} variant"
        assert copy | {"id": "", "name": ""} == shipped | {"id": "", "name": ""}


@pytest.mark.parametrize(("rules", "id"), [("adnd2e", "sap"), ("adnd2e", "bow-garrote"), ("uesrpg", "bash")])
def test_a_form_that_is_sent_back_untouched_changes_nothing(client, rules, id):
    tree = starts.from_a_maneuver(rules, id, fracas.Packs())
    assert Bench(client, rules, maneuver=id).text == writing.written(tree)


@pytest.mark.parametrize(
    ("rules", "offered", "withheld"),
    [
        ("dnd35", "Damage to an ability", "Spends points"),
        ("uesrpg", "Spends points", "Damage to an ability"),
        ("adnd2e", "Something breaks", "You choose"),
    ],
)
def test_only_the_steps_that_a_game_has_are_offered(client, rules, offered, withheld):
    steps = Bench(client, rules).offers("maneuvers[1].steps")
    assert offered in steps
    assert withheld not in steps


@pytest.mark.parametrize("rules", fracas.GAMES)
def test_only_a_game_with_dcs_asks_for_one(client, rules):
    fields = Bench(client, rules, preset="A save for half").fields
    assert ("maneuvers[1].steps[1].save.dc" in fields) == (rules == "dnd35")


def test_a_moment_with_no_target_offers_nothing_that_needs_one(client):
    bench = Bench(client, "dnd35", kind="conditions")
    bench.do(bench.offers("conditions[1].turn_start")["As your turn starts"])
    steps = bench.offers("conditions[1].turn_start.steps")
    assert not {"An attack roll", "An opposed test"} & steps.keys()
    assert not any("target" in each for each in bench.offers("conditions[1].turn_start.when"))
    bench.do(steps["Damage"]).fields["conditions[1].turn_start.steps[1].damage.amount"] = "1d4"
    assert "you take 1d4 damage" in bench.preview()


def test_only_a_condition_can_run_out(client):
    assert Bench(client, "dnd35", kind="conditions").offers("conditions[1].on_expiry")
    assert not Bench(client, "dnd35", kind="feats").offers("feats[1].on_expiry")


@pytest.mark.parametrize("rules", fracas.GAMES)
def test_each_requirement_on_offer_is_valid_as_it_comes(client, rules):
    bench = Bench(client, rules, preset=RIDER)
    draft = json.loads(bench.fields["draft"])
    form = form_for(draft["tree"], Scope.of(draft["tree"], [], []))
    [requires] = (part for part in form.walk() if part.name == "maneuvers[1].requires")
    draft["tree"]["maneuvers"][0]["requires"] = [edit.value for edit in requires.offers]
    assert len(meaning(writing.written(draft["tree"]))["maneuvers"][0]["requires"]) > 40


def test_a_penalty_with_nothing_for_it_is_never_better(client):
    bench = Bench(client, "dnd35", preset=RIDER)
    bench.do(bench.offers("maneuvers[1].steps[1].attack.hit[1]")["Remove this step"])
    assert "Never better compared with a plain attack Better in nothing. Worse in damage to Ogre." in bench.preview()


def test_a_knockout_counts_as_a_gain_though_wounds_bring_one_too(client):
    bench = Bench(client, "adnd2e", maneuver="sap")
    assert re.search(
        "A trade.* Better in the chance of “Priest unconscious”", bench.preview(**{"try.target": "priest"})
    )


def test_a_maneuver_that_is_written_in_python_is_built_on(client, folder):
    bench = Bench(client, "dnd35", maneuver="trip")
    assert "maneuvers[1].wields" not in bench.fields
    bench.save()
    variant, trip = (
        fracas.odds(id, "fighter", "ogre", packs=folder / "fracas.yaml") for id in ("trip-variant", "trip")
    )
    assert variant.chance["target.prone"] == trip.chance["target.prone"]


def test_a_second_condition_of_one_name_draws_a_warning(client):
    Bench(client, "dnd35", preset="A stance").save()
    assert "there is a “guarded” already" in Bench(client, "dnd35", preset="A stance").preview(**{NAME: "High guard"})


def test_a_defense_is_weighed_for_the_target_that_has_it(client):
    bench = from_text(client, "dnd35", "pack: Hide\nrules: dnd35\nfeats: [{name: Hide, modifiers: {to: ac, value: 2}}]")
    assert "No different" in bench.preview()
    # The fighter's +9 needs a 9 against AC 16 + 2.
    assert re.search("60% a hit.*Always better", bench.preview(**{"try.owner": "target"}))


@pytest.mark.parametrize("rules", fracas.GAMES)
def test_a_new_weapon_is_tried_in_hand_and_can_be_named_on_a_sheet(client, folder, rules):
    bench = Bench(client, rules, kind="weapons")
    bench.fields |= {"weapons[1].name": "war spoon", "weapons[1].damage": "1d7"}
    assert re.search(r"war spoon at .*1d7", bench.preview())
    bench.save()
    sheet = f"rules: {rules}\nname: Cook\nweapons: [war spoon]"
    assert "war spoon" in fracas.loads(sheet, packs=folder / "fracas.yaml").weapons


def test_a_save_for_half_leaves_half_of_what_is_rolled(client, folder):
    Bench(client, "dnd35", preset="A save for half").save()
    odds = fracas.odds("burning-powder", "fighter", "ogre", packs=folder / "fracas.yaml")
    # Reflex +0 makes DC 14 seven times in twenty. Half of 2d6, rounded down, is 3.25 on average.
    assert odds.damage.mean == Fraction(13, 20) * 7 + Fraction(7, 20) * Fraction(13, 4)


def test_it_writes_a_pack_as_a_person_would(client, folder):
    bench = Bench(client, "adnd2e", preset=RIDER)
    bench.fields |= {NAME: "Ear ringer", "maneuvers[1].justification": "A drill sergeant's trick: hit #1 hard"}
    bench.save()
    assert (folder / "packs" / "ear-ringer.yaml").read_text("utf-8").splitlines()[1:] == [
        "pack: Ear ringer",
        "rules: adnd2e",
        "maneuvers:",
        "  - id: ear-ringer",
        "    name: Ear ringer",
        '    justification: "A drill sergeant\'s trick: hit #1 hard"',
        "    steps:",
        "      - attack:",
        "          modifiers: -2",
        "          hit:",
        "            - save:",
        "                against: death",
        "                failed:",
        "                  - gains: {name: stunned, rounds: 1}",
    ]


@pytest.mark.parametrize(
    "name",
    [
        "null",
        "yes",
        "3:2",
        "- dash",
        "“Quoted”",
        "Ünï's {blow}",
        "回し蹴り",
        "<b>bold</b>",
        "a, b: [c]",
        "*star",
        "it’s",
    ],
)
def test_any_name_can_be_saved_and_stays_text(client, folder, name):
    bench = Bench(client, "adnd2e", preset=RIDER)
    bench.fields[NAME] = name
    assert "<b>bold" not in bench.do("").html
    bench.save()
    assert plain(name) in [each.name for each in fracas.maneuvers("adnd2e", packs=folder / "fracas.yaml")]


def test_what_the_form_cannot_show_is_kept(client):
    written = """\
# From the winter campaign.
pack: Odd things
rules: adnd2e
rulings: {fumble: 1-2}
maneuvers:
  - id: odd
    options: {high: {help: The blow is aimed high.}}
    requires: [not (high and target.helmet)]
    steps:
      - attack:
          modifiers: -8 if target.helmet else -4  # as a called shot
          against: "'normal' if high else 'unarmored'"
"""
    bench = from_text(client, "adnd2e", written)
    assert "This is a formula that the menus cannot say." in bench.html
    again = bench.text
    assert meaning(again) == meaning(written)
    assert again.startswith("# From the winter campaign.\n# as a called shot\n")


def test_a_field_that_no_pack_has_is_shown_with_its_fault(client):
    bench = from_text(client, "adnd2e", PACK + "    requirez: [weapon.melee]\n")
    assert bench.fields["maneuvers[1].requirez"] == "- weapon.melee"
    assert "did you mean 'requires'" in bench.preview()


def test_text_that_cannot_be_read_stays_as_it_was_typed(client):
    bench = from_text(client, "adnd2e", "pack: Half\n  rules: [")
    assert bench.fields["text"] == "pack: Half\n  rules: ["
    assert "Line 2" in bench.preview()


def test_a_pack_with_faults_is_not_saved_and_stays_a_draft(client, folder):
    bench = Bench(client, "dnd35", preset=RIDER)
    bench.fields |= {NAME: "Half done", "maneuvers[1].steps[1].attack.hit[1].save.dc": "hard"}
    assert "A saving throw, DC: unknown name" in read(bench.do("save").html).text
    assert bench.fields[NAME] == "Half done"
    assert not (folder / "packs").exists()
    assert "Half done" in Page(client.get("/workshop/dnd35")).text


def test_to_look_at_a_preset_leaves_no_draft(client):
    Bench(client, "dnd35", preset=RIDER).preview()
    assert "Unfinished" not in Page(client.get("/workshop/dnd35")).text


def test_a_new_name_is_carried_to_whatever_used_the_old_one(client):
    bench = from_text(
        client,
        "dnd35",
        """\
pack: Names
rules: dnd35
feats:
  - name: Lunge
    option: lunge
    modifiers: {value: 1, when: lunge and not actor.has('spent')}
    on_hit: [gains: spent]
conditions: [spent]
""",
    )
    bench.fields |= {"conditions[1].name": "Winded", "feats[1].option.name": "thrust"}
    text = bench.text
    assert "thrust and not actor.has('winded')" in text
    assert "gains: winded" in text


def test_the_name_of_a_maneuver_that_there_is_draws_a_warning(client):
    assert "there is a “Trip” already" in Bench(client, "dnd35", preset=RIDER).preview(**{NAME: "Trip"})


def test_its_own_pack_is_edited_in_place_and_so_is_the_fights_copy(client, folder, fight):
    Bench(client, "dnd35", "ambush.fight", preset=RIDER).save()
    bench = Bench(client, "dnd35", "ambush.fight", file="packs/staggering-blow.yaml")
    bench.fields["maneuvers[1].steps[1].attack.modifiers[1].value"] = "-5"
    bench.save()
    assert [each.name for each in (folder / "packs").iterdir()] == ["staggering-blow.yaml"]
    plain_blow, blow = (fight.odds(each, "Fighter", "Ogre").attacks[0] for each in ("attack", "staggering-blow"))
    assert blow.bonus == plain_blow.bonus - 5


def test_a_granted_maneuver_is_on_the_card_of_its_owner_alone(client, folder):
    bench = Bench(client, "adnd2e", preset=RIDER)
    bench.do(bench.offers("maneuvers[1].granted_to")["Knight"]).save()
    cards = (fracas.card(who, packs=folder / "fracas.yaml").to_json() for who in ("knight", "guard"))
    assert ["staggering-blow" in json.dumps(card) for card in cards] == [True, False]


def test_a_fight_is_left_alone_if_its_box_is_not_ticked(client, fight):
    bench = Bench(client, "dnd35", "ambush.fight", preset=RIDER)
    del bench.fields["in_the_fight"]
    bench.save()
    assert fight.packs.names == {}


@pytest.mark.parametrize("rules", fracas.GAMES)
def test_an_ability_is_given_to_a_creature_in_the_fight(client, folder, rules):
    first, second = fracas.examples(rules)[:2]
    fight = Fight.new(folder / "a.fight", Entrant(first, "party"), Entrant(second, "foes"), in_order=True)
    actor, target = (each.name for each in fight.status().combatants)
    before = fight.odds("attack", actor, target).attacks[0].bonus
    bench = Bench(client, rules, "a.fight", kind="abilities")
    bench.do(next(iter(bench.offers("abilities[1].modifiers").values())))
    bench.save(
        **{
            "abilities[1].modifiers[1].value": "3",
            "in_the_fight": "true",
            "giving": "true",
            "given_to": f"fight:{actor}",
        }
    )
    assert fight.odds("attack", actor, target).attacks[0].bonus == before + 3


@pytest.mark.parametrize("began_in_the_workshop", [False, True])
def test_a_pack_that_a_person_wrote_or_changed_is_never_written_over(client, folder, began_in_the_workshop):
    file = folder / "packs" / "staggering-blow.yaml"
    Bench(client, "adnd2e", preset=RIDER).save()
    by_hand = file.read_text("utf-8").replace("-2", "-3") if began_in_the_workshop else PACK
    file.write_text(by_hand, "utf-8")
    bench = Bench(client, "adnd2e", file="packs/staggering-blow.yaml")
    bench.save(**{"maneuvers[1].summary": "Changed on the page."})
    client.post("/workshop/adnd2e/remove", data={"file": "packs/staggering-blow.yaml"})
    assert file.read_text("utf-8") == by_hand
    assert len(fracas.load_packs(folder / "fracas.yaml").names["adnd2e"]) == 1
    assert "Changed on the page." in [each.summary for each in fracas.maneuvers("adnd2e", packs=folder / "fracas.yaml")]


def test_a_removed_pack_leaves_the_campaign_and_the_fight_and_can_be_had_back(client, folder, fight):
    Bench(client, "dnd35", "ambush.fight", preset=RIDER).save()
    removal = {"file": "packs/staggering-blow.yaml"}
    page = Page(client.post("/workshop/dnd35/remove?fight=ambush.fight", data=removal, follow_redirects=True))
    assert (fight.packs.names, fracas.load_packs(folder / "fracas.yaml").names) == ({}, {})
    assert list((folder / "packs").iterdir()) == []
    assert re.search("Unfinished .* Staggering blow", page.text)


def test_a_downloaded_pack_works_at_another_table(client, tmp_path):
    Bench(client, "uesrpg", preset="An opposed test").save()
    reply = client.get("/workshop/uesrpg/download?file=packs/shoulder-throw.yaml")
    assert "shoulder-throw.yaml" in reply.headers["Content-Disposition"]
    (tmp_path / "given.yaml").write_bytes(reply.data)
    assert fracas.odds("shoulder-throw", "ilvara", "highwayman", packs=tmp_path / "given.yaml").chance["target.prone"]


@pytest.mark.parametrize("route", ["download", "new"])
def test_only_a_pack_of_the_campaigns_is_opened(client, fight, route):
    assert client.get(f"/workshop/dnd35/{route}?file=ambush.fight").status_code == 400


def test_a_broken_pack_in_force_is_named_and_can_be_mended(client, folder):
    (folder / "hook.yaml").write_text(PACK.replace("prone", "pron"), "utf-8")
    (folder / "fracas.yaml").write_text("packs: [hook.yaml]", "utf-8")
    assert "hook.yaml:8" in Bench(client, "adnd2e", preset=RIDER).preview()
    Bench(client, "adnd2e", file="hook.yaml").save(**{"maneuvers[1].steps[1].attack.hit[1].gains.name": "prone"})
    assert fracas.load_packs(folder / "fracas.yaml").names == {"adnd2e": ("Axe work",)}


def test_a_feat_follows_its_holder_through_a_new_name_and_goes_when_its_tick_is_cleared(client, fight):
    Bench(client, "dnd35", "ambush.fight", preset=DRILL).save(given_to="fight:Fighter")
    Bench(client, "dnd35", "ambush.fight", file="packs/blade-drill.yaml").save(**{"feats[1].name": "Sword drill"})
    assert [each for each in fight.sheet("Fighter")["feats"] if "drill" in each] == ["Sword drill"]
    bench = Bench(client, "dnd35", "ambush.fight", file="packs/blade-drill.yaml")
    assert bench.fields.pop("given_to") == "fight:Fighter"
    bench.save()
    assert "Sword drill" not in fight.sheet("Fighter")["feats"]


def test_to_rename_a_feat_that_took_the_games_name_leaves_the_games_own_on_sheets(client, fight):
    feats = fight.sheet("Fighter")["feats"]
    Bench(client, "dnd35", "ambush.fight", preset=DRILL).save(**{"feats[1].name": "Power Attack"})
    Bench(client, "dnd35", "ambush.fight", file="packs/power-attack.yaml").save(**{"feats[1].name": "Drill"})
    assert "Power Attack" in feats
    assert fight.sheet("Fighter")["feats"] == feats


@pytest.mark.parametrize(("rules", "own"), [("dnd35", "plus"), ("adnd2e", "plus"), ("uesrpg", "reach")])
def test_a_weapon_that_is_edited_changes_in_its_owners_hand_and_keeps_what_is_its_own(client, folder, rules, own):
    Bench(client, rules, kind="weapons").save()
    packs, sheet = fracas.load_packs(folder / "fracas.yaml"), f"weapons: [{{name: new weapon, {own}: 2}}, dagger]"
    owner = fracas.loads(f"rules: {rules}\nname: Brann\nhp: 9\n{sheet}", packs=packs)
    foe = Entrant(fracas.examples(rules)[0], "foes")
    fight = Fight.new(folder / "a.fight", Entrant(owner, "party"), foe, in_order=True, packs=packs)
    bench = Bench(client, rules, "a.fight", file="packs/new-weapon.yaml")
    bench.save(**{"weapons[1].name": "ladle", "weapons[1].damage": "1d12"})
    in_hand = fight.sheet("Brann")["weapons"][0]
    assert (in_hand["name"], in_hand["damage"], in_hand[own]) == ("ladle", "1d12", 2)


def test_a_feat_is_given_on_a_sheet_that_the_page_keeps_and_not_on_a_persons(client, folder):
    ours = "# Saved by the Fracas page, which writes over this file when the sheet is edited there.\n# side: party\n"
    (folder / "party.yaml").write_text(f"{ours}rules: dnd35\nname: Ann\n---\nrules: dnd35\nname: Bo", "utf-8")
    (folder / "cy.yaml").write_text("rules: dnd35\nname: Cy", "utf-8")
    Bench(client, "dnd35", preset=DRILL).save(given_to=["file:party.yaml#2", "file:cy.yaml"])
    party = (folder / "party.yaml").read_text("utf-8")
    assert party.startswith(ours)
    assert [each.sheet.get("feats") for each in fracas.loads_all(party)] == [None, ["Blade drill"]]
    assert (folder / "cy.yaml").read_text("utf-8") == "rules: dnd35\nname: Cy"


def test_what_another_tab_saved_is_written_over_only_once_that_has_been_said(client, folder):
    Bench(client, "dnd35", preset=RIDER).save()
    one, other = (Bench(client, "dnd35", file="packs/staggering-blow.yaml") for _ in range(2))
    one.save(**{"maneuvers[1].summary": "The first."})
    other.fields["maneuvers[1].summary"] = "The second."
    assert "it was saved again after you opened it" in other.do("save").html
    assert "The first." in (folder / "packs" / "staggering-blow.yaml").read_text("utf-8")
    other.save()
    assert "The second." in (folder / "packs" / "staggering-blow.yaml").read_text("utf-8")


def test_a_preview_that_comes_in_after_the_save_leaves_no_draft_to_turn_up_later(client):
    bench = Bench(client, "dnd35", preset=RIDER)
    bench.save(**{NAME: "Clout"})
    bench.preview(**{NAME: "Clout"})
    Bench(client, "dnd35", file="packs/clout.yaml").save(**{NAME: "Thump"})
    assert "Unfinished" not in client.get("/workshop/dnd35").text


def test_it_is_tried_by_whoever_it_is_granted_to_unless_another_was_picked(client):
    bench = Bench(client, "adnd2e", preset=RIDER)
    bench.do(bench.offers("maneuvers[1].granted_to")["Wren"])
    assert "Not allowed" not in bench.preview(**{"try.actor": "knight", "try.suggested.actor": "knight"})
    assert "granted only to Wren" in bench.preview(**{"try.actor": "knight", "try.suggested.actor": "wren"})


def test_a_save_for_half_is_not_called_a_sure_success(client):
    assert "% success" not in Bench(client, "dnd35", preset="A save for half").preview()
