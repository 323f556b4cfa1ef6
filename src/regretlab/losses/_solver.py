"""The least total of smooth convex losses: optimal to a checked gap, or an error."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from regretlab._validation import Array
from regretlab.domains import Domain
from regretlab.losses._total import Total

if TYPE_CHECKING:
    from regretlab.losses.loss import Loss

_ATTEMPTS = 12


def solve(
    domain: Domain, rounds: Sequence["Loss"], slope: Array, curvature: Array | float, start: Array
) -> Array:
    """Minimize ⟨slope, x⟩ + curvature/2·‖x‖² plus single rounds of any families."""
    families: dict[object, list[Loss]] = {}
    for loss in rounds:
        families.setdefault((type(loss), loss.leading_shape), []).append(loss)
    stacks = [family[0].stack(family) for family in families.values()]
    return solve_stacks(domain, stacks, slope, curvature, start)


def solve_stacks(
    domain: Domain, stacks: Sequence["Loss"], slope: Array, curvature: Array | float, start: Array
) -> Array:
    """Do the same for stacks whose first axis counts rounds, one game after another."""
    shapes = (f.leading_shape[1:] + domain.shape for f in stacks)
    best = np.empty(np.broadcast_shapes(np.shape(slope), np.shape(curvature), *shapes))
    slopes, curvatures = np.broadcast_to(slope, best.shape), np.broadcast_to(curvature, best.shape)
    for game in np.ndindex(best.shape[: best.ndim - len(domain.shape)]):
        own = [_one_game(f, game) for f in stacks]
        total = Total(domain, own, np.ravel(slopes[game]), np.ravel(curvatures[game])[0])
        best[game] = _minimize(total, np.ravel(start)).reshape(domain.shape)
    return best[()]


def _one_game(f: "Loss", game: tuple[int, ...]) -> "Loss":
    """Index as broadcasting would: games may share their losses."""
    sizes = f.leading_shape[1:]
    return f[:, *(i % n for i, n in zip(game[len(game) - len(sizes) :], sizes, strict=True))]


def _minimize(total: Total, start: Array) -> Array:
    if total.modulus < 0:
        raise ValueError("the total loss may not be convex: its quadratic part curves downward")
    if total.modulus == 0 and total.domain.diameter == np.inf:
        raise ValueError(
            f"losses that are not strongly convex may have no minimum on {total.domain}: "
            "give a bounded domain"
        )
    from regretlab.losses._search import descend, polish  # SciPy loads only now

    x = start
    with np.errstate(all="ignore"):  # a trial point may overflow; only the gap decides
        for search in (descend, polish) * _ATTEMPTS:
            if _is_optimal(total, x, start):
                return x
            y = search(total, x)
            if total.value(y) < total.value(x) or _is_optimal(total, y, start):
                x = y
            elif search is polish and total.gap(y)[0] < total.gap(x)[0]:
                x = y  # so near the minimum, values differ by rounding only
        if _is_optimal(total, x, start):
            return x
        raise ValueError(
            f"the best decision in {total.domain} was not found: the solver's may lose "
            f"{total.gap(x)[0]:.3g} more. It needs smooth convex losses of moderate scale"
        )


def _is_optimal(total: Total, x: Array, start: Array) -> bool:
    return bool(total.gap(x)[0] <= total.tolerance(x, start) < np.inf)
