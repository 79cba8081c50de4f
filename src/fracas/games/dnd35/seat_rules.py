"""What a player may know and decide in D&D 3.5."""

from fracas.engine.game.seat_rules import SeatRules
from fracas.games.dnd35.combat.checks import SAVES, saving_throw
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.sheet.sheet import Sheet

_CHECKS = (
    *("Strength", "Dexterity", "Constitution", "grapple", "turning", "Balance", "Bluff", "Concentration"),
    *("Escape Artist", "Heal", "Ride", "Sense Motive", "Tumble"),
)

SEAT_RULES = SeatRules[Sheet](
    looks=lambda sheet: {"size": str(sheet.size)},
    guesses=(
        {"hp": 1000, "ac": {"total": 10, "touch": 10}, "weapons": ["longsword"], "shield": "light wooden shield"},
        {"hp": 1, "type": "undead", "hit_dice": "1d12", "alignment": "chaotic evil"},
    ),
    options=(
        *("thrown", "grab", "natural", "targets", "drop_weapon", "charging", "follow", "aid", "intent"),
        *("against_charge", "through", "fast", "flask", "corner", "keep_hold", "escape_artist", "pin", "step_off"),
        *("ability", "spell", "points", "song", "sings_for", "name", "aim_at"),
    ),
    arms=("weapon", "weapons", "off_hand"),
    always_at_hand=("unarmed", "other end"),
    rolls=(
        *("initiative", "Fortitude save", "Reflex save", "Will save", "chance to stabilise", "healing"),
        *("opposed attack roll", "roll to disarm", "roll to keep hold"),
        *(f"{each} check" for each in _CHECKS),
    ),
    saves=lambda attempt: [saving_throw(Fighter.actor_of(attempt), kind, dc=0) for kind in SAVES],
)
