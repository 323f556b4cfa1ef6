"""The bandit game: the learner sees only the loss of the arm that it pulled."""

import copy
from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from regretlab._checked import is_checked, play_copies, unchecked_observe
from regretlab._pulls import Pull, takes_pulls
from regretlab._rounds import domain_of, linear_losses
from regretlab._rows import index_hit
from regretlab._validation import Array, Seed, generator, real_array
from regretlab.domains import Reals, Simplex
from regretlab.game import Learner, _refuse_outside, take_turns
from regretlab.losses import LinearLosses, Loss
from regretlab.run import Run

__all__ = ["BanditRun", "Pull", "every_outcome", "play_bandit"]

NEGLIGIBLE = 1e-100  # one over such a probability can still be squared
_MOST_NUMBERS = 2**22

# From the distribution over arms and that round's lot, to the arm.
_Choice = Callable[[Array, Any], Any]


class BanditRun(Run):
    """A `Run` that also has the arms pulled.

    As with experts, `decisions` are the distributions p_t, and `losses` and `regret` count
    ⟨p_t, ℓ_t⟩. What was really paid is in `pulled`. The two regrets have the same expectation.

    Attributes:
        arms: The arm pulled in each round, counted from 0.

    Examples:
        >>> import regretlab as rl
        >>> run = play_bandit(rl.UCB(n_arms=2), [[1, 0], [1, 0], [1, 0]], seed=0)
        >>> run.arms.tolist(), run.pulled.losses.tolist(), run.pulled.regret
        ([0, 1, 1], [1.0, 0.0, 0.0], 1.0)
    """

    domain: Simplex
    arms: NDArray[np.intp]

    @cached_property
    def pulled(self) -> Run:
        """The same game with all weight on the arms that were pulled."""
        return Run(self.domain, self.f, self.domain.vertex(self.arms))


def play_bandit(learner: Learner, losses: LinearLosses | ArrayLike, seed: Seed) -> BanditRun:
    """Play a copy of `learner` against a table of losses, of which it sees one entry a round.

    Args:
        learner: Its `decide` returns a distribution over the arms. The game draws an arm from
            that, and passes a `Pull` to its `observe`. It is left as it was.
        losses: A row a round and a column an arm. Extra leading axes are independent games.
        seed: For the draws. They take a stream of their own, so the same seed may make the losses.

    Raises:
        ValueError: If the losses do not fit the arms or overflow, a decision is not a
            distribution, or the learner needs to see every loss.

    Examples:
        >>> import regretlab as rl
        >>> table = np.tile([1, 0], (1000, 50, 1))  # 1,000 games of 50 rounds
        >>> play_bandit(rl.Exp3(n_arms=2, eta=0.1), table, seed=0).arms.shape
        (1000, 50)
    """
    domain, f = _read(learner, losses)
    darts = generator(seed).spawn(1)[0].random(f.by_round(domain).leading_shape)
    return _play(learner, domain, f, index_hit, darts)


def every_outcome(learner: Learner, losses: LinearLosses | ArrayLike) -> tuple[BanditRun, Array]:
    """Play one small game in all Nᵀ ways, and return the runs with their probabilities.

    A pull whose probability is at most 10⁻¹⁰⁰ counts as impossible. An outcome that needs one has
    probability 0, and its run pulls the likeliest arm there instead.

    Args:
        learner: As in `play_bandit`. It must have no randomness of its own.
        losses: One table, with Nᵀ·T·N at most 2²²: 16 rounds of two arms, or 10 of three.

    Examples:
        >>> import regretlab as rl
        >>> runs, chances = every_outcome(rl.Exp3(2, eta=np.log(2)), [[0.5, 0], [1, 0]])
        >>> runs.arms.tolist(), (12 * chances).round(6).tolist()
        ([[0, 0], [0, 1], [1, 0], [1, 1]], [2.0, 4.0, 3.0, 3.0])
        >>> round(12 * float(chances @ runs.regret), 6)
        8.0
    """
    domain, f = _read(learner, losses)
    if f.g.ndim != 2:
        raise ValueError(f"losses must be the table of one game, not of shape {f.g.shape}")
    T, N = f.g.shape
    if N ** min(T, 64) * T * N > _MOST_NUMBERS:
        raise ValueError(f"{T} rounds of {N} arms have too many outcomes to list")
    wanted = np.arange(N**T) // N ** np.arange(T)[::-1, None] % N
    copies = f._with({"g": np.broadcast_to(f.g, (N**T, T, N))})
    runs = _play(learner, domain, copies, _arm_if_possible, wanted)
    steps = _entries(runs.decisions, wanted.T)
    with np.errstate(under="ignore"):
        return runs, np.where(steps > NEGLIGIBLE, steps, 0).prod(axis=-1)


def _arm_if_possible(p: Array, arm: NDArray[np.intp]) -> Any:
    return np.where(_entries(p, arm) > NEGLIGIBLE, arm, p.argmax(axis=-1))


def _entries(rows: Array, arms: NDArray[np.intp]) -> Array:
    return rows[(*np.indices(arms.shape, sparse=True), arms)]


def _read(learner: Learner, losses: LinearLosses | ArrayLike) -> tuple[Simplex, LinearLosses]:
    if not isinstance(losses, Loss):
        losses = linear_losses(real_array(losses, "losses"), Reals())
    if not isinstance(losses, LinearLosses) or losses.g.ndim < 2:
        raise ValueError(f"losses must have a row a round and a column an arm, not be {losses}")
    own = domain_of(learner)
    if is_checked(learner) and not takes_pulls(learner):
        raise ValueError(f"{type(learner).__name__} needs to see every loss: use play")
    domain = Simplex(losses.g.shape[-1])
    if own.shape != domain.shape:
        raise ValueError(f"losses has {domain.n} arms, but a decision has shape {own.shape}")
    return domain, losses.on(domain)


def _play(learner: Learner, domain: Simplex, f: Loss, choose: _Choice, lots: Any) -> BanditRun:
    table = f.by_round(domain).gradient(domain.center)
    decisions, arms = np.empty(table.shape), np.empty(lots.shape, np.intp)

    def play_columns(player: Learner, columns: Any) -> None:
        _play_through(player, domain, choose, *(a[columns] for a in (table, lots, decisions, arms)))

    after = play_copies(learner, table.shape[1:-1], play_columns)
    run = BanditRun(domain, f, np.moveaxis(decisions, 0, -2), copy.deepcopy(learner), after)
    run.arms = np.moveaxis(arms, 0, -1)
    return run


def _play_through(learner: Learner, domain: Simplex, choose: _Choice, *by_round: Any) -> None:
    table, lots, decisions, arms = by_round
    trusted, one_game = is_checked(learner), table.ndim == 2

    def reveal(t: int) -> Pull:
        if not trusted:
            _refuse_outside(domain, decisions[t : t + 1], first_round=t + 1)
        arm = arms[t] = choose(decisions[t], lots[t])
        # Copies, never views: from a view the whole table could be reached.
        if one_game:
            return Pull._trusted(int(arm), table.item(t, arm))
        return Pull._trusted(arm[..., None], _entries(table[t], arm)[..., None].copy())

    take_turns(learner, unchecked_observe(learner), reveal, decisions, range(len(table)))
