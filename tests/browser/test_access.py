"""WCAG 2.2 AA, over a table of states. A lab adds its own to STATES."""

from typing import NamedTuple

from playwright.sync_api import expect

from browser.accessibility import own_check, tab_faults, table_faults, violations
from unfold_lab.labs.concepts.figures import FIGURES


class State(NamedTuple):
    link: str
    ready: str = ".plane"  # what is there once it has been drawn
    opener: str = ""  # the button of a dialog
    covered: bool = False  # a prediction is awaited, so some tables are withheld


def dialog(link, opener, ready="p"):
    return State(link, f"dialog[open] {ready}", opener)


NET = "data=blobs&classes=6&hidden=8&step=20"
IMAGES = "lab=images&step=2"
DRAWN = ".cloud canvas[aria-label*='z:'], .cloud canvas[aria-label*='이웃:']"
REFERENCE = ".references > button:nth-of-type({})".format

STATES = {
    "spaces": State("step=20"),
    "spaces formula": State("data=circles&map=formula&line=0,-1,0,1", ".handle"),
    "spaces drawing": State("data=xor", ".drawing", ".input .panel-controls > button"),
    "spaces seeds": State("data=xor&hidden=4&points=40&view=seeds", ".seed-tile"),
    "spaces capacity": State("data=xor&points=20&view=capacity", ".finding:not(:has(progress))"),
    "spaces inside": State(f"{NET}&view=inside", ".units"),
    "spaces curve": State(f"{NET}&view=curve&pin=hidden:4,step:50", ".pin-name"),
    "spaces settings": dialog("", ".transport > [aria-haspopup]", "input"),
    "spaces formulas": dialog("", REFERENCE(1), ".katex"),
    "spaces code": dialog("", REFERENCE(2), "pre"),
    "spaces export": dialog("", REFERENCE(3), "button"),
    "spaces syntax": dialog("map=formula", ".formula-editor [aria-haspopup] >> nth=0", "code"),
    "spaces own table": dialog("", ".data .more select", "input"),
    "data table": dialog("", ".input .data-button", "table"),
    "share": dialog("", ".tools > button:nth-of-type(2)", "input"),
    "lessons": dialog("", ".tools > button:nth-of-type(1)", ".lesson-list h3"),
    "lesson prediction": State("lesson=1&lesson_step=3", ".choices", covered=True),
    "lesson challenge": State("lesson=1&lesson_step=6", ".response button"),
    "lesson exercise": State("lesson=1&lesson_step=9", ".response textarea"),
    "lesson answer": dialog("lesson=1&lesson_step=9", ".response [aria-haspopup]"),
    "lesson sheet": dialog("lesson=1&lesson_step=11", ".turn.next", ".sheet"),
    "lesson in concepts": State("lesson=3&lesson_step=3", ".chart svg"),
    "lesson in images": State("lesson=5&lesson_step=1", DRAWN, covered=True),
    "present": State("present=1"),
    "present keys": dialog("present=1", ".tools > button:has(kbd)", "kbd"),
    "embed": State("embed=1&step=20"),
    "embed lesson": State("embed=1&lesson=1&lesson_step=6", ".response button"),
    "embed concepts": State("embed=1&lab=concepts&figure=sphere", ".chart svg"),
    "embed images": State(f"embed=1&{IMAGES}", DRAWN),
    "concepts": State("lab=concepts", ".gallery canvas"),
    "concepts glossary": State("lab=concepts&figure=glossary", ".katex"),
    **{
        f"concepts {name}": State(f"lab=concepts&figure={name}", f"[data-figure={name}] .katex")
        for name in FIGURES
    },
    "images": State(f"{IMAGES}&objective=vicreg", DRAWN),
    "images collapse": State(f"{IMAGES}&view=collapse", ".correlation [width='32']"),
    "images decoder": State(
        f"{IMAGES}&objective=vae&view=decoder", ".decoded :not([width='1']).tile"
    ),
    "images pad": State(f"{IMAGES}&view=draw", DRAWN),
    "images settings": dialog(IMAGES, ".transport > [aria-haspopup]", ":not([width='1']).tile"),
    "images notes": dialog(IMAGES, ".board [aria-haspopup]", "dt"),
    "images formulas": dialog(IMAGES, REFERENCE(1), ".katex"),
}

# Every size meets both languages and both schemes somewhere. 640 × 360 is a laptop at 200%.
SCREENS = [
    (size, language, scheme)
    for size in [(1280, 720), (320, 640), (640, 360)]
    for language, scheme in [("en", "light"), ("ko", "dark")]
]


def enter(page, state, language):
    page.evaluate("document.querySelectorAll('dialog').forEach((dialog) => dialog.close())")
    page.evaluate(
        """(link) => new Promise((resolve) => {
            addEventListener("hashchange", resolve, { once: true });
            location.hash = link;
        }).then(() => unfold.set({}))""",
        f"{state.link}&lang={language}",
    )
    opener = page.locator(state.opener or "main")
    if state.opener.endswith("select"):
        opener.focus()
        opener.select_option("open")
    elif state.opener:
        opener.press("Enter")
    expect(page.locator(state.ready).first).to_be_attached()
    expect(page.locator(".arrival")).to_have_count(0)


def faults_of(page, state, language):
    enter(page, state, language)
    faults = [f"{rule}: {nodes}" for rule, nodes in violations(page).items()]
    faults += own_check(page, "spills").json_value() + own_check(page, "bareFigures").json_value()
    if page.locator("dialog:modal").count():
        faults += tab_faults(page)
    elif not page.locator("dialog").count():
        faults += tab_faults(page)
        faults += [f for f in table_faults(page) if not (state.covered and f == "no table")]
    if page.locator("dialog").count():
        page.locator("dialog .close").press("Escape")
        expect(page.locator(state.opener)).to_be_focused()
    return faults


def sweep(page, names, size, language, scheme):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.emulate_media(color_scheme=scheme)
    found = {name: faults_of(page, STATES[name], language) for name in names}
    return {name: faults for name, faults in found.items() if faults}
