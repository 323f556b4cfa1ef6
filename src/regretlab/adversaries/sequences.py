"""Hard sequences, fixed before the game starts."""

import math

import numpy as np

from regretlab._validation import Array, Seed, count, generator


def alternating(rounds: int) -> Array:
    """Return the gradients 0.5, −1, 1, −1, …, on which the leader is wrong in every later round.

    Examples:
        >>> alternating(5).tolist()
        [0.5, -1.0, 1.0, -1.0, 1.0]
    """
    g = _plus_minus(count(rounds, "rounds"))
    g[0] = 0.5
    return g


def alternate_then_push(rounds: int, push: int | None = None) -> Array:
    """Return the gradients 1, −1, 1, −1, …, ending in `push` rounds of 1.

    Gradient descent pays for every swing, and then for its walk to the best decision.

    Args:
        rounds: The number of rounds T.
        push: By default √T/2, rounded: so many steps of 2/√T lead from 0 to the end of [−1, 1].

    Examples:
        >>> import regretlab as rl
        >>> round(rl.play(rl.OGD(rl.Interval(-1, 1), eta=0.1), alternate_then_push(400)).regret, 6)
        25.0
    """
    rounds = count(rounds, "rounds")
    push = _last(round(math.sqrt(rounds) / 2) if push is None else push, rounds)
    return np.concatenate([_plus_minus(rounds - push), np.ones(push)])


def halves_in_turn(rounds: int, n_experts: int, push: int | None = None) -> Array:
    """Return losses of 1 for each half of the experts in turn, then for all but the first expert.

    On these losses, the regret of Hedge at η = √(ln N / T) can exceed √(T ln N).

    Args:
        rounds: The number of rounds T.
        n_experts: The number of experts N, at least 2.
        push: For how many rounds the first expert pulls ahead at the end. By default T/10.

    Examples:
        >>> import regretlab as rl
        >>> T, N = 2000, 60
        >>> run = rl.play(rl.Hedge(N, eta=math.sqrt(math.log(N) / T)), halves_in_turn(T, N))
        >>> round(run.regret, 4), round(math.sqrt(T * math.log(N)), 4)
        (101.0055, 90.4914)
    """
    rounds, experts = count(rounds, "rounds"), np.arange(count(n_experts, "n_experts", least=2))
    push = _last(rounds // 10 if push is None else push, rounds)
    first_half = experts < len(experts) // 2
    turns = np.where(_plus_minus(rounds - push)[:, None] > 0, first_half, ~first_half)
    return np.vstack([turns, np.tile(experts > 0, (push, 1))]).astype(np.float64)


def random_signs(rounds: int, dim: int | None = None, *, seed: Seed = 0) -> Array:
    """Return fair tosses of ±1. Any learner expects to lose 0, but hindsight gains about √T.

    Args:
        rounds: The number of rounds T.
        dim: How many signs a round, for decisions that are vectors.
        seed: A whole number, or a `Generator`.

    Examples:
        >>> g = random_signs(100, dim=3, seed=1)
        >>> g.shape, np.unique(g).tolist()
        ((100, 3), [-1.0, 1.0])
    """
    row = () if dim is None else (count(dim, "dim"),)
    return generator(seed).choice([-1.0, 1.0], size=(count(rounds, "rounds"), *row))


def _plus_minus(rounds: int) -> Array:
    return np.resize([1.0, -1.0], rounds)


def _last(push: int, rounds: int) -> int:
    if count(push, "push", least=0) > rounds:
        raise ValueError(f"push must be at most the {rounds} rounds, not {push}")
    return int(push)
