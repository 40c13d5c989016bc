"""Writing a lesson in the page."""

import tomllib

import pytest
from playwright.sync_api import expect

from browser.labs import open_long_table
from browser.scripting import read
from browser.test_own_lessons import MARKUP, heading, press
from browser.waiting import wait_until_live
from unfold_build.generated.lessons import lessons
from unfold_lab.labs.teaching.lesson import read_lesson


def open_desk(page):
    press(page, "Lessons")
    press(page, "For teachers")


def saved_file(page):
    with page.expect_download() as saved:
        press(page, "Save file")
    return tomllib.loads(saved.value.path().read_text(encoding="utf-8"))


def trial(page):
    """What Try on ten seeds says."""
    press(page, "Try on ten seeds")
    said = page.locator("dialog [role=status] b").inner_text()
    page.keyboard.press("Escape")
    return said


def test_a_lesson_is_written_previewed_tried_reordered_and_kept(open_lab):
    page = open_lab("data=circles&map=polar&lang=en")
    fetched = "performance.getEntriesByType('resource').some(({ name }) => /teaching/.test(name))"
    assert not page.evaluate(fetched)
    open_desk(page)
    press(page, "New lesson")
    press(page, "Use this view as a step")
    press(page, "Challenge")
    page.get_by_label("Step title").fill(MARKUP)
    press(page, "Add a hint")
    page.get_by_role("textbox", name="Hint 1").fill('A "quote" and a \\ \x7f')
    expect(heading(page)).to_have_text(f"Challenge {MARKUP}")
    before = read(page)
    assert trial(page).startswith("On 10 of 10 seeds the challenge passes without any change")
    assert read(page) == before
    page.get_by_label("Value", exact=True).select_option(label="Raw (probe): Test accuracy")
    page.get_by_label("Number", exact=True).fill("97.5")
    assert trial(page).startswith("No seed passes")

    open_long_table(page)
    press(page, "Use this view as a step")
    press(page, "Predict")
    press(page, "Move up: Step 2")
    press(page, "Remove: Step 2")
    press(page, "Undo the last edit")
    expect(page.locator(".views_Response_choices button")).to_have_count(2)
    assert page.evaluate("localStorage['unfold.lessons.v1']") is None

    page.reload()
    wait_until_live(page)
    open_desk(page)
    press(page, "Edit")
    file = saved_file(page)
    outline, words = read_lesson(file)
    predict, challenge = outline["steps"]
    assert file["version"] == 1
    assert [len(table["y"]) for table in file["tables"].values()] == [400]
    assert predict["kept"]["table"].startswith("{")
    assert words["ko"][challenge["hints"][0]] == 'A "quote" and a \\ \x7f'
    (goal,) = challenge["outcomes"][0]["when"]
    assert challenge["values"][goal["name"]] == "scoreboard.raw.test_accuracy"
    assert goal["value"] == 0.975


@pytest.mark.full
def test_ten_seeds_tell_a_claim_that_holds_from_one_that_does_not(visit):
    page = visit("data=circles&map=raw&lang=en")
    open_desk(page)
    press(page, "New lesson")
    press(page, "Use this view as a step")
    press(page, "Predict")
    assert trial(page).startswith("All 10 seeds give the same result")
    page.get_by_label("Number", exact=True).fill("50")
    assert trial(page).startswith("The result depends on the seed")
    press(page, "Close the editor")


@pytest.mark.full
def test_a_copy_of_each_built_in_lesson_is_that_lesson(visit):
    page = visit("lang=en")
    for number, (outline, words) in list(enumerate(lessons()))[1:]:
        open_desk(page)
        page.get_by_label("Lesson to copy").select_option(str(number))
        press(page, "Start from a copy")
        expect(heading(page)).to_contain_text(words["en"][outline["steps"][0]["title"]])
        for step in page.locator(".editor_Editor_steps li > :first-child").all():
            step.click()
            expect(page.get_by_label("Step title")).to_be_visible()
        copy, copied_words = read_lesson(saved_file(page))
        assert (copy["steps"], copied_words) == (outline["steps"], words)
        press(page, "Close the editor")
