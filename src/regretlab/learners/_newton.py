"""The point z of a domain that minimizes ⟨b, z − x⟩ + ½‖z − x‖²_A, for x in the domain.

It is the projection of x − A⁻¹b in the norm of A. Each answer is a formula, or is returned only
once it meets the conditions for a minimum up to rounding.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from regretlab._rows import clipped, row_max, row_sum
from regretlab._validation import Array
from regretlab.domains import Ball, Box, Domain, Interval, Reals, Simplex

_axes = lru_cache(maxsize=1)(np.eye)
_ROUNDING = 1e-13
_UNCERTIFIED = "the projection could not be certified: raise epsilon, or scale the losses down"
_SINGULAR = "epsilon is lost in rounding beside these gradients: raise it, or scale the losses down"


def supported(domain: Domain) -> Domain:
    # Not isinstance: a subclass may be another set.
    if type(domain) not in (Interval, Box, Ball, Simplex, Reals):
        raise ValueError(f"domain must be an Interval, Box, Ball, Simplex or Reals, not {domain!r}")
    return domain


def outer(domain: Domain, g: Array) -> Array:
    """Return g·gᵀ; on the number line a matrix is a number."""
    return g[..., :, None] * g[..., None, :] if domain.shape else g * g


def newton_point(domain: Domain, x: Array, b: Array, A: Array, epsilon: float) -> Array:
    """Minimize for many games along leading axes. No eigenvalue of A is below `epsilon`."""
    if not domain.shape:
        return domain.project(x - b / A)
    if row_max(A.ravel()) > 1e12 * epsilon:
        _refuse_singular(A)
    if type(domain) is Reals:
        return x - np.linalg.solve(A, b[..., None])[..., 0]
    if type(domain) is Simplex and domain.n == 2:  # a segment, along (1, −1)
        bend = A[..., 0, 0] - 2 * A[..., 0, 1] + A[..., 1, 1]
        first = clipped(x[..., :1] - ((b[..., 0] - b[..., 1]) / bend)[..., None], 0, 1)
        return np.concatenate([first, 1 - first], axis=-1)
    minimize: Callable[..., Array] = _on_ball if type(domain) is Ball else _between_walls
    if A.ndim == 2:
        return minimize(domain, x, b, A)
    x, b = (np.broadcast_to(v, A.shape[:-1]) for v in (x, b))
    games = np.ndindex(A.shape[:-2])
    return np.reshape([minimize(domain, x[i], b[i], A[i]) for i in games], x.shape)


def _refuse_singular(A: Array) -> None:
    """Coordinates of very different sizes do no harm, so scale them alike first."""
    size = np.sqrt(np.diagonal(A, axis1=-2, axis2=-1))
    if np.linalg.eigvalsh(A / size[..., :, None] / size[..., None, :]).min() < 1e-14:
        raise ValueError(_SINGULAR)


def _on_ball(ball: Ball, x: Array, b: Array, A: Array) -> Array:
    """The minimum is (A + λI)⁻¹(Ax − b) for the least λ ≥ 0 that brings it inside."""
    values, vectors = np.linalg.eigh(A)
    if values[0] < 1e-14 * values[-1]:
        raise ValueError(_SINGULAR)
    target, lam = values * (x @ vectors) - b @ vectors, 0.0
    for _ in range(100):
        z = target / (values + lam)
        excess = np.sqrt(z @ z) / ball.radius - 1
        if excess <= _ROUNDING:
            return ball.project(vectors @ z)
        # 1/‖z‖ is concave in λ, so Newton's method for it never overshoots.
        lam += excess * (z @ z) / (z @ (z / (values + lam)))
    raise ValueError(_UNCERTIFIED)


def _between_walls(domain: Any, x: Array, b: Array, A: Array, bold: bool = True) -> Array:
    """Guess which coordinates end at a wall, solve for the others, and correct the guess.

    Correcting every wrong guess at once is fast, but can go in a circle. The second try is the
    active-set method, which corrects one at a time and only ever moves downhill.
    """
    simplex = type(domain) is Simplex
    low, high = (-x, x + np.inf) if simplex else (domain.low - x, domain.high - x)  # for a move
    free, move = (low < 0.0) & (high > 0.0), np.zeros(len(x))
    axes, size_of_A, size_of_b = _axes(len(x)), np.abs(A), np.abs(b)
    for _ in range(20 if bold else 50 * len(x)):
        moving = free.nonzero()[0]
        if simplex:  # one free coordinate pays for the others; the flattest keeps most digits
            flattest = A.diagonal()[moving].argmin()
            payer, moving[flattest] = moving[flattest], moving[0]
            move[payer] -= row_sum(move)
            directions = axes.take(moving[1:], axis=0)
            directions[:, payer] = -1.0
        else:
            directions = axes.take(moving, axis=0)
        uphill = directions.dot(b + A.dot(move))
        step = -np.linalg.solve(directions.dot(A).dot(directions.T), uphill).dot(directions)
        trial = move + step
        inside = clipped(trial, low, high)
        past = inside != trial
        if not bold and (blocked := (past & (step != 0)).nonzero()[0]).size:
            shares = (inside - move)[blocked] / step[blocked]
            wall = blocked[shares.argmin()]
            move = clipped(move + max(shares.min(), 0) * step, low, high)
            move[wall], free[wall] = inside[wall], False
            continue

        # The certificate: no coordinate is past its wall, or has room to move and would gain by it.
        tilt, size = b + A.dot(trial), size_of_b + size_of_A.dot(np.abs(move) + np.abs(step))
        if simplex:
            tilt, size = tilt - tilt[payer], size + size[payer]
        move = inside
        eager = (np.abs(tilt) > _ROUNDING * size) & (move != np.where(tilt > 0.0, low, high))
        if not np.count_nonzero(past | eager):
            z = x + move
            return z / row_sum(z) if simplex else domain.project(z)
        if not bold:
            eager &= np.arange(len(x)) == np.abs(tilt * eager).argmax()
        free = (free | eager) & ~past
    if bold:
        return _between_walls(domain, x, b, A, bold=False)
    raise ValueError(_UNCERTIFIED)
