"""The bounds of gradient descent, against values worked by hand."""

import math

import numpy as np
import pytest

import regretlab as rl
from regretlab.theorems import HypothesisError
from regretlab.theorems.ogd import any_step, shrinking_step, tuned_step

V = rl.Interval(-1, 1)


def shrinking(t):
    return 2 / math.sqrt(t)


@pytest.mark.parametrize("T", [1, 2, 3, 400])
def test_the_leader_has_regret_t_minus_a_half_on_the_alternating_sequence(T):
    assert rl.play(rl.FTL(V), rl.adversaries.alternating(T)).regret == T - 0.5


def test_the_alternating_sequence_gives_the_reference_values():
    run = rl.play(rl.OGD(V, eta=0.1), rl.adversaries.alternating(400))
    assert (run.loss, run.comparator_loss, run.regret) == pytest.approx((19.95, -0.5, 20.45))
    assert tuned_step.bound(run) == pytest.approx(40)


def test_every_line_is_tight_from_the_center():
    assert any_step.check(any_step.hard()) == pytest.approx([25] * 5)


def test_every_line_of_the_tuned_bound_is_tight_from_an_end():
    run = rl.play(rl.OGD(V, eta=0.1, x0=1), [1, -1] * 190 + [1] * 20)
    assert tuned_step.check(run) == pytest.approx([40] * 7)


def test_shrinking_steps_by_hand():
    # The decisions are 1, −1, √2 − 1, so the squared distances to u = 1 are 0, 4, (2 − √2)².
    run = rl.play(rl.OGD(V, shrinking, x0=1), [1, -1])
    root = math.sqrt(2)
    steps_cost = 1 + root / 2
    distances = -1 + (4 - (2 - root) ** 2) / (2 * root)
    expected = [2, 2, distances + steps_cost, root + steps_cost, root + steps_cost, 3 * root]
    assert shrinking_step.check(run, u=1) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("theorem", "learner", "losses", "named"),
    [
        (any_step, rl.OGD(V, shrinking), [1, 1], "fixed"),
        (any_step, rl.OGD(V, 0.1), rl.QuadraticLosses(-2, [0, 0]), "convex"),
        (tuned_step, rl.OGD(V, 1), [1, 1, 1, 1.01], "bounds every gradient"),
        (tuned_step, rl.OGD(rl.Reals(), 1), [1], "bounded"),
        (shrinking_step, rl.OGD(V, 0.1), [1, 1], "step of round t"),
        (shrinking_step, rl.OGD(V, shrinking), [1, 1.01], "bounds every gradient"),
        (shrinking_step, rl.play(rl.OGD(V, shrinking), [1]).learner_after, [1, 1], "round t"),
    ],
)
def test_a_run_outside_the_hypotheses_is_refused(theorem, learner, losses, named):
    with pytest.raises(HypothesisError, match=named):
        theorem.bound(rl.play(learner, losses), u=0)


@pytest.mark.parametrize("domain", [V, rl.Ball(5, 2), rl.Box([0, 1], [2, 5]), rl.Simplex(4)])
def test_projecting_brings_a_point_no_further_from_the_domains_points(domain):
    y, other = 3 * np.random.default_rng(0).normal(size=(2, 500, *domain.shape))
    u = domain.project(other)
    slack = domain.norm(y - u) - domain.norm(domain.project(y) - u)
    assert slack.min() >= -1e-12
    assert slack.max() > 1


@pytest.mark.parametrize("eta", [1e-13, 1e-9])
def test_a_tiny_step_breaks_no_line(eta):
    run = rl.play(rl.OGD(V, eta, x0=0.3), [0.7, 0.9, -0.2])
    assert any_step.check(run)[0] == pytest.approx(1.3 * 1.4)


def test_a_step_too_small_for_float64_is_not_called_a_false_line():
    # Every line is 0, but the allowance for rounding holds 1/η.
    with pytest.raises(ValueError, match="out of range for float64"):
        any_step.check(rl.play(rl.OGD(V, eta=1e-308, x0=1), [-1]))
