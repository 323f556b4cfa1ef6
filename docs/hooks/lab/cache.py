"""Folders that are slow to make, kept beside the npm packages under a digest of their sources."""

import hashlib
import os
import shutil
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hooks import DOCS

CACHE = DOCS / "node_modules" / ".cache" / "laboratory"
_KEPT_SECONDS = 3600  # since a folder's last use: another build may still be copying it


def digest(*parts: bytes) -> str:
    """Return a short name that changes with the content."""
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:12]


def cached(name: str, make: Callable[[Path], None]) -> Path:
    """Return the folder `name`, which `make` fills unless an earlier build left it intact."""
    entry = CACHE / name
    if entry.exists() and not _is_intact(entry):
        shutil.rmtree(entry)
    if not entry.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        kind = name.partition("-")[0]
        for old in CACHE.glob(f"{kind}-*"):
            with suppress(OSError):  # another build removed it first
                if old.stat().st_mtime < time.time() - _KEPT_SECONDS:
                    shutil.rmtree(old)
        with TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, name)
            (draft / name).mkdir(parents=True)
            make(draft / name)
            (draft / "checksums").write_bytes(_checksums(draft / name))
            with suppress(OSError):  # another build finished first
                draft.rename(entry)
    os.utime(entry)
    return entry / name


def _checksums(folder: Path) -> bytes:
    return repr([(f.name, zlib.crc32(f.read_bytes())) for f in sorted(folder.glob("*"))]).encode()


def _is_intact(entry: Path) -> bool:
    record = entry / "checksums"
    return record.exists() and record.read_bytes() == _checksums(entry / entry.name)
