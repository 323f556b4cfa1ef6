import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import linprog

import regretlab as rl
from regretlab.zero_sum import duality_gap, self_play, value_bounds

KICK = [[0, 1], [0.5, 0]]


def minimax(A):
    """The row player's best weights and the value, by a linear program."""
    M, N = A.shape
    cost, weights = np.r_[np.zeros(M), 1], np.r_[np.ones(M), 0]
    bounds = [(0, None)] * M + [(None, None)]
    x = linprog(cost, np.c_[A.T, -np.ones(N)], np.zeros(N), [weights], [1], bounds).x
    return x[:M], x[M]


class Stubborn:
    def __init__(self, weights):
        self.weights, self.seen = weights, []

    def decide(self):
        return self.weights

    def observe(self, loss):
        self.seen.append(loss.gradient(self.weights).tolist())


@pytest.mark.parametrize("shape", [(1, 1), (1, 4), (4, 1), (3, 3), (10, 15)])
def test_self_play_encloses_the_value_of_a_linear_program(shape):
    (M, N), T = shape, 500
    A = np.random.default_rng(0).random(shape)
    (p, value), (q, negated) = minimax(A), minimax(-A.T)
    assert value == pytest.approx(-negated)
    assert duality_gap(A, p, q) == pytest.approx(0, abs=1e-9)
    game = self_play(rl.OptimisticHedge(M, 0.5), rl.OptimisticHedge(N, 0.5), A, T)
    low, high = value_bounds(A, game.p_mean, game.q_mean)
    assert np.all(low - 1e-9 <= value) and np.all(value <= high + 1e-9)
    assert np.all(high - low <= (2 * np.log(M * N) + 1) / np.arange(1, T + 1))


def test_the_means_approach_the_only_equilibrium():
    player = rl.OptimisticHedge(2, 0.8)
    game = self_play(player, player, KICK, 1000)
    assert_allclose([game.p_mean[-1], game.q_mean[-1]], np.array([[1, 2], [2, 1]]) / 3, atol=0.005)
    assert_allclose(player.decide(), 0.5)


def test_neither_player_sees_the_present_round():
    A = np.random.default_rng(1).normal(size=(2, 3))
    row, column = rl.Hedge(2, 1), rl.OGD(rl.Simplex(3), 0.3)
    game = self_play(row, column, A, 20)
    p, q = game.decisions, game.column.decisions
    assert_allclose(p, rl.play(row, q @ A.T).decisions)
    assert_allclose(q, rl.play(column, -p @ A).decisions, atol=1e-12)


def test_a_readers_learners_can_play():
    row, column = Stubborn([1, 0]), Stubborn([0, 1])
    game = self_play(row, column, KICK, 2)
    assert (game.learner_after.seen, game.column.learner_after.seen) == ([[1, 0]] * 2,) * 2
    assert (game.regret, game.column.regret, game.gap) == (2, 0, 1)
    assert row.seen == column.seen == []


@pytest.mark.parametrize(
    ("column", "matrix", "rounds", "message"),
    [
        (Stubborn([1, 1]), KICK, 2, "decision of round 1"),
        (rl.Hedge(3, 1), KICK, 2, r"do not fit Simplex\(2\)"),
        (rl.Hedge(2, 1), [0, 1], 2, "matrix must be a table"),
        (rl.Hedge(2, 1), [[0, 1], [np.nan, 0]], 2, r"matrix\[1, 0\]"),
        (rl.Hedge(2, 1), KICK, 0, "rounds"),
    ],
)
def test_a_bad_game_is_refused(column, matrix, rounds, message):
    with pytest.raises(ValueError, match=message):
        self_play(rl.Hedge(2, 1), column, matrix, rounds)


@pytest.mark.parametrize("q", [[1, 1], [1, 0, 0], 1])
def test_only_weights_certify_a_value(q):
    with pytest.raises(ValueError, match="q must"):
        value_bounds(KICK, [1, 0], q)


def test_strategies_that_do_not_pair_up_are_named():
    with pytest.raises(ValueError, match=r"p and q do not pair up.*\(2, 2\), \(3, 2\)"):
        duality_gap([[0, 1], [1, 0]], [[1, 0]] * 2, [[1, 0]] * 3)
