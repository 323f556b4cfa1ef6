from itertools import product

import numpy as np
import pytest

import regretlab as rl
from regretlab.adversaries import worst_case

UNIT, V = rl.Interval(0, 1), rl.Interval(-1, 1)


class Mean:
    x, t = 0.5, 0

    def decide(self):
        return self.x

    def observe(self, loss):
        self.t += 1
        self.x += (loss.y - self.x) / self.t


class Descent:
    x = 0.0

    def decide(self):
        return self.x

    def observe(self, loss):
        self.x = min(1, max(-1, self.x - 0.1 * loss.gradient(self.x)))


@pytest.mark.parametrize(
    ("learner", "seed"), [*product([rl.FTL(UNIT)], range(10)), *product([Mean()], range(2))]
)
def test_it_reaches_the_worst_guessing_game(learner, seed):
    run = worst_case(learner, rl.SquaredLosses, 14, UNIT, seed)
    assert 0.95 * 1.277079 <= run.regret <= 1.277079 + 1e-6
    assert UNIT.contains(run.f.y).all()


@pytest.mark.parametrize(
    ("learner", "seed"), [*product([rl.OGD(V, 0.1)], range(10)), *product([Descent()], range(2))]
)
def test_it_reaches_the_worst_case_of_gradient_descent(learner, seed):
    run = worst_case(learner, rl.LinearLosses, 400, V, seed, domain=V)
    assert 0.95 * 25 <= run.regret <= 25 + 1e-9
    assert V.contains(run.f.g).all()


def test_it_matches_trying_every_table_of_zeros_and_ones():
    hedge, tables = rl.Hedge(3, eta=1), np.reshape(list(product([0, 1], repeat=15)), (-1, 5, 3))
    run = worst_case(hedge, rl.LinearLosses, 5, rl.Box([0] * 3, [1] * 3))
    assert run.regret >= 0.99 * rl.play(hedge, tables).regret.max()


def test_it_looks_inside_the_choices_too():
    # With gradients ±1 the leader ties in every other round and its regret is at most 6.
    assert worst_case(rl.FTL(V), rl.LinearLosses, 10, V).regret > 9


def test_the_seed_fixes_the_result():
    runs = [worst_case(rl.FTL(V), rl.LinearLosses, 30, V, s, generations=2) for s in (1, 1, 2)]
    assert np.array_equal(runs[0].f.g, runs[1].f.g)
    assert not np.array_equal(runs[0].f.g, runs[2].f.g)


def test_one_round_and_a_single_choice():
    assert worst_case(rl.FTL(UNIT), rl.SquaredLosses, 1, rl.Interval(1, 1)).regret == 0.25


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"rounds": 10**9}, "at most 100000 numbers"),
        ({"rounds": 0}, "rounds"),
        ({"choices": rl.Reals()}, "choices"),
        ({"choices": rl.Ball(2)}, "choices"),
        ({"learner": rl.OGD(rl.Ball(5), 1)}, "choices"),
        ({"family": rl.SquaredLosses([0, 1])}, "family"),
        ({"seed": None}, "seed"),
        ({"generations": 0}, "generations"),
        ({"learner": Mean}, "learner"),
    ],
)
def test_a_bad_argument_is_named(changes, message):
    arguments = {"learner": rl.FTL(V), "family": rl.SquaredLosses, "rounds": 5, "choices": V}
    with pytest.raises(ValueError, match=message):
        worst_case(**arguments | changes)
