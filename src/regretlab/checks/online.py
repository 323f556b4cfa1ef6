"""Does a function of the whole sequence look ahead?"""

import warnings
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from regretlab._validation import Array, Generator, Seed, float_array, generator, real_array
from regretlab.checks._compare import first_difference, first_round
from regretlab.checks._findings import Fault, Reason
from regretlab.checks.verdict import Verdict

Data = NDArray[Any]
MOST_ROUNDS = 2000  # every round costs a few calls, each of every round
_CALLS = 600  # shared among the rounds, which get at least `_LEAST_A_ROUND` each
_LEAST_A_ROUND = 3


def check_online(
    function: Callable[[Any], ArrayLike], example: ArrayLike, *, seed: Seed = 0
) -> Verdict:
    """Find a decision that uses its own round or a later one.

    For each t the data from round t on is replaced, and decisions 1 to t must stay as they were.
    The length never changes, so `function` may use T. It may also refuse data that it does not
    expect, by raising an error.

    Args:
        function: Takes an array with a row for each round, and returns a decision for each round.
        example: Data that `function` accepts. Ten rounds are plenty, and 2,000 are the limit.
        seed: Chooses the replacements.

    Examples:
        >>> def mean_so_far(y):
        ...     return np.cumsum(y) / np.arange(1, len(y) + 1)
        >>> check_online(mean_so_far, [0, 1, 1]).reason.split(",")[0]
        'your decision in round 1 used the data of round 1'
        >>> check_online(lambda y: np.r_[0.5, mean_so_far(y)[:-1]], [0, 1, 1]).ok
        True
    """
    if not callable(function):
        raise ValueError(f"function must be a function, not {function!r}")
    data: Data = real_array(example, "example")
    if data.ndim == 0 or len(data) > MOST_ROUNDS:
        raise ValueError(f"example must hold 1 to {MOST_ROUNDS} rounds, not shape {data.shape}")
    # Whole numbers stay whole, since the function may index with them.
    kinds = {"b": np.bool_, "i": np.int64, "u": np.int64}
    if np.abs(data).max() < 2**63:
        data = data.astype(kinds.get(np.asarray(example).dtype.kind, np.float64))
    rng = generator(seed)
    try:
        with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
            _require_repeatable(function, data)
            _require_online(function, data, rng)
            _require_unchanged(function, data)
    except Fault as fault:
        return fault.verdict
    return Verdict(True, Reason.ONLINE.words(len(data)))


def _require_online(function: Callable[[Any], Any], data: Data, rng: Generator) -> None:
    others = _replacements(data, rng)
    # A constant example can hide a look ahead, so other pasts are tried too.
    pasts = [data, *(other.astype(data.dtype) for other in others[:2]), others[2]]
    games = [(past, x) for past in pasts if (x := _if_accepted(function, past)) is not None]
    pairs = [(past, x, other) for other in others for past, x in games]
    a_round = max(_LEAST_A_ROUND, _CALLS // len(data))

    def trials(t: int) -> Iterator[tuple[Data, Data, int]]:
        for past, x, other in map(pairs.__getitem__, rng.permutation(len(pairs))):
            changed = _spliced(past, other, t)
            if np.array_equal(changed[t - 1], past[t - 1]):
                continue
            if (x_changed := _if_accepted(function, changed)) is not None:
                yield past, changed, _first_change(x[:t], x_changed[:t], past, changed)

    for t in range(1, len(data) + 1):
        # Round 1 comes before all the data, so it gets every trial.
        results = list(islice(trials(t), None if t == 1 else a_round))
        if not results:
            raise Fault(Reason.UNTESTED, t)
        if found := [result for result in results if result[2]]:
            past, changed, guilty = min(found, key=lambda result: result[2])
            _require_repeatable(function, past)
            _require_repeatable(function, changed)
            used = _round_used(function, past, changed, guilty, t)
            raise Fault(Reason.OWN_ROUND if used == guilty else Reason.LATER_ROUND, guilty, used)


def _replacements(data: Data, rng: Generator) -> list[Array]:
    """Sequences like the example, which a strict function accepts, and unlike it."""
    y = data.astype(np.float64)
    low, high = y.min(), y.max()
    span = high - low or abs(high) or 1.0
    eighths = rng.integers(0, 9, y.shape) / 8  # these add up without rounding
    levels = [low, high, 0, 1, -1, low - 4 * span, high + 4 * span]
    return [
        y[rng.integers(len(y), size=len(y))],
        rng.integers(0, 2, y.shape).astype(np.float64),
        low + (high - low) * eighths if high > low else span * eighths,
        np.roll(y, 1, axis=-1),
        np.eye(y[0].size)[rng.integers(y[0].size, size=len(y))].reshape(y.shape),
        low + high - y,
        y * (1 + (eighths - 0.5) / 8),
        y + span * (16 * eighths - 8),
        *(np.full_like(y, level) for level in levels),
    ]


def _round_used(function: Callable[[Any], Any], past: Data, changed: Data, t: int, cut: int) -> int:
    """Undo the change a round at a time, until the decision of round t moves."""
    x = _decisions(function, changed)[:t]
    for used in range(cut, len(past)):
        nearer = _if_accepted(function, _spliced(past, changed, used + 1))
        if nearer is not None and _first_change(x, nearer[:t], past, changed):
            return used
    return len(past)


def _spliced(past: Data, future: Data, t: int) -> Data:
    return np.concatenate([past[: t - 1], future[t - 1 :].astype(past.dtype)])


def _first_change(x: Array, other: Array, *data: Data) -> int:
    if np.array_equal(x, other):
        return 0
    # An honest `cumsum(y) - y` keeps a trace of y_t in its last digits.
    size = max(np.abs(sequence).max() for sequence in data)
    return first_difference(x, other, rounding=1e-14 * size) if x.shape == other.shape else 1


def _require_repeatable(function: Callable[[Any], Any], data: Data) -> None:
    x = _decisions(function, data)
    for _ in range(12):  # a single coin toss gets past this once in 4,096 times
        if t := _first_change(x, _decisions(function, data), data):
            raise Fault(Reason.RANDOM, t)


def _require_unchanged(function: Callable[[Any], Any], data: Data) -> None:
    given = data.copy()
    _decisions(lambda _: function(given), data)
    if not np.array_equal(given, data):
        raise Fault(Reason.CHANGES_INPUT)


def _if_accepted(function: Callable[[Any], Any], data: Data) -> Array | None:
    try:
        return _decisions(function, data)
    except Fault:
        return None


def _decisions(function: Callable[[Any], Any], data: Data) -> Array:
    try:
        result = function(data.copy())
    except Exception as error:
        raise Fault(Reason.RAISED, error=error) from None
    try:
        x = float_array(result, "decisions")
    except ValueError as error:
        raise Fault(Reason.ONE_A_ROUND, len(data), error=error) from None
    if x.shape[:1] != data.shape[:1]:
        raise Fault(Reason.ONE_A_ROUND, len(data))
    if t := first_round(~np.isfinite(x)):
        raise Fault(Reason.NOT_FINITE, t)
    return x
