"""Arithmetic that leaves the range of float64 is an error, never a result."""

import sys
from typing import Any, TypeVar

import numpy as np

Result = TypeVar("Result")

# In the browser the processor signals nothing, so an overflow has to be seen in the results.
SIGNALED = sys.platform != "emscripten"


def strict() -> np.errstate:
    return np.errstate(all="raise", under="ignore")


def out_of_range(cause: object) -> ValueError:
    return ValueError(f"the losses are out of range for float64 ({cause})")


class overflow_refused:  # not a generator, whose `with` is slow
    """Turn the processor's signal into an error. Pass the result through `in_range` as well."""

    def __enter__(self) -> None:
        self.state = strict()
        self.state.__enter__()

    def __exit__(self, kind: Any, error: BaseException | None, traceback: Any) -> None:
        self.state.__exit__(kind, error, traceback)
        if isinstance(error, FloatingPointError):
            raise out_of_range(error) from None


def in_range(result: Result) -> Result:
    """Where nothing is signaled, refuse infinity or NaN in a number, an array or their tuple."""
    if not SIGNALED:
        for part in result if isinstance(result, tuple) else [result]:
            if isinstance(part, float | np.ndarray) and not np.isfinite(part).all():
                raise out_of_range("a result is not finite")
    return result
