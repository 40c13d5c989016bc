"""Python starts from a snapshot of its memory where it can, and the long way where it cannot."""

import pytest
from playwright.sync_api import expect

from browser import sandbox
from browser.scripting import read, set_keys
from browser.waiting import STORED_SNAPSHOT, assert_trains, wait_for_snapshot, wait_until_live
from unfold_build.places import DIST

# Notes how each interpreter is told to start.
WATCH_STARTS = """window.starts = [];
for (const { prototype } of [Worker, MessagePort]) {
    const real = prototype.postMessage;
    prototype.postMessage = function (message, ...rest) {
        const call = message?.path?.[0];
        if (call === "startPython" || call === "restore") starts.push(call);
        return real.call(this, message, ...rest);
    };
}"""
SPOIL = """async () => {{
    const [record, database] = await ({stored})();
    const {{ memory }} = record;
    {edit};
    record.spoiled = true;
    const writing = database.transaction("python", "readwrite");
    writing.objectStore("python").put(record, "latest");
    await new Promise((resolve) => (writing.oncomplete = resolve));
}}"""
HOLDS = f"""async (texts) => {{
    const [{{ memory }}] = await ({STORED_SNAPSHOT})();
    const all = new TextDecoder("latin1").decode(memory);
    return texts.map((text) => all.includes(text));
}}"""
# Pyodide leaves a function out of its table there.
IPAD = """for (const [name, value] of [["platform", "MacIntel"], ["maxTouchPoints", 5]])
    Object.defineProperty(navigator, name, { value })"""
FULL = """IDBObjectStore.prototype.put = () => {
    window.wasRefused = true;
    throw new DOMException("Full", "QuotaExceededError");
}"""
SILENT = "IDBFactory.prototype.open = () => ({})"


@pytest.fixture
def page(new_page):
    page = new_page()
    page.add_init_script(WATCH_STARTS)
    return page


def revisit(page, url):
    """How Python was started."""
    page.goto("about:blank")
    page.goto(url)
    wait_until_live(page)
    return page.evaluate("starts")


def kill_worker(page):
    with page.expect_worker():
        page.workers[0].evaluate("setTimeout(() => close())")
    expect(page.get_by_role("status").filter(has_text="restarted")).to_be_visible()


def test_a_second_visit_restores_python_with_the_same_numbers_and_packs_still_load(page, site_url):
    assert revisit(page, site_url) == ["startPython"]
    assert_trains(page)
    first = read(page)
    wait_for_snapshot(page)
    assert revisit(page, site_url) == ["restore"]
    assert_trains(page)
    assert read(page) == first
    set_keys(page, map="formula", z1="x1^2+x2^2", z2="x1")
    assert read(page)["readout"]["train_accuracy"] > 0.95


@pytest.mark.full
@pytest.mark.parametrize(
    "edit",
    ["memory[memory.length >> 1] ^= 1", "record.build += 'older'", "delete record.layout"],
    ids=["one bit", "another build", "a part missing"],
)
def test_a_snapshot_that_is_not_sound_is_passed_over_and_replaced(page, site_url, edit):
    revisit(page, site_url)
    page.evaluate(SPOIL.format(stored=STORED_SNAPSHOT, edit=edit))
    assert revisit(page, site_url) == ["startPython"]
    assert_trains(page)
    wait_for_snapshot(page)


@pytest.mark.full
def test_a_snapshot_that_no_longer_fits_the_browser_is_given_up(new_page, site_url):
    page = new_page(service_workers="allow")
    page.add_init_script(WATCH_STARTS)
    revisit(page, site_url)
    weights = assert_trains(page)
    expect(page.get_by_text("Ready offline")).to_be_visible(timeout=90_000)
    wait_for_snapshot(page)
    page.add_init_script(IPAD)
    assert revisit(page, site_url) == ["restore", "startPython"]
    assert not page.evaluate("unfoldHeadStart.isRestored")
    assert assert_trains(page) == weights


@pytest.mark.full
def test_a_worker_with_a_head_start_is_replaced_like_any_other(new_page, site_url):
    page = new_page(service_workers="allow")
    page.add_init_script(WATCH_STARTS)
    revisit(page, site_url)
    expect(page.get_by_text("Ready offline")).to_be_visible(timeout=90_000)
    wait_for_snapshot(page)
    assert revisit(page, site_url) == []
    weights = assert_trains(page)
    kill_worker(page)
    assert read(page)["weights"] == weights
    assert page.evaluate("starts") == ["restore"]


@pytest.mark.full
@pytest.mark.parametrize("storage", ["full", "silent", "a local file's"])
def test_without_storage_a_later_worker_still_gains(page, site_url, storage):
    page.add_init_script({"full": FULL, "silent": SILENT}.get(storage, ""))
    revisit(page, (DIST / "unfold.html").as_uri() if "file" in storage else site_url)
    weights = assert_trains(page)
    if storage == "full":
        page.wait_for_function("window.wasRefused")
    sandbox.assert_runs(page, sandbox.SQUARES)
    assert page.evaluate("starts") == ["startPython", "restore"]
    assert read(page)["weights"] == weights


@pytest.mark.full
def test_the_snapshot_holds_nothing_of_the_readers_and_no_draw_of_chance(page, site_url):
    revisit(page, f"{site_url}#map=formula&z1=x1*7355608&z2=x2")
    draw = "import random\nraise ValueError(f'my own code drew {random.random()}')"
    drawn = sandbox.run(page, draw)
    assert "drew 0." in drawn
    texts = ["x1*7355608", "my own code", "unfold_lab.labs.spaces.jobs"]
    assert page.evaluate(HOLDS, texts) == [False, False, True]
    assert revisit(page, site_url) == ["restore"]
    assert sandbox.run(page, draw) not in {drawn, ""}
