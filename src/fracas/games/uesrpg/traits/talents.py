"""The talents that the rules apply."""

from fracas.engine.traits.trait import Bonus
from fracas.games.uesrpg.traits.book import BOOK, DUELING_DEGREES
from fracas.games.uesrpg.traits.flags import Edge

BOOK.talent("Duelist", Bonus(DUELING_DEGREES, +1))
BOOK.talent("Iron Jaw", Edge.RESISTS_STUNNING)
BOOK.talent("Leap Up", Edge.STANDS_FREELY)
BOOK.talent("Wrestler", Edge.GRAPPLES_BY_RANK)

TALENTS = BOOK.talents
