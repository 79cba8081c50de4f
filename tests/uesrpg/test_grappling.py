import pytest

from fracas import odds, roll
from tests.support import labels
from tests.uesrpg.support import foe, hero, npc


def wrestler(**fields):
    """Combat Style 70 at the rank of adept, which covers bare hands and a dagger."""
    return hero(**{"equipment": ["unarmed", "dagger"], "weapons": []} | fields)


def grappled(dice, actor=None, target=None, **options):
    return roll("grapple", actor or wrestler(), target or foe(physical=50), dice=dice, **options)


def hold():
    outcome = grappled([45, 75])
    return outcome.actor, outcome.targets[0]


def on_the_ground():
    outcome = roll("use-hold", *hold(), dice=[], to="take-down")
    return outcome.actor, outcome.targets[0]


@pytest.mark.parametrize(
    ("dice", "held"), [([45, 75], True), ([45, 35], True), ([45, 41], False), ([35, 45], False), ([75, 75], False)]
)
def test_a_grapple_restrains_only_on_a_win(dice, held):
    assert ("target.restrained" in grappled(dice).happened) == held


def test_a_grapple_takes_the_place_of_an_attack_and_does_no_damage():
    outcome = grappled([45, 75])
    assert (outcome.spent, outcome.damage) == ({"actor": {"ap": 1, "attacks_left": 1}, "target": {"ap": 1}}, 0)


@pytest.mark.parametrize("fields", [{"attacks_left": 0}, {"conditions": ["defensive-stance"]}, {"ap": 0}])
def test_one_who_could_not_attack_cannot_grapple(fields):
    assert odds("grapple", wrestler(**fields), foe()).verdict == "no"


def test_a_grapple_needs_a_style_that_lists_unarmed():
    assert [odds("grapple", each, foe()).verdict for each in (hero(), wrestler(), npc())] == ["no", "yes", "yes"]


def test_a_grapple_is_never_rolled_with_athletics():
    assert grappled([97, 97], npc(combat=30, physical=80)).rolls[0].needs == 30


@pytest.mark.parametrize("profession", ["combat", "physical", "evade"])
def test_the_target_opposes_with_the_best_of_three_skills(profession):
    assert grappled([97, 97], target=foe(**{profession: 55})).rolls[1].needs == 55


@pytest.mark.parametrize(("size", "number"), [("small", 70), ("standard", 70), ("large", 40)])
def test_a_target_one_size_larger_is_minus_thirty(size, number):
    assert grappled([97, 97], target=foe(size=size)).rolls[0].needs == number


def test_a_target_two_sizes_larger_cannot_be_grappled():
    assert odds("grapple", wrestler(size="small"), foe(size="large")).verdict == "no"


@pytest.mark.parametrize(("dice", "held"), [([15, 25], True), ([15, 35], False), ([55, 45], True), ([75, 75], False)])
def test_a_wrestler_who_passes_may_take_its_rank_as_its_degrees(dice, held):
    assert ("target.restrained" in grappled(dice, wrestler(talents=["Wrestler"])).happened) == held


def test_a_holder_cannot_walk_away():
    assert odds("withdraw", *hold()).verdict == "no"


def test_a_holder_attacks_undefended():
    assert labels(roll("attack", *hold(), dice=[45, 3], weapon="dagger")) == [
        "Actor: dagger at Target",
        "Actor: damage",
    ]


def test_a_holder_needs_a_weapon_that_reaches_no_more_than_a_metre():
    assert odds("attack", *hold(), weapon="broadsword").verdict == "no"


def test_the_one_held_can_neither_attack_nor_move():
    holder, held = hold()
    assert [odds(each, held, holder).verdict for each in ("attack", "withdraw", "resist")] == ["no", "no", "yes"]


def test_a_take_down_costs_one_ap_and_lays_both_prone():
    holder, held = on_the_ground()
    assert ("prone" in holder.conditions, "prone" in held.conditions, holder.resources["ap"]) == (True, True, 1)


def test_after_a_take_down_the_holder_has_no_penalty_against_its_victim_alone():
    holder, held = on_the_ground()
    assert [odds("attack", holder, each).attacks[0].needs for each in (held, foe(name="Other"))] == [70, 50]


def test_a_holder_drags_its_victim_as_many_metres_as_its_strength_bonus():
    assert any("4 m" in str(line) for line in roll("use-hold", *hold(), dice=[], to="drag").account)


def test_a_choke_drains_one_stamina_from_a_victim_that_is_prone():
    assert odds("use-hold", *hold(), to="choke").verdict == "no"
    assert roll("use-hold", *on_the_ground(), dice=[], to="choke").spent["target"] == {"stamina": 1}


def test_a_victim_held_on_the_ground_is_open_to_a_coup_de_grace():
    assert [odds("coup-de-grace", *each, weapon="dagger").verdict for each in (hold(), on_the_ground())] == [
        "no",
        "yes",
    ]


def test_a_hold_cannot_be_used_before_it_is_won():
    assert odds("use-hold", wrestler(), foe(conditions=["restrained"]), to="drag").verdict == "no"


def test_a_win_at_resisting_frees_both():
    holder, held = hold()
    outcome = roll("resist", held, holder, dice=[45, 75])
    assert (outcome.actor.conditions, outcome.targets[0].conditions) == (set(), set())


def test_a_character_with_no_style_cannot_grapple():
    assert odds("grapple", hero(combat_styles=[]), foe()).verdict == "no"


def test_a_hold_is_used_only_on_the_one_held():
    holder, _ = hold()
    assert odds("use-hold", holder, foe(name="Other", conditions=["restrained"]), to="drag").verdict == "no"


def test_only_the_holder_opposes_a_resist():
    _, held = hold()
    assert odds("resist", held, npc("Other")).verdict == "no"


def test_after_a_take_down_the_holder_opposes_its_victim_with_no_penalty():
    holder, held = on_the_ground()
    assert odds("resist", held, holder).checks[1].needs == 70


def test_a_hold_ends_with_its_victims_death():
    assert "holding" not in roll("coup-de-grace", *on_the_ground(), dice=[]).actor.conditions


def test_a_holder_who_drops_lets_go():
    holder = grappled([45, 75], wrestler(hp=3)).actor
    assert "holding" not in roll("attack", npc("Ally"), holder, dice=[5, 4], defense="none").targets[0].conditions


def test_a_choke_needs_bare_hands():
    holder, held = npc(weapons=["dagger"], conditions=["holding"]), foe(conditions=["restrained", "prone"])
    verdicts = [odds("use-hold", holder, held, to="choke", weapon=each).verdict for each in ("dagger", "fists")]
    assert verdicts == ["no", "yes"]


@pytest.mark.parametrize(("stamina", "event"), [(-3, "target.unconscious"), (-4, "target.dead")])
def test_a_choke_to_the_fourth_level_of_fatigue_knocks_out_and_to_the_fifth_kills(stamina, event):
    held = foe(stamina=stamina, conditions=["restrained", "prone"])
    assert event in roll("use-hold", npc(conditions=["holding"]), held, dice=[], to="choke").happened
