"""What a newcomer meets in Two spaces."""

import re

import pytest
from playwright.sync_api import expect

from browser.accessibility import overflowing
from browser.pointing import press
from browser.scripting import read, set_keys
from browser.waiting import wait_for_reading

MOST_CONTROLS = 32

# Disabled ones and the skip button count too.
CONTROLS = """() => [...document.querySelectorAll(
    "a[href], button, input, select, textarea, summary, [contenteditable], [tabindex='0']")]
    .filter((control) => control.checkVisibility())
    .map((control) => control.ariaLabel ?? control.textContent)"""


def strip(page):
    return page.locator(".views_LessonStrip_strip > p")


def test_a_first_run_leads_on_to_the_flow_among_few_controls(visit):
    page = visit("pace=2000")

    def assert_few_controls():
        controls = page.evaluate(CONTROLS)
        assert 20 < len(controls) <= MOST_CONTROLS, controls

    assert_few_controls()
    expect(strip(page)).to_contain_text("Press Train")
    press(page, "Train")
    expect(page.locator(".verdict")).to_contain_text("Solved")
    expect(strip(page)).to_contain_text("try a flow")
    expect(strip(page)).not_to_contain_text("Press Train")
    assert_few_controls()

    set_keys(page, pace=30)
    press(page, "Train a flow")
    wait_for_reading(page, "({ step, settings }) => settings.architecture === 'flow' && step > 0")
    press(page, "Pause")
    assert read(page)["settings"]["architecture"] == "flow"
    assert_few_controls()


@pytest.mark.parametrize(
    ("link", "claim", "contradicting"),
    [
        ("lesson_step=1&data=circles&map=raw", "Polar φ makes the circles", {"noise": 0.5}),
        ("lesson_step=2&data=xor&map=polar", "Product·Sum separates XOR", {"classes": 3}),
        ("lesson_step=3", "All three hand-made features fail", {"turns": 0.25}),
        ("lesson_step=4", "most seeds fail", {"turns": 0.25}),
    ],
)
def test_the_tour_drops_a_claim_that_the_scoreboard_contradicts(visit, link, claim, contradicting):
    page = visit(link)
    expect(strip(page)).to_contain_text(claim)
    set_keys(page, **contradicting)
    best = max(scores["test_accuracy"] for scores in read(page)["scoreboard"].values())
    said = re.search(r"Best accuracy here: ([\d.]+)%", strip(page).inner_text())
    assert float(said[1]) == pytest.approx(100 * best, abs=0.051)
    expect(strip(page)).not_to_contain_text(claim)
    press(page, "Back to the tour")
    expect(strip(page)).to_contain_text(claim)


@pytest.mark.parametrize(("link", "count"), [("data=circles", 1), ("turns=0.25", 2)])
def test_the_scoreboard_marks_the_best_maps(visit, link, count):
    page = visit(link)
    scores = {name: row["test_accuracy"] for name, row in read(page)["scoreboard"].items()}
    marked = page.locator("tr").filter(has=page.get_by_role("img", name="best"))
    expect(marked).to_have_count(count)
    assert {row.get_attribute("data-map") for row in marked.all()} == {
        name for name, score in scores.items() if score == max(scores.values())
    }
    visit("lesson=1&lesson_step=3")
    expect(marked).to_have_count(0)


@pytest.mark.parametrize(("share", "word"), [(2, "chance, 50%"), (4, "majority, 75%")])
def test_the_cards_print_the_test_accuracy_and_name_the_baseline(open_lab, share, word):
    page = open_lab("map=raw")
    rows = "".join(f"{i % 7},{i % 11},{'ab'[i % share == 0]}\n" for i in range(160))
    page.evaluate("text => unfold.open(new File([text], 'a.csv'))", f"u,v,label\n{rows}")
    expect(page.locator(".cards_Scoreboard_note")).to_contain_text(word)
    accuracy = read(page)["readout"]["test_accuracy"]
    expect(page.locator(".cards_ReadoutCard_test")).to_have_text(f"test {accuracy:.1%}")


def test_an_untouched_line_is_not_said_to_beat_the_probe(visit):
    page = visit("data=circles&map=raw&line=0,-1,0,1")
    state = read(page)
    assert state["readout"]["train_accuracy"] > state["scoreboard"]["raw"]["train_accuracy"]
    expect(page.get_by_text("Can you beat the probe")).to_be_visible()


def test_a_penalty_set_in_mid_run_is_named_when_the_loss_stops_falling(visit):
    page = visit("data=moons&points=100&noise=0.3&changes=1000:l2:0.01&step=2000")
    expect(page.locator(".verdict")).to_contain_text("Stalled: regularisation")


def test_one_button_has_the_tables_of_all_three_figures(visit):
    page = visit("step=20")
    press(page, "Figure data as tables")
    captions = page.locator("dialog option").all_text_contents()
    page.keyboard.press("Escape")
    for figure in ("Input space", "Representation space", "Net training"):
        assert any(caption.startswith(figure) for caption in captions), captions


def test_the_cards_fit_above_the_buttons_in_a_low_window(visit):
    page = visit("map=formula&z1=x1^2&step=20")
    try:
        for width, height in ((1366, 625), (1280, 600)):
            page.set_viewport_size({"width": width, "height": height})
            for lang in ("ko", "en"):
                set_keys(page, lang=lang)
                assert overflowing(page) == [], (width, lang)
            last = page.locator(".card").last.bounding_box()
            for name in ("Formulas", "Code", "Export"):
                button = page.get_by_role("button", name=name, exact=True)
                expect(button).to_be_in_viewport(ratio=1)
                assert last["y"] + last["height"] <= button.bounding_box()["y"]
    finally:
        page.set_viewport_size({"width": 1280, "height": 720})


def test_a_refused_formula_goes_with_defaults_an_example_or_a_link(visit):
    page = visit("map=formula&z1=x1^2&z2=x2^2")
    field = page.get_by_label("z₁ =")

    def by_defaults():
        press(page, "Settings")
        press(page, "Defaults")
        press(page, "Close")

    def by_the_example_in_force():
        press(page, "Examples")
        page.get_by_role("button", name="z₁ = x1^2").click()

    for reset in (by_defaults, by_the_example_in_force, lambda: set_keys(page, z1="x1^2")):
        field.fill("x1 +* 2")
        field.press("Enter")
        expect(page.get_by_role("alert")).to_be_visible()
        reset()
        expect(field).to_have_value("x1^2")
        expect(page.get_by_role("alert")).to_have_count(0)


def test_the_word_that_python_is_loading_covers_nothing(new_page, site_url):
    page = new_page()
    page.context.route("**/python-wasm-*", lambda route: None)  # which never arrives
    page.goto(site_url)
    expect(page.locator(".layout_Header_loading")).to_contain_text("Loading Python")
    for width in (1280, 960, 700, 360):
        page.set_viewport_size({"width": width, "height": 720})
        page.wait_for_function("""() => {
            const word = document.querySelector(".layout_Header_loading").getBoundingClientRect();
            return word.right <= innerWidth && [...document.querySelectorAll("button, h1")]
                .map((other) => other.getBoundingClientRect())
                .every(({ left, right, top, bottom }) => right <= word.left + 1
                    || left >= word.right - 1 || bottom <= word.top || top >= word.bottom);
        }""")
