import pytest

from fracas import Entrant, Fight
from tests.support import creature, faults


@pytest.fixture
def file(tmp_path):
    return tmp_path / "ambush.fight"


@pytest.fixture
def fight(file):
    """The fighter is to act, at +9 against AC 16, for 1d10+3. Nobody is flat-footed."""
    fight = Fight.new(file, "fighter", "rogue", Entrant("ogre", count=2), in_order=True, roll_hp=False)
    fight.remove_condition(["Rogue", "Ogre"], "flat-footed")
    return fight


def rolled(entry):
    return [(each.faces, each.total) for each in entry.rolls]


def hp(fight):
    return fight.status()["Ogre 1"].hp


def test_undo_and_redo_go_to_any_depth_across_restarts(file):
    def now():
        fight = Fight.open(file)
        return fight.status().combatants, fight.status().round, fight.log()

    Fight.new(file, "fighter", "troll", in_order=True)
    moments = [now()]
    for seed in range(15):
        Fight.open(file).do("attack", "Fighter", "Troll", force=True, seed=seed)
        moments.append(now())
        Fight.open(file).next(seed=seed)
        moments.append(now())

    for moment in reversed(moments[:-1]):
        Fight.open(file).undo()
        assert now() == moment
    assert faults(Fight.open(file).undo) == ["there is nothing to undo"]
    for moment in moments[1:]:
        Fight.open(file).redo()
        assert now() == moment
    assert faults(Fight.open(file).redo) == ["there is nothing to redo"]


def test_undo_and_redo_give_the_action_and_the_status_names_it(fight):
    done = fight.do("attack", "Fighter", "Ogre 1", dice="10,5")
    assert (fight.status().can_undo, fight.status().can_redo) == (done.title, None)
    assert fight.undo() == done
    assert fight.status().can_redo == done.title
    assert fight.redo() == done


def test_a_new_action_leaves_nothing_to_redo_but_a_refusal_does_not(fight):
    fight.damage("Ogre 1", 5)
    fight.undo()
    assert fight.do("attack", "Rogue", "Ogre 1").verdict == "no"
    assert fight.status().can_redo == "GM: damage"
    fight.next()
    assert faults(fight.redo) == ["there is nothing to redo"]


def test_a_fireball_is_one_undo(fight):
    before = fight.status().combatants
    fight.do("effect", "Fighter", "Ogre", "Rogue", damage="10d6", seed=1)
    fight.undo()
    assert fight.status().combatants == before


def test_amending_adds_flanking_and_keeps_the_dice_after_a_restart(fight, file):
    fight.do("attack", "Fighter", "Ogre 1", dice="10,5")
    amended = Fight.open(file).amend(flanking=True)
    assert rolled(amended) == [((10,), 21), ((5,), 8)]
    assert all(each.typed for each in amended.rolls)
    assert (amended.amended, amended.overruled, hp(fight)) == (True, False, 21)


def test_amending_rolls_only_the_sneak_attack_dice_that_it_adds(fight):
    fight.next()
    fight.do("attack", "Rogue", "Ogre 1", dice="15,4")
    assert rolled(fight.amend(flanking=True, dice="2,3,5"))[1] == ((4, 2, 3, 5), 14)
    assert rolled(fight.amend(without=["flanking"]))[1] == ((4,), 4)


@pytest.mark.parametrize(("first", "added"), [("=4", "2,3,5"), ("4", "=10"), ("=4", "=10"), ("4", "10 damage")])
def test_sneak_attack_is_added_whether_the_dice_were_faces_or_totals(fight, first, added):
    fight.next()
    fight.do("attack", "Rogue", "Ogre 1", dice=f"15,{first}")
    assert fight.amend(flanking=True, dice=added).damage == 14


def test_a_miss_amended_into_a_hit_rolls_its_damage(fight):
    assert fight.do("attack", "Fighter", "Ogre 1", dice="6").damage == 0
    assert rolled(fight.amend(flanking=True, dice="7")) == [((6,), 17), ((7,), 10)]


def test_a_called_total_gains_the_forgotten_bonus(fight):
    fight.do("attack", "Fighter", "Ogre 1", dice="15 to hit")
    amended = fight.amend(flanking=True, dice="12 damage")
    assert (amended.rolls[0].total, amended.damage) == (17, 12)


def test_a_called_outcome_stands(fight):
    fight.do("attack", "Fighter", "Ogre 1", dice="hit,5")
    assert fight.amend(mod=-4).damage == 8


def test_a_called_outcome_that_can_no_longer_be_gives_way_to_its_face():
    fight = Fight.new(None, "ilvara", "highwayman", in_order=True)
    called = fight.do("trip", "Ilvara", "Highwayman", dice="pass,fail")
    amended = fight.amend(mod=-100)
    assert amended.rolls[0].faces == called.rolls[0].faces
    assert "success" not in amended.happened


def test_amendments_build_on_each_other_and_are_undone_one_at_a_time(fight):
    fight.do("attack", "Fighter", "Ogre 1", dice="10,5")
    fight.amend(flanking=True)
    fight.amend(mod=1)
    fight.amend(mod=2)
    for total in (24, 22, 21, 19):
        assert [each.rolls[0].total for each in fight.log() if each.kind == "do"] == [total]
        assert hp(fight) == 21
        fight.undo()
    assert hp(fight) == 29

    fight.redo()
    fight.redo()
    assert fight.amend(mod=5).rolls[0].total == 26
    assert hp(fight) == 21


def test_a_hit_amended_into_a_miss_and_back_has_its_old_damage(fight):
    fight.do("attack", "Fighter", "Ogre 1", dice="8,5")
    assert (fight.amend(mod=-4).damage, hp(fight)) == (0, 29)
    assert rolled(fight.amend(mod=4, dice=[])) == [((8,), 17), ((5,), 8)]


def test_no_die_serves_twice_however_often_it_is_amended(fight):
    fight.do("attack", "Fighter", "Ogre 1", dice="10,5")
    fight.amend(mod=1)
    amended = fight.amend(maneuver="full-attack", dice="14,2")
    assert [each.faces for each in amended.rolls] == [(10,), (5,), (14,), (2,)]


def test_amending_the_target_moves_the_wound(fight):
    fight.do("attack", "Fighter", "Ogre 1", dice="10,5")
    assert fight.amend(targets=["Ogre 2"]).damage_to == {"Ogre 2": 8}
    assert hp(fight) == 29


def test_amending_keeps_the_choices_that_were_made(fight):
    declined = fight.do("trip", "Fighter", "Ogre 1", seed=1, ask=lambda question: None if question.dice else "no")
    assert any("chooses not to" in str(each) for each in declined.account)
    assert fight.amend(seed=2).account == declined.account


def test_an_amendment_that_the_rules_refuse_leaves_the_action_standing(fight):
    done = fight.do("attack", "Fighter", "Ogre 1", dice="10,5")
    assert fight.amend(maneuver="crush").verdict == "no"
    assert (fight.log()[-1], hp(fight)) == (done, 21)


def test_only_a_maneuver_or_a_move_is_amended(fight):
    fight.next()
    assert faults(fight.amend, mod=2) == [
        "only a maneuver or a move is amended, and the last action was: Fighter's turn ends"
    ]


def test_unsetting_an_option_that_was_not_set_is_an_error(fight):
    fight.do("attack", "Fighter", "Ogre 1", flanking=True, seed=1)
    assert faults(fight.amend, without=["flank"]) == ["flank: was not set; the action has flanking"]


def test_an_edit_of_nobody_is_an_error():
    assert faults(Fight.new(None, creature()).damage, [], 3) == ["name at least one combatant"]


def test_amending_keeps_each_choice_with_the_attack_that_it_answered():
    fight = Fight.new(None, Entrant("highwayman", count=2), "ilvara", in_order=True, seed=1)
    defenses = iter(["block", "evade"])

    def ask(question):
        return next(defenses) if question.label == "defense" and not question.dice else None

    first = fight.do("attack", "Highwayman", "Ilvara", seed=3, ask=ask)
    assert "Ilvara, defense: evade." in first.account
    assert fight.amend().account == first.account
