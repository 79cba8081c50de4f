"""The book's talents. `hero` has Combat Style 70 at rank 3, a Strength bonus of 4 and an Agility bonus of 3."""

import pytest

from fracas import odds, roll
from tests.fight.table import enemy, fight_of, friend, refusal
from tests.uesrpg.support import aimed, foe, hero, npc, swing, told

NIMBLE = {"characteristics": {"str": 40, "end": 35, "ag": 60, "prc": 70}}
HIDDEN = {"conditions": ["hidden"], "skills": {"stealth": "adept"}}


def expert(talent, *weapons, **fields):
    weapons = weapons or ("broadsword",)
    talents = [talent] if isinstance(talent, str) else talent
    return hero(talents=talents, weapons=list(weapons), equipment=[*map(str, weapons), "shield"], **fields)


@pytest.mark.parametrize(
    ("talent", "weapon", "options", "needs"),
    [
        ("Precise", "broadsword", {"precision": True}, 70),
        ("Viper's Eye", "spear", {"precision": True}, 60),
        (["Precise", "Viper's Eye"], "spear", {"precision": True}, 70),
        ("Executioner", "great axe", {"all_out": True}, 100),
        ("Skirmisher", "shortbow", {"skirmish": True}, 40),
        ("Dart Thrower", "throwing star", {"two_darts": True}, 60),
        ("Honed Senses", "broadsword", {"actor_is": "blinded"}, 55),
        ("One with All", "broadsword", {"darkness": True}, 70),
        ("Dark Sight", "broadsword", {"darkness": True}, 70),
        ("Unstoppable", "broadsword", {"actor_is": "wounded"}, 60),
    ],
)
def test_a_talent_changes_the_number_to_hit(talent, weapon, options, needs):
    assert aimed(expert(talent, weapon), **options).needs == needs


def test_an_arms_master_is_trained_with_any_weapon():
    assert aimed(hero(talents=["Arms Master"], weapons=["mace"])).needs == 70


@pytest.mark.parametrize(
    ("talent", "weapon", "fields", "options", "dice", "dealt"),
    [
        ("Killing Blow", "spear", {}, {"power_attack": 2}, [3], 9),
        ("Perfect Hit", "broadsword", NIMBLE, {}, [3], 10),
        ("Crackshot", {"name": "shortbow", "arrows": "slashing"}, NIMBLE, {}, [3], 9),
        ("Knife Fighter", "dagger", NIMBLE, {}, [3], 9),
        ("Knife Fighter", "dagger", NIMBLE, {"take": "penetrate-armor"}, [3, 2], 11),
        ("Blademaster", "longsword", NIMBLE, {"hands": 2}, [3], 9),
        ("Unarmed Prowess", "fists", {}, {}, [3], 7),
        ("Pugilist", "fists", {}, {}, [6], 6),
        ("Sneak Attack", "spear", HIDDEN, {}, [3], 6),
        ("Sneak Attack", "spear", {"skills": {"stealth": "adept"}}, {}, [3], 3),
        (["Bruiser", "Dart Thrower"], "hand axe", {}, {"distance": 8}, [3], 7),
        ("Dart Thrower", "throwing star", {}, {"two_darts": True}, [3, 1], 10),
        ("Daisho", "katana", {}, {"hands": 2}, [10], 14),
        ("Executioner", "scimitar", {}, {"all_out": True}, [3, 2], 9),
        ("Firing Line", "crossbow", {}, {"aim": 2}, [3], 7),
        ("Beast of Steel", "flail", {"conditions": ["spinning"]}, {}, [3, 4], 7),
        ("Monster Hunter", "pike", {}, {}, [3], 7),
        ("Rip and Tear", "hook sword", {}, {}, [3], 7),
        ("Vicious (7)", "broadsword", {}, {}, [3], 10),
        ("Savage", "spear", {}, {}, [3, 5], 5),
        ("Savage", "inferior spear", {}, {}, [3], 3),
    ],
)
def test_a_talent_changes_the_damage(talent, weapon, fields, options, dice, dealt):
    assert swing(expert(talent, weapon, **fields), foe(), [11, *dice], **options).damage == dealt


@pytest.mark.parametrize(
    ("talent", "weapon", "options", "dealt"),
    [
        ("Blademaster", "longsword", {"hands": 2, "half_sword": True}, 2),
        ("Cleaver of Men", "great sword", {"flat_of_the_blade": True}, 3),
        ("Halberdier", "halberd", {"halberd_butt": True}, 5),
        ("Staff Mastery", "quarterstaff", {}, 5),
    ],
)
def test_a_talent_lets_a_weapon_crush_armor(talent, weapon, options, dealt):
    assert swing(expert(talent, weapon), foe(armor="full iron"), [11, 6], **options).damage == dealt


def test_an_assassins_sneak_damage_passes_armor():
    assassin = expert(["Sneak Attack", "Assassinate"], "dagger", **HIDDEN)
    assert swing(assassin, foe(armor="full ebony"), [11, 2]).damage == 3


def test_wall_of_steel_adds_to_armor():
    assert swing(hero(), foe(armor="full iron", talents=["Wall of Steel"]), [11, 8]).damage == 2


@pytest.mark.parametrize(
    ("talent", "fields", "options", "degrees"),
    [
        ("Brawler", {}, {"crowd": True}, 2),
        ("Brawler", {}, {}, 1),
        (["Brawler", "God of War"], {}, {"crowd": True}, 3),
        (["Duelist", "Champion"], {}, {}, 3),
        ("Champion", {}, {"crowd": True}, 1),
        ("Teamwork", {}, {"allies": 1}, 2),
        ("Tricky Fighter", {"skills": {"deceive": "expert"}}, {}, 4),
        ("Hyper Awareness", {"skills": {"observe": "master"}}, {}, 5),
    ],
)
def test_a_talent_changes_the_degrees_of_a_pass(talent, fields, options, degrees):
    outcome = swing(expert(talent, **fields), foe(), [11, 1], **options)
    assert f"with {degrees} degree" in outcome.rolls[0].remark


@pytest.mark.parametrize(
    ("talent", "weapon", "fields", "options", "dice", "condition"),
    [
        ("Death by a Thousand Cuts", "katana", {}, {}, [11, 1], "bleeding"),
        ("Cutthroat", "dagger", HIDDEN, {}, [11, 1], "bleeding"),
        ("Hammerblow", "maul", {}, {"all_out": True, "daze": True}, [11, 1, 90], "dazed"),
        ("Power Draw", "longbow", {}, {"knock_down": True}, [11, 1, 90], "prone"),
        ("Red Legion Throw", "javelin", {}, {"distance": 8}, [16, 1], "useless-right-leg"),
        ("The Whirling School", "bola", {}, {"precision": True, "location": "left leg"}, [11], "immobilized"),
        ("From Oblivion's Heart", "trident", {}, {"distance": 8}, [11, 1, 90], "entangled"),
        ("Slinger's Wail", "sling", HIDDEN, {}, [11, 1, 90, 40], "spooked"),
    ],
)
def test_a_talent_leaves_a_condition(talent, weapon, fields, options, dice, condition):
    assert condition in swing(expert(talent, weapon, **fields), foe(), dice, **options).targets[0].conditions


def test_a_bearded_axe_strips_the_shield_that_blocks_it():
    guard = foe(combat=60, shield="steel shield")
    outcome = swing(
        expert("Bearded Warrior", "war axe"), guard, [11, 11, 1, 30, 90], defense="block", strip_shield=True
    )
    assert ("shieldless" in outcome.targets[0].conditions, outcome.actor.resources["stamina"]) == (True, 2)


def test_an_option_needs_its_weapon():
    assert odds("attack", expert("Hammerblow"), foe(), daze=True).reasons == (
        "Hammerblow needs an All Out Attack with a warhammer or a maul.",
    )


def test_crippling_strikes_lowers_the_wound_threshold():
    outcome = swing(expert("Crippling Strikes", "spear"), foe(wound_threshold=5), [11, 5, 5])
    assert "wounded" in outcome.targets[0].conditions


def test_a_talent_rerolls_a_failure_once():
    assert swing(expert("Simple, Yet Effective"), foe(), [90, 11, 1]).damage == 5
    assert swing(expert("Simple, Yet Effective"), foe(), [90, 90]).damage == 0


def test_exploit_advantage_doubles_a_pressed_advantage():
    fight = fight_of(expert("Exploit Advantage"), foe(ap=0))
    fight.do("attack", "Actor", "Target", dice=[11, 1])
    assert fight.odds("attack", "Actor", "Target").attacks[0].needs == 90


@pytest.mark.parametrize(
    ("talent", "weapons", "options", "left"),
    [
        ("Thunder Charge", ["broadsword"], {"all_out": True, "thunder_charge": True}, (2, 1, 3)),
        ("Skirmisher", ["shortbow"], {"skirmish": True}, (3, 1, 3)),
        ("Follow-up Strike", ["sabre", "dagger"], {"follow_up": True}, (3, 2, 2)),
    ],
)
def test_a_talent_changes_what_an_attack_costs(talent, weapons, options, left):
    resources = swing(expert(talent, *weapons), foe(), [95], **options).actor.resources
    assert (resources["ap"], resources["attacks_left"], resources["stamina"]) == left


def test_a_dual_fighter_has_a_third_attack_if_it_uses_both_weapons():
    fight = fight_of(expert("Dual Fighter", "sabre", "dagger", ap=4), foe(ap=0))
    for _ in range(2):
        fight.do("attack", "Actor", "Target", dice=[95])
    assert fight.odds("attack", "Actor", "Target").verdict == "no"
    fight.do("attack", "Actor", "Target", weapon="dagger", dice=[95])
    assert fight.odds("attack", "Actor", "Target", weapon="dagger").verdict == "no"


def test_a_gladiator_defends_once_a_round_with_no_ap():
    fight = fight_of(hero(), foe(ap=0, talents=["Gladiator"]))
    fight.do("attack", "Actor", "Target", crowd=True, defense="evade", dice=[95, 95])
    assert fight.odds("attack", "Actor", "Target", crowd=True).attacks[0].defense == "no defense"


def test_a_riposte_is_not_one_of_the_rounds_attacks():
    fencer = foe(combat=60, weapons=["sabre"], talents=["Riposte"])
    assert swing(hero(), fencer, [95, 95], defense="counter").targets[0].resources["attacks_left"] == 2


@pytest.mark.parametrize(("evade", "ap"), [(30, 3), (90, 2)])
def test_stepping_aside_costs_an_ap_only_if_it_fails(evade, ap):
    dancer = npc(evade=60, talents=["Step Aside"])
    assert roll("withdraw", dancer, foe(weapons=["mace"]), dice=[90, evade]).actor.resources["ap"] == ap


def test_lightning_reflexes_parry_an_arrow_at_minus_20():
    quick = foe(combat=60, weapons=["sabre"], talents=["Lightning Reflexes"])
    attack = aimed(npc(weapons=["shortbow"]), quick, defense="parry")
    assert sum(each.value for each in attack.defense_modifiers) == 40


def test_bare_hands_meet_a_dagger_only_with_unarmed_defender():
    verdicts = [
        odds("attack", hero(weapons=["dagger"]), foe(talents=talents), defense="parry").verdict
        for talents in ([], ["Unarmed Defender"])
    ]
    assert verdicts == ["no", "yes"]


def test_the_fearsome_evade_a_blow_with_persuade():
    attack = aimed(hero(), foe(social=55, talents=["Fearsome"]), defense="evade")
    assert sum(each.value for each in attack.defense_modifiers) == 55


def test_a_cleave_is_one_roll_against_each_target():
    reaper = expert("Mighty Cleave", "maul")
    outcome = roll("cleave", reaper, foe(evade=60), foe(name="Other", ap=0), dice=[31, 55, 7])
    assert [each.hp for each in outcome.targets] == [200, 193]
    assert (outcome.actor.resources["ap"], outcome.actor.resources["attacks_left"]) == (1, 1)


def test_a_frenzy_gives_stamina_and_strength_and_only_all_out_attacks():
    raging = roll("frenzy", expert(["Berserker", "Rage-fueled Frenzy"])).actor
    assert (raging.resources["stamina"], aimed(raging).needs, swing(raging, foe(), [11, 1]).damage) == (5, 90, 7)


@pytest.mark.parametrize(
    ("talents", "dice", "stamina"), [([], [5], 1), (["Berserker"], [5], 2), (["Controlled Anger"], [], 3)]
)
def test_a_frenzy_costs_stamina_as_it_ends(talents, dice, stamina):
    calm = roll(
        "calm-down", hero(talents=talents, characteristics={"end": 35, "wp": 40}, conditions=["frenzied"]), dice=dice
    ).actor
    assert (calm.conditions, calm.resources["stamina"]) == (set(), stamina)


def melee(ally=(), enemy_has=(), own=()):
    """The actor and its ally both have the target in reach."""
    return fight_of(
        friend(hero(talents=list(own)), "C3"),
        friend(hero("Ally", talents=list(ally)), "E3"),
        enemy(foe(combat=60, weapons=["mace"], talents=list(enemy_has)), "D3"),
    )


def test_on_a_grid_teamwork_needs_an_ally_who_has_it_too():
    remarks = [
        melee(ally, own=["Teamwork"]).odds("attack", "Actor", "Target").attacks[0].remarks
        for ally in ([], ["Teamwork"])
    ]
    assert ["+1 degree for Teamwork" in each for each in remarks] == [False, True]


def test_nobody_disengages_from_an_unrelenting_foe():
    assert "cannot Disengage" in refusal(melee(enemy_has=["Unrelenting"]).move("Actor", "A3", withdraw=True))


def test_a_dauntless_bulwark_keeps_a_foe_from_its_opening():
    assert not melee(ally=["Dauntless Bulwark"]).move("Actor", "A3").rolls


def test_a_foe_that_an_assassin_has_struck_has_no_opening_in_that_turn():
    fight = melee(own=["Assassin Strike"])
    fight.do("attack", "Actor", "Target", defense="none", dice=[11, 1])
    assert not fight.move("Actor", "A3").rolls


def test_one_who_covers_an_ally_parries_for_nothing():
    covering = roll("cover-ally", expert("Defender"), foe()).actor
    assert swing(foe(), covering, [95, 95], defense="parry").targets[0].resources["ap"] == 2


def test_a_hard_target_that_has_dashed_is_harder_to_shoot():
    fight = fight_of(
        friend(npc(speed=4, talents=["Hard Target"]), "A1"), enemy(foe(combat=60, weapons=["longbow"]), "Z1")
    )
    fight.move("Actor", "G1")
    fight.next()
    assert fight.odds("attack", "Target", "Actor").attacks[0].needs == 40


def test_a_pack_may_give_the_flag_that_iron_jaw_has(tmp_path):
    (tmp_path / "ours.yaml").write_text(
        "pack: Ours\nrules: uesrpg\nabilities: [{name: Rooted, flags: keeps-its-footing}]\n"
    )
    outcome = roll("trip", hero(), foe(ap=0, traits=["Rooted"]), packs=tmp_path / "ours.yaml", dice=[11, 5])
    assert "keeps its place" in told(outcome)
