"""What a theorem is, and how it is checked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from regretlab._overflow import in_range, overflow_refused
from regretlab.run import Run
from regretlab.tables import Table, TeX
from regretlab.theorems.symbols import Symbols

ROUNDING = 1e-9


class HypothesisError(ValueError):
    """A theorem was asked about a run that it does not cover.

    Examples:
        >>> import regretlab as rl
        >>> from regretlab.theorems.ogd import any_step
        >>> try:
        ...     any_step.bound(rl.play(rl.FTL(rl.Interval(-1, 1)), [1]))
        ... except HypothesisError as error:
        ...     print(error)
        this bound needs a hypothesis that fails here: the learner is OGD
    """

    def __init__(self, hypothesis: str) -> None:
        super().__init__(hypothesis)
        self.hypothesis = hypothesis

    def __str__(self) -> str:
        return f"this bound needs a hypothesis that fails here: {self.hypothesis}"


class BrokenStep(AssertionError):
    """A step of a proof is false on a run that meets the hypotheses.

    Examples:
        >>> from dataclasses import replace
        >>> from regretlab.theorems.ogd import any_step
        >>> wishful = AtMost("0", "hope", lambda s: 0)
        >>> try:
        ...     replace(any_step, steps=[any_step.steps[0], wishful]).check(any_step.hard())
        ... except BrokenStep as error:
        ...     print(error)
        step 1 (hope) is false: 25 ≤ 0
    """


@dataclass(frozen=True)
class Hypothesis:
    """A condition in words, and its test on the `Symbols` of a run.

    Examples:
        >>> Hypothesis("the domain is bounded", lambda s: s.D < np.inf).statement
        'the domain is bounded'
    """

    statement: str
    holds: Callable[[Any], object]


@dataclass(frozen=True)
class Step:
    """One line of a proof: a formula in TeX, why it follows, and its value on `Symbols`.

    Examples:
        >>> isinstance(AtMost("T", "each round adds at most 1", lambda s: s.T), Step)
        True
    """

    formula: str
    reason: str
    value: Callable[[Any], Any]
    relation: ClassVar[str] = ""

    def slack(self, before: float, after: float) -> float:
        """Return the ground given up since the line before; if negative, the step is false."""
        raise TypeError("only the first line of a proof can be without a relation")


class Start(Step):
    """The first line of a proof: the quantity to bound.

    Examples:
        >>> Start("R_T(u)", "the regret", lambda s: s.regret).formula
        'R_T(u)'
    """


class Equals(Step):
    """A line equal to the one before.

    Examples:
        >>> Equals("T", "count the rounds", lambda s: s.T).slack(before=3, after=4)
        -1
    """

    relation = "="

    def slack(self, before: float, after: float) -> float:
        """Any difference counts against the step."""
        return -abs(after - before)


class AtMost(Step):
    """A line that bounds the one before from above.

    Examples:
        >>> AtMost("T", "each round adds at most 1", lambda s: s.T).slack(before=3, after=4)
        1
    """

    relation = "≤"

    def slack(self, before: float, after: float) -> float:
        """How much higher this line is."""
        return after - before


class AtLeast(Step):
    """A line that bounds the one before from below.

    Examples:
        >>> AtLeast("0", "a square", lambda s: 0).slack(before=3, after=0)
        3
    """

    relation = "≥"

    def slack(self, before: float, after: float) -> float:
        """How much lower this line is."""
        return before - after


@dataclass(frozen=True, kw_only=True, repr=False)
class Theorem:
    """A guarantee with its proof. The last step is the bound.

    Attributes:
        module: The `__name__` of the module that states it.
        setting: The kind of game, in a few words.
        algorithm: Who plays.
        hypotheses: The conditions, tested in order: a later one may rely on those before.
        steps: The proof, from a `Start` to the bound.
        symbols: The notation that the hypotheses and steps read.
        easy: Plays a game on which the learner does well.
        hard: Plays the worst game that we know.
        random_game: Plays a game, within the hypotheses, that a `Generator` chooses.

    Examples:
        >>> from regretlab.theorems.ogd import tuned_step
        >>> run = tuned_step.hard()
        >>> round(run.regret, 6), round(tuned_step.bound(run), 6)
        (40.0, 40.0)
    """

    module: str
    setting: str
    algorithm: str
    hypotheses: Sequence[Hypothesis]
    steps: Sequence[Step]
    symbols: type[Symbols] = Symbols
    easy: Callable[[], Run]
    hard: Callable[[], Run]
    random_game: Callable[[np.random.Generator], Run]

    def bound(self, run: Run, u: ArrayLike | None = None) -> float:
        """Return the bound for one game, against `u` or else the best decision in hindsight.

        Raises:
            HypothesisError: If the run fails a hypothesis, which it names.
        """
        with overflow_refused():
            return in_range(float(self.steps[-1].value(self._read(run, u))))

    def check(self, run: Run, u: ArrayLike | None = None) -> list[float]:
        """Return the value of every line of the proof, having checked each against the last.

        Raises:
            HypothesisError: If the run fails a hypothesis.
            BrokenStep: If a step is false by more than rounding.
        """
        with overflow_refused():
            symbols = self._read(run, u)
            values = [in_range(float(step.value(symbols))) for step in self.steps]
            scale = symbols.scale
        for number, (before, after) in enumerate(pairwise(values), start=1):
            step = self.steps[number]
            rounding = ROUNDING * (scale + abs(before) + abs(after))
            if not (np.isfinite(rounding) and step.slack(before, after) >= -rounding):
                claim = f"{before:.6g} {step.relation} {after:.6g}"
                raise BrokenStep(f"step {number} ({step.reason}) is false: {claim}")
        return values

    def table(self, **runs: Run) -> Table:
        """Return the proof with a column of numbers for each run: by default, easy and hard."""
        runs = runs or {"easy": self.easy(), "hard": self.hard()}
        lines = [
            (TeX(rf"\displaystyle {_TEX[step.relation]} {step.formula}"), step.reason)
            for step in self.steps
        ]
        columns = [self._numbers(run) for run in runs.values()]
        return Table(["step", *runs], zip(lines, *columns, strict=True))

    def __repr__(self) -> str:
        return f"Theorem({self.algorithm}; {self.setting})"

    def _numbers(self, run: Run) -> list[Any]:
        values = self.check(run)
        return values[:1] + [
            after if isinstance(step, Equals) else (after, f"slack {abs(after - before):.3f}")
            for step, (before, after) in zip(self.steps[1:], pairwise(values), strict=True)
        ]

    def _read(self, run: Run, u: ArrayLike | None) -> Symbols:
        if run.losses.ndim > 1:
            raise ValueError("a theorem is about one game, but this run holds many")
        symbols = self.symbols(run, u)
        for hypothesis in (*self.hypotheses, _own_domain):
            if not hypothesis.holds(symbols):
                raise HypothesisError(hypothesis.statement)
        return symbols


# Every theorem needs it: on a wider domain the comparator could go where the learner cannot.
_own_domain = Hypothesis(
    "the game is played on the learner's own domain",
    lambda s: getattr(s.learner, "domain", s.run.domain) == s.run.domain,
)
_TEX = {"": "", "=": "{}=", "≤": r"{}\le", "≥": r"{}\ge"}
