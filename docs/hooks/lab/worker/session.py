"""Run any block of a page as if the blocks before it had just run, once each and in order."""

import io
from contextlib import suppress
from typing import NamedTuple

from hooks.cell import new_namespace, run_cell
from hooks.lab.worker.checkpoint import Checkpoint, Opaque


class Block(NamedTuple):
    name: str
    code: str


class EarlierBlockFailed(Exception):
    """Its cause is the error of a block before the one that was asked for."""


class _Discard(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


class Session:
    """One page's namespace, with a way back to the moment before the last block that ran."""

    def __init__(self) -> None:
        self._untouched = Checkpoint(None)
        self.restart()

    def restart(self) -> None:
        """Forget every block."""
        self._untouched.restore()
        self._namespace = new_namespace()
        self._done: list[Block] | None = []  # None once a block has failed halfway
        self._saved: tuple[list[Block], Checkpoint] | None = None

    def run(self, blocks: list[Block], printed: io.StringIO) -> object:
        """Return the value of the last block. Only that block's printing is kept."""
        *before, last = blocks
        for block in before[self._rewind(before) :]:
            try:
                run_cell(block.code, self._namespace, block.name, _Discard())
            except BaseException as error:
                raise EarlierBlockFailed from error
        if self._saved is None or self._saved[0] != before:
            with suppress(Opaque):  # then the next run starts from further back
                self._saved = before, Checkpoint(self._namespace)
        value = run_cell(last.code, self._namespace, last.name, printed).value
        self._done = blocks
        return value

    def _rewind(self, before: list[Block]) -> int:
        """Go to the latest state on the way to `before`, and return how many blocks it has run."""
        done = self._done
        if done is None or before[: len(done)] != done:
            done, checkpoint = self._saved or ([], None)
            if not (checkpoint and before[: len(done)] == done and checkpoint.restore()):
                done = []
                self.restart()
        self._done = None
        return len(done)
