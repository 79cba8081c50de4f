"""What a player may know and decide in AD&D 2e."""

from fracas.engine.game.seat_rules import SeatRules
from fracas.games.adnd2e.abilities import ABILITIES
from fracas.games.adnd2e.sheet.sheet import Sheet
from fracas.games.adnd2e.skills import SKILLS

_SAVES = ("death", "poison", "paralysis", "wand", "petrification", "breath", "spell")

SEAT_RULES = SeatRules[Sheet](
    looks=lambda sheet: {"size": str(sheet.size)},
    guesses=(
        {"hp": 1000, "ac": 10, "kind": "humanoid", "hit_dice": 1, "weapons": ["long sword"]},
        {"hp": 1, "ac": 0, "kind": "undead", "hit_dice": 1, "conditions": ["surprised"]},
    ),
    options=(
        *("ammo", "thrown", "natural", "one_hand", "staggered", "called", "attacks", "catch", "method", "as_small"),
        *("both_hands", "pulled", "gently", "disarm", "name", "aim_at"),
    ),
    arms=("weapon", "off_hand"),
    always_at_hand=("shield",),
    rolls=(
        *("initiative", "turning", "knockout", "healing"),
        *(f"save against {each}" for each in _SAVES),
        *(f"{each} check" for each in (*ABILITIES.values(), *SKILLS)),
    ),
)
