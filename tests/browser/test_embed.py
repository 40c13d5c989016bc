"""Unfold inside somebody else's page."""

import pytest
from playwright.sync_api import expect

from browser.accessibility import overflowing
from browser.hosts import Host
from browser.waiting import wait_for_equal_plots, wait_until_live

COURSE_PAGE = """<!doctype html><link rel="icon" href="data:,">
<script>
  const heard = [];
  addEventListener("message", ({ source, data }) => {
    const from = [...document.querySelectorAll("iframe")].find((f) => f.contentWindow === source);
    heard.push({ from: from.name, ...data });
  });
  const last = (from, key, value) => heard.findLast((m) => m.from === from && m[key] === value);
  function call(to, unfold, args) {
    const id = `call ${Math.random()}`;
    frames[to].postMessage({ unfold, id, args }, "*");
    return new Promise((resolve) =>
      addEventListener("message", ({ data }) => data.id === id && resolve(data)));
  }
</script>
<input id="notes" autofocus>"""

DENY_STORAGE = """if (parent !== window) for (const name of ["localStorage", "indexedDB", "caches"])
    Object.defineProperty(window, name, {
        get() { throw new DOMException("", "SecurityError"); } })"""
SIZE = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
STEP = "Number(document.querySelector('.lab').dataset.step)"
WATCH_SIGHT = """() => new IntersectionObserver((entries) => {
    window.isOutOfSight = !entries.at(-1).isIntersecting;
}).observe(document.documentElement)"""

# Each name, and something that it removes.
PARTS = {
    "data": ".toolbar_Toolbar_data",
    "map": ".toolbar_Toolbar_map",
    "draw": "button:text-is('Draw')",
    "export": "button:text-is('Export')",
    "hidden": ".toolbar_Toolbar_hidden",
    "inside": "button[data-view=inside]",
    "settings": "button:text-is('Settings')",
    "scoreboard": ".cards_Scoreboard_card",
    "readout": ".cards_ReadoutCard_card",
    "training": ".cards_TrainingCard_card",
    "lesson": ".views_LessonStrip_strip > p",
    "formulas": "button:text-is('Formulas')",
    "code": "button:text-is('Code')",
    "language": "header button[lang]",
    "labs": "header nav",
    "share": "button:text-is('Share')",
    "present": "button:text-is('Present')",
}


def open_course(page, tmp_path, frames):
    (tmp_path / "index.html").write_text(COURSE_PAGE + frames)
    with Host(tmp_path) as course:
        # Another site, and not only another port.
        page.goto(course.url.replace("127.0.0.1", "localhost"))


def call(page, frame, name, *args):
    return page.evaluate("([to, name, args]) => call(to, name, args)", [frame, name, list(args)])


def test_two_frames_in_another_site_obey_it_alone_and_leave_it_in_peace(
    new_page, site_url, tmp_path
):
    page = new_page()
    page.add_init_script(DENY_STORAGE)
    open_course(
        page,
        tmp_path,
        f'<iframe name="a" src="{site_url}#embed=1&data=xor" width="700" height="600"></iframe>'
        '<div style="height: 3000px"></div>'
        f'<div hidden><iframe name="b" src="{site_url}?embed=1&data=circles" width="320">'
        "</iframe></div>",
    )
    a, b = page.frame("a"), page.frame("b")
    page.wait_for_function("last('a', 'unfold', 'ready') && last('b', 'unfold', 'ready')")

    # The collapsed frame computes, though it has no size to report.
    assert call(page, "b", "run", 40)["unfold"] == "result"
    assert call(page, "a", "set", {"hidden": 5, "lang": "ko"})["unfold"] == "result"
    first, second = (call(page, name, "read")["value"] for name in "ab")
    assert (first["settings"]["data"], first["settings"]["hidden"], first["step"]) == ("xor", 5, 0)
    assert (second["settings"]["data"], second["step"]) == ("circles", 40)
    assert page.evaluate("last('b', 'unfold', 'height')") is None
    assert page.evaluate("[document.activeElement.id, scrollY]") == ["notes", 0]

    assert "hidden" in call(page, "b", "set", {"hidden": -1})["message"]
    assert "constructor" in call(page, "b", "constructor")["message"]
    assert "args" in page.evaluate("call('b', 'run', 5)")["message"]

    # A sibling's message is ignored. The one after it shows that it has arrived.
    a.evaluate("addEventListener('message', ({ data }) => { window.latest = data; })")
    b.evaluate("""() => {
        parent[0].postMessage({ unfold: "run", id: 1, args: [9] }, "*");
        parent[0].postMessage("sent", "*");
    }""")
    a.wait_for_function("window.latest === 'sent'")
    assert call(page, "a", "read")["value"]["step"] == 0

    page.evaluate("document.querySelector('[hidden]').hidden = false")
    call(page, "a", "set", {"lang": "en", "data": "spiral", "hidden": 2, "pace": 30})
    a.get_by_role("button", name="Train", exact=True).click()
    a.wait_for_function(f"{STEP} > 0")
    page.locator("[name=b]").scroll_into_view_if_needed()
    page.wait_for_function("last('b', 'subject', 'lti.frameResize')?.height > 600")
    height = page.evaluate("last('b', 'unfold', 'height').height")
    assert page.evaluate("last('b', 'subject', 'lti.frameResize').height") == height
    page.locator("[name=b]").evaluate("(frame, height) => { frame.height = height; }", height)
    b.wait_for_function(f"innerHeight === {height}")
    assert b.evaluate(SIZE) == [320, height]
    assert b.locator(".panels_Panel_input canvas").evaluate("canvas => canvas.width") > 200

    # While one frame trains in sight, the other rests, and then goes on.
    a.evaluate(WATCH_SIGHT)
    a.wait_for_function("window.isOutOfSight", polling=50)  # it gets no animation frames there
    call(page, "a", "set", {})  # a step that was under way may be followed by one more
    resting = call(page, "a", "read")["value"]["step"]
    call(page, "b", "set", {"data": "spiral", "hidden": 2, "pace": 30})
    b.get_by_role("button", name="Train", exact=True).click()
    b.wait_for_function(f"{STEP} > 15")
    assert call(page, "a", "read")["value"]["step"] == resting
    page.evaluate("scrollTo(0, 0)")
    a.wait_for_function(f"{STEP} > {resting}")

    table = "x,y,kind\n" + "".join(f"{i},{i * i % 7},{'ab'[i % 2]}\n" for i in range(30))
    page.locator("#notes").focus()
    page.evaluate("text => call('b', 'open', [new File([text], 'table.csv')])", table)
    assert call(page, "b", "read")["value"]["classes"] == ["a", "b"]
    assert page.evaluate("[document.activeElement.id, scrollY]") == ["notes", 0]


@pytest.mark.full
def test_an_experiment_that_starts_by_itself_does_not_scroll_the_course_page(
    new_page, site_url, tmp_path
):
    page = new_page()
    keys = "embed=1&lab=evaluate&view=experiments&ran=1"
    frame = f'<iframe name="a" src="{site_url}#{keys}" width="700" height="900"></iframe>'
    open_course(page, tmp_path, f'<div style="height: 600px"></div>{frame}')
    page.frame("a").wait_for_function(
        "document.querySelector('.experiments_Experiment_sentences progress')?.value > 0"
    )
    assert page.evaluate("scrollY") == 0


@pytest.mark.full
def test_the_compact_layout_fits_and_hide_removes_what_it_names(open_lab):
    page = open_lab("embed=1&step=300", viewport=(700, 600))
    for lang in ("ko", "en"):
        for name, least in (("formula", 225), ("net", 250)):
            page.evaluate("keys => unfold.set(keys)", {"lang": lang, "map": name})
            assert page.evaluate(SIZE) == [700, 600]
            assert overflowing(page) == []
            wait_for_equal_plots(page, least)
    for part in page.locator(
        ".panel, .transport > .primary, .cards_Scoreboard_card, .cards_ReadoutCard_card"
    ).all():
        expect(part).to_be_in_viewport(ratio=0.99)
    address = page.get_by_role("link", name="Open in a new tab").get_attribute("href")
    assert "step=300" in address
    assert "embed" not in address

    page.set_viewport_size({"width": 320, "height": 600})
    assert page.evaluate(SIZE)[0] == 320

    page.set_viewport_size({"width": 1280, "height": 720})
    for name in PARTS:
        page.evaluate("hide => unfold.set({ embed: 0, hide })", name)
        # The diagram sets H, so the slider shows only without it. It goes with the training.
        absent = {name, "inside" if name in {"inside", "training"} else "hidden"}
        assert {part for part, css in PARTS.items() if not page.locator(css).count()} == absent


@pytest.mark.full
def test_the_single_file_obeys_its_parent_in_a_frame_that_allows_only_scripts(
    new_page, site_url, tmp_path
):
    page = new_page()
    source = f"{site_url}unfold.html#embed=1"
    frame = f'<iframe name="a" sandbox="allow-scripts" src="{source}" width="700" height="600">'
    open_course(page, tmp_path, f"{frame}</iframe>")
    page.wait_for_function("last('a', 'unfold', 'ready')")
    call(page, "a", "run", 20)
    assert call(page, "a", "read")["value"]["step"] == 20
    assert page.evaluate("last('a', 'unfold', 'height').height") == 600


@pytest.mark.full
def test_the_example_page_drives_its_frame(new_page, site_url):
    page = new_page(viewport=(360, 740))
    page.goto(f"{site_url}embed-example.html")
    page.get_by_role("button", name="Try 8 units").click()  # before Python has started
    frame = page.frames[1]
    wait_until_live(frame)
    expect(page.get_by_role("status")).to_contain_text("8 units")
    state = frame.evaluate("unfold.read()")
    assert (state["step"], state["settings"]["hidden"]) == (500, 8)
    expect(page.get_by_role("status")).to_contain_text(f"{state['readout']['test_accuracy']:.1%}")
    frame.wait_for_function("innerHeight === document.documentElement.scrollHeight")
