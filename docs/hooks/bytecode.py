"""Keep Python's cached bytecode from hiding an edit."""

from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path

from hooks import DOCS


def drop_doubtful_bytecode() -> None:
    """Python would take a source for unchanged if it keeps its size and its date to the second."""
    for source in [*DOCS.glob("hooks/**/*.py"), *DOCS.parent.glob("src/**/*.py")]:
        bytecode = Path(cache_from_source(str(source)))
        with suppress(FileNotFoundError):
            if 0 <= source.stat().st_mtime - bytecode.stat().st_mtime < 1:
                bytecode.unlink()
