"""What the page does for browsers that cannot be run here."""

import pytest
from playwright.sync_api import expect

from browser.waiting import assert_trains

IPAD = """for (const [name, value] of [["platform", "MacIntel"], ["maxTouchPoints", 5]])
    Object.defineProperty(navigator, name, { value })"""
# Pyodide's loader calls this for its WebAssembly GC module, and nothing else does.
WATCH_COMPILE = """const Real = Blob;
    window.Blob = class extends Real {
        constructor(parts, options) {
            const spy = `{ const real = WebAssembly.compile;
                WebAssembly.compile = (bytes) => {
                    self.usesGc ||= bytes.length < 1e6; // the interpreter itself is larger
                    return real(bytes);
                }; }`;
            super(options?.type?.includes("javascript") ? [spy, ...parts] : parts, options);
        }
    }"""


@pytest.mark.full
@pytest.mark.parametrize("is_ipad", [True, False])
def test_python_avoids_wasm_gc_on_an_ipad_alone(new_page, site_url, is_ipad):
    page = new_page()
    page.add_init_script(WATCH_COMPILE)
    if is_ipad:
        page.add_init_script(IPAD)
    page.goto(site_url)
    assert_trains(page)
    assert page.workers[0].evaluate("Boolean(self.usesGc)") is not is_ipad


def test_a_browser_without_the_newer_styles_is_told(new_page, site_url):
    page = new_page()
    page.add_init_script("CSS.supports = (text) => !text.includes(':has')")
    page.goto(site_url)
    expect(page.get_by_text("out of place in this browser")).to_be_visible()
