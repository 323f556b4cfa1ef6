"""Hook: add the book's Markdown extensions, and tell them which page they are on."""

from markdown_exec import markdown_config, patch_loggers
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import get_plugin_logger
from mkdocs.structure.pages import Page as MkDocsPage

from hooks.execution import Execution
from hooks.formulas import Formulas
from hooks.page import Page, current_page
from hooks.subscripts import Subscripts
from hooks.tables import TableBoxes

_EXTENSIONS = [Execution(), Formulas(), Subscripts(), TableBoxes()]


def on_config(config: MkDocsConfig) -> None:
    # markdown-exec reports a block that fails, and shows its traceback as a plain fence.
    patch_loggers(get_plugin_logger)
    markdown_config.save(["pymdownx.superfences"], {})
    # Every `on_config`, mkdocstrings' too, runs once for each language on the same lists.
    extensions = config["markdown_extensions"]  # mkdocstrings holds on to this very list
    extensions += [extension for extension in _EXTENSIONS if extension not in extensions]
    config.extra_css = list(dict.fromkeys(config.extra_css))


def on_page_markdown(markdown: str, page: MkDocsPage, **_: object) -> None:
    current_page.set(Page(page.file.src_uri))
