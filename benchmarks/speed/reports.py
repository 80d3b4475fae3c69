"""The part `reports`: CPU time and size of reports, for each sample log and for 1,000 runs.

Where Chromium is installed, it also times what a reader does on the page of those runs.
"""

import shutil

import pypdf
from jobs import GOLDEN
from many_runs import log_of
from timing import AUDITOR, head, in_turns, once, row

MOST_SECONDS, MOST_PAGES, MOST_BYTES = 3, 11, 10_000_000
STUDY_RUNS = 1000
ACTIONS = {
    "sort the runs": "document.querySelector('.runs th:nth-child(2) .sort').click()",
    "filter them": "const field = document.querySelector('#runs input'); field.value = 'failed';"
    "field.dispatchEvent(new Event('input'))",
    "open one": "document.querySelector('.runs tr:not([hidden]) .opens').click()",
    "follow a citation": "document.querySelector('.runs .open a.cite').click()",
}
NEXT_FRAME = "requestAnimationFrame(() => setTimeout(arguments[0]))"


def reports(scratch, options):
    return [*single_runs(scratch, options), *many_runs(scratch)]


def single_runs(folder, options):
    head("Log", "Terminal s", "HTML s", "PDF s", "Pages")
    logs = (options.logs or GOLDEN / "logs").iterdir()
    for log in sorted(path for path in logs if path.is_file()):
        outputs = ([], ["-o", folder / "r.html"], ["-o", folder / "r.pdf"])
        commands = [[*AUDITOR, "audit", log, *each] for each in outputs]
        text, html, pdf = (cost.seconds for cost in in_turns(commands, options.repeats))
        pages = len(pypdf.PdfReader(folder / "r.pdf").pages)
        row(f"`{log.name}`", text, html, pdf, pages)
        if pdf > MOST_SECONDS or pages > MOST_PAGES:
            yield f"{log.name}: its PDF takes over {MOST_SECONDS} s or {MOST_PAGES} pages"


def many_runs(folder):
    for number in range(STUDY_RUNS):
        (folder / f"run-{number:04}.log").write_text(log_of(number))
    page = folder / "runs.html"
    cost = once([*AUDITOR, "audit", folder / "run-*.log", "-o", page], done=(0,))
    head(f"The page of {STUDY_RUNS:,} runs", "CPU s")
    row(f"write its {page.stat().st_size / 1e6:.1f} MB", cost.seconds)
    if shutil.which("chromium") and shutil.which("chromedriver"):
        in_a_browser(page)
    if page.stat().st_size > MOST_BYTES:
        yield f"the page of {STUDY_RUNS:,} runs has over {MOST_BYTES:,} bytes"


def in_a_browser(page):
    """The CPU time of the page's main thread, up to the next frame."""
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("--headless", "--no-sandbox", "--window-size=1280,900"):
        options.add_argument(flag)
    with webdriver.Chrome(
        options, webdriver.ChromeService(shutil.which("chromedriver"))
    ) as browser:
        browser.execute_cdp_cmd("Performance.enable", {"timeDomain": "threadTicks"})
        browser.get(page.as_uri())
        spent = 0.0
        for name, script in {"open the page": "", **ACTIONS}.items():
            browser.execute_async_script(f"{script}; {NEXT_FRAME}")
            metrics = browser.execute_cdp_cmd("Performance.getMetrics", {})["metrics"]
            total = next(each["value"] for each in metrics if each["name"] == "TaskDuration")
            row(name, total - spent)
            spent = total
