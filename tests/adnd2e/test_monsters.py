"""Monsters' special attacks and defenses, turning, and morale."""

from fractions import Fraction

import pytest

import fracas
from fracas import odds, roll
from fracas.api.creature import lacking_in
from tests.adnd2e.support import fighter, foe
from tests.fight.table import Answers, enemy, fight_of, friend, has, hp, refusal, skip_to
from tests.support import creature


def block(name="Beast", damage="1-4", attacks="Nil", defenses="Nil", resistance="Nil", dice="4", count=1):
    rows = {"Armor Class": 10, "Hit Dice": dice, "THAC0": 10, "No. of Attacks": count, "Damage/Attack": damage}
    rows |= {"Special Attacks": attacks, "Special Defenses": defenses, "Magic Resistance": resistance}
    return fracas.loads("\n".join([name, *(f"{label}:\t{text}" for label, text in rows.items())]))


def victim(**fields):
    """A fighter of level 3, who saves on 13 against death and on 16 against breath and spells."""
    return creature("Victim", rules="adnd2e", **{"class": "fighter", "level": 3, "hp": 40} | fields)


def wounds(attacker, target, **options):
    return odds("attack", attacker, target, **options).damage.mean > 0


@pytest.mark.parametrize(
    ("line", "weapons"),
    [
        ("+1 or better weapon to hit", ["dagger +1", "dagger +2"]),
        ("+ 2 or better to hit, never surprised", ["dagger +2"]),
        ("Hit only by silver or +1 or better magical weapon", ["silver dagger", "dagger +1", "dagger +2"]),
        ("Cold iron or +2 weapons needed to hit", ["cold iron dagger", "dagger +2"]),
        ("Struck only by magical weapons", ["dagger +1", "dagger +2"]),
        ("Immune to normal weapons, cold and sleep", ["dagger +1", "dagger +2"]),
        ("Hit only by silver, or +2 weapons", ["silver dagger", "dagger +2"]),
    ],
)
def test_some_monsters_are_wounded_only_by_silver_iron_or_magic(line, weapons):
    every = ["dagger", "silver dagger", "cold iron dagger", "dagger +1", "dagger +2"]
    assert [each for each in every if wounds(fighter(each), block(defenses=line))] == weapons


@pytest.mark.parametrize("line", ["Magic weapon needed to pierce shell", "+2 to hit", "Half damage from silver"])
def test_a_defense_that_says_something_else_is_left_to_the_gm(line):
    assert wounds(fighter("dagger"), block(defenses=line))
    assert block(defenses=line).not_applied == (line,)


def test_it_is_the_arrow_that_must_be_magical_or_silver():
    archer, haunt = fighter("long bow +2"), foe(hit_only_by="silver")
    assert [wounds(archer, haunt, ammo=ammo) for ammo in ("flight", "flight +1", "silver arrow")] == [False, True, True]


def test_a_silver_dagger_is_told_from_a_plain_one():
    rogue, haunt = fighter("dagger", weapons=["silver dagger", "dagger"]), foe(hit_only_by="silver")
    assert [wounds(rogue, haunt, weapon=each) for each in rogue.weapons] == [True, False]


@pytest.mark.parametrize(("dice", "plus"), [("4", 0), ("4+1", 1), ("6+1", 1), ("6+2", 2), ("9", 3), ("10+4", 4)])
def test_a_monsters_hit_dice_count_as_magic(dice, plus):
    assert sum(wounds(block(dice=dice), foe(hit_only_by=f"+{least}")) for least in range(1, 6)) == plus


def test_magic_resistance_comes_before_the_save_and_is_no_help_against_a_breath():
    beast = block(resistance="25% (see below)")  # It saves on 16 against either.
    held = [
        odds("effect", victim(), beast, condition="held", save=each).chance["target.held"]
        for each in ("spell", "breath")
    ]
    assert held == [Fraction(3, 4) * Fraction(15, 20), Fraction(15, 20)]


def test_immunities_and_half_damage_are_read():
    beast = block(defenses="Immune to lightning, poison; half damage from edged weapons")
    assert [
        odds("effect", victim(), beast, damage=9, damage_type=each).damage.mean
        for each in ("electricity", "poison", "fire")
    ] == [0, 0, 9]
    assert roll("attack", fighter("long sword", strength=10), beast, dice=[15, 8]).damage == 4


@pytest.mark.parametrize(
    ("line", "needs"), [("Poison (type F)", 13), ("Type F poison, save at +2", 11), ("Poison (F; -1 to save)", 14)]
)
def test_a_deadly_poison_kills_on_a_failed_save(line, needs):
    answer = odds("attack", block(attacks=line), victim())
    assert (
        answer.chance["target.dead"] == answer.chance["target.poisoned"] == Fraction(19, 20) * Fraction(needs - 1, 20)
    )


@pytest.mark.parametrize(("save", "later", "damage"), [(12, [], 30), (13, [3, 4], 7)])
def test_a_slow_poison_acts_after_its_onset(save, later, damage):
    fight = fight_of(enemy(block(attacks="Poison (type D)")), friend(victim()))
    fight.do("attack", "Beast", "Victim", dice=[10, 1, save, 2])
    skip_to(fight, 2, "Beast")
    assert hp(fight, "Victim") == 39
    fight.next(dice=later)
    assert (hp(fight, "Victim"), fight.status()["Victim"].conditions) == (39 - damage, ())


@pytest.mark.parametrize(
    ("damage", "line", "faces"),
    [
        ("1+poison/2/3", "Poison (type F)", [10, 20, 10, 10]),
        ("1/2/3 (claw/sting/tail)", "Poison sting (type F)", [10, 10, 20, 10]),
        ("1/2/3", "Poison (type F)", [10, 10, 10, 20]),
    ],
)
def test_poison_goes_with_the_attack_that_is_marked_or_named_or_else_the_last(damage, line, faces):
    outcome = roll("full-attack", block(damage=damage, attacks=line, count=3), victim(), dice=faces)
    assert [throw.label == "save against poison" for throw in outcome.rolls] == [face == 20 for face in faces]


def test_a_poison_of_no_stated_type_is_left_to_the_gm():
    assert block(attacks="Poison").not_applied == ("Poison",)


def test_a_weapon_may_be_poisoned():
    assassin = fighter({"name": "dagger", "effect": {"name": "venom", "poison": "E"}}, strength=10)
    assert roll("attack", assassin, victim(), dice=[15, 2, 13]).damage == 22


@pytest.mark.parametrize(
    ("name", "race", "rounds"), [("Ghoul", "human", "5 rounds"), ("Ghoul", "elf", None), ("Ghast", "elf", "7 rounds")]
)
def test_a_ghouls_touch_paralyzes_all_but_elves(name, race, rounds):
    outcome = roll(
        "attack", block(name, attacks="Paralyzation"), victim(race=race), dice=[10, 1, 12, 3] if rounds else [10, 1]
    )
    assert outcome.targets[0].durations.get("paralyzed") == rounds


def drained(name="Wight", **fields):
    fight = fight_of(enemy(block(name, attacks="Energy drain")), friend(victim(weapons=["club"], **fields)))
    fight.do("attack", name, "Victim", dice=[10, 1])
    return fight


def test_a_drained_level_takes_its_thac0_saves_and_hit_points():
    fight = drained(abilities={"con": 16})
    assert (hp(fight, "Victim"), fight.status()["Victim"].full_hp) == (32, 33)  # 22 at level 3, and 15 at level 2.
    assert fight.odds("attack", "Victim", "Wight", force=True).attacks[0].bonus == -1
    assert fight.odds("effect", "Wight", "Victim", save="death", damage=1, force=True).checks[0].needs == 14


def test_drained_levels_go_with_a_sheet_to_the_next_fight():
    [kept] = drained("Spectre").creatures("Victim")
    again = creature(**kept.sheet)
    assert odds("attack", again, foe()).attacks[0].bonus == -2


@pytest.mark.parametrize(("level", "dead"), [(2, False), (1, True)])
def test_a_drain_below_level_zero_kills(level, dead):
    assert has(drained("Spectre", level=level), "Victim", "dead") == dead


def test_a_breath_is_rolled_once_and_each_saves_for_half():
    drake = block(attacks="fire breath 2/day, 2d8 in 60x10' cone")
    outcome = roll("breath-weapon", drake, victim(), foe(hit_dice="3"), dice=[5, 4, 15, 16])
    assert outcome.damage_to == {"target": 9, "target2": 4}
    fight = fight_of(drake, victim())
    verdicts = [
        skip_to(fight, number, "Beast").do("breath-weapon", "Beast", "Victim", seed=1).verdict for number in (1, 2, 3)
    ]
    assert verdicts == ["yes", "yes", "no"]


def test_a_breath_that_comes_every_third_round_waits_for_it():
    fight = fight_of("fen-wyrm", victim())
    fight.do("breath-weapon", "Fen Wyrm", "Victim", seed=1)
    assert "cannot breathe again" in refusal(skip_to(fight, 3, "Fen Wyrm").do("breath-weapon", "Fen Wyrm", "Victim"))
    assert skip_to(fight, 4, "Fen Wyrm").odds("breath-weapon", "Fen Wyrm", "Victim").verdict == "yes"


def troll_fight():
    troll = foe("Troll", hit_dice="6+6", hp=20, regeneration={"points": 3, "stopped_by": "fire", "starts_after": 3})
    return fight_of(friend(victim()), enemy(troll))


def test_a_troll_rises_again_from_the_third_round_after_its_first_wound():
    fight = troll_fight()
    fight.damage("Troll", 21)
    assert (hp(skip_to(fight, 3, "Victim"), "Troll"), has(fight, "Troll", "unconscious")) == (-1, True)
    assert hp(skip_to(fight, 3, "Troll"), "Troll") == 2


def test_fire_is_not_regenerated_and_kills_a_fallen_troll():
    fight = troll_fight()
    fight.do("effect", "Victim", "Troll", damage=5, damage_type="fire")
    fight.damage("Troll", 4)
    assert hp(skip_to(fight, 6, "Victim"), "Troll") == 15
    fight.do("effect", "Victim", "Troll", damage=15, damage_type="fire")
    assert has(fight, "Troll", "dead")


def test_regeneration_is_read_from_its_line():
    fight = fight_of(victim(), block(defenses="Regenerates 2 hp/round"))
    fight.damage("Beast", 5)
    fight.next()
    assert hp(fight, "Beast") == 18 - 3


@pytest.mark.parametrize(
    ("fields", "state"),
    [
        ({"hit_dice": "1", "damage_taken": 5}, "dead"),
        ({"hit_dice": "1", "nonlethal_taken": 5}, "unconscious"),
        ({"class": "thief", "damage_taken": 5}, "unconscious"),
    ],
)
def test_a_monster_dies_at_zero(fields, state):
    assert foe(hp=5, **fields).conditions == {state}


@pytest.mark.parametrize(
    "name", ["Wight", "Skeleton, Giant", "Zombie Lord", "Greater Mummy", "Specters", "Death Knight"]
)
def test_the_undead_are_known_by_name_and_neither_choke_nor_sleep(name):
    assert block(name).sheet["kind"] == "undead"
    assert odds("bow-garrote", fighter("long bow", skills=["anatomy"]), block(name)).verdict == "no"
    assert odds("effect", victim(), block(name), condition="asleep").chance["target.asleep"] == 0


@pytest.mark.parametrize("name", ["Vampire Bat", "Shadow Dragon", "Ghost Spider"])
def test_a_name_that_only_borrows_the_word_is_not_undead(name):
    assert "kind" not in block(name).sheet


def priest(level, career="cleric", **fields):
    return creature("Priest", rules="adnd2e", **{"class": career}, level=level, **fields)


def undead(name="Haunt", dice="1"):
    return foe(name, kind="undead", hit_dice=dice)


@pytest.mark.parametrize(
    ("turner", "target", "faces"),
    [
        (priest(1), undead(), 11),
        (priest(1), undead("Zombie", "2"), 8),
        (priest(1), undead("Wight", "4+3"), 1),
        (priest(1), undead(dice="6"), 0),
        (priest(4), undead(), 20),
        (priest(11), undead(dice="12"), 5),
        (priest(14), undead("Vampire", "8+3"), 17),
        (priest(5, "paladin"), undead(dice="2"), 11),
    ],
)
def test_turning_goes_by_the_table(turner, target, faces):
    assert odds("turn-undead", turner, target).chance["target.turned"] == Fraction(faces, 20)


@pytest.mark.parametrize("turner", [priest(9, "druid"), priest(2, "paladin")])
def test_druids_and_young_paladins_do_not_turn(turner):
    assert odds("turn-undead", turner, undead()).verdict == "no"


def test_turning_takes_2d6_of_the_weakest_once_and_destroys_2d4_more():
    fight = fight_of(friend(priest(8)), enemy(undead("Wraith", "5+3")), enemy(undead("Skeleton"), count=6))
    fight.do("turn-undead", "Priest", "foes", dice=[20, 1, 2, 1, 1])
    assert [each.down for each in fight.status().combatants] == [False, False, *[True] * 5, False]
    assert not has(fight, "Wraith", "turned")
    assert "one try" in refusal(skip_to(fight, 2, "Priest").do("turn-undead", "Priest", "Wraith"))


def test_the_turned_make_no_attack():
    assert "is turned" in odds("attack", "skeleton", victim(), actor_is="turned").reasons[0]


def test_morale_holds_on_2d10_under_the_rating_and_its_modifiers():
    ogre = foe(
        hit_dice="4+1", hp=20, damage_taken=10, details={"morale": "Steady (11-12)", "alignment": "Chaotic evil"}
    )
    assert odds("morale", ogre).chance["actor.fleeing"] == 1 - Fraction(21, 100)  # 11 +1 -1 -4 is 7.


def orcs(**arrival):
    return fight_of(friend(victim()), enemy(foe("Orc", hit_dice="1", hp=4, morale=12), count=4, **arrival))


def test_a_fight_offers_one_morale_check_for_each_setback():
    fight = orcs()
    fight.damage("Orc 1", 9)
    entry = fight.next(ask=Answers("yes", "=11"))  # 12, -2 for a quarter, +2 for numbers, -2 for no foe slain.
    assert entry.rolls[0].needs == 10
    assert [has(fight, f"Orc {number}", "fleeing") for number in (1, 2, 3, 4)] == [False, True, True, True]


def test_a_morale_check_that_is_passed_over_is_not_offered_again_until_the_next_loss():
    fight = orcs()
    fight.damage("Orc 1", 9)
    due = [any("morale check is due" in str(line) for line in fight.next().account) for _ in range(4)]
    fight.damage("Orc 2", 9)
    assert due == [True, False, False, False]
    assert any("2 of the 4" in str(line) for line in fight.next().account)


def test_morale_is_due_in_the_round_after_surprise():
    fight = orcs(surprised=True)
    fight.next()
    assert any("it was surprised" in str(line) for line in fight.next().account)


def test_what_a_block_only_names_is_asked_for_and_so_is_its_kind():
    beast = block(damage="1-4+poison", attacks="Breath weapon", defenses="Regeneration", resistance="See below")
    assert set(lacking_in(beast)) == {"poison", "breath_weapon", "regeneration", "magic_resistance", "kind"}
    assert not lacking_in(block("Wight", attacks="Energy drain"))


@pytest.mark.parametrize(("name", "spared"), [("Skeletons", True), ("Wight", True), ("Ghoul", False), ("Beast", False)])
def test_the_classic_undead_feel_no_cold_and_no_hold_though_their_blocks_leave_it_out(name, spared):
    target = block(name, defenses="See below")
    cast = odds("effect", victim(), target, damage=3, damage_type="cold", condition="held")
    assert (cast.damage.mean == 0, "target.held" not in cast.chance) == (spared, spared)
    assert any("usual defenses" in each for each in target.assumptions) == spared


@pytest.mark.parametrize(("name", "taken"), [("Skeleton", 3), ("Skeleton, Warrior", 6)])
def test_only_a_plain_skeleton_is_taken_to_halve_an_edge(name, taken):
    assert roll("attack", fighter("long sword"), block(name), dice=[15, 5]).damage == taken


def test_a_weapon_immunity_that_the_block_states_wins_over_its_kinds():
    assert not wounds(fighter("long sword +1"), block("Wight", defenses="+2 or better weapon to hit"))
    assert not wounds(fighter("long sword"), block("Wight"))


@pytest.mark.parametrize(("line", "points"), [("Regeneration", 3), ("Regenerates 2 hp a round", 2)])
def test_a_troll_regenerates_as_trolls_do_where_its_line_is_silent(line, points):
    said = fracas.attacks(block("Troll", defenses=line)).figures["Special defenses"]
    assert said == f"regenerates {points} a round, but not fire or acid"


def test_a_modifier_that_a_line_states_goes_to_the_attack_roll():
    beast = block(attacks="+ 2 to attack roll", defenses="-2 on opponent's attack roll")
    assert odds("attack", beast, victim()).attacks[0].bonus == 2
    assert odds("attack", victim(weapons=["club"]), beast).attacks[0].bonus == -2
    assert not beast.not_applied


def test_an_entry_that_is_on_both_lines_is_listed_once():
    assert list(block(attacks="Psionic", defenses="Psionic").not_applied) == ["Psionic"]


def test_what_was_read_from_the_lines_stands_beside_the_figures():
    beast = block(attacks="Energy drain (2 levels)", defenses="Hit only by silver or +1 weapons", resistance="25%")
    figures = fracas.attacks(beast).figures
    assert figures["Special attacks"] == "drains 2 levels"
    assert figures["Special defenses"] == "hit only by silver or +1 weapons; 25% magic resistance"


def test_an_attack_with_no_name_is_not_named_in_an_opening():
    [opening] = odds("punch", victim(), block()).reactions
    assert opening.weapon == "attack of opportunity"
