"""Serve a built site on loopback under a sub-path, and read it in Chromium."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from hooks.downloads.chromium import NAMES
from playwright.sync_api import expect, sync_playwright

SUB_PATH = "/some/book/"
PHONE, DESKTOP = 375, 1280

# Milliseconds, for every wait. Python starts slowly on a busy machine.
PATIENCE = 180_000
expect.set_options(timeout=PATIENCE)


class _Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        return super().send_head()

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(SUB_PATH))

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128  # a page asks for more files at once than the default of 5

    def handle_error(self, *_):
        """A page that closes drops its connections."""


@contextmanager
def served(site):
    """Yield the address of the site."""
    with _Server(("127.0.0.1", 0), partial(_Handler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if path is None:
        raise RuntimeError(
            f"Browser tests need one of {', '.join(NAMES)} on PATH. "
            "Install Chromium, or leave them out with: pytest -m 'not browser'"
        )
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path) as browser,
    ):
        yield browser


@contextmanager
def reader(browser, address, width=DESKTOP, scheme="light", **options):
    """Yield a tab, and a list of what goes wrong in it. It can reach nothing but `address`."""
    problems = []

    def block(route):
        problems.append(f"request outside the site: {route.request.url}")
        route.abort()

    def check(response):
        if response.status >= 400:
            problems.append(f"{response.status}: {response.url}")

    viewport = {"width": width, "height": 900}
    options |= {"reduced_motion": "reduce"}  # nothing is measured in the middle of a transition
    with browser.new_context(
        base_url=address, viewport=viewport, color_scheme=scheme, **options
    ) as context:
        context.set_default_timeout(PATIENCE)
        context.route(lambda url: not url.startswith(address), block)
        context.on("response", check)
        context.on("weberror", lambda error: problems.append(f"script error: {error.error}"))
        yield context.new_page(), problems
