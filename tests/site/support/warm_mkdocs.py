"""Run MkDocs' command in forks of a process that has already loaded its third-party code.

Loading that is most of a tiny book's build. The hooks and the library are not loaded beforehand,
so each build reads its own copies, and no build sees what another one did.
"""

import atexit
import gc
import importlib
import io
import json
import os
import signal
import subprocess
import sys
import tempfile
import traceback
from functools import cache, partialmethod

PRELOADED = """
    mkdocs.__main__ mkdocs.commands.build mkdocs.commands.serve mkdocs_static_i18n.plugin
    material.plugins.search.plugin mkdocs_autorefs mkdocstrings mkdocstrings_handlers.python
    markdown_exec pymdownx.superfences pygments.lexers.python numpy.random
    matplotlib.figure matplotlib.backends.backend_svg
"""


class Fork:
    """The command under way, with its output going to the file `log`. Used like a `Popen`."""

    def __init__(self, arguments, cwd, env, log):
        self.returncode = None
        self.pid = _ask("start", [str(part) for part in arguments], str(cwd), env, str(log))

    def wait(self, options=0):
        if self.returncode is None:
            self.returncode = _ask("wait", self.pid, options)
        return self.returncode

    def poll(self):
        return self.wait(os.WNOHANG)

    def kill(self):
        if self.returncode is None:
            os.kill(self.pid, signal.SIGKILL)


def warm_mkdocs(arguments, cwd, env):
    """Return the exit status and the output of the command."""
    with tempfile.NamedTemporaryFile() as log:
        return Fork(arguments, cwd, env, log.name).wait(), log.read().decode()


def _ask(*request):
    print(json.dumps(request), file=_parent().stdin, flush=True)
    return json.loads(_parent().stdout.readline())


@cache
def _parent():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    process = subprocess.Popen([sys.executable, "-P", "-X", "utf8", __file__], **pipes)
    atexit.register(process.communicate)
    return process


def _preload(templates):
    import jieba
    import jinja2
    from markdown.util import get_installed_extensions
    from matplotlib.figure import Figure
    from mkdocs.utils import get_themes
    from pygments.lexers import get_lexer_by_name

    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    for name in PRELOADED.split():
        importlib.import_module(name)
    get_themes(), get_installed_extensions()  # each reads every package's entry points, once
    for language in ("python", "pycon"):
        get_lexer_by_name(language)  # compiles its patterns
    Figure().add_subplot().figure.savefig(io.StringIO(), format="svg")  # finds and loads fonts
    jieba.setLogLevel("WARNING")
    jieba.initialize()
    compiled = jinja2.FileSystemBytecodeCache(templates)  # keyed by each template's text
    jinja2.Environment.__init__ = partialmethod(
        jinja2.Environment.__init__, bytecode_cache=compiled
    )


def _become_mkdocs(arguments, cwd, env, log):
    from mkdocs.__main__ import cli

    status = 1
    try:
        os.chdir(cwd)
        os.environ.clear()
        os.environ.update(env)
        tempfile.tempdir = None  # read TMPDIR again
        sys.path[:0] = [cwd, *filter(None, env.get("PYTHONPATH", "").split(os.pathsep))]
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), stream.fileno())
        sys.argv = ["mkdocs", *arguments]
        sys.orig_argv = [sys.executable, "-m", *sys.argv]  # a server restarts with these
        cli()
    except SystemExit as end:
        status = end.code if isinstance(end.code, int) else int(end.code is not None)
    except Exception:
        traceback.print_exc()
    finally:
        sys.stdout.flush()
        os._exit(status)  # never return to the parent's loop


def _start(*command):
    return os.fork() or _become_mkdocs(*command)


def _wait(child, options):
    ended, status = os.waitpid(child, options)
    return os.waitstatus_to_exitcode(status) if ended else None


def _answer_requests():
    with tempfile.TemporaryDirectory() as templates:
        gc.disable()
        _preload(templates)
        gc.freeze()
        gc.set_threshold(50_000)
        gc.enable()
        for line in sys.stdin:
            action, *arguments = json.loads(line)
            print(json.dumps({"start": _start, "wait": _wait}[action](*arguments)), flush=True)


if __name__ == "__main__":
    _answer_requests()
    os._exit(0)  # without freeing each object
