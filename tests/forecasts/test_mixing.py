import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import regretlab as rl

NAN = np.nan
LEARNERS = [
    rl.MLPoly(4),
    rl.AdaHedge(4),
    rl.Hedge(4, 0.1),
    rl.FixedShare(4, 0.1, 0.05),
    rl.OGD(rl.Simplex(4), 0.05),
]
every_learner = pytest.mark.parametrize("learner", LEARNERS, ids=lambda x: type(x).__name__)
LOSSES = [
    ({}, np.square),
    ({"loss": "absolute"}, np.abs),
    ({"loss": "pinball", "quantile": 0.8}, lambda e: np.where(e > 0, 0.2 * e, -0.8 * e)),
]


def history(asleep=0.3, seed=0):
    rng = np.random.default_rng(seed)
    y = rng.normal(10, 3, 80)
    z = y[:, None] + rng.normal([-1, 1, 0, 3], [1, 1, 2, 1], (80, 4))
    sleeps = rng.random(z.shape) < asleep
    sleeps[np.arange(80), rng.integers(4, size=80)] = False
    return np.where(sleeps, NAN, z), y


def named(z, order="abcd"):
    return {name: z[:, "abcd".index(name)] for name in order}


class Fixed:
    """A reader's learner: it plays the same weights and keeps what it is shown."""

    __slots__ = ("p", "seen")

    def __init__(self, p):
        self.p, self.seen = p, []

    def decide(self):
        return self.p

    def observe(self, loss):
        self.seen.append(loss.gradient(self.p))


class OwnHedge:
    def __init__(self):
        self.w = np.ones(4)

    def decide(self):
        return list(self.w / self.w.sum())

    def observe(self, loss):
        self.w *= np.exp(-0.1 * np.asarray(loss))


class Spy(rl.MLPoly):
    log = ()

    def observe(self, loss):
        self.log += ((self.decide(), loss.g),)
        super().observe(loss)


def test_three_rounds_by_hand():
    result = rl.combine([[0, 4], [2, 6], [0, 14]], [3, 5, NAN])
    assert_allclose(result.weights, [[1 / 2, 1 / 2], [0, 1], [5 / 14, 9 / 14]])
    assert_allclose(result.predictions, [2, 6, 9])
    assert_allclose(result.losses, [1, 1, NAN])


def test_hedge_is_exponentiated_gradient_with_sleepers_left_as_they_were():
    z, y = history()
    w, expected = np.ones(4), []
    for row, outcome in zip(z, y, strict=True):
        up = ~np.isnan(row)
        expected.append(np.average(row[up], weights=w[up]))
        w[up] *= np.exp(-0.1 * 2 * (expected[-1] - outcome) * (row[up] - expected[-1]))
    assert_allclose(rl.combine(z, y, rl.Hedge(4, 0.1)).predictions, expected)
    assert_allclose(rl.combine(z, y, OwnHedge()).predictions, expected)


@pytest.mark.parametrize(
    ("options", "slopes"),
    [
        ({}, [-4, 2, 0]),
        ({"loss": "absolute"}, [-1, 1, 0]),
        ({"loss": "pinball", "quantile": 0.9}, [-0.9, 0.1, 0]),
    ],
)
def test_the_learner_sees_the_slope_times_each_distance(options, slopes):
    result = rl.combine([[0, 4]] * 3, [3, 0, 1], Fixed([0.75, 0.25]), **options)
    assert_allclose(result.learner.learner.seen, np.outer(slopes, [-1, 3]))


def test_it_beats_both_experts_when_a_mix_is_perfect():
    y = np.arange(500.0)
    result = rl.combine(np.column_stack([y - 3, y + 1]), y)
    assert_allclose(result.weights[-1], [0.25, 0.75], atol=1e-3)


@pytest.mark.parametrize(("options", "phi"), LOSSES)
@pytest.mark.parametrize("asleep", [0, 0.6])
def test_the_regret_while_awake_is_at_most_the_linear_regret(options, phi, asleep):
    z, y = history(asleep)
    result = rl.combine(z, y, Spy(4), **options)
    p, ell = map(np.array, zip(*result.learner.log, strict=True))
    assert_allclose(np.vecdot(p, ell), 0, atol=1e-12)
    for u in np.random.default_rng(0).dirichlet([0.5] * 4, 20):
        held = ~np.isnan(z) @ u
        theirs = np.nan_to_num(z) @ u / held
        regret = held * (phi(result.predictions - y) - phi(theirs - y))
        assert (regret <= -ell @ u + 1e-9).all()


def test_awake_experts_with_no_weight_count_equally():
    result = rl.combine([[NAN, 2, 6]], [0], Fixed([1, 0, 0]))
    assert result.weights.tolist() == [[0, 0.5, 0.5]]
    assert_allclose(result.learner.learner.seen, [[0, -16, 16]])


@pytest.mark.parametrize("seed", range(10))
def test_rounding_does_not_favor_an_expert_who_has_always_slept(seed):
    z, y = history(asleep=0, seed=seed)
    z[:, 3], z[:, 2] = NAN, y + 30  # a newcomer, and an expert that is written off
    z[:, 1] -= 3
    z[:, 0] += 2
    z[:40, 2], z[0, 2] = NAN, y[0] + 30
    z[39] = [NAN, NAN, 1, 3]
    assert rl.combine(z, y).weights[39].tolist() == [0, 0, 0.5, 0.5]


def test_experts_who_agree_teach_nothing():
    z = np.array([[0.1] * 6 + [NAN]] * 5 + [[0.1] * 7])
    assert_allclose(rl.combine(z, np.ones(6)).weights[-1], 1 / 7)


@every_learner
def test_a_prediction_ignores_its_own_and_later_outcomes(learner):
    z, y = history()
    changed = np.where(np.arange(80) < 40, y, -y)
    first, second = (rl.combine(z, v, learner).predictions for v in (y, changed))
    assert_array_equal(first[:41], second[:41])
    assert (first[41:] != second[41:]).any()


@every_learner
def test_the_order_of_the_columns_and_the_origin_do_not_matter(learner):
    z, y = history(asleep=0.5)
    plain, other = rl.combine(z, y, learner), rl.combine(z[:, ::-1] + 273, y + 273, learner)
    assert_allclose(other.weights[:, ::-1], plain.weights, atol=1e-8)
    assert_allclose(other.predictions - 273, plain.predictions, atol=1e-8)


@pytest.mark.parametrize("factor", [1e-6, 1e6])
def test_ml_poly_needs_no_unit(factor):
    z, y = history()
    assert_allclose(rl.combine(factor * z, factor * y).weights, rl.combine(z, y).weights, atol=1e-9)


@every_learner
def test_a_row_without_an_outcome_is_predicted_and_teaches_nothing(learner):
    z, y = history()
    y[[20, 78, 79]] = NAN
    known = ~np.isnan(y)
    result = rl.combine(z, y, learner)
    without = rl.combine(z[known], y[known], learner)
    assert np.isfinite(result.predictions).all()
    assert_array_equal(result.predictions[known], without.predictions)
    assert_array_equal(result.learner.decide(), without.learner.decide())


@pytest.mark.parametrize("learner", [*LEARNERS, OwnHedge(), Fixed([0.1, 0.2, 0.3, 0.4])])
def test_carrying_on_with_reordered_columns_equals_one_long_run(learner):
    z, y = history()
    whole = rl.combine(named(z), y, learner)
    first = rl.combine(named(z[:31]), [*y[:30], None], learner)
    second = rl.combine(
        named(z[30:60], "cadb"), y[30:60], pickle.loads(pickle.dumps(first.learner))
    )
    third = rl.combine(named(z[60:], "bcda"), y[60:], second.learner)
    assert_array_equal([*first.predictions[:30], *second.predictions], whole.predictions[:60])
    assert second.names == tuple("cadb")
    assert_array_equal(second.weights, whole.weights[30:60, [2, 0, 3, 1]])
    assert_array_equal(third.predictions, whole.predictions[60:])
    assert not hasattr(learner, "expert_names")


@pytest.mark.parametrize(
    ("today", "message"),
    [
        ({"a": [1], "B": [2]}, r"absent \['b'\], new \['B'\]"),
        ({"a": [1]}, r"absent \['b'\]"),
        ({"a": [1], "b": [2], "c": [3]}, r"new \['c'\]"),
        ([[1, 2]], "no column names"),
    ],
)
def test_other_columns_are_never_matched_silently(today, message):
    yesterday = rl.combine({"a": [0], "b": [4]}, [3])
    with pytest.raises(ValueError, match=message):
        rl.combine(today, [1], yesterday.learner)


@pytest.mark.parametrize(
    ("learner", "options", "message"),
    [
        (rl.MLPoly(3), {}, "2 columns"),
        (rl.MLPoly, {}, "an object with decide and observe"),
        (rl.OGD(rl.Ball(2), 0.1), {}, "Simplex"),
        (rl.Exp3(2, 0.1), {}, "bandit"),
        (Fixed([0.5, 0.6]), {}, "decision of round 1"),
        (Fixed([NAN, 1]), {}, "decision of round 1"),
        (None, {"loss": "mse"}, "'squared', 'absolute' or 'pinball'"),
        (None, {"loss": "pinball"}, "needs a quantile"),
        (None, {"quantile": 0.5}, "no other loss"),
        (None, {"loss": "pinball", "quantile": 90}, "between 0 and 1"),
    ],
)
def test_bad_learners_and_options_are_named(learner, options, message):
    with pytest.raises(ValueError, match=message):
        rl.combine([[0, NAN], [0, 1]], [1, 1], learner, **options)


def test_a_readers_learner_may_keep_its_losses():
    class Keeper:
        kept = ()

        def decide(self):
            return [0.5, 0.5]

        def observe(self, loss):
            self.kept += (loss,)

    # The predictions 2 and 4 miss by −1 and −2, and the experts are 2 below and 2 above them.
    kept = rl.combine([[0, 4], [2, 6]], [3, 6], Keeper()).learner.kept
    assert [loss.g.tolist() for loss in kept] == [[4, -4], [8, -8]]
