"""The game of combining forecasts, played as a game of linear losses on the simplex."""

import math
from typing import Any

import numpy as np

from regretlab._checked import arithmetic_of, is_checked, unchecked_observe
from regretlab._rounds import linear_losses
from regretlab._rows import clipped
from regretlab._validation import Array
from regretlab.domains import Simplex
from regretlab.forecasts._history import History
from regretlab.forecasts._roster import carry_on, enrolled
from regretlab.forecasts._scores import Score, score_named
from regretlab.forecasts.combination import Combination
from regretlab.game import Learner, _refuse_outside, take_turns
from regretlab.learners.ml_poly import MLPoly
from regretlab.losses import Loss

_NO_WEIGHT = 1e-12  # less than this may be rounding, which must not choose among the awake


def combine(
    forecasts: Any,
    y: Any,
    learner: Learner | None = None,
    *,
    loss: str = "squared",
    quantile: float | None = None,
) -> Combination:
    """Predict each row by a weighted mean of its forecasts, with weights learned from earlier rows.

    Args:
        forecasts: A row a round and a column an expert: an array, a dict of columns, or a pandas
            or polars table. Where a forecast is missing (NaN or null), that expert sleeps. A column
            of dates, like a pandas index of dates, is no expert: it dates the rows.
        y: The outcomes, in the same order. A row whose outcome is missing, at the end or anywhere
            else, gets a prediction and causes no update.
        learner: Any learner on the simplex; by default `MLPoly`. It is left as it was. Pass an
            earlier result's `learner` to carry on: columns are then matched by name.
        loss: `"squared"`, `"absolute"` or `"pinball"`.
        quantile: The level of the pinball loss, between 0 and 1.

    Raises:
        ValueError: If a column holds text or infinity; indexes or dates differ; dates run
            backward; no expert is awake in a round; the columns or the loss are not the
            learner's; or the dates start at or before the last one that it learned from.

    Examples:
        >>> result = combine({"low": [0, 2, 4], "high": [4, 6, None]}, [3, 5, None])
        >>> result.predictions.tolist()
        [2.0, 6.0, 4.0]
        >>> result.weights.tolist()
        [[0.5, 0.5], [0.0, 1.0], [1.0, 0.0]]

    The learner observes the gradient of the mixture's loss, measured from the mixture: expert i
    loses (slope of the loss) × (its forecast − the prediction), and a sleeper loses 0. If the
    awake experts hold at most 10⁻¹² of the weight, they count equally in that round.
    """
    score, history = score_named(loss, quantile), History(forecasts, y)
    with np.errstate(all="ignore"):  # with room for gradients, and for sums over the rounds
        room = 4 * len(history.y) * score.value(history.forecasts - history.y[:, None])
    history.refuse(np.isinf(room), "the loss overflows float64")

    n = history.forecasts.shape[1]
    after, order = enrolled(MLPoly(n) if learner is None else learner, history.names, n)
    level = "" if quantile is None else f", quantile={float(quantile)}"
    carry_on(after, history, f"loss={str(loss)!r}{level}")
    with arithmetic_of(after):
        predictions, weights = _play(after, history.forecasts[:, order], history.y, score)
    return Combination(history, score, predictions, weights[:, np.argsort(order)], after)


def _among_awake(p: Array, awake: Array) -> Array:
    """Share out the sleepers' weight in proportion, or equally if the awake hold none."""
    held = np.maximum(p, 0) * awake
    total = held.sum()
    return held / total if total > _NO_WEIGHT else awake / awake.sum()


def _play(learner: Learner, forecasts: Array, y: Array, score: Score) -> tuple[Array, Array]:
    simplex = Simplex(forecasts.shape[1])
    asleep = np.isnan(forecasts)
    awake, z = 1.0 - asleep, np.ascontiguousarray(np.where(asleep, 0, forecasts))
    predictions, weights = np.empty(len(y)), np.empty(z.shape)
    # An array's `data` yields Python's own numbers, which are quicker than NumPy's one at a time.
    lows, highs = np.nanmin(forecasts, axis=1).data, np.nanmax(forecasts, axis=1).data
    rows = zip(weights, z, y.data, lows, highs, asleep.any(axis=1).data, strict=True)
    trusted, update, slope = is_checked(learner), unchecked_observe(learner), score.slope
    reused = linear_losses(z[0], simplex)  # none of our learners keeps a linear loss

    def reveal(t: int) -> Loss | None:
        p, z_t, y_t, low, high, some_sleep = next(rows)
        if not trusted:
            _refuse_outside(simplex, p[None], first_round=t + 1)
        if some_sleep:
            p[:] = _among_awake(p, awake[t])
        # The clip undoes rounding, which a scale-free learner would mistake for a signal.
        prediction = predictions[t] = clipped(float(p.dot(z_t)), low, high)
        if math.isnan(y_t):
            return None
        above = (z_t - prediction) * awake[t] if some_sleep else z_t - prediction
        reused.g = ell = above * slope(prediction - y_t)
        return reused if trusted else linear_losses(ell, simplex)

    def observe(loss: Loss | None) -> None:
        if loss is not None:
            update(loss)

    take_turns(learner, observe if np.isnan(y).any() else update, reveal, weights, range(len(y)))
    return predictions, weights
