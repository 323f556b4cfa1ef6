"""Hook: spend no time on the files that are never published."""

import os
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from mkdocs.commands import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel, file_sort_key, set_exclusions
from mkdocs.theme import Theme

from hooks.cache.inputs import sources


class _ListsNoIcons(FileSystemLoader):
    """MkDocs would list the 14,000 files in Material's `.icons`, only to drop each as hidden."""

    def list_templates(self) -> list[str]:
        return sorted(
            {
                file.relative_to(folder).as_posix()
                for folder in map(Path, self.searchpath)
                for pattern in ("[!.]*", "[!.]*/**/*")
                for file in folder.glob(pattern)
                if file.is_file()
            }
        )


def _published_files(config: MkDocsConfig) -> Files:
    """MkDocs would list npm's packages too, and i18n would look at each excluded file."""
    docs, site = config.docs_dir, config.site_dir
    files = [
        File(os.path.relpath(path, docs), docs, site, config.use_directory_urls)
        for path in sources(docs)
    ]
    set_exclusions(files, config)
    published = (file for file in files if file.inclusion != InclusionLevel.EXCLUDED)
    return Files(sorted(published, key=file_sort_key))


def on_pre_build(config: MkDocsConfig) -> None:
    def get_env() -> Environment:  # `on_env` comes after the listing
        env = Theme.get_env(config.theme)
        env.loader = _ListsNoIcons(config.theme.dirs)
        return env

    vars(config.theme)["get_env"] = get_env
    vars(build)["get_files"] = _published_files
