from itertools import product

import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.special import entr

import regretlab as rl
from regretlab.theorems.games import random_points

DOMAINS = [rl.Interval(-1, 2), rl.Box([0, -1], [1, 3]), rl.Ball(3, 2), rl.Simplex(3), rl.Reals(2)]
for_each = pytest.mark.parametrize("psi", [*map(rl.Euclidean, DOMAINS), rl.Entropy(3)])


def test_values_by_hand():
    assert rl.Euclidean(rl.Reals(2), x0=[1, 1]).value([4, 5]) == 12.5
    assert rl.Euclidean(rl.Interval(0, 4)).value([0, 2, 3]).tolist() == [2, 0, 0.5]
    points = [[0.25] * 4, [0.5, 0.5, 0, 0], [0, 1, 0, 0]]
    assert rl.Entropy(4).value(points) == pytest.approx(np.log([1, 2, 4]))


def test_entropy_agrees_with_scipy():
    p = np.random.default_rng(0).dirichlet(np.ones(5), size=20)
    assert rl.Entropy(5).value(p) == pytest.approx(np.log(5) - entr(p).sum(axis=1))


def test_the_exponential_weights_are_what_a_solver_finds():
    theta, eta = np.array([1.0, -0.5, 0.2]), 0.7
    found = minimize(
        lambda p: theta @ p - entr(p).sum() / eta,
        np.full(3, 1 / 3),
        bounds=[(1e-9, 1)] * 3,
        constraints={"type": "eq", "fun": lambda p: p.sum() - 1},
        tol=1e-14,
    )
    assert rl.Entropy(3).minimizer(theta, eta) == pytest.approx(found.x, abs=1e-6)


@for_each
def test_no_point_beats_the_minimizer(psi):
    rng = np.random.default_rng(1)
    rivals = random_points(rng, psi.domain, 2000)
    for theta, eta in product(rng.normal(size=(5, *psi.domain.shape)), [0.1, 3]):
        x = psi.minimizer(theta, eta)
        assert psi.domain.contains(x)
        least = np.min(np.dot(rivals, theta) + psi.value(rivals) / eta)
        assert np.dot(x, theta) + psi.value(x) / eta <= least + 1e-12


@for_each
def test_the_modulus_is_one_and_no_more(psi):
    rng = np.random.default_rng(2)
    x, y = (random_points(rng, psi.domain, 2000) / 2 + psi.domain.center / 2 for _ in "xy")
    below_chord = (psi.value(x) + psi.value(y)) / 2 - psi.value((x + y) / 2)
    promised = psi.norm(x - y) ** 2 / 8
    assert np.all(below_chord >= promised - 1e-12)
    assert np.any(below_chord < 1.1 * promised)


def test_a_dual_norm_is_the_largest_inner_product_on_the_unit_sphere():
    angles = np.linspace(0, 2 * np.pi, 4001)
    directions, g = np.c_[np.cos(angles), np.sin(angles)], [3, -4]
    for psi in rl.Entropy(2), rl.Euclidean(rl.Ball(2)):
        largest = np.max(directions @ g / psi.norm(directions))
        assert psi.dual_norm(g) == pytest.approx(largest, rel=1e-6)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: rl.Euclidean(3), "domain must be"),
        (lambda: rl.Euclidean(rl.Interval(0, 1), x0=2), "x0 must be in"),
        (lambda: rl.Entropy(0), "n must be"),
        (lambda: rl.Entropy(2).value([1.5, -0.5]), "x must be in Simplex"),
        (lambda: rl.Entropy(2).minimizer([1, 2, 3], 1), "shape"),
        (lambda: rl.Entropy(2).minimizer([1, 2], -1), "eta must be positive"),
        (lambda: rl.Euclidean(rl.Reals()).minimizer(1, 0), "eta must be positive"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
