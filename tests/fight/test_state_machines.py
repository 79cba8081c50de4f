"""Whatever is done in a fight, in whatever order: nothing crashes, and undo, redo and the save are exact."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule, run_state_machine_as_test

import fracas
from fracas import Entrant, Fight, InputError, Pending
from fracas.api.creature import fields_of
from fracas.fight.save.codec import Codec

FIGHTS, STEPS = 8, 40

seeds = st.integers(0, 10_000)
picks = st.integers(0, 999)
"""Each stands for one of whatever there is to choose from at the time."""
squares = st.builds("{}{}".format, st.sampled_from("ABCDEF"), st.integers(1, 6))
amounts = st.sampled_from([0, 1, 4, 11, 30, "2d6"])
calls = st.sampled_from([None, None, "hit", "miss", "nat 20", "nat 1", "=15", "yes", "no"])
conditions = st.sampled_from(
    ["prone", "stunned", "blinded", "unconscious", "dead", "disarmed", "grappling", "pinned", "bleeding", "blessed"]
)
effects = st.sampled_from(
    [
        {"damage": "3d6"},
        {"healing": "1d8"},
        {"condition": "paralyzed", "rounds": "1d2"},
        {"modifier": -2, "rounds": 1},
    ]
)


def one_of(choices, pick):
    choices = list(choices)
    return choices[pick % len(choices)] if choices else "nobody"


def seen(fight):
    """All that a person can learn of it, less what an undo is meant to change."""
    status = fight.status().to_json() | {"version": None, "can_redo": None}
    return status, [each.to_json() for each in fight.log()], [each.sheet for each in fight.creatures()]


def essence(state):
    """Sheets and creatures are equal only to themselves, so this is what is in them."""
    members = [
        member._asdict()
        | {"model": (member.creature.file, member.creature.assumptions, member.creature.unread)}
        | member.combatant._asdict()
        | {"combatant": None, "sheet": fields_of(member.combatant.sheet)}
        for member in state.members.values()
    ]
    return vars(state) | {"members": members, "packs": state.packs.names}


class Fighting(RuleBasedStateMachine):
    def __init__(self, game):
        super().__init__()
        self.cast = fracas.examples(game)
        self.maneuvers = fracas.maneuvers(game)
        self.folder = TemporaryDirectory()
        self.file = Path(self.folder.name, "any.fight")
        self.past, self.future = [], []

    def teardown(self):
        self.folder.cleanup()

    def someone(self, pick):
        return one_of((each.name for each in self.fight.status().combatants), pick)

    def attempt(self, action, *arguments, **keywords):
        """It is done and can be undone, or else it leaves no trace."""
        before, saved = seen(self.fight), self.file.read_bytes()
        with patch.object(Codec, "written", autospec=True, side_effect=Codec.written) as written:
            try:
                entry = action(*arguments, **keywords)
            except InputError:
                entry = None
        if entry is None or entry.verdict == "no":
            assert (seen(self.fight), self.file.read_bytes()) == (before, saved)
            return
        assert self.file.read_bytes().startswith(saved)
        assert essence(self.fight._store.state()) == essence(written.call_args.args[1])
        assert self.fight.log()[-1].to_json() == json.loads(json.dumps(entry.to_json()))
        assert entry.message()
        self.past, self.future = [*self.past, before], []

    @initialize(
        who=st.tuples(picks, picks, picks),
        grid=st.booleans(),
        surprised=st.booleans(),
        in_order=st.booleans(),
        turns_by=st.sampled_from(["group", "individual", "side"]),
        seed=seeds,
    )
    def begin(self, who, grid, surprised, in_order, turns_by, seed):
        hero, friend, foe = (one_of(self.cast, pick) for pick in who)
        self.fight = Fight.new(
            self.file,
            Entrant(hero, "party", at="C3" if grid else None),
            Entrant(friend, "party", at="C3" if grid else None),
            Entrant(foe, "foes", 2, "D3" if grid else None, surprised),
            in_order=in_order,
            turns_by=turns_by,
            seed=seed,
        )

    @rule(what=picks, whom=picks, seed=seeds)
    def do_what_is_allowed(self, what, whom, seed):
        actor, target = self.fight.status().turn, self.someone(whom)
        if actor and actor != target:
            allowed = one_of((each.id for each in self.fight.can(actor, target) if each.verdict != "no"), what)
            self.attempt(self.fight.do, allowed, actor, target, seed=seed)

    @rule(what=picks, who=picks, whom=st.lists(picks, max_size=2), seed=seeds)
    def force_anything(self, what, who, whom, seed):
        maneuver = one_of(self.maneuvers, what).id
        self.attempt(self.fight.do, maneuver, self.someone(who), *map(self.someone, whom), force=True, seed=seed)

    @rule(sides=st.permutations(["party", "foes"]), what=picks, force=st.booleans(), seed=seeds)
    def act_as_a_side(self, sides, what, force, seed):
        self.attempt(self.fight.do, one_of(self.maneuvers[:6], what).id, *sides, force=force, seed=seed)

    @rule(who=picks, whom=st.lists(picks, min_size=1, max_size=3), effect=effects, seed=seeds)
    def cast_a_spell(self, who, whom, effect, seed):
        targets = map(self.someone, whom)
        self.attempt(self.fight.do, "effect", self.someone(who), *targets, options=effect, force=True, seed=seed)

    @rule(what=picks, who=picks, whom=picks, answers=st.lists(calls, max_size=4), seed=seeds)
    def answer_questions(self, what, who, whom, answers, seed):
        def converse():
            asking, maneuver = self.fight.asking, one_of(self.maneuvers[:6], what).id
            step = asking.do(maneuver, self.someone(who), self.someone(whom), force=True, seed=seed)
            for answer in answers:
                if isinstance(step, Pending):
                    step = asking.resume(json.loads(json.dumps(step.to_json())), answer)
            return asking.finish(step) if isinstance(step, Pending) else step

        self.attempt(converse)

    @precondition(lambda self: self.fight.log()[-1].kind == "do")
    @rule(
        mod=st.sampled_from([-60, -4, 0, 2, 40]), what=st.none() | picks, whom=st.lists(picks, max_size=1), seed=seeds
    )
    def amend(self, mod, what, whom, seed):
        maneuver = None if what is None else one_of(self.maneuvers, what).id
        targets = [self.someone(pick) for pick in whom]
        self.attempt(self.fight.amend, mod=mod, maneuver=maneuver, targets=targets, force=True, seed=seed)

    @precondition(lambda self: self.fight.log()[-1].kind == "do")
    @rule(seed=seeds)
    def amend_nothing(self, seed):
        before = self.fight.status().combatants, self.fight.log()[-1].account
        self.attempt(self.fight.amend, seed=seed)
        assert (self.fight.status().combatants, self.fight.log()[-1].account) == before

    @rule(turns=st.integers(1, 3), seed=seeds)
    def end_turns(self, turns, seed):
        for turn in range(turns):
            self.attempt(self.fight.next, seed=seed + turn)

    @rule(until=st.none() | picks, seed=seeds)
    def delay(self, until, seed):
        self.attempt(self.fight.delay, None if until is None else self.someone(until), seed=seed)

    @rule(who=picks, path=st.lists(squares, max_size=2), withdraw=st.booleans(), force=st.booleans(), seed=seeds)
    def move(self, who, path, withdraw, force, seed):
        self.attempt(self.fight.move, self.someone(who), *path, withdraw=withdraw, force=force, seed=seed)

    @rule(who=picks, side=st.sampled_from([None, "party", "foes"]), at=st.none() | squares, seed=seeds)
    def join(self, who, side, at, seed):
        self.attempt(self.fight.join, Entrant(one_of(self.cast, who), side, at=at), seed=seed)

    @rule(who=picks, seed=seeds)
    def leave(self, who, seed):
        self.attempt(self.fight.leave, self.someone(who), seed=seed)

    @rule(who=picks, amount=amounts, nonlethal=st.booleans(), seed=seeds)
    def damage(self, who, amount, nonlethal, seed):
        self.attempt(self.fight.damage, self.someone(who), amount, nonlethal=nonlethal, seed=seed)

    @rule(who=picks, amount=amounts, seed=seeds)
    def heal(self, who, amount, seed):
        self.attempt(self.fight.heal, self.someone(who), amount, seed=seed)

    @rule(who=picks, condition=conditions, timed=st.sampled_from([None, "rounds", "until", "through"]), by=picks)
    def add_condition(self, who, condition, timed, by):
        lasting = {timed: 1 + by % 2 if timed == "rounds" else self.someone(by)} if timed else {}
        self.attempt(self.fight.add_condition, self.someone(who), condition, modifier=by % 3 - 1, **lasting)

    @rule(which=picks)
    def remove_condition(self, which):
        held = [(each.name, condition) for each in self.fight.status().combatants for condition in each.conditions]
        if held:
            self.attempt(self.fight.remove_condition, *one_of(held, which))

    @rule(who=picks, edit=picks, number=st.integers(-2, 20), square=st.none() | squares)
    def edit(self, who, edit, number, square):
        fight, name = self.fight, self.someone(who)
        ruling = one_of((each for maneuver in self.maneuvers for each in maneuver.rulings), edit)
        edits = [
            lambda: fight.spend(name, one_of(["ap", "stamina"], who), number % 4 - 1),
            lambda: fight.place(name, square),
            lambda: fight.set_initiative({name: number}),
            lambda: fight.set_hidden(name, number > 5),
            lambda: fight.set_sheet(name, one_of(self.cast, number)),
            lambda: fight.set_rules(rulings={ruling.name: one_of(ruling.values.split("|"), number)}),
        ]
        self.attempt(one_of(edits, edit))

    @precondition(lambda self: self.past)
    @rule(depth=st.integers(1, 3))
    def undo(self, depth):
        for _ in self.past[-depth:]:
            self.future.append(seen(self.fight))
            self.fight.undo()
            assert seen(self.fight) == self.past.pop()

    @precondition(lambda self: self.future)
    @rule()
    def redo(self):
        self.past.append(seen(self.fight))
        self.fight.redo()
        assert seen(self.fight) == self.future.pop()

    @rule()
    def restart(self):
        before, self.fight = self.fight, Fight.open(self.file)
        assert (self.fight.status(), seen(self.fight)) == (before.status(), seen(before))
        assert self.fight.markdown() == before.markdown()


@pytest.mark.parametrize("game", ["dnd35", "adnd2e", "uesrpg"])
def test_no_sequence_of_actions_crashes_and_undo_redo_and_reloading_are_exact(game):
    limits = settings(max_examples=FIGHTS, stateful_step_count=STEPS, suppress_health_check=list(HealthCheck))
    run_state_machine_as_test(lambda: Fighting(game), settings=limits)
