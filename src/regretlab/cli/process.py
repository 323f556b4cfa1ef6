"""The command as a process: its language, streams and exit status."""

import gc
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from regretlab.cli import signals
from regretlab.cli.messages import Problem, Translate


def main() -> int:
    """Run the command in `sys.argv`. Whatever goes wrong is one line on standard error."""
    gc.set_threshold(50_000)  # the imports make many objects, and no garbage
    translate: Translate = str
    sys.stdout, sys.stderr = _forgiving(sys.stdout), _forgiving(sys.stderr)
    try:
        with signals.held():
            signals.heed()  # before the slow imports, during which Ctrl-C would show a traceback
            from click.exceptions import Exit

            from regretlab.cli.commands import commands
            from regretlab.cli.options import chosen_language
            from regretlab.language import translator

            translate = _showable(translator(chosen_language(sys.argv[1:])))
        group = commands(translate)
        # Not group.main(), which reports in several lines, or in none if the pipe is closed.
        with _printing(), suppress(Exit), group.make_context("regretlab", sys.argv[1:]) as context:
            group.invoke(context)
    except Problem as problem:
        return _fail(problem.line(translate), problem.status)
    except MemoryError:
        return _fail(translate("out of memory: try fewer rounds"), Problem.status)
    except signals.Stopped as stopped:
        return _fail(translate("interrupted"), 128 + stopped.args[0])
    return 0


@contextmanager
def _printing() -> Iterator[None]:
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        _discard(sys.stdout)
        raise Problem("cannot print the output: {reason}", reason=error) from None


def _showable(translate: Translate) -> Translate:
    try:
        translate("regret").encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        raise Problem(
            "this terminal's encoding, {encoding}, cannot show Chinese:"
            " set PYTHONIOENCODING=utf-8 or use --lang en",
            encoding=sys.stdout.encoding,
        ) from None
    return translate


def _forgiving(stream: TextIO | None) -> TextIO:
    """Escape what the encoding lacks, and give a stream that was closed somewhere to write."""
    stream = stream or io.TextIOWrapper(io.BytesIO(), "utf-8")
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="backslashreplace")
    return stream


def _discard(stream: TextIO) -> None:
    """Or Python would flush the broken stream again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _fail(line: str, status: int) -> int:
    try:
        print(f"regretlab: {line}", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)
    return status
