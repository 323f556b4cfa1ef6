"""An evolutionary search for the sequence on which a learner has the most regret."""

import math
from collections.abc import Callable

import numpy as np

from regretlab._checked import is_checked
from regretlab._rounds import domain_of
from regretlab._validation import Array, Generator, Seed, count, generator
from regretlab.adversaries._choices import bounded, extreme_points, inner_points, require_fit
from regretlab.domains import Domain
from regretlab.game import Learner, Run, play
from regretlab.losses import Loss

MOST_NUMBERS = 100_000  # in one sequence
_POPULATION = 64
_ROUNDS_ONE_BY_ONE = 4000  # in a generation, for a learner that cannot play a batch


def worst_case(
    learner: Learner,
    family: Callable[[Array], Loss],
    rounds: int,
    choices: Domain,
    seed: Seed = 0,
    *,
    domain: Domain | None = None,
    generations: int = 24,
) -> Run:
    """Search for the sequence with the most regret, and return the worst game found.

    The search sees nothing of the learner but its regret. It starts from random sequences, keeps
    the worst, rewrites stretches of them, and repeats. The true worst case may be worse still.

    Args:
        learner: Who plays: one of the library's, or any object with `decide` and `observe`.
        family: Makes losses from an array of data, as `SquaredLosses` and `LinearLosses` do.
        rounds: The length of the game. A sequence may hold at most 100,000 numbers.
        choices: The bounded set from which each round's data is taken.
        seed: A whole number, or a `Generator`.
        domain: As in `play`.
        generations: How many times to rewrite and select. More take longer and find more.

    Examples:
        >>> import regretlab as rl
        >>> unit = rl.Interval(0, 1)
        >>> worst_case(rl.FTL(unit), rl.SquaredLosses, rounds=2, choices=unit).regret
        0.75
    """
    rounds, generations = count(rounds, "rounds"), count(generations, "generations")
    rng = generator(seed)
    numbers = rounds * math.prod(bounded(choices).shape)
    if numbers > MOST_NUMBERS:
        raise ValueError(f"a sequence to search holds at most {MOST_NUMBERS} numbers: {numbers}")
    require_fit(family, choices, domain_of(learner, domain))
    size = _POPULATION
    if not is_checked(learner):
        size = min(size, max(8, _ROUNDS_ONE_BY_ONE // rounds))

    def regrets(sequences: Array) -> Array:
        return play(learner, family(sequences), domain).regret

    pool = np.array([_stretch(rng, choices, rounds) for _ in range(2 * size)])
    scores = regrets(pool)
    for _ in range(generations):
        # Equal regrets count once, or copies of one sequence would soon crowd out the rest.
        kept = np.unique(-scores, return_index=True)[1][: size // 4]
        parents = pool[kept[(len(kept) * rng.random(size) ** 2).astype(int)]]
        children = np.array([_rewritten(rng, choices, parent) for parent in parents])
        pool = np.concatenate([children, pool[kept]])
        scores = np.concatenate([regrets(children), scores[kept]])
    return play(learner, family(pool[np.argmax(scores)]), domain)


def _stretch(rng: Generator, choices: Domain, rounds: int) -> Array:
    """Random data that repeats with a random period. Mostly extreme, since that hurts most."""
    draw = extreme_points if rng.random() < 0.8 else inner_points
    period = rounds if rng.random() < 0.3 else _length(rng, min(rounds, 8))
    return draw(rng, choices, period)[np.arange(rounds) % period]


def _rewritten(rng: Generator, choices: Domain, parent: Array) -> Array:
    child = parent.copy()
    for _ in range(rng.geometric(0.6)):
        length = _length(rng, len(child))
        # A stretch that overhangs is moved inside, so the opening and the end get extra tries.
        start = min(max(int(rng.integers(-length, len(child) + 1)), 0), len(child) - length)
        part, move = child[start : start + length], rng.random()
        if move < 0.6:
            part[:] = _stretch(rng, choices, length)
        elif move < 0.75:
            part[:] = part[::-1]
        elif move < 0.9:
            part[:] = np.roll(part, rng.integers(length), axis=0)
        else:
            part[:] = choices.project(2 * choices.center - part)
    return child


def _length(rng: Generator, most: int) -> int:
    """A length from 1 to `most`, with each order of magnitude as likely as any other."""
    return int((most + 1) ** rng.random())
