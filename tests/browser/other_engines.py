"""WebKitGTK and Firefox as Debian ships them. Playwright drives only its own builds of those."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service

from tests.browser import fonts
from tests.support.server import free_port

WIDTH, HEIGHT = 1024, 800


def _need(*programs):
    found = [shutil.which(program) for program in programs]
    if not all(found):
        missing = f"Needs {' and '.join(programs)}, which .ci/run installs."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    return found


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def webkit(folder):
    """Yield the driver, and its way to open an address."""
    driver_program, xvfb = _need("WebKitWebDriver", "Xvfb")
    screen = (xvfb, "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24")
    with _running(*screen, stdout=subprocess.PIPE, text=True) as display:
        environment = fonts.environment() | {
            "DISPLAY": f":{display.stdout.readline().strip()}",
            "HOME": str(folder),
            # With compositing and no graphics card, it draws one frame a second.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        service = Service(driver_program, env=environment)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            driver.command_executor.client_config.timeout = 45  # By default it waits for ever.
            yield driver, driver.get


@contextmanager
def firefox(folder):
    if sys.version_info >= (3, 13):
        pytest.skip("Firefox's driver imports telnetlib, which Python 3.13 has dropped. Use 3.12.")
    from marionette_driver.marionette import Marionette

    (program,) = _need("firefox-esr")
    port = free_port()
    choices = {
        "marionette.port": port,
        # With no names to look up, it cannot fetch its updates and experiments.
        "network.dns.disabled": True,
        # Its pages can otherwise read fonts only from the system's folders.
        "security.sandbox.content.read_path_whitelist": f"{fonts.FOLDER}/",
    }
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in choices.items())
    (folder / "user.js").write_text("".join(lines))
    command = (program, "--headless", "--marionette", "--profile", folder)
    with _running(*command, env=fonts.environment()):
        driver = Marionette(port=port)
        driver.start_session(timeout=60)
        driver.set_window_rect(width=WIDTH, height=HEIGHT)
        yield driver, driver.navigate
        driver.delete_session()
