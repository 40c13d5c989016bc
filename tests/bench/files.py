"""Opening a large CSV in the page, beside `numpy.loadtxt` on CPython."""

from statistics import median
from time import perf_counter

import numpy as np

from bench.table import Row, ratios, spread
from browser.waiting import wait_until_live

ROWS, COLUMNS = 40_000, 50
ROUNDS = 5

ADD_PICKER = """() => {
  const picker = Object.assign(document.createElement("input"), { type: "file", id: "picker" });
  document.head.append(picker);
}"""
TIMED_OPEN = """async () => {
  await new Promise((resolve) => requestIdleCallback(resolve));
  const began = performance.now();
  await unfold.open(picker.files[0]);
  return (performance.now() - began) / 1000;
}"""


def page_with_file(page, url, path):
    """The file is then `picker.files[0]`, which the page has yet to read."""
    page.goto(url)
    wait_until_live(page)
    page.evaluate(ADD_PICKER)
    page.locator("#picker").set_input_files(path)


def large_csv(new_page, site_url, folder):
    path = folder / "large.csv"
    random = np.random.default_rng(0)
    table = np.c_[random.normal(size=(ROWS, COLUMNS - 1)), random.integers(3, size=ROWS)]
    header = ",".join([*(f"x{j}" for j in range(1, COLUMNS)), "label"])
    np.savetxt(path, table, ["%.6f"] * (COLUMNS - 1) + ["%d"], ",", header=header, comments="")
    first, again, theirs = [], [], []
    for _ in range(ROUNDS):
        with new_page() as page:
            page_with_file(page, site_url, path)
            first.append(page.evaluate(TIMED_OPEN))
            again.append(page.evaluate(TIMED_OPEN))
            assert page.evaluate("unfold.read()")["classes"] == ["0", "1", "2"]
        began = perf_counter()
        np.loadtxt(path, delimiter=",", skiprows=1)
        theirs.append(perf_counter() - began)
    slower = ratios(first, theirs)
    yield Row(
        f"Opening a {ROWS:,} × {COLUMNS} CSV, as the first file of a visit",
        f"{spread(first, ' s', 2)}<br>a second time: {spread(again, ' s', 2)}",
        f"`numpy.loadtxt` on CPython: {spread(theirs, ' s', 2)}",
        spread(slower, "× the time", 1),
        "≤ 3× (1.5×)",
        median(slower) <= 3,
    )
