"""Hook: make Material's search worker read the last character of a Chinese query.

Its splitter stops one short, so 梯度下降 becomes 梯度 and 下. No setting reaches the splitter, and
the worker takes no other one.
"""

import re
from pathlib import Path
from typing import Any

from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority

_LOOP = re.compile(rb"(let o=s\+1;o<)=?(t\.length;o\+\+\)t\.slice)")


@event_priority(-200)  # after i18n has built the other language, which copies the worker again
def on_post_build(config: Any) -> None:
    if not config.plugins["i18n"].building:
        [worker] = Path(config.site_dir).glob("assets/javascripts/workers/search.*.min.js")
        mended, count = _LOOP.subn(rb"\1=\2", worker.read_bytes())
        if count != 1:
            raise PluginError("Material's search worker has changed: see hooks/search/worker.py.")
        worker.write_bytes(mended)
