"""Make MkDocs' server notice edits sooner, and start afresh when its own code has changed."""

import os
import shutil
import sys
from pathlib import Path
from typing import Any, NoReturn

from watchdog.events import FileSystemEventHandler
from watchdog.observers.polling import PollingObserverVFS

from hooks.cache.inputs import ENVIRONMENT, entries, package_folders

_POLL_SECONDS = 0.15


def watch(server: Any) -> None:
    """Leave out npm's packages and editors' files, which makes frequent polling cheap.

    Also watch the folders of installed packages, whose own dates change with each install.
    """
    watched = list(server._watched_paths)
    packages = {f for f in package_folders() if not any(map(f.is_relative_to, watched))}

    def listed(folder: str) -> list[os.DirEntry[str]]:
        return [] if Path(folder) in packages else entries(folder)

    for path in watched:
        server.unwatch(path)
    server.observer = PollingObserverVFS(os.stat, listed, polling_interval=_POLL_SECONDS)  # type: ignore[arg-type]
    for path in watched:
        server.watch(path)
    server.build_delay = 0.01  # one poll reports its changes together: there is no more to wait for

    handler = FileSystemEventHandler()
    vars(handler)["on_any_event"] = lambda _: request_rebuild(server)
    for folder in packages:
        server.observer.schedule(handler, str(folder))


def request_rebuild(server: Any) -> None:
    with server._rebuild_cond:
        server._want_rebuild = True
        server._rebuild_cond.notify_all()


def restart(site_dir: str) -> NoReturn:
    """Replace this process by a new one, since Python cannot unload a hook or a package."""
    shutil.rmtree(site_dir)
    os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], ENVIRONMENT)
