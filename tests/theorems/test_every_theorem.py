"""Every theorem in `regretlab.theorems` is found, and every step of its proof is evaluated."""

from contextlib import suppress
from functools import cache

import numpy as np
import pytest
from theorems.proving_ground import THEOREMS, for_every_theorem, named_games, seeded_game

import regretlab as rl
from regretlab.language import translator
from regretlab.theorems import BrokenStep, HypothesisError, Start

chinese = translator("zh")


def test_the_theorems_are_found():
    assert {"ogd.tuned_step", "ftl.logarithmic", "hedge.hoeffding"} <= THEOREMS.keys()


@for_every_theorem
def test_the_proof_is_one_chain_in_one_direction(name):
    first, *rest = THEOREMS[name].steps
    assert isinstance(first, Start)
    assert {step.relation for step in rest} - {"="} in ({"≤"}, {"≥"}, set())
    assert rest


@for_every_theorem
def test_every_step_holds_on_random_games(name):
    theorem = THEOREMS[name]
    for seed in range(100, 140):  # the other tests play the lower seeds
        print(f"seeded_game({name!r}, {seed})")  # shown if the test fails
        run, u = seeded_game(name, seed)
        assert theorem.check(run)[-1] == theorem.bound(run)
        with suppress(HypothesisError):  # a theorem may ask more of u than to lie in the domain
            theorem.check(run, u)


@for_every_theorem
def test_every_step_holds_on_the_easy_and_the_hard_game(name):
    easy, hard = (THEOREMS[name].check(run) for run in named_games(name))
    assert easy != hard


@for_every_theorem
def test_the_games_repeat(name):
    theorem = THEOREMS[name]
    assert theorem.check(seeded_game(name, 0)[0]) == theorem.check(seeded_game(name, 0)[0])
    assert theorem.check(theorem.hard()) == theorem.check(named_games(name)[1])


@cache
def games_of_others():
    concave = rl.QuadraticLosses([3, -1, -1], [0.5, -1, 1])
    plain = [
        rl.play(rl.OGD(rl.Interval(-1, 1), eta=lambda t: t), concave),
        rl.play(rl.FTL(rl.Reals()), rl.SquaredLosses([5, -7, 20])),
        rl.play(rl.Hedge(2, eta=1), [[5, -5], [-5, 5]]),
        rl.play(rl.Hedge(2, eta=1), [[1, 0], [0, 1]]).sampled(seed=0),  # nobody's decisions
    ]
    return plain + [seeded_game(name, seed)[0] for name in THEOREMS for seed in range(2)]


def near_misses(name):
    """The theorem's own games, with one thing changed that a hypothesis may have to rule out."""
    for seed in range(6):
        run, _ = seeded_game(name, seed)
        stretched = [
            run.f._with({key: factor * getattr(run.f, key) for key in run.f._vectors})
            for factor in (10, -1)
            if isinstance(run.f, rl.Quadratic)
        ]
        twice = run.f[np.tile(np.arange(run.rounds), 2)]
        changes = [(run.learner_after, run.f), *((run.learner, f) for f in [twice, *stretched])]
        for learner, f in changes:
            with suppress(ValueError):  # the learner itself may refuse
                yield rl.play(learner, f, run.domain)


def refusal(theorem, run):
    """The hypothesis that a run fails, or None if the whole proof holds on it."""
    try:
        theorem.check(run)
    except HypothesisError as error:
        assert error.hypothesis in str(error)
        with pytest.raises(HypothesisError):
            theorem.bound(run)
        return error.hypothesis
    except BrokenStep as error:
        pytest.fail(
            f"a hypothesis is missing, or `scale` understates the rounding: {error}, for {run}"
        )
    except ValueError as error:  # there may be no best decision to compare with
        if "no regret, since" not in repr(run) and "float64" not in str(error):
            raise
    return None


@for_every_theorem
def test_any_other_game_is_covered_or_refused_by_a_named_hypothesis(name):
    theorem = THEOREMS[name]
    named = {refusal(theorem, run) for run in [*games_of_others(), *near_misses(name)]} - {None}
    assert named <= {hypothesis.statement for hypothesis in theorem.hypotheses}
    assert bool(named) == bool(theorem.hypotheses)


@for_every_theorem
def test_every_text_has_chinese(name):
    theorem = THEOREMS[name]
    texts = [
        theorem.setting,
        *(hypothesis.statement for hypothesis in theorem.hypotheses),
        *(step.reason for step in theorem.steps),
    ]
    # Text without words comes back as it is; text with words and no entry raises.
    assert all(chinese(text) for text in [theorem.algorithm, *texts])
    assert chinese(theorem.setting) != theorem.setting
