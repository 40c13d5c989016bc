"""Every lab gives the same numbers in every browser, however the page is delivered."""

import contextlib

import pytest

from browser import sandbox
from browser.firefox import open_firefox
from browser.hosts import Host
from browser.labs import WORKS, do_work
from browser.waiting import wait_for_snapshot
from browser.webkit import open_webkit
from unfold_build.browsers import FIREFOXES, installed
from unfold_build.places import DIST

pytestmark = pytest.mark.full

UNTIL = """condition => new Promise((resolve, reject) => {
    const holds = new Function(`return ${condition}`);
    setInterval(() => holds() && resolve(true), 100);
    setTimeout(() => reject(new Error(`Never true: ${condition}`)), 120_000);
})"""
IS_CACHED = (
    "document.querySelector('.layout_Header_offline')?.textContent.includes('Ready offline')"
)
IS_DRAWN = """document.querySelector(".lab .js-plotly-plot .trace") ||
    [...document.querySelectorAll(".lab canvas")].some((one) => one.width > 0 &&
        new Set(one.getContext("2d").getImageData(0, 0, one.width, one.height).data).size > 9)"""
TEXTS = "selector => [...document.querySelectorAll(selector)].map((one) => one.textContent)"


@pytest.fixture(scope="module")
def expected(browser, site_url):
    with browser.new_page(service_workers="block") as page:
        page.goto(f"{site_url}#lang=en")
        return {lab: do_work(page, lab) for lab in WORKS}


@pytest.fixture(params=["Chromium", "Firefox", "WebKit"])
def tab(request, new_page, tmp_path):
    if request.param == "Chromium":
        yield new_page(service_workers="allow", allowed_errors=["fetching the script"])
        return
    open_, program, needs = {
        "Firefox": (open_firefox, installed(FIREFOXES), "Firefox"),
        "WebKit": (
            open_webkit,
            installed(["Xvfb"]) and installed(["WebKitWebDriver"]),
            "Debian's webkit2gtk-driver and xvfb",
        ),
    }[request.param]
    if not program:
        pytest.skip(f"It needs {needs}")
    with open_(program, tmp_path) as opened:
        print(request.param, opened.version)
        yield opened
        assert not opened.errors


@contextlib.contextmanager
def hosted(_):
    with Host() as host:
        yield host.url


@contextlib.contextmanager
def offline(tab):
    with Host() as host:
        tab.goto(f"{host.url}#lang=en")
        tab.evaluate(UNTIL, IS_CACHED)
        wait_for_snapshot(tab)
    # An address that was never asked for, and so is not in the browser's ordinary cache.
    yield f"{host.url}index.html?again"
    assert tab.evaluate("() => unfoldHeadStart.isRestored")


@contextlib.contextmanager
def single_file(_):
    yield (DIST / "unfold.html").as_uri()


@pytest.mark.parametrize("delivery", [hosted, offline, single_file])
def test_every_lab_gives_the_same_numbers(tab, delivery, expected):
    with delivery(tab) as url:
        tab.goto(f"{url}#lang=en")
        tab.evaluate(UNTIL, "window.unfold")
        for lab, work in WORKS.items():
            state = do_work(tab, lab)
            assert [key for key in expected[lab] if state[key] != expected[lab][key]] == [], lab
            tab.evaluate(UNTIL, IS_DRAWN)
            assert work.printed(state)
            for selector, text in work.printed(state).items():
                assert tab.evaluate(TEXTS, selector) == [text], selector
        assert tab.evaluate(TEXTS, ".notice") == []


@pytest.mark.parametrize("tab", ["Firefox", "WebKit"], indirect=True)
@pytest.mark.parametrize("delivery", ["hosted", "single file"])
def test_the_readers_code_is_kept_apart(tab, delivery):
    with sandbox.recording_host() as host:
        url = host.url if delivery == "hosted" else (DIST / "unfold.html").as_uri()
        tab.goto(f"{url}#lang=en")
        tab.evaluate(UNTIL, "window.unfold")
        sandbox.assert_a_link_runs_nothing(tab)
        sandbox.assert_cut_off(tab, host)
        if delivery == "hosted":
            sandbox.assert_scores_are_apart(tab)
            sandbox.assert_limited(tab)
    refusals = ("Content-Security-Policy", "?from=")
    tab.errors[:] = [error for error in tab.errors if not any(text in error for text in refusals)]


@pytest.mark.parametrize("tab", ["Chromium"], indirect=True)
@pytest.mark.parametrize("delivery", [offline, single_file])
def test_the_editor_works_without_a_network(tab, delivery):
    with delivery(tab) as url:
        tab.goto(f"{url}#lang=en&lab=images")
        for button in ("Code", "Edit", "Run"):
            tab.get_by_role("button", name=button, exact=True).click()
        tab.get_by_text("The figures use this code.").wait_for()
        assert tab.locator(".cm-content").is_visible()
        assert sandbox.run(tab, sandbox.SQUARES) == ""
