import json

import pytest

import fracas
from tests.fight.table import fight_of, hp
from tests.support import creature, faults


@pytest.mark.parametrize(("caster", "foe"), [("fighter", "ogre"), ("knight", "bear")])
def test_an_effect_that_is_kept_is_used_again_by_its_name_and_in_the_next_fight(caster, foe):
    fight = fight_of(caster, foe)
    name, victim = (each.name for each in fight.status().combatants)
    fight.do("effect", name, victim, name="Zap", damage=3, modifier=-1, to="attack,damage", free=True, keep=True)
    [saved] = fight.creatures(name)
    again = fracas.odds("effect", fracas.loads(json.dumps(saved.sheet)), foe, name="zap")
    assert (again.damage.mean, again.chance["target.zap"]) == (3, 1)
    fight.undo()
    assert "effects" not in fight.sheet(name)


def test_an_option_that_is_given_wins_over_the_kept_one():
    fight = fight_of(creature("Wizard", effects=[{"name": "zap", "damage": 3}]), creature("Orc"))
    fight.do("effect", "Wizard", "Orc", name="zap", damage=5, keep=True)
    assert (hp(fight, "Orc"), fight.sheet("Wizard")["effects"]) == (195, [{"name": "zap", "damage": "5"}])


@pytest.mark.parametrize(
    ("effects", "fault"),
    [
        ([{"name": "zap", "save": "reflx"}], "effects[1].save: unknown value 'reflx'; did you mean 'reflex'?"),
        ([{"name": "zap"}, {"name": "Zap"}], "there are two effects called 'Zap'"),
    ],
)
def test_a_faulty_effect_is_reported_when_the_sheet_is_read(effects, fault):
    assert fault in faults(creature, effects=effects)[0]
