import csv
import io

import pytest

import fracas
from tests.support import faults, monk, target


def test_each_point_is_the_odds_against_that_ac():
    sweep = fracas.sweep("flurry", monk(8), target(), over="ac=12..20/4", against="full-attack")
    assert [point.value for point in sweep.points] == [12, 16, 20]
    for point in sweep.points:
        means = [
            float(fracas.odds(each, monk(8), target(ac=point.value)).damage.mean) for each in ("flurry", "full-attack")
        ]
        assert [point.maneuver.damage, point.against.damage] == means


def test_a_level_brings_all_that_the_class_gives():
    [point] = fracas.sweep("flurry", monk(1), target(), over="level=11..11").points
    assert point.maneuver.damage == float(fracas.odds("flurry", monk(11), target()).damage.mean)


def test_2e_ac_runs_downward_and_a_called_shot_is_4_behind():
    points = {each.value: each for each in fracas.sweep("called-shot", "guard", "bear").points}
    assert (list(points)[:2], points[8].maneuver.success) == ([10, 9], points[4].against.success)


def test_a_target_number_replaces_every_skill():
    [point] = fracas.sweep("attack", "ilvara", "highwayman", over="tn=50..50", defense="none").points
    assert point.maneuver == point.against
    assert point.maneuver.success == pytest.approx(0.5, abs=0.03)


def test_where_the_rules_refuse_it_there_is_a_gap_and_the_reason():
    sweep = fracas.sweep("flurry", "fighter", "ogre", over="ac=10..11")
    assert [point.maneuver for point in sweep.points] == [None, None]
    assert "needs a level of monk" in sweep.notes[1]


@pytest.mark.parametrize(
    ("over", "cause"),
    [
        ("hp", "use ac or level"),
        ("ac=high", "is not a range"),
        ("ac=1..900", "the most is 200"),
        ("level=0..3", "at 0"),
    ],
)
def test_a_bad_range_is_refused(over, cause):
    assert cause in faults(fracas.sweep, "attack", "fighter", "ogre", over=over)[0]


def test_a_monster_has_no_level_to_turn():
    assert faults(fracas.sweep, "attack", "ogre", "fighter", over="level") == [
        "over: Ogre has no class, and so no level"
    ]


def test_the_csv_has_a_row_for_each_maneuver_at_each_point(run):
    rows = list(csv.DictReader(io.StringIO(run("sweep", "trip", "monk", "ogre", "--over", "level=1..2", "--csv").out)))
    assert [(row["level"], row["maneuver"]) for row in rows] == [(n, each) for n in "12" for each in ("trip", "attack")]
    assert float(rows[0]["prone"]) > float(rows[1]["prone"]) == 0


def test_a_harmless_maneuver_is_charted_by_what_it_inflicts(run):
    assert run("sweep", "trip", "monk", "ogre").out.startswith("Chance that Ogre is left prone, by Ogre's AC")


def test_the_plain_attack_shares_the_circumstances_but_not_the_choices():
    sweep = fracas.sweep("attack", "fighter", "ogre", over="ac=16..16", power_attack=3, flanking=True)
    plain = fracas.odds("attack", "fighter", "ogre", flanking=True).damage.mean
    assert (sweep.options, sweep.points[0].against.damage) == ({"power_attack": "3"}, float(plain))
