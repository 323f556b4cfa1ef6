import numpy as np
import pytest

import regretlab as rl


class Recorder:
    """A reader's learner, with no domain."""

    def __init__(self):
        self.seen = []

    def decide(self):
        return float(len(self.seen))

    def observe(self, loss):
        self.seen.append((float(loss.gradient(-7)), float(loss.gradient(7))))


def test_the_inner_learner_sees_only_the_slope_at_its_own_decision():
    run = rl.play(rl.Linearized(Recorder()), rl.SquaredLosses([3, -1]))
    assert run.learner_after.learner.seen == [(-6, -6), (4, 4)]
    assert run.losses.tolist() == [9, 4]


def test_the_learner_passed_in_is_left_as_it_was():
    inner = Recorder()
    wrapper = rl.Linearized(inner)
    wrapper.observe(1)
    assert (inner.decide(), wrapper.decide()) == (0, 1)


@pytest.mark.parametrize("learner", [None, rl.FTL, 3])
def test_what_is_not_a_learner_is_refused(learner):
    with pytest.raises(ValueError, match="decide and observe"):
        rl.Linearized(learner)


def test_a_round_that_fails_deep_inside_is_undone_at_every_level():
    learner = rl.Linearized(rl.Doubling(lambda horizon: rl.Hedge(2, eta=np.log(3))))
    learner.observe([0, 0])
    with pytest.raises(ValueError, match="float64"):
        learner.observe([1.7e308, -1.7e308])  # the totals fit, and only the decision overflows
    learner.observe([1, 0])
    assert (learner.learner.t, *learner.decide()) == pytest.approx((3, 0.25, 0.75))
