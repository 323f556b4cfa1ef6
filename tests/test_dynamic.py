from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose

import regretlab as rl
from regretlab.dynamic import best_switching, dynamic_regret, dynamic_regret_curve, path_length

LEARNER = rl.OGD(rl.Interval(-1, 1), eta=0.5)


def test_a_batch_takes_one_path_or_a_path_for_each_game():
    run = rl.play(LEARNER, [[1, 1, -1], [-1, -1, 1]])  # each pays 0, −0.5, 1
    assert_allclose(dynamic_regret_curve(run, [-1, -1, 1]), [[1, 1.5, 3.5], [-1, -2.5, -2.5]])
    assert_allclose(dynamic_regret(run, [[-1, -1, 1], [1, 1, -1]]), [3.5, 3.5])


def test_a_path_that_stays_put_has_the_static_regret_and_no_length():
    run = rl.play(rl.OGD(rl.Ball(2), 0.1), rl.SquaredLosses([[1, 0], [0, 1], [0.5, 0.5]]))
    path = [run.comparator] * 3
    assert dynamic_regret(run, path) == pytest.approx(run.regret)
    assert path_length(path) == path_length([7]) == 0


@pytest.mark.parametrize(
    ("path", "message"),
    [(0, "a decision a round"), ([0, 0], "a decision a round"), ([0, 2, 0], r"path\[1\]")],
)
def test_a_bad_path_is_refused(path, message):
    with pytest.raises(ValueError, match=message):
        dynamic_regret(rl.play(LEARNER, [1, 1, -1]), path)


@pytest.mark.parametrize("seed", range(10))
def test_the_best_switching_sequence_is_that_of_an_exhaustive_search(seed):
    losses = np.random.default_rng(seed).integers(-2, 3, size=(6, 3))
    every = np.array(list(product(range(3), repeat=6)))
    totals, changes = losses[range(6), every].sum(axis=1), np.count_nonzero(np.diff(every), axis=1)
    for switches in [0, 1, 2, 3, 4, 10**9]:
        found = best_switching(losses, switches)
        assert np.count_nonzero(np.diff(found)) <= switches
        assert losses[range(6), found].sum() == totals[changes <= switches].min()


def test_bad_tables_and_counts_are_refused():
    with pytest.raises(ValueError, match="losses must be a table"):
        best_switching([1, 2], 1)
    with pytest.raises(ValueError, match="switches"):
        best_switching([[1, 2]], -1)
    with pytest.raises(ValueError, match="a number or a vector a round"):
        path_length(np.zeros((2, 2, 2)))


@pytest.mark.parametrize("size", [1e-200, 1e200])
def test_a_path_of_any_size_has_its_length(size):
    assert path_length([size, -size]) == 2 * size
    assert path_length([[0, 0], [3 * size, -4 * size]]) / size == pytest.approx(5)
