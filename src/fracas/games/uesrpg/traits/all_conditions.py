"""Every condition's id. A sheet's form needs them before any rule of combat is loaded."""

from fracas.games.uesrpg.traits import afflictions, conditions, stances  # noqa: F401 - they fill in the book
from fracas.games.uesrpg.traits.book import BOOK

CONDITIONS = tuple(BOOK.conditions)
