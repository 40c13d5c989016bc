"""Opening the page, for the first time and again: how long it takes, and how much it downloads."""

import gzip
import re
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from bench.table import Row, ratios, spread
from browser.waiting import wait_for_snapshot
from unfold_build.browsers import installed_chromium
from unfold_build.places import SITE

ROUNDS = 5
SETTLING_MS = 1500
PYTHON_FILES = re.compile(r"/assets/(python|numpy|lab|kernels|worker)-")

REQUESTS_UNTIL_READY = """async () => {
  await unfold.ready;
  const time = performance.now();
  return { time, urls: performance.getEntriesByType("resource").map((entry) => entry.name) };
}"""


def cold_start(new_page, site_url, stock_url):
    ours, stock = [], []
    for _ in range(ROUNDS):
        with new_page() as page:
            ready = _open_lab(page, site_url)
            ours.append(ready["time"] / 1000)
        with new_page() as page:
            stock.append(_open_stock(page, stock_url))
            chromium = page.context.browser.browser_type
    yield _against_stock("First visit, until `unfold.ready`", ours, stock, 0.45, 0.3)
    yield _second_visit(chromium, site_url, stock_url)
    size = _gzipped_size([site_url, *ready["urls"]]) / 1e6
    yield Row("Download until live", f"{size:.2f} MB", target="≤ 6.6 MB (5 MB)", met=size <= 6.6)


def _second_visit(chromium, site_url, stock_url):
    """Each side has a profile on disk, with all that a browser keeps: its files, and for stock
    Pyodide the compiled code too. Every visit is made by a browser that has just been started."""
    ours, stock = [], []
    with TemporaryDirectory() as our_profile, TemporaryDirectory() as stock_profile:
        with _browser_on(chromium, our_profile) as page:
            _open_lab(page, site_url)
            wait_for_snapshot(page)
            page.wait_for_function("navigator.serviceWorker.controller")
        with _browser_on(chromium, stock_profile) as page:
            _open_stock(page, stock_url)
            page.wait_for_timeout(2 * SETTLING_MS)  # Chromium writes compiled code after a pause
        for _ in range(ROUNDS):
            with _browser_on(chromium, our_profile) as page:
                ours.append(_open_lab(page, site_url)["time"] / 1000)
            with _browser_on(chromium, stock_profile) as page:
                stock.append(_open_stock(page, stock_url))
    return _against_stock("Second visit, until `unfold.ready`", ours, stock, 0.25, 0.15)


@contextmanager
def _browser_on(chromium, profile):
    options = {"executable_path": installed_chromium(), "locale": "en-US"}
    with chromium.launch_persistent_context(profile, **options) as context:
        context.set_default_timeout(120_000)
        context.pages[0].wait_for_timeout(SETTLING_MS)  # the browser's own start is not timed
        yield context.pages[0]


def _open_lab(page, site_url):
    page.goto(site_url, wait_until="commit")
    page.wait_for_function("window.unfold")
    return page.evaluate(REQUESTS_UNTIL_READY)


def _open_stock(page, stock_url):
    page.goto(stock_url)
    return page.wait_for_function("window.readyAt").json_value() / 1000


def _against_stock(what, ours, stock, target, aim):
    share = ratios(ours, stock)
    return Row(
        what,
        spread(ours, " s", 2),
        f"stock Pyodide and NumPy: {spread(stock, ' s', 2)}",
        spread(share, "× the time", 2),
        f"≤ {target}× ({aim}×)",
        median(share) <= target,
    )


def first_picture(new_page, site_url):
    """Python's files are held back, so the picture cannot have needed them."""
    urls = []
    with new_page() as page:
        page.route(PYTHON_FILES, lambda _route: None)
        page.on("requestfinished", lambda request: urls.append(request.url))
        page.goto(site_url)
        page.get_by_role("cell", name="%").first.wait_for()
        size = _gzipped_size([url for url in urls if "woff2" not in url]) / 1e3
        page.unroute_all(behavior="ignoreErrors")
    yield Row(
        "First picture, before Python, without fonts",
        f"{size:.0f} kB",
        target="< 300 kB",
        met=size < 300,
    )


def _gzipped_size(urls):
    paths = {urlsplit(url).path[1:] or "index.html" for url in urls if url.startswith("http")}
    files = [(SITE / path).read_bytes() for path in paths]
    # The assets are stored gzipped already.
    return sum(min(len(content), len(gzip.compress(content))) for content in files)
