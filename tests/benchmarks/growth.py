"""What an import costs, and how time and memory grow with the number of rounds."""

import subprocess
import sys
import tracemalloc
from functools import partial

import numpy as np

import regretlab as rl

from .cases import expert_losses
from .race import Runner, each, race
from .report import at_most

SHORT, LONG = 10**5, 10**6
LINEAR = 1.5  # quadratic growth would give 10; arrays that outgrow the cache cost a little


def importing():
    def milliseconds(code):
        timed = f"from time import process_time as t; s = t(); {code}; print(1e3 * (t() - s))"
        return float(subprocess.check_output([sys.executable, "-c", timed]))

    # Names load on first use, and this one brings in the whole core.
    codes = ["import numpy", "from regretlab import ftl_square"]
    rounds = [[milliseconds(code) for code in codes] for _ in range(10)]
    numpy, ours = map(min, zip(*rounds, strict=True))
    detail = f" ({ours:.0f} ms and {numpy:.0f} ms)"
    yield at_most("`import regretlab`, core loaded, over `numpy`", ours / numpy, 1.3, "×", detail)


def long_games():
    table = expert_losses(LONG, experts=3)
    numbers = table[:, 0].copy()
    for name, learner, family, data in [
        ("Hedge, 3 experts", rl.Hedge(3, 0.1), rl.LinearLosses, table),
        ("FTL, one number", rl.FTL(rl.Interval(0, 1)), rl.SquaredLosses, numbers),
        ("OGD, one number", rl.OGD(rl.Interval(0, 1), 0.1), rl.SquaredLosses, numbers),
    ]:
        play = partial(_play, learner, family)
        # Ten short games, all kept, so that both sides fill as much fresh memory.
        tenths = Runner(name, partial(each, play, np.split(data, LONG // SHORT)), LONG)
        (short, long), _ = race(tenths, Runner(name, partial(play, data), LONG), repeats=2)
        yield at_most(f"{name}: time a round, T = 10⁶ over 10⁵", long / short, LINEAR, "×")
        peak, run = _peak(partial(play, data))
        result = run.decisions.nbytes + run.losses.nbytes + run.comparator_losses.nbytes
        work = f"{name}: peak memory at T = 10⁶, less the result, over the input"
        yield at_most(work, (peak - result) / data.nbytes, 3, "×", f" ({peak / 1e6:.0f} MB in all)")


def step_by_step():
    table = expert_losses(20_000, experts=3)

    def steps(learner, rounds):
        for loss in table[:rounds]:
            learner.decide()
            learner.observe(loss)

    for learner in (rl.Hedge(3, 0.1), rl.FTL(rl.Ball(3)), rl.OGD(rl.Ball(3), 0.1)):
        short, long = (_peak(partial(steps, learner, T))[0] for T in (2000, 20_000))
        work = f"{type(learner).__name__}, step by step: peak memory, 20,000 rounds over 2,000"
        yield at_most(work, long / short, 1.1, "×", f" ({long / 1e3:.1f} kB)")


def rows():
    for part in (importing, long_games, step_by_step):
        yield from part()


def _play(learner, family, data):
    run = rl.play(learner, family(data))
    run.regret  # noqa: B018  (it is computed on first use)
    return run


def _peak(work):
    """The most bytes that `work` holds at once, NumPy's arrays among them, and its result."""
    tracemalloc.start()
    try:
        result = work()
        return tracemalloc.get_traced_memory()[1], result
    finally:
        tracemalloc.stop()
