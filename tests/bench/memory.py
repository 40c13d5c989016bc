"""Trains for a long time, by the Train button, and checks that memory levels off.

.venv/bin/python tests/bench/memory.py MINUTES [--site FOLDER]
"""

import argparse
import itertools
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
sys.path.insert(1, str(Path(__file__).parents[2] / "py"))

from playwright.sync_api import sync_playwright

from browser.hosts import Host
from browser.memory import ALLOWED, Gauges
from browser.scripting import read, set_keys
from unfold_build.browsers import installed_chromium
from unfold_build.places import SITE

TURN_SECONDS = 5
TURNS = [
    {"lab": "spaces", "data": "spiral", "hidden": 32, "pace": 2000},
    {"lab": "images", "objective": "infonce"},
    {"lab": "images", "objective": "autoencoder"},
    {"lab": "spaces", "data": "checkerboard", "hidden": 64, "pace": 60},
    {"lab": "images", "objective": "byol"},
    {"lab": "images", "objective": "supervised"},
]
# A run that has stopped by itself is started again.
PRESS = """label => {
    const button = document.querySelector(".transport .primary");
    if (button.textContent === label) button.click();
}"""


def train(page, keys):
    """Returns the step that was reached."""
    set_keys(page, **keys)
    end = time.monotonic() + TURN_SECONDS
    while time.monotonic() < end:
        page.evaluate(PRESS, "Train")
        page.wait_for_timeout(250)
    page.evaluate(PRESS, "Pause")
    return read(page)["step"]


def soak(page, url, minutes):
    faults = []
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", faults.append)
    gauges = Gauges(page, url)
    seeds, steps, began = itertools.count(), 0, time.monotonic()
    print(*(f"{name:>15}" for name in ("minute", "steps", *ALLOWED)))
    while time.monotonic() - began < 60 * minutes:
        steps += sum(train(page, keys | {"seed": next(seeds)}) for keys in TURNS)
        # The scoreboard's rows are meant to pile up. The test of 200 resets sees their limit.
        page.get_by_role("button", name="Clear runs").dispatch_event("click")
        sample = gauges.read()
        row = (round((time.monotonic() - began) / 60, 1), steps, *map(sample.get, ALLOWED))
        print(*(f"{value:>15,}" for value in row), flush=True)
    return faults or gauges.still_rising()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("minutes", type=float, help="under about 15, the caches are still filling")
    parser.add_argument("--site", type=Path, default=SITE, help="a built site")
    args = parser.parse_args()
    if args.minutes < 2:
        parser.error("it takes at least 2 minutes to see a trend")
    with Host(args.site) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=installed_chromium(), args=["--disable-gpu"]
        )
        page = browser.new_page(locale="en-US", service_workers="block")
        wrong = soak(page, host.url, args.minutes)
    print(f"Failed: {wrong}" if wrong else "Memory has levelled off.")
    return bool(wrong)


sys.exit(main())
