"""WCAG 2.2 AA, over a table of states. A lab adds its own to STATES."""

import re
from pprint import pformat
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from browser.accessibility import access_faults, own_check, tab_faults, table_faults
from browser.scripting import follow_link
from unfold_lab.labs.concepts.figures import FIGURES
from unfold_lab.labs.evaluate.settings import SETTINGS as EVALUATE


class State(NamedTuple):
    link: str
    ready: str = ".plane"  # what is there once it has been drawn
    opener: str = ""  # the button of a dialog
    covered: bool = False  # a prediction is awaited, so some tables are withheld


def dialog(link, opener, ready="p"):
    return State(link, f"dialog[open] {ready}", opener)


NET = "data=blobs&classes=6&hidden=8&step=20"
IMAGES = "lab=images&step=2"
DRAWN = (
    ".images_Cloud_cloud canvas[aria-label*='z:'], .images_Cloud_cloud canvas[aria-label*='이웃:']"
)
TILE = ".tiles_Tiles_tile:not([width='1'])"
REFERENCE = ".views_LessonStrip_references > button:nth-of-type({})".format

STATES = {
    "spaces": State("step=20"),
    "spaces formula": State("data=circles&map=formula&line=0,-1,0,1", ".plane_Handle_handle"),
    "spaces drawing": State(
        "data=xor", ".panels_Panel_drawing", ".panels_Panel_input .panel-controls > button"
    ),
    "spaces seeds": State("data=xor&hidden=4&points=40&view=seeds", ".sweeps_ManySeeds_tile"),
    "spaces capacity": State(
        "data=xor&points=20&view=capacity", ".sweeps_Capacity_finding:not(:has(progress))"
    ),
    "spaces inside": State(f"{NET}&view=inside", ".net_NetDiagram_diagram[data-step]"),
    "spaces curve": State(f"{NET}&view=curve&pin=hidden:4,step:50", ".cards_TrainingCard_pinName"),
    "spaces layers": State("deeper=6,4&activation=relu&folds=1&layer=1&step=20"),
    "spaces deep inside": State(
        f"{NET}&deeper=6,4&inputs=x1,x2,x1x2&view=inside", ".net_NetDiagram_diagram[data-step]"
    ),
    "spaces flow": State("architecture=flow&layer=3&step=20"),
    "spaces settings": dialog("", ".transport > [aria-haspopup]", "input"),
    "spaces formulas": dialog("", REFERENCE(1), ".katex"),
    "spaces code": dialog("", REFERENCE(2), "pre"),
    "spaces export": dialog("", REFERENCE(3), "button"),
    "spaces syntax": dialog(
        "map=formula", ".formula_Formula_editor [aria-haspopup] >> nth=0", "code"
    ),
    "spaces own table": dialog("", ".toolbar .more select", "input"),
    "data table": dialog("", "[data-tables]", "table"),
    "spaces compare": dialog("step=20", ".cards_TrainingCard_compare", ".views_MenuButton_entry"),
    "share": dialog("", ".layout_Header_tools > button:nth-of-type(2)", "input"),
    "lessons": dialog(
        "", ".layout_Header_tools > button:nth-of-type(1)", ".views_LessonList_list h3"
    ),
    "lesson prediction": State("lesson=1&lesson_step=3", ".views_Response_choices", covered=True),
    "lesson challenge": State("lesson=1&lesson_step=6", ".views_Response_response button"),
    "lesson exercise": State("lesson=1&lesson_step=9", ".views_Response_response textarea"),
    "lesson answer": dialog("lesson=1&lesson_step=9", ".views_Response_response [aria-haspopup]"),
    "lesson sheet": dialog("lesson=1&lesson_step=11", ".views_Player_next", ".sheet"),
    "lesson in concepts": State("lesson=3&lesson_step=3", ".chart svg"),
    "lesson in images": State("lesson=5&lesson_step=1", DRAWN, covered=True),
    "present": State("present=1"),
    "present keys": dialog("present=1", ".layout_Header_tools > button:has(kbd)", "kbd"),
    "embed": State("embed=1&step=20"),
    "embed lesson": State("embed=1&lesson=1&lesson_step=6", ".views_Response_response button"),
    "embed concepts": State("embed=1&lab=concepts&figure=sphere", ".chart svg"),
    "embed images": State(f"embed=1&{IMAGES}", DRAWN),
    "concepts": State("lab=concepts", ".concepts_Gallery_gallery canvas"),
    "concepts glossary": State("lab=concepts&figure=glossary", ".katex"),
    **{
        f"concepts {name}": State(f"lab=concepts&figure={name}", f"[data-look={name}] .katex")
        for name in FIGURES
    },
    "images": State(f"{IMAGES}&objective=vicreg", DRAWN),
    "images collapse": State(f"{IMAGES}&view=collapse", ".workbench_Workbench_figure [width='32']"),
    "images decoder": State(
        f"{IMAGES}&objective=vae&view=decoder", f".workbench_Workbench_figure {TILE}"
    ),
    "images augment": State(f"{IMAGES}&view=augment", TILE),
    "images shapes": State(f"{IMAGES}&images=shapes&dim=4&view=augment", TILE),
    "images pad": State(f"{IMAGES}&view=draw", DRAWN),
    "images settings": dialog(IMAGES, ".transport > [aria-haspopup]", "input"),
    "images notes": dialog(IMAGES, ".images_Scoreboard_about", "dt"),
    "images runs": dialog(IMAGES, ".images_Scoreboard_head > button:last-child", ".chart svg"),
    "images formulas": dialog(IMAGES, REFERENCE(1), ".katex"),
    **{
        f"evaluate {view}": State(f"lab=evaluate&view={view}", ".figures :is(.chart svg, canvas)")
        for view in EVALUATE["view"].choices
    },
    "evaluate versus": State("lab=evaluate&source=pca&versus=hog", ".figures .chart svg"),
    "evaluate ran": State(
        "lab=evaluate&view=experiments&ran=1", ".experiments_Experiment_drawn .chart svg"
    ),
    "evaluate warnings": dialog(
        "lab=evaluate", ".report_Facts_warnings > .report_Facts_details", "dt"
    ),
    "lesson in evaluate": State("lesson=7&lesson_step=2", ".figures .chart svg"),
    "embed evaluate": State("embed=1&lab=evaluate", ".figures .chart svg"),
    "evaluate formulas": dialog("lab=evaluate", REFERENCE(1), ".katex"),
    "evaluate code": dialog("lab=evaluate", REFERENCE(2), "pre"),
    "evaluate settings": dialog("lab=evaluate", ".transport [aria-expanded]", "input"),
    "evaluate own files": dialog("lab=evaluate", "#open-embeddings", "input"),
}

SLOW_LABS = ("images", "evaluate")  # a state of theirs has the word in its name

# A scheme changes only colours, and a language only words, so they vary together.
# 640 × 360 is a laptop at 200%.
SCREENS = [
    (size, language, scheme)
    for size in [(1280, 720), (320, 640), (640, 360)]
    for language, scheme in [("en", "light"), ("ko", "dark")]
]


def enter(page, state, language):
    page.evaluate("document.querySelectorAll('dialog').forEach((dialog) => dialog.close())")
    follow_link(page, f"{state.link}&lang={language}")
    opener = page.locator(state.opener or "main")
    if state.opener.endswith("select"):
        opener.focus()
        opener.select_option("open")
    elif state.opener:
        opener.press("Enter")
    expect(page.locator(state.ready).first).to_be_attached()
    waits = page.locator(".views_Arrival_arrival, .evaluate_Evaluate_middle progress")
    expect(waits).to_have_count(0, timeout=180_000)  # t-SNE and UMAP take their time


def faults_of(page, state, language):
    enter(page, state, language)
    faults = access_faults(page)
    if page.locator("dialog").count():
        page.locator("dialog .views_Dialog_close").first.press("Escape")
        expect(page.locator(state.opener)).to_be_focused()
    else:
        faults += [f for f in table_faults(page) if not (state.covered and f == "no table")]
    return faults


def sweep(page, names, size, language, scheme):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.emulate_media(color_scheme=scheme)
    found = {name: faults_of(page, STATES[name], language) for name in names}
    return {name: faults for name, faults in found.items() if faults}


def test_a_state_of_each_kind_is_accessible(open_lab):
    page = open_lab()
    assert sweep(page, ["spaces"], (1280, 720), "en", "light") == {}
    assert sweep(page, ["data table", "concepts triplet"], (320, 640), "ko", "dark") == {}


@pytest.mark.full
@pytest.mark.parametrize(("size", "language", "scheme"), SCREENS)
def test_every_quick_state_is_accessible(open_lab, size, language, scheme):
    names = [name for name in STATES if not any(lab in name for lab in SLOW_LABS)]
    found = sweep(open_lab(), names, size, language, scheme)
    assert not found, pformat(found)


@pytest.mark.full
@pytest.mark.parametrize("lab", SLOW_LABS)
def test_every_slow_state_is_accessible(open_lab, lab):
    """One page serves all screens, so that each run, report and picture is computed once."""
    page, names = open_lab(), [name for name in STATES if lab in name]
    found = {screen: sweep(page, names, *screen) for screen in SCREENS}
    assert not any(found.values()), pformat(found)


@pytest.mark.full
@pytest.mark.parametrize("width", [601, 690])
def test_a_narrow_frame_is_accessible(open_lab, width):
    names = [name for name in STATES if name.startswith("embed")]
    assert sweep(open_lab(), names, (width, 600), "en", "light") == {}


def cells(page, column):
    return page.locator(
        f".data_DataDialog_table tbody tr > :nth-child({column})"
    ).all_text_contents()


@pytest.mark.full
def test_a_figure_tells_its_numbers_and_needs_no_dragging(open_lab):
    page = open_lab("data=xor&points=60&hidden=4&step=30")
    accuracy = page.evaluate("unfold.read()")["readout"]["train_accuracy"]
    expect(page.locator(".panels_Panel_input canvas")).to_have_accessible_name(
        re.compile(f"{accuracy:.1%}")
    )
    page.locator("[data-tables]").click()
    expect(page.locator("dialog .row")).to_contain_text("1–50 of 60")
    pairs = list(zip(cells(page, 4), cells(page, 5), strict=True))
    page.get_by_role("button", name="Next", exact=True).click()
    expect(page.locator(".data_DataDialog_table tbody tr")).to_have_count(10)
    pairs += zip(cells(page, 4), cells(page, 5), strict=True)
    assert sum(label == guess for label, guess in pairs) / 60 == pytest.approx(accuracy)
    page.keyboard.press("Escape")

    # Nothing is read out during a run, and one sentence at its end.
    page.evaluate("""() => {
        window.said = [];
        const region = document.querySelector("#app > [aria-live]");
        const all = { subtree: true, childList: true, characterData: true };
        new MutationObserver(() => said.push(region.textContent)).observe(region, all);
    }""")
    page.evaluate("unfold.set({ data: 'spiral', pace: 20 })")
    page.get_by_role("button", name="Train", exact=True).click()
    page.wait_for_function("document.querySelector('.lab').dataset.step > 5")
    page.evaluate("said.length = 0")
    page.wait_for_function("document.querySelector('.lab').dataset.step > 45")
    assert page.evaluate("said") == []
    page.get_by_role("button", name="Pause").click()
    page.wait_for_function("said.length > 0")
    assert (
        page.locator(".panels_Panel_input canvas")
        .get_attribute("aria-label")
        .startswith(page.evaluate("said.at(-1)"))
    )

    # The drawer gives way to a control behind it.
    page.get_by_role("button", name="Settings").press("Enter")
    page.locator("dialog button").last.press("Tab")
    expect(page.locator(".panels_Panel_input canvas")).to_be_focused()
    expect(page.locator("dialog")).to_have_count(0)

    enter(page, STATES["concepts triplet"], "en")
    page.locator(".plane_Handle_handle").first.click()
    plot = page.locator(".plot").first.bounding_box()
    there = [plot["x"] + 0.8 * plot["width"], plot["y"] + 0.8 * plot["height"]]
    page.mouse.click(*there)
    handle = page.locator(".plane_Handle_handle").first.bounding_box()
    middle = [handle["x"] + handle["width"] / 2, handle["y"] + handle["height"] / 2]
    assert middle == pytest.approx(there, abs=3)


@pytest.mark.full
def test_a_covered_score_is_in_no_table(open_lab):
    page = open_lab("lesson=1&lesson_step=3")
    page.locator("[data-tables]").click()
    assert set(cells(page, 5)) == {"?"}
    expect(page.locator("dialog")).not_to_contain_text("%")


@pytest.mark.full
def test_a_large_default_font_and_forced_colours_leave_the_labs_usable(open_lab):
    page = open_lab(forced_colors="active")
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    for name in ("spaces", "concepts sphere", "images"):
        enter(page, STATES[name], "en")
        expect(page.locator("html")).to_have_css("font-size", "22.5px")
        assert own_check(page, "spills").json_value() + tab_faults(page) == []
    ground = "button => getComputedStyle(button).backgroundColor"
    buttons = (page.locator(f"[aria-pressed={is_on}]").first for is_on in ("true", "false"))
    assert len({button.evaluate(ground) for button in buttons}) == 2
