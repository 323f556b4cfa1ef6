from itertools import product
from math import comb

import numpy as np
import pytest

import regretlab as rl
from regretlab.theorems import HypothesisError
from regretlab.theorems.lower_bounds import all_signs, convex, expert_losses, experts, mean_distance


def test_all_signs_lists_each_sequence_once():
    assert all_signs(4).tolist() == [list(row) for row in product([-1, 1], repeat=4)]


@pytest.mark.parametrize("n", [0, 1, 2, 3, 12, 101, 400, 3001])
def test_the_mean_distance_is_the_binomial_mean(n):
    total = sum(comb(n, heads) * abs(2 * heads - n) for heads in range(n + 1))
    assert mean_distance(n) == pytest.approx(total / 2**n)


def test_nearly_equal_groups_keep_the_bound():
    m = [mean_distance(n) for n in range(202)]
    for k in range(1, 21):
        for T in range(k, 201):
            assert sum(m[len(range(j, T, k))] for j in range(k)) >= np.sqrt(k * T / 2) - 1e-12


def test_the_experts_bet_by_their_bits():
    by_hand = [[1, 0, 1, 0, 1], [0, 0, 1, 1, 0], [0, 1, 0, 1, 0]]
    assert expert_losses([1, -1, -1], 5).tolist() == by_hand


def test_two_rounds_meet_the_bound_on_a_domain_far_from_the_origin():
    run = rl.play(rl.OGD(rl.Box([10, 20], [13, 24]), eta=0.1), [[6, 8], [-6, -8]])
    assert convex.check(run) == pytest.approx([5 * 10 / 2] * 5)


def test_a_learner_that_is_not_a_function_of_the_past_is_refused():
    rng = np.random.default_rng(0)

    class Dice:
        def decide(self):
            return rng.random()

        def observe(self, loss): ...

    with pytest.raises(HypothesisError, match="function of the earlier signs"):
        convex.check(rl.play(Dice(), [1, -1], rl.Interval(0, 1)))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: all_signs(40), "at most 12"),
        (lambda: expert_losses([1, 0], 2), r"signs\[1\] is 0"),
        (lambda: expert_losses([1], 1), "at least 2"),
        (lambda: convex.bound(rl.play(rl.FTL(rl.Interval(0, 1)), np.ones(13))), "can be listed"),
        (lambda: convex.bound(rl.play(rl.FTL(rl.Box([0, 0], [1, 1])), [[1, 0]])), "diameter"),
        (lambda: experts.bound(rl.play(rl.Hedge(8, 1), expert_losses([1, 1], 8))), "at least"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(ValueError, match=message):
        call()
