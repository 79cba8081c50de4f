"""A special ability brought to bear on one victim: whether it is open to it, its save, and what then befalls it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from fracas.dice import Dice
from fracas.engine.afflictions import for_so_long, gaining, has_for_longer, inflict, is_spared, with_temporary_hp
from fracas.engine.preview import Check
from fracas.engine.scene import Ailment, Duration, Scene, Tie
from fracas.engine.table import DAMAGE, Roll, Table
from fracas.engine.timed_modifiers import spoken, with_modifier
from fracas.engine.traits.flags import Is
from fracas.engine.wording import wording_of
from fracas.games.dnd35.combat import grapple
from fracas.games.dnd35.combat.checks import damage_left, passes, saving_throw
from fracas.games.dnd35.combat.damage import INCORPOREAL, Damage, damage_of_kind, hurt
from fracas.games.dnd35.combat.fighter import Fighter
from fracas.games.dnd35.combat.scores import lowered
from fracas.games.dnd35.combat.victims import save_dc, why_unaffected
from fracas.games.dnd35.sheet.ability_form import Span, TypedDice
from fracas.games.dnd35.sheet.special_abilities import Effect, Loss, SpecialAbility
from fracas.games.dnd35.traits import afflictions
from fracas.games.dnd35.traits.conditions import DEAD
from fracas.games.dnd35.traits.figures import ABILITIES
from fracas.games.dnd35.traits.flags import Has
from fracas.games.dnd35.traits.perils import ImmuneTo
from fracas.reading import names

_GAINED_BY_DRAINING = 5
_ROUNDS_IN_A_DAY = 14_400
_FIELDS_IN_WORDS = {"later": "later effect", "lasts": "duration", "per_day": "daily uses", "escape": "way out"}


class Affliction:
    """`times` is 2 for a critical hit. Where an ailment has outlived its source, the victim stands in as `owner`."""

    def __init__(self, owner: Fighter, ability: SpecialAbility, victim: Fighter, times: int = 1) -> None:
        self._owner, self._ability, self._victim, self._times = owner, ability, victim, times
        self._name = victim.name
        self._known: dict[object, Fighter] = {victim.combatant: victim}

    @cached_property
    def bar(self) -> str | None:
        """Why it does nothing to this victim."""
        if reason := why_unaffected(self._owner, self._ability, self._victim):
            self._owner.fine_print.note(reason)
        return reason

    @cached_property
    def save(self) -> Check | None:
        ability = self._ability
        if ability.form.save is None:
            return None
        save = saving_throw(self._victim, ability.form.save, save_dc(self._owner, ability), against=ability.against)
        return replace(save, label=f"{save.label} against {ability.name}")

    def __call__(self, table: Table, scene: Scene) -> Scene:
        return self.play(table, scene)[0]

    def play(
        self, table: Table, scene: Scene, rolled: Sequence[int] = (), *, may_save: bool = True
    ) -> tuple[Scene, bool]:
        """Also says whether it took hold. `rolled` is its damage, if that was rolled once for many victims."""
        ability = self._ability
        if Is.DEAD in scene[self._name].traits:
            return scene, False
        if self.bar:
            table.tell(self.bar)
            return scene, False
        saved = may_save and self.save is not None and passes(table, self.save)
        if not saved:
            scene = self._marked(table, scene)
        if not saved or ability.form.half:
            scene = self._damaged(table, scene, ability.effect, rolled, saved=saved if may_save else None)
        if saved:
            scene = self.suffer(table, scene, ability.if_saved)
        else:
            scene = self._lingering(self._beyond_damage(table, scene, ability.effect))
            self._remind(table)
        if ability.form.later and (ability.is_poison or not saved):
            scene = self._to_come_later(table, scene)
        return self._inured(scene, saved), not saved

    def suffer(self, table: Table, scene: Scene, effect: Effect) -> Scene:
        """With no save."""
        return self._beyond_damage(table, self._damaged(table, scene, effect), effect) if effect else scene

    def _as_in(self, scene: Scene) -> Fighter:
        """The victim. The odds ask many times over, and a fighter keeps the scores that it has worked out."""
        now = scene[self._name]
        return self._known.get(now) or self._known.setdefault(now, self._victim.as_in(scene))

    def _marked(self, table: Table, scene: Scene) -> Scene:
        """A stench counts as a poison, but leaves nothing behind once its condition ends."""
        ability = self._ability
        passes_off = ability.when == "aura" and not (ability.effect.wounds or ability.form.later)
        if not ability.is_poison or passes_off or scene[self._name].has(afflictions.POISONED):
            return scene
        return inflict(table, scene, self._name, afflictions.POISONED, Dice())

    def _remind(self, table: Table) -> None:
        form = self._ability.form
        wanting = [_FIELDS_IN_WORDS.get(each, each.replace("_", " ")) for each in form.unknown]
        unknown = f"its {names.listed(wanting)}" if wanting else None
        for left in filter(None, (unknown, form.reminder)):
            table.tell(f"For the GM to settle, of {self._ability.name}: {left.removesuffix('.')}.")

    def _damaged(
        self, table: Table, scene: Scene, effect: Effect, rolled: Sequence[int] = (), saved: bool | None = None
    ) -> Scene:
        form = self._ability.form
        for number, typed in enumerate(effect.damage):
            damage = self._damage(typed).times(self._times if self._ability.form.attack else 1)
            if rolled or (form.half and saved is not None):
                amount = rolled[number] if rolled else rolled_damage(table, self._owner, self._ability, typed)
                if form.half and saved is not None:
                    amount = damage_left(self._victim, str(form.save), amount, saved=saved)
                if amount < 1:
                    table.tell(f"{self._name} takes no damage.")
                    continue
                damage = replace(damage, dice=Dice(flat=amount))
            if Is.DEAD not in scene[self._name].traits:
                scene = hurt(table, scene, self._victim, damage)[0]
        return scene

    def _damage(self, typed: TypedDice) -> Damage:
        owner, ability = self._owner, self._ability
        traits = frozenset(filter(None, [typed.type, INCORPOREAL if Has.NO_BODY in owner.traits else None]))
        label, lethal = f"{ability.name} damage", typed.type != "nonlethal"
        damage = damage_of_kind(owner.name, self._victim, typed.dice, traits, lethal=lethal, label=label)
        return damage.over_an_area(self._victim) if ability.area else damage

    def _beyond_damage(self, table: Table, scene: Scene, effect: Effect) -> Scene:
        for loss in effect.losses:
            scene = self._lowered(table, scene, loss)
        if Is.DEAD in scene[self._name].traits:
            return scene
        if effect.negative_levels:
            scene = self._drained(table, scene, effect.negative_levels * self._times)
        return self._altered(table, scene, effect) if effect.conditions or effect.modifiers else scene

    def _lowered(self, table: Table, scene: Scene, loss: Loss) -> Scene:
        name, score = self._name, ABILITIES[loss.ability]
        if loss.is_drain and (nature := self._victim.granted(ImmuneTo.ABILITY_DRAIN)):
            table.tell(f"{name} is immune to ability drain ({nature}).")
            return scene
        before = scene[name]
        dice = loss.dice if self._times == 1 else loss.dice * self._times
        scene = lowered(
            table, scene, self._as_in(scene), score.lower(), Roll(self._owner.name, f"{score} {loss.kind}", dice)
        )
        if loss.is_drain:
            table.tell(f"That {score} is drained, and no rest restores it.")
            scene = self._feeding(table, scene, self._times)
        if self._ability.form.kills_at_zero and scene[name].lowered != before.lowered:
            return self._slain(table, scene)
        return scene

    def _drained(self, table: Table, scene: Scene, levels: int) -> Scene:
        name, hit_dice = self._name, self._victim.sheet.hit_dice
        if is_spared(table, scene[name], afflictions.DRAINED):
            return scene
        in_all = afflictions.negative_levels(self._as_in(scene)) + levels
        table.tell(f"{name} gains {names.counted(levels, 'negative level')}, and has {in_all}.")
        scene = scene.tying(name, Tie(afflictions.DRAINED, amount=in_all))
        if table.plays_on:
            scene = scene.ailing(name, self._ailment(afflictions.DRAINED)._replace(progress=levels))
        if not hit_dice:
            self._owner.fine_print.assume(f"{name}'s Hit Dice are not stated, so no negative level kills it.")
        scene = self._feeding(table, scene, levels)
        return self._slain(table, scene) if 0 < hit_dice <= in_all else scene

    def _feeding(self, table: Table, scene: Scene, times: int) -> Scene:
        owner, gains = self._owner.name, self._ability.form.gains
        points = times * (_GAINED_BY_DRAINING if gains is None else gains)
        if owner == self._name or not points:
            return scene
        so_far = sum(tie.amount for tie in scene[owner].ties if tie.condition == afflictions.STOLEN_LIFE)
        return with_temporary_hp(table, scene, owner, afflictions.STOLEN_LIFE, so_far + points)

    def _slain(self, table: Table, scene: Scene) -> Scene:
        return grapple.loosened(inflict(table, scene, self._name, DEAD, Dice()), self._name)

    def _altered(self, table: Table, scene: Scene, effect: Effect) -> Scene:
        """One roll times all its conditions and modifiers."""
        name = self._name
        conditions = [each for each in effect.conditions if not is_spared(table, scene[name], each)]
        if not (conditions or effect.modifiers):
            return scene
        rounds = rounds_of(table, name, effect.lasts, (conditions or [f"under {self._ability.name}"])[0])
        for condition in conditions:
            scene = inflict(table, scene, name, condition, Dice(flat=rounds))
        if afflictions.SWALLOWED in conditions:
            inside = Tie(afflictions.SWALLOWED, self._owner.name)
            scene = grapple.parted(scene, self._owner.name, name).tying(name, inside)
        if effect.modifiers:
            scene = self._modified(table, scene, effect, rounds)
        return grapple.loosened(scene, name)

    def _modified(self, table: Table, scene: Scene, effect: Effect, rounds: int) -> Scene:
        name, condition = self._name, self._ability.name
        lasts = Duration(condition, rounds) if rounds else None
        changes = ", ".join(spoken(amount, [figure]) for amount, figure in effect.modifiers)
        table.tell(f"{wording_of(condition, {}).gained(name)} ({changes}){for_so_long(lasts)}.")
        if has_for_longer(scene[name], condition, lasts):
            return scene
        scene = gaining(scene.losing(name, condition), name, condition, lasts)
        for amount, figure in effect.modifiers:
            scene = with_modifier(table, scene, scene[name], condition, amount, [figure], lasts)
        return scene

    def _lingering(self, scene: Scene) -> Scene:
        """What it does in each round, and the ways out of it, stay with its condition. They do not add up."""
        ability, victim = self._ability, scene[self._name]
        condition = next(filter(victim.has, ability.effect.conditions), None)
        if condition is None or not (ability.each_round or ability.form.escape):
            return scene
        if any(each.condition == condition for each in victim.ailments):
            return scene
        return scene.ailing(self._name, self._ailment(condition))

    def _to_come_later(self, table: Table, scene: Scene) -> Scene:
        ability, name = self._ability, self._name
        assert ability.form.later is not None
        if Is.DEAD in scene[name].traits:
            return scene
        condition = afflictions.DISEASED if ability.is_disease else afflictions.AWAITING_A_SAVE
        if not table.plays_on:
            return scene.gaining(name, condition)
        after, ailment = Span.parse(ability.form.later.after), self._ailment(condition)
        if ability.is_disease and any(each.terms == ailment.terms for each in scene[name].ailments):
            return scene
        what = "is diseased, and falls ill" if ability.is_disease else f"saves against the {ability.name} again"
        table.tell(f"{name} {what} in {after}.")
        within_a_fight = after.rounds_each < _ROUNDS_IN_A_DAY and not ability.is_disease
        rounds = rounds_of(table, name, after, f"until the {ability.name} works again") if within_a_fight else 0
        return scene.ailing(name, ailment._replace(left=rounds))

    def _ailment(self, condition: str) -> Ailment:
        owner, ability = self._owner, self._ability
        dc = save_dc(owner if ability.form.save else owner.quietly(), ability)
        return Ailment(condition, owner.name, ability.terms(dc))

    def _inured(self, scene: Scene, saved: bool) -> Scene:
        ability = self._ability
        after = ability.form.immune_after or ("a save" if ability.when == "attacking" else None)
        if after is None or (after == "a save" and not saved):
            return scene
        return scene.tying(self._name, Tie(afflictions.INURED, self._owner.name, ability.name), beside=True)


def rolled_damage(table: Table, owner: Fighter, ability: SpecialAbility, typed: TypedDice) -> int:
    label = f"{ability.name} damage" if len(ability.effect.damage) == 1 else f"{typed.type or ability.name} damage"
    return max(table.roll(Roll(owner.name, label, typed.dice, purpose=DAMAGE), int), 1)


def rounds_of(table: Table, name: str, span: Span | None, what: str) -> int:
    """0 is for good."""
    if span is None or not span.dice:
        return 0
    count = table.aside(Roll(name, f"{span.unit}s {what}", span.dice)) if span.dice.groups else span.dice.flat
    return max(count, 1) * span.rounds_each
