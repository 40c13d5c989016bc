"""The page on a projector, worked by keys and a clicker."""

import pytest
from playwright.sync_api import expect

from browser.accessibility import clipped, overflowing
from browser.scripting import read, set_keys
from browser.student import LESSONS
from browser.waiting import wait_for_equal_plots

# The page scales with the screen, so larger ones of these shapes add nothing.
PROJECTORS = ((1024, 768), (1280, 1024), (1280, 720))
TYPE_SIZE = "parseFloat(getComputedStyle(document.querySelector('.panel canvas')).fontSize)"


def settings(page):
    return page.evaluate("unfold.read()")["settings"]


@pytest.mark.full
def test_a_lecture_by_keys_and_clicker(open_lab):
    page = open_lab(viewport=(1024, 768))
    usual = page.evaluate(TYPE_SIZE)
    page.keyboard.press("s")
    assert settings(page)["step"] == 0  # the keys belong to Present

    page.get_by_role("button", name="Present", exact=True).click()
    page.wait_for_function("document.fullscreenElement")
    assert page.evaluate(TYPE_SIZE) >= 1.2 * usual
    wait_for_equal_plots(page, 350)
    expect(page.locator(".cards_Scoreboard_card small")).to_be_visible()
    before = settings(page)
    page.keyboard.press("n")
    page.keyboard.press("s")
    after = settings(page)
    assert (after["seed"], after["step"]) == (before["seed"] + 1, 1)

    # A control that was clicked does not keep the keys. One that was tabbed to does.
    page.get_by_role("button", name="Hand-made").click()
    page.keyboard.press("Space")
    page.wait_for_function("document.querySelector('.lab').dataset.step > 0")
    slider = page.get_by_role("slider", name="Hidden units")
    slider.click()
    page.keyboard.press("PageDown")
    assert settings(page)["lesson_step"] == before["lesson_step"] + 1
    page.keyboard.press("PageUp")
    assert settings(page)["lesson_step"] == before["lesson_step"]
    page.keyboard.press("Tab")
    slider.focus()
    page.keyboard.press("ArrowLeft")
    after = settings(page)
    assert (after["hidden"], after["lesson_step"]) == (before["hidden"] - 1, before["lesson_step"])

    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Page Down")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("f")
    page.wait_for_function("!document.fullscreenElement")
    assert settings(page)["present"] == 1

    for width, height in ((1024, 768), (1280, 720), (1920, 1080)):
        page.set_viewport_size({"width": width, "height": height})
        for lang in ("ko", "en"):
            for step in range(1, 6):
                page.evaluate("keys => unfold.set(keys)", {"lang": lang, "lesson_step": step})
                assert overflowing(page) == [], (width, lang, step)

    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Present", exact=True)).to_be_visible()


def faults_on_projectors(page, where):
    """One page is resized and translated, so that Python does each step's work once."""
    lang = page.evaluate("document.documentElement.lang")
    for width, height in PROJECTORS:
        page.set_viewport_size({"width": width, "height": height})
        for translate in (False, True):
            if translate:
                lang = "ko" if lang == "en" else "en"
                set_keys(page, lang=lang)
            if found := clipped(page):
                yield f"{where}, {lang}, {width}×{height}: {found[:4]}"


def test_full_marks_fit_the_scoreboard(visit):
    page = visit("present=1&lesson=1&lesson_step=6&data=circles&map=net&step=1200")
    expect(page.locator("[data-map=net] td")).to_have_text(["100.0%", "100.0%"])
    expect(page.locator(".views_Player_prompt")).to_be_visible()
    faults = [*faults_on_projectors(page, "in a lesson")]
    set_keys(page, lesson=0)
    assert [*faults, *faults_on_projectors(page, "in the tour")] == []


@pytest.mark.full
@pytest.mark.parametrize("number", range(1, len(LESSONS)))
def test_no_step_has_words_cut_or_covered_on_a_projector(visit, number):
    page, faults = visit("present=1"), []
    for i, step in enumerate(LESSONS[number][0]["steps"]):
        set_keys(page, lesson=number, lesson_step=i + 1)
        if step["kind"] == "predict":
            page.keyboard.press("1")
            expect(page.locator(".views_Response_choices")).to_have_count(0)
        read(page)  # which waits for the last score
        faults += faults_on_projectors(page, step["id"])
    assert not faults, "\n".join(faults)
