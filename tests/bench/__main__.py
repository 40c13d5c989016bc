"""`python3 build.py bench`: measures the built site, and its peers, in one Chromium.

`python tests/bench WORD...` measures only those of the `GROUPS`, on the last build.
"""

import os
import platform
import sys
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))
sys.path.insert(1, str(Path(__file__).parents[2] / "py"))

from playwright.sync_api import sync_playwright

from bench import cores, files, images, own_code, reports, screen, start, steps, waits
from bench.table import print_table
from browser.hosts import Host
from browser.waiting import wait_until_live
from unfold_build.browsers import installed_chromium
from unfold_build.cache import cached
from unfold_build.commands import python, run
from unfold_build.library import PLATFORM, WHEELS
from unfold_build.places import ROOT


def install_peers():
    """Returns the path of NumPy's whole wheel, from the project's root."""
    options = ["--ignore-scripts", "--prefer-offline", "--loglevel=error"]
    run("npm", "ci", "--prefix", Path(__file__).parent, *options)
    download = ["-m", "pip", "download", "-qq", "--no-deps", "--only-binary=:all:", *PLATFORM]
    wheels = cached("wheels", [WHEELS], lambda out: python(*download, "-r", WHEELS, "-d", out))
    return next(wheels.glob("numpy-*.whl")).relative_to(ROOT).as_posix()


@contextmanager
def fresh_page(browser):
    viewport = {"width": 1280, "height": 720}
    with browser.new_context(viewport=viewport, locale="en-US", service_workers="block") as context:
        context.set_default_timeout(120_000)
        yield context.new_page()


class Bench:
    """What the groups of rows need. Each group gets pages of its own."""

    def __init__(self, browser, site_url, bench_url, folder):
        self.new_page = partial(fresh_page, browser)
        self.site_url, self.bench_url, self.folder = site_url, bench_url, folder

    @cached_property
    def wheel(self):
        return install_peers()

    def on_live_page(self, rows):
        with self.new_page() as page:
            page.goto(self.site_url)
            wait_until_live(page)
            yield from rows(page)

    def beside_peers(self, rows):
        assert self.wheel  # The peers are installed with it.
        with self.new_page() as peers_page:
            peers_page.goto(f"{self.bench_url}peers.html")
            yield from self.on_live_page(lambda page: rows(page, peers_page))


GROUPS = {
    "steps": lambda b: b.beside_peers(steps.against_peers),
    "infonce": lambda b: b.beside_peers(images.infonce_against_peers),
    "points": lambda b: b.on_live_page(steps.with_ten_times_the_points),
    "screen": lambda b: b.on_live_page(screen.training_on_screen),
    "code": lambda b: b.on_live_page(own_code.own_loss_against_built_in),
    "waits": lambda b: waits.default_runs(b.new_page, b.site_url),
    "csv": lambda b: files.large_csv(b.new_page, b.site_url, b.folder),
    "report": lambda b: reports.large_report(b.new_page, b.site_url, b.folder),
    "start": lambda b: start.cold_start(
        b.new_page, b.site_url, f"{b.bench_url}stock.html#{b.wheel}"
    ),
    "picture": lambda b: start.first_picture(b.new_page, b.site_url),
    "cores": lambda b: cores.all_cores_against_one(b.new_page, b.site_url),
}


def main():
    names = sys.argv[1:] or list(GROUPS)
    if not GROUPS.keys() >= set(names):
        sys.exit(f"The groups of rows are: {', '.join(GROUPS)}")
    with (
        Host() as site,
        Host(ROOT) as project,
        TemporaryDirectory() as folder,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=installed_chromium())
        machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} logical cores"
        print(f"\nHeadless Chromium {browser.version}, {machine}. Median (least–greatest).\n")
        bench = Bench(browser, site.url, f"{project.url}tests/bench/", Path(folder))
        print_table(row for name in names for row in GROUPS[name](bench))
        browser.close()


main()
