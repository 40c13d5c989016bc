"""Progress, the answer sheet, and a lesson as a SCORM package."""

import io
import random

import pytest
from playwright.sync_api import expect

from browser.course import install, launch, leave
from browser.hosts import Host
from browser.student import Student
from browser.waiting import wait_until_live

MARKUP = '<img src="x" onerror="alert(1)"> & 답'


def pass_xor(student):
    step = student.go_to("own-xor")
    student.type_phi("x1 x2", "x1+x2")
    assert step["outcomes"][student.check(step)]["passed"]
    return step


def test_progress_survives_a_reload_fills_the_sheet_and_can_be_wiped(open_lab):
    page = open_lab("lesson=1")
    student = Student(page, 1)
    student.predict(2)
    expect(student.explanation).to_be_visible()
    step = pass_xor(student)
    passed = student.read()
    student.type_phi("x1", "x2")
    assert not step["outcomes"][student.check(step)]["passed"]
    student.go_to("squares")
    student.press("lesson.show_answer")
    page.keyboard.press("Escape")
    student.go_to("flaw")
    page.locator(".views_Response_response textarea").fill(MARKUP)
    student.read()
    page.reload()
    wait_until_live(page)
    expect(page.locator(".views_Response_response textarea")).to_have_value(MARKUP)

    student.press("lesson.sheet")
    warning = page.get_by_text("cannot tell whose sheet")
    for field, typed in (("Student number", "7"), ("Name", MARKUP)):
        page.get_by_label("Student number").fill(" ")
        expect(warning).to_be_visible()
        page.get_by_label(field).fill(typed)
        expect(warning).to_have_count(0)
    sheet = page.locator(".sheet")
    expect(sheet).to_contain_text("4 of 11 steps done · 2 exercises have no written answer")
    for words in (f"Name: {MARKUP}", "1 of 2 challenges passed", "About three quarters"):
        expect(sheet).to_contain_text(words)
    with page.expect_download() as saved:
        student.press("lesson.sheet.save")
    html = saved.value.path().read_text(encoding="utf-8")
    assert "<img" not in html
    assert html.count("&lt;img") == 3  # the title, the name and the answer
    assert ".sheet .written" in html

    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    assert page.locator("body").inner_text().startswith("Lesson 1: Linear separability")
    expect(page.locator("#app")).to_be_hidden()
    expect(page.locator("body > .sheet")).to_have_css("page", "sheet")  # no address in the margin
    page.emulate_media(media="screen")
    page.evaluate("dispatchEvent(new Event('afterprint'))")

    link = sheet.locator("a").last.get_attribute("href")
    page.keyboard.press("Escape")
    page.goto(link)
    expect(page.locator("[data-check]")).to_be_visible()
    assert student.read() == passed

    student.press("lesson.list")
    student.press("lesson.sheet")
    expect(sheet).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(1)
    student.press("lesson.wipe")
    assert "답" in page.evaluate("JSON.stringify(localStorage)")
    student.press("lesson.wipe.confirm")
    assert page.evaluate("localStorage['unfold.lessons.v1']") == '{"name":"","work":{}}'
    expect(page.locator(".views_Response_choices")).to_be_attached()


@pytest.mark.full
def test_a_lesson_package_scores_resumes_and_keeps_within_the_limit(open_lab, tmp_path):
    page = open_lab()
    page.get_by_role("button", name="Lessons", exact=True).click()
    page.get_by_role("button", name="Homework").click()
    page.locator(".share_Share_homework").get_by_role("button", name="한국어").click()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Lesson package").click()
    address = install(io.BytesIO(saved.value.path().read_bytes()), tmp_path)
    with Host(tmp_path) as host:
        page.goto(f"{host.url}course.html")
        student = Student(launch(page, address), 1, "ko")
        expect(student.page.locator(".views_Player_prompt")).to_contain_text("동심원과 선형 분류기")
        assert page.evaluate("grade") is None
        student.check(student.go_to("own-xor"))
        assert page.evaluate("grade") == 0
        pass_xor(student)
        assert page.evaluate("API.cmi.core.score.raw") == "50"

        # Random syllables do not compress, so three full answers cannot fit.
        syllable = random.Random(0)
        for step_id in ("linear-map", "squares", "flaw"):
            student.go_to(step_id)
            answer = "".join(chr(syllable.randrange(0xAC00, 0xD7A4)) for _ in range(600))
            student.page.locator(".views_Response_response textarea").fill(answer)
        expect(student.page.locator(".notice")).to_contain_text("답안지를 저장")
        leave(page)
        suspended = page.evaluate("committed.suspend_data")
        assert 2000 < len(suspended) <= 4096
        assert suspended.isascii()
        assert "unfold.lessons.v1" not in page.evaluate("Object.keys(localStorage)")

        student = Student(launch(page, address), 1, "ko")
        expect(student.page.locator(".views_Response_response textarea")).to_have_value(answer)
        assert page.evaluate("API.cmi.core.score.raw") == "50"
        assert page.evaluate("committed.core.lesson_status") == "incomplete"

        for step in student.outline["steps"]:
            student.go_to(step["id"])
            if step["kind"] == "exercise":
                student.page.locator(".views_Response_response textarea").fill("답")
            elif step["kind"] == "challenge":
                student.check(step)
            else:
                student.predict(1)
                if "button" in step:
                    student.page.locator(".views_Response_response .actions button").click()
                student.outcome(step)
        page.wait_for_function("committed.core.lesson_status === 'completed'")
        assert page.evaluate("[API.cmi.core.score.raw, refused]") == ["50", []]
