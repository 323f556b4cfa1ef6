"""The whole book, built once for the sections that read it."""

import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from ..site.support.tiny_book import ROOT, build


def built(root, site, **variables):
    """Build the book in `root` as an author does, and return the folder `site`."""
    done = build(root, site, fresh=True, **variables)
    if done.returncode:  # the time of work that failed means nothing
        sys.exit(done.log)
    return site


@cache
def _folder():
    return TemporaryDirectory()  # removed when Python exits


@cache
def site():
    return built(ROOT, Path(_folder().name))
