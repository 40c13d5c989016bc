"""Storage that is denied, full or damaged, or that a later release wrote."""

import json

import pytest
from playwright.sync_api import expect

from browser.course import install, launch, leave
from browser.hosts import Host
from browser.labs import WORKS, do_work, open_long_table
from browser.monkey import watch_words
from browser.scripting import read, set_keys
from browser.student import STRINGS, Student
from browser.waiting import wait_until_live
from unfold_build.places import DIST

pytestmark = pytest.mark.full

BLANK = '<link rel="icon" href="data:,">'
ROWS = "unfold.scoreboard.numerics1.v1"
NAMES = [
    "lessons",
    "last-table",
    "last-drawing",
    "recent-drawings",
    "tables",
    "drawings",
    "hosted",
    "scoreboard.numerics1",
]
DENY = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
    const get = () => { throw new DOMException("Denied", "SecurityError"); };
    Object.defineProperty(window, name, { get });
}"""
FILL = """for (let size = 1 << 22, i = 0; size >= 1; ) {
    try { localStorage.setItem(i++, "x".repeat(size)); } catch { size >>= 1; }
}"""
EDIT_EMBEDDINGS = """new Promise((resolve) => {{
    const opening = indexedDB.open("unfold.embeddings.v{version}");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onsuccess = () => {{
        const store = opening.result.transaction("files", "readwrite").objectStore("files");
        store.openCursor().onsuccess = ({{ target: {{ result: cursor }} }}) => {{
            const held = cursor?.value;
            store.put(({edit}), cursor?.key ?? "last");
            store.transaction.oncomplete = () => resolve(typeof held === "string" && held);
        }};
    }};
}})"""
CLEAR_EMBEDDINGS = """new Promise((resolve) => {
    indexedDB.open("unfold.embeddings.v2").onsuccess = ({ target: { result } }) => {
        result.transaction("files", "readwrite").objectStore("files").clear().onsuccess = resolve;
    };
}).then(() => {})"""
DAMAGED_EMBEDDINGS = [
    "{ id: held.id, rows: 7 }",
    "held.vectors = new Blob([]), held",
    "held.rows.train = held.rows.y.map(() => 'x'), held",
]
NOT_NUMBERS = "held.vectors = new Blob([new Uint8Array(held.vectors.size).fill(255)]), held"
JUNK = [
    '{"cut": [1, ',
    "null",
    '"text"',
    '[null, 7, "x", [], {"recipe": {"objective": "gan", "steps": 1}, "step": 1, "scores": {}}]',
    '{"name": 7, "work": [[]], "data": {}, "changes": 5, "step": -1, "table": [], "__proto__": 1}',
]


def use_every_store(page):
    for lab in WORKS:
        do_work(page, lab)
    set_keys(page, lab="spaces")
    open_long_table(page)
    set_keys(page, lesson=1)
    Student(page, 1).go_to("raw")
    Student(page, 1).predict(1)


def stored(page):
    return page.evaluate("({ ...localStorage })")


def trained_rows(page):
    return page.locator(".images_Scoreboard_board tbody:not(.images_Scoreboard_baselines) tr")


@pytest.mark.parametrize("script", [DENY, FILL], ids=["denied", "full"])
def test_every_lab_works_without_storage_and_says_what_a_reload_would_lose(
    new_page, site_url, script
):
    page = new_page()
    page.add_init_script(script)
    watch_words(page.context)
    page.goto(site_url)
    use_every_store(page)
    expect(page.get_by_text("cannot store your data")).to_be_visible()
    expect(page.get_by_text("cannot save your progress")).to_be_visible()

    quota = {"origin": site_url.rstrip("/"), "quotaSize": 1}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    set_keys(page, lab="evaluate", lesson=0)
    open_long_table(page)
    reason = "own.not_kept" if script == DENY else "own.storage_full"
    expect(page.get_by_text(STRINGS["en"][reason])).to_be_visible()


def test_junk_in_every_store_breaks_nothing_and_later_formats_are_left_alone(new_page, site_url):
    page = new_page()
    watch_words(page.context)
    page.route("**/elsewhere", lambda route: route.fulfill(content_type="text/html", body=BLANK))
    later = {f"unfold.{name}.v2": "later" for name in NAMES}
    later["unfold.scoreboard.numerics2.v1"] = "later"
    for junk in JUNK:
        page.goto(f"{site_url}elsewhere")
        values = later | {f"unfold.{name}.v1": junk for name in NAMES}
        page.evaluate("values => void Object.assign(localStorage, values)", values)
        page.goto(f"{site_url}#data=own&table=stored:1-2-3&changes=stored:1-2-3")
        wait_until_live(page)
        for entry in page.locator("option[value^=last-]").all():
            page.get_by_role("combobox", name="Data", exact=True).select_option(
                entry.get_attribute("value")
            )
        assert read(page)["y"]
        set_keys(page, lab="images", objective="pixels", lesson=0)
        expect(trained_rows(page)).to_have_count(0)
    use_every_store(page)
    assert stored(page).items() >= later.items()
    assert json.loads(stored(page)["unfold.lessons.v1"])["work"]


def test_damaged_embeddings_are_passed_over_and_later_ones_are_left_alone(new_page, site_url):
    page = new_page()
    watch_words(page.context)
    page.goto(f"{site_url}#lab=evaluate")
    page.evaluate(EDIT_EMBEDDINGS.format(version=3, edit="'later'"))
    for edit in DAMAGED_EMBEDDINGS:
        open_long_table(page)
        page.evaluate(EDIT_EMBEDDINGS.format(version=2, edit=edit))
        page.reload()
        wait_until_live(page)
        assert read(page)["y"] is None
        page.evaluate(CLEAR_EMBEDDINGS)
    open_long_table(page)
    page.reload()
    wait_until_live(page)
    assert len(read(page)["y"]) == 400
    assert page.evaluate(EDIT_EMBEDDINGS.format(version=3, edit="held")) == "later"

    # Only Python can see this damage. The file stays on the list, and the page names it.
    page.evaluate(EDIT_EMBEDDINGS.format(version=2, edit=NOT_NUMBERS))
    page.reload()
    words = max(STRINGS["en"]["own.damaged"].split("{file}"), key=len)
    expect(page.get_by_text(words).first).to_be_visible()


def test_scoreboard_rows_are_checked_shared_by_tabs_and_kept_out_of_embeds(open_lab, site_url):
    page = open_lab("lab=images")
    do_work(page, "images")
    set_keys(page, objective="pixels")
    [row] = json.loads(stored(page)[ROWS])
    other = page.context.new_page()
    other.goto(f"{site_url}#lab=images&objective=pixels&embed=1")
    wait_until_live(other)
    expect(trained_rows(other)).to_have_count(0)
    sound = [row | {"recipe": row["recipe"] | {"seed": seed}} for seed in range(10, 50)]
    other.evaluate("pair => localStorage.setItem(...pair)", [ROWS, json.dumps([None, *sound])])
    expect(trained_rows(page)).to_have_count(40)

    do_work(page, "images")
    assert json.loads(stored(page)[ROWS]) == [*sound, row]
    page.get_by_role("button", name="Clear runs").click()
    assert stored(page)[ROWS] == "[]"


def test_a_course_s_damaged_state_is_passed_over_and_a_later_one_is_left_alone(new_page, tmp_path):
    address = install(DIST / "unfold-scorm.zip", tmp_path)
    page = new_page()
    with Host(tmp_path) as host:
        page.goto(f"{host.url}course.html")

        def resume(text):
            page.evaluate("suspend_data => { committed = { suspend_data }; }", text)
            frame = launch(page, address)
            settings = read(frame)["settings"]
            notices = frame.locator(".layout_Status_status .notice").all_inner_texts()
            leave(page)
            return settings, notices, page.evaluate("committed.suspend_data")

        for junk in (JUNK[0], JUNK[1], '{"version": 1, "seen": {}, "link": 7, "lessons": []}'):
            settings, notices, saved = resume(junk)
            assert (settings["lesson_step"], notices, json.loads(saved)["seen"]) == (1, [], [1])

        settings, _, _ = resume('{"version": 1, "seen": [1, "x", 4], "lessons": "cut"}')
        assert settings["lesson_step"] == 4

        later = '{"version": 2, "answers": "an hour of work"}'
        _, [notice], saved = resume(later)
        assert "newer version" in notice
        assert saved == later


def test_the_site_still_opens_when_its_offline_cache_cannot_be_read(new_page, site_url):
    page = new_page(service_workers="allow")
    page.goto(site_url)
    expect(page.get_by_text("Ready offline")).to_be_visible(timeout=90_000)
    [worker] = page.context.service_workers
    worker.evaluate("() => { caches.match = () => Promise.reject(new Error('damaged')); }")
    page.reload()
    do_work(page, "spaces")
