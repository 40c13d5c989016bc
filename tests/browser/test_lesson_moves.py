"""What a student has done outlasts Back, Next, Present and a return."""

import pytest
from playwright.sync_api import expect

from browser.student import Student
from browser.waiting import wait_until_live

DONE = ".views_StepNumbers_steps [data-done=true]"


@pytest.mark.full
def test_a_formula_a_check_and_the_language_outlast_moving_on(open_lab, site_url):
    page = open_lab("lesson=1&lesson_step=6")
    student = Student(page, 1)
    field = page.locator(".formula_Formula_field input").first
    response = page.locator(".views_Response_response")
    field.fill("x1 + 3")
    student.press("lesson.back")
    expect(page.locator("[data-check]")).to_have_count(0)
    student.press("lesson.next")
    expect(field).to_have_value("x1 + 3")

    field.fill("x1 x2")
    label = page.locator("[data-check]").evaluate("""async (check) => {
        check.click();
        document.querySelector(".views_Player_next").click();
        await new Promise((changed) =>
            new MutationObserver(changed).observe(check, { attributes: true }));
        return [check.textContent, check.ariaBusy];
    }""")
    assert label == ["Checking", "true"]
    expect(page.locator("[data-check]")).to_have_count(0)
    expect(page.locator(DONE)).to_have_text(["6"])
    student.press("lesson.back")
    expect(field).to_have_value("x1 x2")
    expect(response).to_contain_text("Passed.Your φ has a test accuracy")

    page.get_by_role("button", name="한국어").click()
    page.go_back()
    expect(page.locator("[data-check]")).to_have_count(0)
    expect(page.locator("html")).to_have_attribute("lang", "ko")

    # A plain link opens the step afresh, where the numbers of the pass would be untrue.
    page.goto("about:blank")
    page.goto(f"{site_url}#lesson=1&lesson_step=6")
    wait_until_live(page)
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    page.evaluate("location.hash = 'lesson=1&lesson_step=6&lang=en'")
    expect(response).to_contain_text("Passed earlier.")
    expect(student.explanation).to_have_count(0)


def test_a_step_is_presented_by_keys_and_its_prediction_stays(visit):
    page = visit("lesson=1&lesson_step=4&present=1")
    student = Student(page, 1)
    # The lesson's words are fetched apart from the lab, and only then does the step take the focus.
    expect(page.locator(".views_Response_choices")).to_be_visible()
    page.keyboard.press("2")
    expect(page.locator(".views_Response_choices")).to_have_count(0)
    for _ in range(3):
        page.keyboard.press("Tab")
    expect(page.locator("[data-step-button]")).to_be_focused()
    page.locator(".views_Player_prompt h2").click()
    page.keyboard.press("Enter")
    expect(page.locator(DONE)).to_have_text(["4"])
    said = page.locator(".views_Response_standing").inner_text()

    student.go_to("own-xor")
    page.locator(".formula_Formula_field input").first.press("Escape")
    assert student.read()["settings"]["present"] == 1
    page.keyboard.press("Escape")
    assert student.read()["settings"]["present"] == 0
    expect(page.locator(DONE)).to_have_text(["4"])
    assert student.words["en"][student.outline["steps"][3]["choices"][1]] in said


def test_enter_opens_a_worked_answer_in_present(visit):
    page = visit("lesson=2&lesson_step=10&present=1")
    page.locator(".views_Player_prompt h2").click()
    page.keyboard.press("Enter")
    expect(page.locator(".views_Response_workedAnswer")).to_be_visible()
    page.keyboard.press("Escape")


def test_a_challenge_on_a_formula_offers_it_back_after_train(visit):
    page = visit("lesson=10&lesson_step=7")
    Student(page, 10).press("common.train")
    Student(page, 10).press("lesson.put_back")
    expect(page.locator(".formula_Formula_field input")).to_have_count(2)


def test_the_slide_from_x_to_z_is_done_only_at_z(visit):
    student = Student(visit("lesson=2&lesson_step=2"), 2)
    step = student.outline["steps"][1]
    slider = student.page.get_by_role("slider", name="Layer shown")
    slider.fill("1")
    midway = student.values(step)
    assert not all(midway[least["name"]] >= least["value"] for [least] in step["ready"])
    slider.fill("2")
    expect(student.explanation).to_be_visible()


def test_what_was_said_of_an_attempt_goes_when_training_starts(visit):
    student = Student(visit("lesson=2&lesson_step=7"), 2)
    student.check(student.outline["steps"][6])
    student.press("common.train")
    expect(student.explanation).to_have_count(0)


def test_the_probe_step_follows_the_training_that_it_invites(visit):
    student = Student(visit("lesson=2&lesson_step=6"), 2)
    step = student.outline["steps"][5]
    student.predict(2)
    assert student.outcome(step) == 1
    student.page.evaluate("unfold.run(100)")
    trained = student.pattern(step["outcomes"][0]["text"], student.values(step))
    expect(student.explanation).to_contain_text(trained)
    expect(student.page.locator(".views_Response_standing .icon")).to_be_visible()


def test_a_step_with_a_changed_setting_opens_before_its_lab_has_loaded(open_lab):
    page = open_lab("lesson=5&lesson_step=2")
    page.locator(".views_Response_choices button").first.click()
    page.evaluate("unfold.set({ digits: 'clean' })")
    page.wait_for_url("**/*digits=clean*")
    page.reload()
    wait_until_live(page)
    expect(page.locator("[data-step-button]")).to_have_text("Restore them")
