"""Everything that a check can say."""

from enum import Enum

from regretlab.checks.verdict import Verdict
from regretlab.run import Run


class Reason(Enum):
    """Fixed words with a slot for each number, so that each is a line of the catalogue."""

    ONLINE = "each of the {} decisions used only earlier rounds, on every sequence tried"
    OWN_ROUND = (
        "your decision in round {} used the data of round {}, which is revealed only after you "
        "decide: use earlier rounds only"
    )
    LATER_ROUND = (
        "your decision in round {} used the data of round {}, which is still in the future: "
        "look for a sum, mean or maximum over the whole sequence, or an index that runs ahead"
    )
    RAISED = "your function raised an error on the example"
    ONE_A_ROUND = "your function must return {} decisions made of numbers, one for each round"
    CHANGES_INPUT = "your function changed the data that it was given: work on a copy"
    RANDOM = (
        "the same data gave two different decisions in round {}: your function is random or "
        "remembers earlier calls, so seed its generator and start afresh inside the function"
    )
    UNTESTED = (
        "round {} could not be checked, since your function refused every change to it: "
        "give an example with more varied data"
    )

    SOUND = "the learner kept the rules in every game tried, each of {} rounds"
    NOT_MADE = "the learner could not be made, or lacks decide or observe"
    DECIDE_RAISED = "decide raised an error in round {}"
    OBSERVE_RAISED = "observe raised an error in round {}"
    NOT_A_NUMBER = "your decision in round {} must be a single number"
    NOT_A_VECTOR = "your decision in round {} must be a vector of length {}"
    NOT_FINITE = (
        "your decision in round {} is NaN or infinite: look for a division by zero or an overflow"
    )
    OUTSIDE = (
        "your decision in round {} lies outside the domain, at distance {}: project or normalize it"
    )
    DECIDE_CHANGES = (
        "calling decide twice changed the decision of round {}: decide must only read the state, "
        "so move updates and random draws to observe"
    )
    SHARED = (
        "one learner's game changed another's decision in round {}: they share state, so create "
        "it inside __init__, not in the class body, a default argument or a global"
    )
    UNREPEATABLE = (
        "two new learners decided differently in round {} of the same game: "
        "they share state, or draw random numbers without a seed"
    )
    BOUND_BROKEN = "on a sequence of {} rounds the regret is {}, above the bound {}"

    def words(self, *numbers: float) -> str:
        return self.value.format(*(n if isinstance(n, int) else f"{n:.9g}" for n in numbers))


class Fault(Exception):
    """Ends a check at its first finding."""

    def __init__(
        self,
        reason: Reason,
        *numbers: float,
        error: Exception | None = None,
        run: Run | None = None,
    ) -> None:
        self.verdict = Verdict(False, reason.words(*numbers), error, run)
