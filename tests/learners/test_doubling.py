import numpy as np
import pytest
from numpy.testing import assert_allclose

import regretlab as rl

V = rl.Interval(-1, 1)


def test_each_epoch_is_a_new_game_for_its_own_horizon():
    def tuned(horizon):
        return rl.Hedge(3, eta=horizon**-0.5)

    table = np.random.default_rng(0).random((20, 3))
    epochs = {1: table[:1], 2: table[1:3], 4: table[3:7], 8: table[7:15], 16: table[15:]}
    expected = [rl.play(tuned(horizon), part).decisions for horizon, part in epochs.items()]
    assert_allclose(rl.play(rl.Doubling(tuned), table).decisions, np.vstack(expected))


def test_a_readers_learner_is_restarted_even_if_it_is_always_the_same_object():
    class Counter:
        x = 0

        def decide(self):
            return self.x

        def observe(self, loss):
            self.x += 1

    only = Counter()
    run = rl.play(rl.Doubling(lambda horizon: only), np.zeros(7))
    assert run.decisions.tolist() == [0, 0, 1, 0, 1, 2, 3]
    assert only.x == 0


def test_a_failed_restart_is_undone():
    learner = rl.Doubling(lambda horizon: rl.OGD(V if horizon < 4 else rl.Ball(2), eta=0.25))
    learner.observe(1)
    learner.observe(1)
    with pytest.raises(ValueError, match=r"make_learner\(4\) must also play in Interval"):
        learner.observe(1)
    assert (learner.t, learner.horizon, learner.decide()) == (3, 2, -0.25)


def test_a_learner_in_place_of_a_function_is_refused():
    with pytest.raises(ValueError, match="make_learner must be a function"):
        rl.Doubling(rl.OGD(V, eta=1))


class Keeper:
    """A reader's learner, which keeps the losses themselves."""

    domain = rl.Interval(-1, 1)

    def __init__(self):
        self.kept = []

    def decide(self):
        return 0.0

    def observe(self, loss):
        self.kept.append(loss)


def test_a_readers_learner_that_takes_over_from_ours_may_keep_its_losses():
    learner = rl.Doubling(lambda horizon: Keeper() if horizon > 1 else rl.FTL(Keeper.domain))
    last = rl.play(learner, [1, 2, 3, 4, 5, 6]).learner_after.learner
    assert [loss.g for loss in last.kept] == [4, 5, 6]
