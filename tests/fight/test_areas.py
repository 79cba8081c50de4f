import pytest

import fracas
from tests.fight.table import enemy, fight_of, friend, hp, refusal
from tests.support import creature, faults


def wizard_among(*squares, size="medium", **fields):
    """She stands at K10, and each foe is named for its square."""
    foes = (enemy(creature(f"at {square}"), square) for square in squares)
    return fight_of(friend(creature("Wizard", size=size, **fields), "K10"), *foes)


def caught(fight, *targets, **options):
    roles = fight.odds("effect", "Wizard", *targets, damage=1, **options).roles
    return [name.removeprefix("at ") for role, name in roles.items() if role != "actor"]


@pytest.mark.parametrize(
    ("area", "aim", "inside", "outside"),
    [
        ("20-ft.-radius burst", "T10", ["W10", "V12", "P9", "T6"], ["X10", "W11", "O10", "T5"]),
        ("15-ft. cone", "N13", ["L11", "N11", "M12", "L13"], ["N12", "L10", "K11"]),
        ("30 foot cone", "Q10", ["L10", "O13", "O6", "Q10"], ["R10", "L11", "P13", "J10"]),
        ("line 30", "L10", ["L10", "Q10"], ["R10", "M11", "J10"]),
        ("30-ft. line", "M12", ["L11", "O14"], ["P15", "M11"]),
        ("10-ft. emanation", "Wizard", ["M10", "I11"], ["M12", "N10"]),
    ],
)
def test_an_area_catches_those_whose_squares_it_covers(area, aim, inside, outside):
    assert sorted(caught(wizard_among(*inside, *outside), area=area, aim_at=aim)) == sorted(inside)


def test_one_target_is_aimed_at_and_the_nearest_are_caught_first():
    assert caught(wizard_among("P10", "M10", "M14"), "at P10", area="60-ft. line") == ["M10", "P10"]


def test_several_targets_or_a_target_beside_an_aim_are_taken_as_the_gm_names_them():
    fight = wizard_among("P10", "M10", "M14")
    assert caught(fight, "at P10", "at M14", area="60-ft. line") == ["P10", "M14"]
    assert caught(fight, "at P10", area="60-ft. line", aim_at="P10") == ["P10"]


def test_a_burst_catches_its_caster_too():
    fight = wizard_among("L10")
    fight.do("effect", "Wizard", area="20-ft. burst", aim_at="L10", damage=7)
    assert (hp(fight, "Wizard"), hp(fight, "at L10")) == (193, 193)


def test_a_large_creature_breathes_from_its_own_edge():
    assert caught(wizard_among("O10", "P10", size="large"), area="15-ft. line", aim_at="Z10") == ["O10"]


def test_an_area_that_falls_short_is_refused():
    fight = wizard_among("L10", "T10")
    assert refusal(fight.do("effect", "Wizard", "at T10", area="15-ft. cone", damage=1)) == (
        "at T10 is outside the 15-ft. cone."
    )
    assert refusal(fight.do("effect", "Wizard", aim_at="A10", area="15-ft. cone", damage=1)) == (
        "The 15-ft. cone catches nobody."
    )


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        ({"area": "20 ft."}, "is not an area"),
        ({"area": "20-ft. cube"}, "unknown shape 'cube'"),
        ({"area": "6 m burst", "aim_at": "A1"}, "measured in ft., not m"),
        ({"aim_at": "A1"}, "there is no area to aim"),
        ({"area": "cone 15", "aim_at": "K10"}, "needs a direction"),
    ],
)
def test_an_area_that_makes_no_sense_is_an_error(options, fault):
    assert fault in faults(caught, wizard_among("L10"), **options)[0]


def test_off_the_grid_an_area_needs_its_targets_named():
    assert fracas.odds("effect", creature(), area="20-ft. burst", damage=1).verdict == "no"
