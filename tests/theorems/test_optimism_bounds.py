import numpy as np
import pytest
from scipy.special import rel_entr

import regretlab as rl
from regretlab.theorems import HypothesisError
from regretlab.theorems.optimism import (
    Hinted,
    fast_equilibrium,
    good_hints,
    moving_pays,
    slow_equilibrium,
)
from regretlab.zero_sum import self_play

KICK = np.array([[0, 1], [0.5, 0]])


def test_the_regret_bounds_by_hand():
    eta = np.log(2)
    run = rl.play(rl.OptimisticHedge(2, eta), [[1, 0], [1, 0], [0, 1]])  # surprises 1, 0, 1
    moves = (3 / 5) ** 2 + (8 / 45) ** 2
    assert good_hints.bound(run) == pytest.approx(1 + eta)
    assert moving_pays.bound(run) == pytest.approx(1 + 2 * eta - moves / (6 * eta))


def test_the_divergences_are_scipys_and_pinskers_inequality_is_nearly_tight():
    losses = np.random.default_rng(0).random((50, 2))
    s = Hinted(rl.play(rl.OptimisticHedge(2, 0.3), losses))
    divergences = s.divergence(s.L[:-1])
    plain = rl.play(rl.Hedge(2, 0.3), losses).decisions
    assert divergences == pytest.approx(rel_entr(s.x, plain).sum(axis=1))
    assert 1 <= (divergences[1:] / (s.b[1:] ** 2 / 2)).min() < 1.01


def test_the_bounds_on_the_gap_by_hand():
    plain, optimist = rl.Hedge(2, 0.5), rl.OptimisticHedge(2, 0.5)
    slow = slow_equilibrium.bound(self_play(plain, plain, KICK, 10))
    fast = fast_equilibrium.bound(self_play(optimist, optimist, KICK, 10))
    assert (slow, fast) == pytest.approx((np.log(4) / 5 + 1 / 8, np.log(4) / 5 + 1 / 10))


@pytest.mark.parametrize(
    ("eta", "column", "matrix", "hypothesis"),
    [
        (0.82, rl.OptimisticHedge(2, 0.82), KICK, "2/3"),
        (0.5, rl.OptimisticHedge(2, 0.4), KICK, "same η"),
        (0.5, rl.Hedge(2, 0.5), KICK, "both players"),
        (0.5, rl.OptimisticHedge(2, 0.5), 2 * KICK, "every entry"),
        (0.5, rl.play(rl.OptimisticHedge(2, 0.5), [[1, 0], [-1, 0]]).learner_after, KICK, "before"),
    ],
)
def test_the_fast_rate_names_the_hypothesis_that_fails(eta, column, matrix, hypothesis):
    with pytest.raises(HypothesisError, match=hypothesis):
        fast_equilibrium.bound(self_play(rl.OptimisticHedge(2, eta), column, matrix, 3))
