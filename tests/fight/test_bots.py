import json

import pytest

import fracas
from fracas import Entrant, Entry, Fight, MovedOnError, Pending
from tests.support import creature, faults


@pytest.fixture
def file(tmp_path):
    return tmp_path / "channel.fight"


@pytest.fixture
def fight(file):
    fight = Fight.new(file, "fighter", "ogre", in_order=True)
    fight.remove_condition("Ogre", "flat-footed")
    return fight


def stored(pending):
    return json.loads(json.dumps(pending.to_json()))


def test_sheets_from_text_join_a_fight_and_are_saved_with_it(file):
    party = fracas.loads_all("rules: dnd35\nname: Ann\nhp: 8\n---\nrules: dnd35\nname: Zoë\nhp: 9")
    Fight.new(file, *(Entrant(each, "party") for each in party), in_order=True)
    Fight.open(file).join(fracas.loads('{"rules": "dnd35", "name": "Rat", "hp": 2}'))
    assert [(each.name, each.hp) for each in Fight.open(file).status().combatants] == [
        ("Ann", 8),
        ("Zoë", 9),
        ("Rat", 2),
    ]


def test_a_question_is_answered_from_its_json_after_each_restart_and_saved_only_at_the_end(fight, file):
    before = file.read_bytes()
    to_hit = stored(fight.asking.do("attack", "Fighter", "Ogre"))
    assert (to_hit["question"]["owner"], to_hit["question"]["dice"]) == ("Fighter", "1d20")
    damage = stored(Fight.open(file).asking.resume(to_hit, "19 to hit"))
    assert (damage["question"]["label"], damage["account"][0]["result"]) == ("damage", "hit")
    assert file.read_bytes() == before

    entry = Fight.open(file).asking.resume(damage, 5)
    assert (entry.damage, fight.log()[-1], fight.status()["Ogre"].hp) == (8, entry, 21)


def test_a_reaction_is_put_to_the_one_who_may_take_it(fight):
    offered = fight.asking.do("trip", "Fighter", "Ogre")
    assert (offered.question.owner, offered.question.answers[:2]) == ("Ogre", ("yes", "no"))
    assert fight.asking.resume(offered, "yes").question.owner == "Ogre"
    assert fight.asking.resume(offered, "no").question.owner == "Fighter"


def test_the_engines_dice_stay_the_same_from_one_question_to_the_next(fight, file):
    step, told = fight.asking.do("trip", "Fighter", "Ogre"), ()
    while isinstance(step, Pending):
        told, step = step.account, Fight.open(file).asking.resume(stored(step))
        assert step.account[: len(told)] == told
    assert told


def test_finishing_keeps_the_answers_so_far_and_rolls_the_rest(fight):
    pending = fight.asking.resume(fight.asking.do("attack", "Fighter", "Ogre"), 15)
    to_hit, damage = fight.asking.finish(stored(pending)).rolls
    assert (to_hit.faces, to_hit.typed, damage.typed) == ((15,), True, False)


def test_a_bad_answer_is_an_error_and_the_question_can_still_be_answered(fight):
    pending = stored(fight.asking.do("attack", "Fighter", "Ogre"))
    assert "'21' is not a face of a d20" in faults(fight.asking.resume, pending, 21)[0]
    assert isinstance(fight.asking.resume(pending, "miss"), Entry)


def test_an_action_with_nothing_to_ask_is_done_at_once_and_a_refusal_asks_nothing(fight):
    assert fight.asking.do("attack", "Ogre", "Fighter").verdict == "no"
    assert fight.asking.next().kind == "next"


def test_an_amendment_asks_only_for_the_dice_that_it_lacks(fight):
    fight.do("attack", "Fighter", "Ogre", dice="6")
    pending = fight.asking.amend(flanking=True)
    assert pending.question.label == "damage"
    assert fight.asking.resume(stored(pending), 5).damage == 8


@pytest.mark.parametrize("go_on", ["resume", "finish"])
def test_a_question_is_stale_once_the_fight_has_changed_even_if_that_is_undone(fight, file, go_on):
    pending = stored(fight.asking.do("attack", "Fighter", "Ogre"))
    Fight.open(file).next()
    Fight.open(file).undo()
    with pytest.raises(MovedOnError):
        getattr(fight.asking, go_on)(pending)


def test_a_question_is_answered_only_once(fight):
    pending = fight.asking.do("attack", "Fighter", "Ogre", force=True)
    fight.asking.resume(pending, "miss")
    with pytest.raises(MovedOnError):
        fight.asking.resume(pending, "miss")


@pytest.mark.parametrize("change", [{"seed": None}, {"version": "new"}, {"command": {}}, {"command": {"kind": "do"}}])
def test_json_that_no_question_gave_is_an_error(fight, change):
    pending = stored(fight.asking.do("attack", "Fighter", "Ogre"))
    assert faults(fight.asking.resume, pending | change)[0].startswith("pending: ")


def test_a_prompt_does_not_go_with_asking(fight):
    assert faults(fight.asking.next, ask=str) == ["ask: these actions take their answers from resume"]


@pytest.mark.parametrize(
    "act",
    [
        lambda it: it.do("attack", "Fighter", "Ogre"),
        lambda it: it.damage("Ogre", 1),
        lambda it: it.asking.next(),
        Fight.next,
        Fight.undo,
    ],
)
def test_a_fight_at_a_version_takes_one_action_so_a_second_click_does_nothing(fight, act):
    version = fight.status().version
    act(fight.at(version))
    with pytest.raises(MovedOnError):
        act(fight.at(version))
    assert fight.status().version == version + 1


def test_a_message_is_short_and_gives_away_no_ac_or_hit_points(fight):
    assert fight.do("attack", "Fighter", "Ogre", dice="10,5").message() == (
        "Attack (standard action): Fighter on Ogre\nFighter, bastard sword at Ogre: 19, hit. Ogre takes 8 damage."
    )


def test_a_message_does_not_give_away_the_hit_points_of_those_who_join(fight):
    message = fight.join(Entrant("troll", "foes", count=2), seed=1).message()
    assert message.startswith("Others join the fight\nTroll 1 and Troll 2: on the side 'foes'.")


def test_a_message_tells_of_a_refusal_an_overruling_and_an_amendment(fight):
    assert fight.do("attack", "Ogre", "Fighter").message() == (
        "Attack: Ogre on Fighter: not allowed.\nIt is Fighter's turn, and not Ogre's."
    )
    assert "(the GM allows it)" in fight.do("attack", "Ogre", "Fighter", force=True).message()
    assert "(amended)" in fight.amend(mod=1).message()


def test_a_message_fits_in_a_chat_and_calls_nobody():
    fight = Fight.new(None, Entrant(creature("@everyone"), count=100), in_order=True)
    message = fight.damage("@everyone", 1).message()
    assert len(message) <= 2000
    assert "@everyone" not in message


def test_a_question_from_another_fight_is_refused(fight):
    other = Fight.new(None, "fighter", "ogre", in_order=True)
    other.damage("Ogre", 1)
    assert other.status().version == fight.status().version
    with pytest.raises(MovedOnError, match="another fight"):
        other.asking.finish(stored(fight.asking.do("attack", "Fighter", "Ogre")))


@pytest.mark.parametrize("kind", ["next", "delay", "move"])
def test_a_stored_command_that_has_lost_its_arguments_is_an_error(fight, kind):
    pending = stored(fight.asking.do("attack", "Fighter", "Ogre")) | {"command": {"kind": kind}}
    assert faults(fight.asking.finish, pending) == ["pending: this is no command that Fracas made"]
