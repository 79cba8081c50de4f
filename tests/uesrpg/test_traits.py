"""Traits: their triggers, what is mentioned as not applied, and the behaviour that an extension inherits."""

import pytest

import fracas
from fracas import odds, roll
from fracas.engine.traits.trait import Bonus, On, Trait, Trigger
from fracas.games.uesrpg.traits.book import ATTACK, BOOK
from tests.fight.table import enemy, fight_of, friend, refusal
from tests.uesrpg.support import foe, hero, npc

MOMENTS = (On.HIT, On.MISS, On.DAMAGE, On.STRUCK, On.ROUTINE_OVER)


def noting(on):
    return Trigger(on, lambda view: lambda _, scene: scene.noting(f"{view.actor.name} {on.name}"))


@pytest.fixture
def watchful(monkeypatch):
    """The fields of a swordsman whose talent notes each moment as an event."""
    monkeypatch.setitem(BOOK.talents, "Watchful", Trait("Watchful", *map(noting, MOMENTS)))
    return {"combat": 60, "evade": 50, "weapons": ["broadsword"], "talents": ["Watchful"]}


def fired(outcome):
    return {event for event in outcome.happened if event.startswith(("Actor ", "Target "))}


def a_hit(striker, victim):
    return {f"{striker} HIT", f"{striker} DAMAGE", f"{striker} ROUTINE_OVER", f"{victim} STRUCK"}


def test_a_plain_attack_fires_triggers(watchful):
    outcome = roll("attack", npc(**watchful), foe(**watchful), defense="none", dice=[45, 4])
    assert fired(outcome) == a_hit("Actor", "Target")


def test_a_counter_attack_fires_triggers(watchful):
    outcome = roll("attack", npc(**watchful), foe(**watchful), defense="counter", dice=[75, 45, 4])
    assert fired(outcome) == a_hit("Target", "Actor") | {"Actor MISS", "Actor ROUTINE_OVER"}


def test_an_attack_of_opportunity_fires_triggers(watchful):
    assert fired(roll("withdraw", npc(**watchful), foe(**watchful), dice=[45, 75, 4])) == a_hit("Target", "Actor")


def test_a_parry_is_no_attack_and_fires_nothing(watchful):
    outcome = roll("attack", npc(**watchful), foe(**watchful), defense="parry", dice=[75, 45])
    assert fired(outcome) == {"Actor MISS", "Actor ROUTINE_OVER"}


def test_a_hit_that_armor_stops_fires_no_trigger_on_damage(watchful):
    plated = foe(armor={"rating": 8, "coverage": "full"})
    outcome = roll("attack", npc(**watchful), plated, defense="none", take="overwhelm", dice=[45, 1])
    assert fired(outcome) == {"Actor HIT", "Actor ROUTINE_OVER"}


def test_a_bonus_to_both_attacks_and_combat_style_counts_once(monkeypatch):
    monkeypatch.setitem(BOOK.talents, "Keen", Trait("Keen", Bonus((ATTACK, "combat style"), +10)))
    assert odds("attack", npc(combat=50, talents=["Keen"]), foe()).attacks[0].needs == 60


def test_one_who_is_unconscious_and_prone_is_one_prone_target():
    archer = npc(combat=60, weapons=["shortbow"])
    assert odds("attack", archer, foe(conditions=["unconscious", "prone"])).attacks[0].needs == 40


def mentioned(maneuver, actor, target):
    return [name for each in odds(maneuver, actor, target).not_applied.values() for name in each]


def test_a_talent_with_no_bearing_on_a_fight_is_not_mentioned():
    assert mentioned("attack", hero(talents=["Scholar", "Alchemist (Illusion)"], traits=["Dark Sight"]), foe()) == []


def test_a_talent_of_the_gms_is_mentioned_only_where_it_could_matter():
    sneak, tough = hero(talents=["Eye of Night", "Pyromancer"]), foe(traits=["Woad"])
    assert mentioned("attack", sneak, tough) == ["Eye of Night", "Woad"]
    assert mentioned("trip", sneak, tough) == []
    assert mentioned("effect", sneak, tough) == ["Pyromancer"]


def test_a_name_that_is_not_known_is_always_mentioned():
    assert mentioned("trip", hero(talents=["Moon Sugar Frenzy"]), foe()) == ["Moon Sugar Frenzy"]


@pytest.fixture
def pack_with(tmp_path):
    def pack(fields):
        path = tmp_path / "ours.yaml"
        path.write_text(f"pack: Ours\nrules: uesrpg\nmaneuvers:\n  - {{id: ours, {fields}}}\n")
        return fracas.load_packs(path)

    return pack


def test_a_modifier_that_an_attack_does_without_is_listed_and_does_not_count(pack_with):
    packs = pack_with("steps: [attack: {without: [training], damage_without: [material]}]")
    [attack] = odds("ours", hero(weapons=["steel mace"]), foe(), packs=packs).attacks
    unused = [each.source for each in (*attack.modifiers, *attack.damage_modifiers) if not each.applied]
    assert (attack.needs, attack.damage, unused) == (70, "1d8", ["mace is not in the style", "material"])


@pytest.mark.parametrize(("base", "condition"), [("stand", "prone"), ("pick-up", "disarmed")])
def test_a_bare_extension_provokes_and_takes_time_as_its_base_does(pack_with, base, condition):
    def played(maneuver):
        fight = fight_of(
            friend(hero(conditions=[condition]), "C3"),
            enemy(foe(combat=60, weapons=["mace"]), "D3"),
            enemy(foe(name="Other", combat=60, weapons=["mace"]), "B3"),
            packs=pack_with(f"extends: {base}"),
        )
        entry = fight.do(maneuver, "Actor", dice=[90] * 4)
        too_far = refusal(fight.move("Actor", "C90"))
        return [(each.owner, each.label) for each in entry.rolls], too_far

    rolls, _ = played(base)
    assert {"Target", "Other"} <= {owner for owner, _ in rolls}
    assert played("ours") == played(base)


def test_an_extension_of_the_heroic_action_shares_its_once_a_round(pack_with):
    fight = fight_of(hero(ap=1), foe(), packs=pack_with("extends: heroic-action"))
    fight.do("ours", "Actor")
    fight.next()
    assert refusal(fight.do("heroic-action", "Actor")) == "Actor has taken this round's Heroic Action."
