"""The laboratory's buttons and messages."""

import tomllib
from functools import cache
from pathlib import Path


@cache
def words(language: str) -> dict[str, str]:
    """Return the text for each key of words.toml."""
    entries = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {key: texts[language] for key, texts in entries.items()}
