"""One headless Chromium for all the tests of this folder, at a desktop's and a phone's width."""

import json
import shutil

import pytest
from selenium import webdriver

from tests.render.browser.visitor import Visitor
from tests.render.support import LOGS, auditor, write_sweep


@pytest.fixture(scope="session")
def browser():
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (chromium and driver):
        pytest.skip("chromium and chromedriver are not installed")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    for flag in ("--headless", "--no-sandbox", "--disable-dev-shm-usage"):
        options.add_argument(flag)
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as started:
        yield started


@pytest.fixture(scope="session")
def one_run(tmp_path_factory):
    page = tmp_path_factory.mktemp("one") / "report.html"
    auditor("audit", LOGS / "trainer.log", "-o", page)
    return page


@pytest.fixture(scope="session")
def many_runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("many")
    logs = write_sweep(folder)
    lines = logs[-1].read_text().splitlines()[:5]
    crash = ["Traceback (most recent call last):", '  File "fit.py", line 9, in fit', "KeyError: 7"]
    logs[-1].write_text("\n".join([*lines, *crash, ""]))
    auditor("audit", *logs, "-o", folder / "report.html")
    return folder / "report.html"


@pytest.fixture(params=["one_run", "many_runs"])
def report(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(params=[1280, 390], ids=["desktop", "phone"])
def visit(browser, request):
    """Opens a file. Whatever the test then does must log nothing and fetch nothing else."""
    opened = set()

    def open_page(path, scheme="light", scripts=True):
        visitor = Visitor(browser, request.param)
        theme = {"features": [{"name": "prefers-color-scheme", "value": scheme}]}
        browser.execute_cdp_cmd("Emulation.setEmulatedMedia", theme)
        browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": not scripts})
        opened.add(path.as_uri())
        browser.get(path.as_uri())
        return visitor

    browser.get("about:blank")
    browser.get_log("performance")
    yield open_page
    browser.execute_script("localStorage.clear()")
    events = [json.loads(entry["message"])["message"] for entry in browser.get_log("performance")]
    requests = [event for event in events if event["method"] == "Network.requestWillBeSent"]
    assert {event["params"]["request"]["url"] for event in requests} - {"data:,"} == opened
    assert browser.get_log("browser") == []
