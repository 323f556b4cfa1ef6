"""Does a learner keep the rules of the game, and its bound?"""

import warnings
from collections.abc import Callable
from functools import partial

import numpy as np

from regretlab._validation import Array, Generator, Seed, count, generator, real_number
from regretlab.adversaries import worst_case
from regretlab.adversaries._choices import extreme_points, inner_points, require_fit
from regretlab.checks._compare import first_difference
from regretlab.checks._findings import Fault, Reason
from regretlab.checks._referee import Refereed
from regretlab.checks.verdict import Verdict
from regretlab.domains import Ball, Box, Domain, Interval, Simplex
from regretlab.domains.domain import legal_domain
from regretlab.game import Learner, Run, play
from regretlab.losses import LinearLosses, Loss

MOST_ROUNDS = 10_000
_GENERATIONS = 10  # a reader is waiting, often in a browser


def check_learner(
    make_learner: Callable[[], Learner],
    domain: Domain,
    bound: Callable[[Run], float] | None = None,
    *,
    family: Callable[[Array], Loss] = LinearLosses,
    choices: Domain | None = None,
    rounds: int = 100,
    seed: Seed = 0,
) -> Verdict:
    """Play a learner on easy and hard sequences, and report the first rule that it breaks.

    Every decision must be finite, of the right shape and in the domain; `decide` must change
    nothing; two learners must share nothing; and the regret must stay within `bound`.

    Args:
        make_learner: Returns a new learner, and takes no argument. A class will often do.
        domain: Where the decisions must lie.
        bound: Takes a `Run` and returns the most regret allowed. `worst_case` tries to break it.
        family: Makes losses from an array of data, as `SquaredLosses` and `LinearLosses` do.
        choices: The bounded set from which each round's data is taken. For linear losses it is by
            default [0, 1] for each expert on a simplex, and elsewhere the gradients of length at
            most 1. For other losses it is the domain, or the unit ball if that is unbounded.
        rounds: The length of every game, at most 10,000.
        seed: Chooses the sequences.

    Examples:
        >>> import regretlab as rl
        >>> V = rl.Interval(-1, 1)
        >>> def bound(run):
        ...     return 2 * run.rounds**0.5
        >>> check_learner(lambda: rl.OGD(V, eta=0.2), V, bound).ok
        True
        >>> verdict = check_learner(lambda: rl.FTL(V), V, bound)
        >>> verdict.ok, verdict.run.regret > 20
        (False, True)
    """
    if not callable(make_learner):
        raise ValueError(f"make_learner must be a class or a function, not {make_learner!r}")
    domain = legal_domain(domain)
    if not (bound is None or callable(bound)):
        raise ValueError(f"bound must be a function that takes a Run, not {bound!r}")
    if count(rounds, "rounds") > MOST_ROUNDS:
        raise ValueError(f"rounds must be at most {MOST_ROUNDS}, not {rounds}")
    choices = _usual_choices(domain, family) if choices is None else choices
    require_fit(family, choices, domain)
    rng, new = generator(seed), partial(Refereed, make_learner, domain)
    games = [family(data).on(domain) for data in _sequences(rng, choices, int(rounds))]
    try:
        with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
            _require_own_state(new, games[0], games[1])
            for f in games:
                _decisions(new(), f)
            if bound:
                search = partial(
                    worst_case,
                    family=family,
                    rounds=rounds,
                    choices=choices,
                    seed=int(rng.integers(2**31)),
                    domain=domain,
                    generations=_GENERATIONS,
                )
                try:
                    worst = search(new().learner)
                except Exception:  # a referee is slow, so it only joins to say what went wrong
                    worst = search(new())
                for f in [worst.f, *games]:
                    _require_within(bound, play(new().learner, f, domain))
    except Fault as fault:
        return fault.verdict
    return Verdict(True, Reason.SOUND.words(int(rounds)))


def _usual_choices(domain: Domain, family: object) -> Domain:
    if family is not LinearLosses and domain.diameter < np.inf:
        return domain
    if isinstance(domain, Simplex):
        return Box(np.zeros(domain.n), np.ones(domain.n))
    return Ball(domain.shape[0]) if domain.shape else Interval(-1, 1)


def _sequences(rng: Generator, choices: Domain, rounds: int) -> list[Array]:
    """Noise, a steady push each way, a swing, a switch, and the data nearest to zero."""
    direction, t = rng.normal(size=choices.shape), np.arange(rounds)
    ends = choices.best_linear(np.array([direction, -direction]))
    patterns = [0 * t, 0 * t + 1, t % 2, 2 * t // rounds]
    return [
        inner_points(rng, choices, rounds),
        extreme_points(rng, choices, rounds),
        *(ends[pattern] for pattern in patterns),
        choices.project(np.zeros((rounds, *choices.shape))),
    ]


def _require_own_state(new: Callable[[], Refereed], f: Loss, other: Loss) -> None:
    """Play one game in several ways, which differ only if some state is in the wrong place."""
    idle, learner = new(), new()
    opening, twice = _decide_twice(idle), []
    for loss in f:
        twice.append(_decide_twice(learner))
        learner.observe(loss)
    if first_difference(opening[None], idle.decide()[None]):
        raise Fault(Reason.SHARED, 1)

    alone = _decisions(new(), f)
    if t := first_difference(alone, _decisions(new(), f)):
        raise Fault(Reason.UNREPEATABLE, t)
    if t := first_difference(alone, np.array(twice)):
        raise Fault(Reason.DECIDE_CHANGES, t)
    learner, neighbor = new(), new()
    in_company = [(learner.turn(a), neighbor.turn(b))[0] for a, b in zip(f, other, strict=True)]
    if t := first_difference(alone, np.array(in_company)):
        raise Fault(Reason.SHARED, t)


def _decide_twice(learner: Refereed) -> Array:
    x = learner.decide()
    if first_difference(x[None], learner.decide()[None]):
        raise Fault(Reason.DECIDE_CHANGES, learner.t)
    return x


def _decisions(learner: Refereed, f: Loss) -> Array:
    return np.array([learner.turn(loss) for loss in f])


def _require_within(bound: Callable[[Run], float], run: Run) -> None:
    allowed = real_number(bound(run), "bound(run)")
    rounding = 1e-9 * (np.abs(run.losses).sum() + np.abs(run.comparator_losses).sum())
    if run.regret > allowed + rounding:
        raise Fault(Reason.BOUND_BROKEN, run.rounds, run.regret, allowed, run=run)
