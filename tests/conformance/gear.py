"""The fields that give a 3.5 sheet one of the traits of gear."""

from fracas.games.dnd35.traits.gear.parts import ARMOR_PROPERTIES, BUILT_IN, ITEMS, WEAPON_PROPERTIES

_BURDENED = {"classes": {"wizard": 1}, "armor": "chainmail", "weapons": ["greatsword"]}


def _armed_with(word):
    name = word if word in BUILT_IN else f"+1 {'humanoid bane' if word == 'bane' else word} dagger"
    return {"weapons": [name], "attack": None, "full_attack": None}


GEAR = {
    **{trait.name: _armed_with(word) for word, trait in WEAPON_PROPERTIES.items()},
    **{trait.name: {"armor": f"+1 {word} chain shirt"} for word, trait in ARMOR_PROPERTIES.items()},
    **{name: {"items": [f"{name} +2" if item.pluses else name]} for name, item in ITEMS.items()},
    **{name: _BURDENED | {"shield": name} for name in ("buckler", "tower shield")},
    **dict.fromkeys(
        ("armor check penalty", "not proficient with its armor", "a busy shield arm"), _BURDENED | {"shield": "buckler"}
    ),
}
"""By the trait's name."""
