"""Random ingredients for the games on which the proofs are tested."""

from collections.abc import Callable
from typing import Any

import numpy as np

from regretlab._validation import Array
from regretlab.domains import Ball, Box, Domain, Interval, Simplex
from regretlab.game import Learner, Run, play
from regretlab.learners import Entropy, Euclidean, Regularizer
from regretlab.losses import LinearLosses, Loss, QuadraticLosses, SquaredLosses


def random_rounds(rng: np.random.Generator) -> int:
    """Mostly short games, where a wrong constant has nowhere to hide."""
    return int(rng.choice([1, 1, 2, 3, 5, 10, 40]))


def random_scale(rng: np.random.Generator) -> float:
    return float(rng.choice([1e-3, 0.3, 1, 1, 3, 1e3]))


def random_rate(rng: np.random.Generator) -> float:
    """A learning rate for losses in [0, 1]."""
    return float(rng.choice([1e-3, 0.03, 0.3, 1, 5, 1e3]))


def random_domain(rng: np.random.Generator) -> Domain:
    """A bounded domain of any kind, size and place."""
    dim, size = int(rng.choice([1, 2, 3, 7])), random_scale(rng)
    low = size * rng.normal(size=dim)
    high = low + size * rng.uniform(0.5, 2, size=dim)
    domains = [Interval(low[0], high[0]), Box(low, high), Ball(dim, size), Simplex(dim + 1)]
    return domains[rng.integers(len(domains))]


def random_points(rng: np.random.Generator, domain: Domain, *leading: int) -> Array:
    """Points inside a domain and on its boundary."""
    spread = domain.diameter / 2 if domain.diameter < np.inf else 1
    return domain.project(domain.center + spread * rng.normal(size=leading + domain.shape))


def random_gradients(rng: np.random.Generator, domain: Domain, rounds: int) -> Array:
    """Noise, signs or a steady push, of any size, with some rounds of zero."""
    noise = rng.normal(size=(rounds, *domain.shape))
    g = [noise, np.sign(noise), noise[0] + 0 * noise][rng.integers(3)] * random_scale(rng)
    g[rng.random(rounds) < 0.1] = 0
    return g


def random_table(rng: np.random.Generator, noise: Array, coins: Any, *others: Array) -> Array:
    """Losses of experts: the noise, the coins, one bad expert, one good one, or one of `others`."""
    first = np.broadcast_to(np.arange(noise.shape[1]) == 0, noise.shape)
    tables = [noise, coins, first, ~first, *others]
    return tables[rng.integers(len(tables))]


def random_wild_table(rng: np.random.Generator, noise: Array, coins: Any) -> Array:
    """The same, or noise whose size jumps from round to round; with some rounds of zero."""
    wild = noise * np.exp(2 * rng.normal(size=(len(noise), 1)))
    return random_table(rng, noise, coins, wild) * (rng.random((len(noise), 1)) < 0.9)


def random_convex_losses(rng: np.random.Generator, domain: Domain, rounds: int) -> Loss:
    g, points = random_gradients(rng, domain, rounds), random_points(rng, domain, rounds)
    mu = random_scale(rng) * rng.random(rounds)
    families = [LinearLosses(g), LinearLosses(g), SquaredLosses(points)]
    return [*families, QuadraticLosses(mu, points, g)][rng.integers(4)]


def random_regularized_game(
    rng: np.random.Generator, kind: Callable[[Regularizer, Any], Learner], power: float
) -> Run:
    """Play a learner with a random regularizer, and the rates c/t^power."""
    domain, c = random_domain(rng), random_scale(rng)
    psi: Regularizer = Euclidean(domain, random_points(rng, domain))
    if rng.random() < 0.5:
        psi = Entropy(int(rng.choice([1, 2, 2, 3, 7])))
    losses = random_convex_losses(rng, psi.domain, random_rounds(rng))
    return play(kind(psi, lambda t: c / t**power), losses)
