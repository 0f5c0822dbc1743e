import os
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium, fonts
from tests.support.server import Server

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def site(tmp_path_factory, prepare):
    with Server(prepare(tmp_path_factory.mktemp("site"))) as server:
        yield server


# By the module, as Playwright's event loop stops Django's ORM from being used beside it.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if not (path := chromium.find(playwright)):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(chromium.MISSING)
        yield playwright.chromium.launch(
            executable_path=path, args=chromium.QUIET, env=fonts.environment()
        )


@pytest.fixture
def new_page(browser, site):
    """Open clean browsers. A script error or a breach of the CSP in any of them fails the test."""
    contexts, faults = [], []

    def open_page(width=800, height=600, **options):
        size = {"width": width, "height": height}
        contexts.append(browser.new_context(base_url=site.url, viewport=size, **options))
        if sys.platform != "linux":
            contexts[-1].add_init_script(fonts.script())
        contexts[-1].on("weberror", lambda error: faults.append(str(error.error)))
        contexts[-1].on(
            "console", lambda line: "Security Policy" in line.text and faults.append(line.text)
        )
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()
