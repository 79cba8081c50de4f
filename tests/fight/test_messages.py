"""Results as plain text for a chat."""

import fracas
from tests.fight.table import enemy, fight_of, friend


def test_a_status_has_the_heroes_figures_and_only_what_shows_of_a_foe():
    fight = fight_of(friend("fighter"), enemy("ogre"), enemy("imp", hidden=True))
    fight.damage("Fighter", 4, nonlethal=True)
    fight.damage("Ogre", 20)
    fight.add_condition("Ogre", "prone")
    fight.add_condition("Ogre", "charmed")
    lines = ["Round 1, Fighter to act.", "Fighter: 49/49 hp, 4 nonlethal", "Ogre: badly hurt, prone"]
    assert fight.status().message().splitlines() == lines


def test_an_undo_says_that_it_was_undone_and_a_redo_does_not():
    fight = fight_of("fighter", "ogre")
    done = fight.do("attack", "Fighter", "Ogre", dice="19 to hit, 12 damage")
    undone = fight.undo()
    assert (undone.message(), undone) == ("Undone: Attack (standard action): Fighter on Ogre", done)
    assert fight.redo().message() == done.message()


def test_odds_give_each_attack_and_what_may_come_of_them():
    odds = fracas.odds("flurry", "monk", "ogre")
    title, *attacks, overall = odds.message().splitlines()
    assert (title, len(attacks)) == (odds.title, len(odds.attacks))
    assert overall.startswith(f"At least one hit: {round(odds.chance['success'] * 100)}%. Ogre takes ")


def test_odds_that_are_refused_give_only_the_reasons():
    odds = fracas.odds("flurry", "fighter", "ogre")
    assert odds.message().splitlines() == [f"{odds.title}: not allowed.", *odds.reasons]


def test_no_name_calls_everyone_in_a_channel():
    loud = fracas.loads("rules: dnd35\nname: '@everyone'")
    assert "@everyone" not in fracas.odds("attack", loud, "ogre").message() + fight_of(loud).status().message()
