"""Access and random use in the editors and the teacher's tools, which no link opens."""

from pprint import pformat

import pytest
from playwright.sync_api import expect

from browser.accessibility import access_faults
from browser.monkey import Monkey
from browser.scripting import set_keys
from browser.test_access import SCREENS
from browser.test_lesson_editor import open_desk
from browser.test_marking import RELEASED, hand_in
from browser.test_own_lessons import press
from browser.test_own_pictures import CLEAN, PIXELS


def python_editor(page):
    press(page, "Code")
    press(page, "Edit")
    expect(page.locator(".cm-content")).to_be_visible()


def loss_editor(page):
    set_keys(page, lab="images", step=2)
    python_editor(page)


def coding_challenge(page):
    set_keys(page, lesson=11, lesson_step=1)
    expect(page.locator(".cm-content")).to_be_visible()


def teachers_desk(page):
    open_desk(page)
    expect(page.get_by_role("button", name="New lesson")).to_be_visible()


def lesson_editor(page):
    open_desk(page)
    for name in ("New lesson", "Use this view as a step", "Challenge", "Add a hint"):
        press(page, name)
    expect(page.locator(".views_Player_prompt h2")).to_be_visible()


def seed_trial(page):
    set_keys(page, map="raw")
    lesson_editor(page)
    press(page, "Try on ten seeds")
    expect(page.locator("dialog [role=status] b")).to_be_visible()


def marking(page):
    hand_in(page, {"released.html": RELEASED, "essay.html": "<p>My essay"})
    expect(page.get_by_role("button", name="Save CSV")).to_be_enabled()


def own_images(page):
    set_keys(page, **dict(pair.split("=") for pair in PIXELS.split("&")))
    page.get_by_role("combobox", name="Images").select_option("own")
    files = [
        {"name": name.replace("/", "_"), "mimeType": "image/png", "buffer": content}
        for name, content in CLEAN.items()
    ]
    page.locator("dialog input[type=file]:not([webkitdirectory])").first.set_input_files(files)
    expect(page.locator("dialog canvas").first).to_be_visible()


TOOLS = [
    python_editor,
    loss_editor,
    coding_challenge,
    teachers_desk,
    lesson_editor,
    seed_trial,
    marking,
    own_images,
]


@pytest.mark.full
@pytest.mark.parametrize("open_tool", TOOLS)
def test_a_tool_is_accessible(open_lab, open_tool):
    page, found = open_lab(), {}
    open_tool(page)
    for (width, height), language, scheme in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(color_scheme=scheme)
        set_keys(page, lang=language)
        if faults := access_faults(page):
            found[width, language] = faults
    assert not found, pformat(found)


@pytest.mark.full
@pytest.mark.parametrize("open_tool", [python_editor, lesson_editor, marking, own_images])
def test_a_monkey_in_a_tool(new_page, site_url, open_tool):
    monkey = Monkey(page := new_page(accept_downloads=False), site_url)
    open_tool(page)
    monkey.play(seed=0, count=60)
