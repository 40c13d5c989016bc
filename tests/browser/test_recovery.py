"""In every lab: a hidden tab, a killed worker, and Back and Forward."""

import json
import re

import pytest
from playwright.sync_api import Error, expect

from browser.firefox import open_firefox
from browser.labs import DO_WORK, WORKS, do_work, open_long_table, order
from browser.monkey.checkpoint import eventually, misprinted
from browser.scripting import read, set_keys
from browser.waiting import wait_until_live
from unfold_build.browsers import FIREFOXES, installed

pytestmark = pytest.mark.full

# Headless Chromium never hides a tab. This holds back frames and slows timers as a hidden one does.
HIDE = """
let held = new Map(), last = 0;
const real = { setTimeout, requestAnimationFrame, cancelAnimationFrame };
window.isHidden = true;
window.requestAnimationFrame = (draw) =>
    isHidden ? (held.set(--last, draw), last) : real.requestAnimationFrame.call(window, draw);
window.cancelAnimationFrame = (id) => held.delete(id) || real.cancelAnimationFrame.call(window, id);
window.setTimeout = (act, ms = 0) =>
    real.setTimeout.call(window, act, isHidden ? Math.max(ms, 1000) : ms);
Object.defineProperty(document, "hidden", { get: () => isHidden });
window.framesHeld = () => held.size;
window.setHidden = (hidden) => {
    isHidden = hidden;
    document.dispatchEvent(new Event("visibilitychange"));
    if (hidden) return;
    for (const draw of held.values()) requestAnimationFrame(draw);
    held.clear();
};
"""
# Ends the worker just as it is sent its nth piece of work from now.
KILL = """
const { postMessage } = Worker.prototype;
window.killAt = 0;
window.sent = 0;
Worker.prototype.postMessage = function (message, ...rest) {
    postMessage.call(this, message, ...rest);
    if (["start", "resume"].includes(message.path?.[0]) && ++sent === killAt) this.terminate();
};
"""
# What each lab does by itself once its main button is pressed, for long enough to be interrupted.
PLAYS = {
    "spaces": ("data=spiral&hidden=2&pace=30", "Train"),
    "concepts": ("figure=sphere", "Play"),
    "images": ("objective=infonce&steps=4000", "Train"),
}
STEP = """Promise.resolve(document.querySelector(".lab").dataset.step
    ?? unfold.read().then(({ settings }) => settings.step)).then(Number)"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def assert_prints(page, state):
    assert not eventually(page, lambda: misprinted(page, state), patience=30)


def wait_for_steps(page, count):
    goal = page.evaluate(STEP) + count
    assert not eventually(page, lambda: page.evaluate(STEP) < goal, patience=60)


def visit(page, url, script):
    page.add_init_script(script)
    page.goto(url)
    wait_until_live(page)
    return page


def test_a_tab_that_is_hidden_from_the_start_does_its_work(new_page, site_url):
    page = visit(new_page(), site_url, HIDE)
    for lab in WORKS:
        page.evaluate("setHidden(true)")
        state = do_work(page, lab)
        page.evaluate("setHidden(false)")
        assert_prints(page, state)
    expect(page.locator(".layout_Status_status .notice")).to_have_count(0)


@pytest.mark.skipif(not installed(FIREFOXES), reason="Firefox is not installed")
def test_a_tab_that_is_really_hidden_does_its_work(site_url, tmp_path):
    with open_firefox(installed(FIREFOXES), tmp_path) as tab:
        tab.goto(site_url)
        tab.hide()
        for lab in WORKS:
            do_work(tab, lab)
        assert tab.evaluate("() => document.hidden")
        assert not tab.errors


@pytest.mark.parametrize("lab", PLAYS)
def test_a_run_goes_on_after_a_hidden_tab_and_a_killed_worker(new_page, site_url, lab):
    keys, start = PLAYS[lab]
    page = visit(new_page(), f"{site_url}#lab={lab}&{keys}", HIDE + KILL)
    page.evaluate("setHidden(false)")
    button(page, start).click()
    expect(button(page, "Pause")).to_be_visible()
    wait_for_steps(page, 3)

    # Should the browser discard the tab, its address leads back to the run.
    before, address = page.evaluate(
        f"{STEP}.then((step) => (setHidden(true), [step, location.hash]))"
    )
    assert int(re.search(r"&step=(\d+)", address)[1]) >= before
    page.evaluate("killAt = sent + 2, setHidden(false)")
    expect(page.get_by_text("has been restarted")).to_be_visible()
    wait_for_steps(page, 3)
    set_keys(page, lab="spaces" if lab != "spaces" else "concepts")
    set_keys(page, lab=lab)
    page.evaluate("unfold.run(1)")
    state = read(page)
    assert_prints(page, state)
    page.reload()
    wait_until_live(page)
    assert read(page) == state


@pytest.mark.parametrize("lab", WORKS)
def test_work_ends_in_the_same_numbers_though_the_worker_is_killed(new_page, site_url, lab):
    page = visit(new_page(), site_url, KILL)
    page.evaluate("sent = 0")
    undisturbed = do_work(page, lab)
    pieces = page.evaluate("sent")
    page = visit(new_page(), site_url, KILL)
    # The pieces are cut by the clock, so a third of them is surely reached, and seldom the end.
    page.evaluate("at => killAt = sent + at", 1 + pieces // 3)
    assert do_work(page, lab) == undisturbed
    expect(page.get_by_text("has been restarted")).to_be_visible()
    assert_prints(page, undisturbed)


def test_a_new_worker_is_given_the_reader_s_embeddings_again(new_page, site_url):
    page = visit(new_page(), f"{site_url}#lab=evaluate", KILL)
    open_long_table(page)
    page.evaluate("unfold.run()")
    before = read(page)
    page.evaluate("killAt = sent + 1")
    set_keys(page, k=3)
    page.evaluate("unfold.run()")
    expect(page.get_by_text("has been restarted")).to_be_visible()
    after = read(page)
    assert (after["z"], after["scores"]["probe"]) == (before["z"], before["scores"]["probe"])


def test_back_and_forward_pass_through_every_lab(open_lab):
    page = open_lab()
    states = []
    for index, lab in enumerate(WORKS):
        page.locator("header nav button").nth(index).click()
        states.append(do_work(page, lab))
    page.reload()
    wait_until_live(page)
    for way, expected in (("back", states[-2::-1]), ("forward", states[1:])):
        for state in expected:
            page.evaluate(
                f"new Promise((done) => (onhashchange = done, history.{way}())).then(() => 0)"
            )
            set_keys(page)
            assert read(page) == state
            assert_prints(page, state)


def test_a_change_made_during_a_run_reaches_the_address(open_lab):
    page = open_lab("lab=images&objective=infonce&steps=4000")
    button(page, "Train").click()
    button(page, "BYOL").click()
    expect(page).to_have_url(re.compile("objective=byol"))
    expect(button(page, "Pause")).to_be_visible()


def test_back_from_another_page_finds_every_lab_at_work(
    browser_type, browser_type_launch_args, site_url
):
    """Chromium freezes the page, worker and all, in its back/forward cache."""
    options = browser_type_launch_args | {"ignore_default_args": ["--disable-back-forward-cache"]}
    with browser_type.launch(**options) as browser:
        page = browser.new_page(service_workers="block", locale="en-US")
        page.goto(site_url)
        # Playwright loses sight of a page that comes out of that cache.
        devtools = page.context.new_cdp_session(page)

        def evaluate(expression):
            options = {"expression": expression, "awaitPromise": True, "returnByValue": True}
            return devtools.send("Runtime.evaluate", options)["result"].get("value")

        def is_on_its_way(arrived):
            try:
                return not evaluate(arrived)
            except Error as error:
                if "navigated" not in error.message:
                    raise
                return True

        def go(script, arrived):
            evaluate(f"void setTimeout(() => {script})")
            assert not eventually(page, lambda: is_on_its_way(arrived), patience=60)

        thawed = []
        for lab, work in WORKS.items():
            script = f"window.visited = true, ({DO_WORK})({json.dumps(order(lab))})"
            state = json.loads(evaluate(script))
            assert work.succeeded(state)
            go("location.assign('elsewhere')", "!window.unfold")
            go("history.back()", "!!window.unfold")
            assert json.loads(evaluate("unfold.read().then(JSON.stringify)")) == state
            thawed.append(evaluate("window.visited"))
        assert any(thawed)
