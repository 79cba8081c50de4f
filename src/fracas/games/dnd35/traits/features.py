"""What comes with a monster's nature, and needs no procedure of its own."""

from fracas.games.dnd35.sheet import special_attacks
from fracas.games.dnd35.traits.book import ability
from fracas.games.dnd35.traits.flags import Can

ability("can't be tripped", Can.NEVER_BE_TRIPPED, found_by=lambda sheet: sheet.has_quality("can't be tripped"))
ability("pounce", Can.POUNCE, found_by=lambda sheet: sheet.special_attacks.get(special_attacks.POUNCE))
