"""Hook: give each language a search index of its own, holding prose rather than markup."""

import json
import logging
import threading
from pathlib import Path
from typing import Any

import jieba
from material.plugins.search.plugin import SearchIndex
from mkdocs.plugins import CombinedEvent, event_priority
from mkdocs.structure.pages import Page
from mkdocs.utils import write_file

from hooks.cache.inputs import digest_text
from hooks.cache.memo import pure
from hooks.search.text import searchable

# The book's term, and other names that readers know it by.
SYNONYMS = {"遗憾": "后悔 悔值", "赌博机": "老虎机"}

_INDEX = Path("search", "search_index.json")

_full_content: dict[str, str] = {}
logging.getLogger("jieba").setLevel(logging.WARNING)


def split(index: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Split the index of the whole site into the English one and the Chinese one."""
    english, chinese = [], []
    for entry in index["docs"]:
        if not entry["location"].startswith("zh/"):
            english.append(entry)
            continue
        text = (entry["title"] + entry["text"]).replace("\u200b", "")  # jieba's word boundary
        # Repeated, so that a section ranks by how much it says on the subject.
        synonyms = " ".join(
            names for term, names in SYNONYMS.items() for _ in range(min(text.count(term), 5))
        )
        location = entry["location"].removeprefix("zh/")
        chinese.append(entry | {"location": location, "synonyms": synonyms})
    fields = index["config"]["fields"] | {"synonyms": {"boost": 1e3}}
    return (
        {"config": index["config"], "docs": english},
        {"config": index["config"] | {"fields": fields}, "docs": chinese},
    )


@event_priority(50)
def _before_indexing(context: object, /, page: Page, config: Any, **_: object) -> None:
    index = config.plugins["material/search"].search_index
    html = _full_content[page.url] = page.content or ""

    def entries() -> Any:
        page.content = searchable(html)
        alone = SearchIndex(**index.config)
        alone.add_entry_from_context(page)
        return alone.entries

    index.entries += pure(("search", page.url, page.title, page.meta, digest_text(html)), entries)
    page.content = ""  # which leaves the plugin nothing to add


@event_priority(-50)
def _after_indexing(context: object, /, page: Page, **_: object) -> None:
    page.content = _full_content.pop(page.url)


on_page_context = CombinedEvent(_before_indexing, _after_indexing)


def on_serve(server: object, /, **_: object) -> None:
    # With every page cached, the dictionary would otherwise load during the first edit.
    threading.Thread(target=jieba.initialize, daemon=True).start()


@event_priority(-200)  # after i18n has built the other language and merged the indexes
def on_post_build(config: Any) -> None:
    if not config.plugins["i18n"].building:
        site = Path(config.site_dir)
        indexes = split(json.loads((site / _INDEX).read_bytes()))
        for folder, index in zip((site, site / "zh"), indexes, strict=True):
            write_file(json.dumps(index, ensure_ascii=False).encode(), str(folder / _INDEX))
