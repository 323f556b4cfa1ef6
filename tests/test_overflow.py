"""Overflow is refused even where, as in the browser, the processor does not signal it."""

import numpy as np
import pytest
from learners.contract import for_contracts
from numpy.testing import assert_allclose

import regretlab as rl
from regretlab import _checked, _overflow

HUGE = 1.7e308


@pytest.fixture
def silence(monkeypatch):
    def start():
        monkeypatch.setattr(_overflow, "SIGNALED", False)
        monkeypatch.setattr(_overflow, "strict", lambda: np.errstate(all="ignore"))
        unsignaled = np.errstate(all="ignore")(_checked._observe_strictly.__wrapped__)
        monkeypatch.setattr(_checked, "_observe_strictly", unsignaled)

    return start


def steps(learner, losses):
    """The decision after each loss; one that is refused must leave the learner as it was."""
    for loss in losses:
        before = learner.decide()
        try:
            learner.observe(loss)
        except ValueError:
            assert_allclose(learner.decide(), before)
        yield learner.decide()


@pytest.mark.parametrize("size", [1e160, HUGE])
@for_contracts(lambda contract: contract.family is rl.LinearLosses)
def test_without_signals_every_decision_is_legal(contract, size, silence):
    silence()
    losses = [np.resize([size, 0, -size], contract.domain.shape)] * 4
    learner = contract.make()
    with np.errstate(all="ignore"):
        decisions = list(steps(learner, [*losses, *contract.data(3)]))
    assert contract.domain.contains(decisions).all()


def played(learner, losses):
    return lambda: rl.play(learner, losses)


@pytest.mark.parametrize(
    "attempt",
    [
        # Each would otherwise give a finite, wrong answer, or an infinite one.
        played(rl.OGD(rl.Ball(2), eta=1), np.full((2, 2, 2), 1e200)),
        played(rl.OGD(rl.Ball(2, radius=1e-30), eta=1), np.full((2, 2), 1e300)),
        played(rl.FTL(rl.Interval(0, 1), x0=0), [HUGE, HUGE, -HUGE, -HUGE, -1, 0]),
        played(rl.AdaGrad(rl.Interval(0, 1), x0=0), [HUGE, HUGE, -1, 0]),
        played(rl.Linearized(rl.Hedge(2, 1)), [[0, 1000], [0, HUGE], [0, HUGE]]),
        played(rl.OGD(rl.Interval(1, 2), eta=1), [1e308, 1e308]),
        lambda: rl.play(rl.OGD(rl.Interval(-1, 1), eta=1, x0=1), [HUGE]).regret,
        lambda: rl.play(rl.OGD(rl.Interval(-1, 1), eta=1, x0=1), [HUGE]).regret_against(-1),
        lambda: rl.LinearLosses([HUGE, HUGE, -HUGE, -HUGE, -1]).best(rl.Interval(-1, 1)),
        lambda: rl.dynamic.path_length([HUGE, -HUGE]),
        lambda: list(map(rl.Hedge(2, 1).observe, [[0, HUGE], [0, HUGE]])),
        lambda: list(map(rl.UCB(1).observe, [rl.Pull(0, HUGE)] * 2)),
    ],
)
@pytest.mark.parametrize("signals", [True, False])
def test_an_overflow_is_refused(attempt, signals, silence):
    if not signals:
        silence()
    with pytest.raises(ValueError, match="float64"):
        attempt()
