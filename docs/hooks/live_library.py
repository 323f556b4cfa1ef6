"""Hook: under `mkdocs serve`, import the library afresh for each rebuild."""

import importlib
import sys
from collections.abc import Callable

from mkdocs.livereload import LiveReloadServer

from hooks.bytecode import drop_doubtful_bytecode


def forget_library() -> None:
    """Make the next `import regretlab` read the files again."""
    stale = ("regretlab.", "hooks.lab.worker.")  # the games hold on to the library's classes
    for name in [name for name in sys.modules if f"{name}.".startswith(stale)]:
        del sys.modules[name]
    drop_doubtful_bytecode()
    importlib.invalidate_caches()


def on_serve(server: LiveReloadServer, builder: Callable[[], None], **_: object) -> None:
    sys.dont_write_bytecode = True  # writing it looks like an edit

    def rebuild() -> None:
        forget_library()
        builder()

    server.builder = rebuild
