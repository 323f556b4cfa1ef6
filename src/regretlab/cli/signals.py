"""Ctrl-C and its kin end the command in good order."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

_STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP")]


class Stopped(BaseException):
    """A signal asked the process to end. No library's `except Exception` can swallow this."""


class _Hold:
    is_on: bool = False
    waiting: int = 0  # the number of a signal that came meanwhile


_hold = _Hold()


def heed() -> None:
    """From now on, a signal to stop raises `Stopped` with its number."""
    for number in _STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, _stop)


@contextmanager
def held() -> Iterator[None]:
    """Put off `Stopped` until the block ends. An import may lose it, or make it an ImportError."""
    _hold.is_on = True
    try:
        yield
    finally:
        _hold.is_on = False
        if _hold.waiting:
            raise Stopped(_hold.waiting)


def _stop(number: int, frame: object) -> None:
    for other in _STOP_SIGNALS:  # a second Ctrl-C must not cut the clean-up short
        signal.signal(other, signal.SIG_IGN)
    if not _hold.is_on:
        raise Stopped(number)
    _hold.waiting = number
