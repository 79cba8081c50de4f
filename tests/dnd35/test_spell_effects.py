from fractions import Fraction

import pytest

import fracas
from tests.support import creature

WIZARD = creature(classes={"wizard": 6})
DEMON = creature("Demon", special_qualities=["spell resistance 18"])
GHOUL = creature("Ghoul", type="undead", damage_taken=10, saves={"will": 0})


@pytest.mark.parametrize(
    ("caster", "options", "chance"),
    [
        (WIZARD, {}, Fraction(9, 20)),
        (WIZARD, {"caster_level": 17}, 1),
        (WIZARD, {"spell_resistance": False}, 1),
        (WIZARD, {"is_spell": False}, 1),
        (creature(classes={"wizard": 6}, feats=["Spell Penetration"]), {}, Fraction(11, 20)),
        (creature(classes={"paladin": 9}), {}, Fraction(7, 20)),
    ],
)
def test_a_spell_gets_past_spell_resistance_on_a_caster_level_check(caster, options, chance):
    odds = fracas.odds("effect", caster, DEMON, damage=10, **options)
    assert (odds.chance["success"], odds.damage.mean, odds.not_applied.get("Demon")) == (chance, 10 * chance, None)


def test_spell_resistance_is_lowered_for_a_harmless_spell():
    assert fracas.odds("effect", WIZARD, DEMON, healing=5).checks == ()


def test_healing_harms_the_undead_with_a_save_for_half():
    odds = fracas.odds("effect", WIZARD, GHOUL, healing=9, save="will", dc=11)
    assert odds.damage.distribution == {4: Fraction(1, 2), 9: Fraction(1, 2)}


@pytest.mark.parametrize("options", [{"damage_type": "negative"}, {"name": "inflict light wounds"}])
def test_negative_energy_heals_the_undead_and_harms_the_living(options):
    fight = fracas.Fight.new(None, WIZARD, GHOUL, creature("Orc"), in_order=True)
    fight.do("effect", "Actor", "Ghoul", "Orc", damage=6, **options)
    assert [fight.status()[name].hp for name in ("Ghoul", "Orc")] == [196, 194]
