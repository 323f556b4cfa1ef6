import numpy as np
import pandas as pd
import pytest

import regretlab as rl
from regretlab.checks._findings import Reason
from regretlab.language import translator

EXAMPLES = {
    "floats": [0.1, 0.7, 0.3, 0.9, 0.2],
    "constant": [0.5] * 5,
    "zeros": np.zeros(5),
    "ones": np.ones(5, np.uint8),
    "coins": [0, 1, 1, 0, 1],
    "bools": [True, False, True, True, True],
    "large": 1e9 + np.array([0.1, 0.7, 0.3, 0.9, 0.2]),
    "small": 1e-12 * np.array([1, 7, 3, 9, 2]),
    "table": [[1, 0], [0, 1], [1, 1], [0, 0], [1, 0]],
    "constant table": np.full((5, 3), 1 / 3),
    "column": pd.Series([3.0, 1, 4, 1, 5]),
}
every_example = pytest.mark.parametrize("example", EXAMPLES.values(), ids=EXAMPLES)


def past_sum(y):
    return np.cumsum(y, axis=0) - y  # honest, but for rounding


def strict(function):
    def on_the_unit_interval(y):
        if y.min() < 0 or y.max() > 1:
            raise ValueError("out of range")
        return function(y)

    return on_the_unit_interval


@every_example
@pytest.mark.parametrize(
    "function",
    [
        past_sum,
        lambda y: past_sum(y) / np.sqrt(len(y)),
        lambda y: [0.5] * len(y),
        lambda y: past_sum(y) + np.random.default_rng(0).random(y.shape),
        lambda y: np.sqrt(np.concatenate([np.zeros_like(y[:1]), y[:-1]])),  # NaN below 0
    ],
)
def test_an_honest_function_passes(function, example):
    assert rl.check_online(function, example).reason == Reason.ONLINE.words(5)


@every_example
def test_using_the_present_is_found(example):
    verdict = rl.check_online(lambda y: np.cumsum(y, axis=0), example)
    assert not verdict
    assert verdict.reason == Reason.OWN_ROUND.words(1, 1)


@every_example
@pytest.mark.parametrize("summary", [np.max, np.min, np.mean, np.std, np.median])
def test_a_summary_of_the_whole_sequence_is_found(example, summary):
    assert (
        "decision in round 1 used"
        in rl.check_online(lambda y: past_sum(y) + summary(y), example).reason
    )


@every_example
def test_a_step_size_tuned_on_the_whole_sequence_is_found(example):
    verdict = rl.check_online(lambda y: past_sum(y) / (np.abs(1.0 * y).max() or 1), example)
    assert "used the data" in verdict.reason


@every_example
@pytest.mark.parametrize(("t", "used"), [(3, 3), (5, 5), (2, 4), (4, 5)])
def test_both_rounds_are_named(example, t, used):
    def slip(y):
        x = past_sum(1.0 * y)
        x[t - 1] = y[used - 1]
        return x

    reason = Reason.OWN_ROUND if t == used else Reason.LATER_ROUND
    assert rl.check_online(slip, example).reason == reason.words(t, used)


@pytest.mark.parametrize("seed", range(5))
def test_one_slip_in_a_long_game_is_found(seed):
    def slip(y):
        return past_sum(y) + (np.arange(400) == 199) * (y > 0.5)

    verdict = rl.check_online(slip, np.linspace(0, 1, 400), seed=seed)
    assert verdict.reason == Reason.OWN_ROUND.words(200, 200)


@pytest.mark.parametrize("example", [[0.5] * 4, [0, 1, 1, 0], [1.0]])
def test_refusing_data_out_of_range_is_no_fault_and_no_cover(example):
    assert rl.check_online(strict(past_sum), example).ok
    assert "round 1 used" in rl.check_online(strict(np.cumsum), example).reason


def test_labels_stay_whole_numbers():
    assert rl.check_online(lambda y: past_sum(np.eye(3)[y]), [0, 2, 1, 1]).ok


def test_the_librarys_shortcuts_pass():
    for function in (rl.ftl_square_predictions, rl.ftl_linear, lambda g: rl.ogd_linear(g, 0.1)):
        assert rl.check_online(function, rl.adversaries.alternating(6)).ok


def test_a_function_that_refuses_every_change_is_not_passed():
    def picky(y):
        assert y.tolist() == [0.25, 0.5]
        return y

    assert rl.check_online(picky, [0.25, 0.5]).reason == Reason.UNTESTED.words(1)


def test_changing_the_input_is_reported_and_hides_nothing():
    def shift(y):
        y[1:], y[0] = y[:-1].copy(), 0
        return y

    example = np.array([1.0, 2, 3])
    assert rl.check_online(shift, example).reason == Reason.CHANGES_INPUT.words()
    assert "used" in rl.check_online(lambda y: np.cumsum(y, out=y), example).reason
    assert example.tolist() == [1, 2, 3]


def test_returning_one_buffer_hides_nothing():
    buffer = np.zeros(3)
    assert "used" in rl.check_online(lambda y: np.cumsum(y, out=buffer), [1.0, 2, 3]).reason


def test_a_random_function_is_called_random_and_not_a_cheat():
    rng = np.random.default_rng(0)
    noisy = rl.check_online(lambda y: past_sum(y) + rng.random(3) * [0, 1, 1], [0.0, 1, 1])
    assert noisy.reason == Reason.RANDOM.words(2)
    # On this example the chance is 0, so the randomness shows only on other data.
    tossing = rl.check_online(lambda y: rng.random(3) < (past_sum(y) != 0) / 2, [0.0, 0, 0])
    assert "is random" in tossing.reason


@pytest.mark.parametrize("result", [None, 0.5, [0.5, 0.5], "abc", [[1], [1, 2], [1]]])
def test_there_must_be_a_decision_a_round(result):
    assert rl.check_online(lambda y: result, [0, 1, 1]).reason == Reason.ONE_A_ROUND.words(3)


def test_nan_is_reported():
    verdict = rl.check_online(lambda y: past_sum(y) / np.arange(3), [0, 1, 1])
    assert verdict.reason == Reason.NOT_FINITE.words(1)


def test_an_error_is_kept_as_the_cause():
    verdict = rl.check_online(lambda y: y[9], [0, 1])
    assert repr(verdict).startswith("failed: your function raised an error on the example (Index")
    with pytest.raises(AssertionError, match="raised an error") as caught:
        verdict.require()
    assert isinstance(caught.value.__cause__, IndexError)


@pytest.mark.parametrize("example", [[], 0.5, [0, np.nan], ["a"], np.zeros(2001)])
def test_a_bad_example_is_refused(example):
    with pytest.raises(ValueError, match="example"):
        rl.check_online(past_sum, example)


@pytest.mark.parametrize("reason", Reason)
def test_every_reason_has_chinese_with_the_same_numbers(reason):
    numbers = [17, -2.5e-07, 3e20][: reason.value.count("{}")]
    chinese = translator("zh")(reason.words(*numbers))
    assert any("一" <= character <= "鿿" for character in chinese)
    assert all(str(number) in chinese for number in numbers)


def test_an_error_in_the_very_last_call_is_a_verdict_too():
    calls, last = [], None

    def wears_out(y):
        calls.append(y)
        if len(calls) == last:
            raise RuntimeError("spent")
        return np.zeros(len(y))

    assert rl.check_online(wears_out, [0, 1, 1]).ok
    calls, last = [], len(calls)
    assert repr(rl.check_online(wears_out, [0, 1, 1]).error) == "RuntimeError('spent')"


def test_whole_numbers_past_int64_do_not_wrap_around():
    seen = []
    assert rl.check_online(lambda y: seen.append(y[0]) or np.zeros(len(y)), [2**63]).ok
    assert seen[0] == 2**63
