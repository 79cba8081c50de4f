"""The ranger's favored enemies. A combat style is feats, which `sheet/lineage.py` gives."""

from fracas.engine.traits.trait import Bonus
from fracas.games.dnd35.kinds import is_of_kind
from fracas.games.dnd35.sheet import lineage
from fracas.games.dnd35.traits.book import ability
from fracas.games.dnd35.traits.conditions import Moment
from fracas.games.dnd35.traits.figures import (
    DAMAGE,
)


def _against_a_favored_enemy(now: Moment) -> int:
    """Of several bonuses, the best."""
    foe, enemies = now.target.sheet, now.trait.detail
    bonuses = (bonus for kinds, bonus in enemies.items() if all(is_of_kind(foe, each) for each in kinds.split("/")))
    return max(bonuses, default=0)


ability(
    "favored enemy", Bonus(DAMAGE, _against_a_favored_enemy), found_by=lambda sheet: lineage.favored_enemies(sheet.form)
)
