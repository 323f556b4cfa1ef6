"""Hook: spend no time on the files that are never published."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.theme import Theme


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


def on_pre_build(config: MkDocsConfig) -> None:
    def get_env() -> Environment:  # `on_env` comes after the listing
        env = Theme.get_env(config.theme)
        env.loader = _ListsNoIcons(config.theme.dirs)
        return env

    vars(config.theme)["get_env"] = get_env


@event_priority(100)
def on_files(files: Files, **_: object) -> Files:
    """Forget what `exclude_docs` leaves out, before i18n looks at each."""
    return Files(file for file in files if file.inclusion != InclusionLevel.EXCLUDED)
