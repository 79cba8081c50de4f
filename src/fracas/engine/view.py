"""One creature's side of a moment: what a trait, or a pack's expression, may ask about."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from fracas.engine.settings import NO_SETTINGS, Settings
from fracas.records import record

if TYPE_CHECKING:
    from fracas.engine.attempt import Attempt
    from fracas.engine.fighter import BaseFighter
    from fracas.engine.scene import Scene
    from fracas.engine.traits.trait import Trait

F = TypeVar("F", bound="BaseFighter[Any]")
W = TypeVar("W")


class AbsentError(LookupError):
    """Something was asked of a target or a weapon, where there is none."""


@record
class View(Generic[F, W]):
    actor: F
    """For a trait, its owner."""
    _target: F | None = None
    _weapon: W | None = None
    options: Settings = NO_SETTINGS
    _trait: "Trait | None" = None

    @property
    def target(self) -> F:
        if self._target is None:
            raise AbsentError
        return self._target

    @property
    def any_target(self) -> F | None:
        return self._target

    @property
    def weapon(self) -> W:
        if self._weapon is None:
            raise AbsentError
        return self._weapon

    @property
    def any_weapon(self) -> W | None:
        return self._weapon

    def with_weapon(self, weapon: W) -> "View[F, W]":
        return View(self.actor, self._target, weapon, self.options, self._trait)

    @property
    def trait(self) -> "Trait":
        """The one that is being asked."""
        return cast("Trait", self._trait)

    @property
    def declared(self) -> bool:
        """Whether its owner has chosen the trait's option for this action, and it still holds."""
        attempt, option = self.actor.attempt, self.trait.option
        if option is None or option.setting not in attempt.declared or attempt.actor.name != self.actor.name:
            return False
        spent = self.actor.combatant.uses_spent(self.trait.name)
        return not option.one_blow or spent == attempt.declared[option.setting]

    @property
    def uses_left(self) -> int:
        assert self.trait.uses is not None, f"{self.trait.name} has no limit to its uses"
        count = self.trait.uses.count
        return (count if isinstance(count, int) else count(self)) - self.actor.combatant.uses_spent(self.trait.name)

    def holds(self, when: "Callable[[View[Any, Any]], object] | None") -> bool:
        try:
            return when is None or bool(when(self))
        except AbsentError:
            return False

    def as_in(self, scene: "Scene") -> "View[F, W]":
        """With both as they now stand."""
        target = self._target and self._target.as_in(scene)
        return View(self.actor.as_in(scene), target, self._weapon, self.options, self._trait)

    def without_packs(self) -> "View[F, W]":
        target = self._target and self._target.without_packs()
        return View(self.actor.without_packs(), target, self._weapon, self.options, self._trait)

    @property
    def attempt(self) -> "Attempt[Any]":
        """For something more that the actor does to the target. The GM's modifier was for the action itself."""
        targets = (self._target.combatant,) if self._target else ()
        return self.actor.attempt.following(self.actor.combatant, targets, self.options)
