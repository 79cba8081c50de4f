"""The conditions that monsters' abilities bring."""

from fracas.engine.traits.flags import Is, Quality
from fracas.engine.traits.trait import Bonus, Outweighs
from fracas.engine.wording import Wording
from fracas.games.dnd35.traits.conditions import SHAKEN, condition
from fracas.games.dnd35.traits.figures import AC, ALL_CHECKS, ALL_SAVES, ATTACK, INITIATIVE, REFLEX
from fracas.games.dnd35.traits.flags import Has

_SEEN, _AWAKE, _LASTS = Quality.PLAIN_TO_SEE, Quality.ONLY_AWAKE, Quality.OUTLASTS_A_FIGHT

PETRIFIED = condition("petrified", Is.DOWN, _SEEN, _LASTS)
POISONED = condition("poisoned", _LASTS)
DISEASED = condition("diseased", _LASTS)
CURSED = condition("cursed", _LASTS)
TRANSFORMING = condition("transforming", _SEEN, _LASTS)
BLEEDING = condition("bleeding", _SEEN)
ON_FIRE = condition("on-fire", Wording("on fire", "is on fire", "'s flames go out"), _SEEN)
SWALLOWED = condition("swallowed", _SEEN)
PANICKED = condition(
    "panicked",
    Has.ONLY_A_MOVE,
    Bonus((ATTACK, ALL_SAVES, ALL_CHECKS), -2),
    Outweighs(SHAKEN),
    Outweighs("frightened"),
    _SEEN,
    _AWAKE,
)
CHARMED = condition("charmed", Has.ONLY_A_MOVE, _AWAKE)
DOMINATED = condition("dominated", Has.ONLY_A_MOVE, _AWAKE, _LASTS)
CAPTIVATED = condition("captivated", Has.ONLY_A_MOVE, _SEEN, _AWAKE)
FASCINATED = condition("fascinated", Is.UNABLE_TO_ACT, _SEEN, _AWAKE)
CONFUSED = condition("confused", _AWAKE)
DEAFENED = condition("deafened", Bonus(INITIATIVE, -4), _LASTS)
SLOWED = condition("slowed", Has.ONE_ACTION, Has.HALF_SPEED, Bonus((ATTACK, AC, REFLEX), -1), _SEEN, _AWAKE)
