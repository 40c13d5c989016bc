"""The SCORM packages, in a course system that behaves as Moodle does."""

import zipfile

import pytest
from playwright.sync_api import expect

from browser.accessibility import overflowing
from browser.course import install, launch, leave
from browser.hosts import Host
from browser.student import Student
from browser.waiting import wait_for_equal_plots
from unfold_build.places import DIST


def go_to_step(frame, step):
    frame.evaluate("lesson_step => unfold.set({ lesson_step })", step)


def test_the_package_reports_progress_resumes_and_completes(new_page, tmp_path):
    address = install(DIST / "unfold-scorm.zip", tmp_path)
    page = new_page()
    with Host(tmp_path) as host:
        page.goto(f"{host.url}course.html")
        frame = launch(page, address)
        progress = {"lesson_location": "1", "lesson_status": "incomplete"}
        assert page.evaluate("committed.core") == progress
        go_to_step(frame, 2)
        go_to_step(frame, 3)
        assert page.evaluate("committed.core") == progress | {"lesson_location": "3"}
        frame.evaluate("unfold.set({ hidden: 7 }); unfold.run(30)")
        state = frame.evaluate("unfold.read()")
        leave(page)

        frame = launch(page, address)
        assert frame.evaluate("unfold.read()") == state
        go_to_step(frame, 5)
        assert page.evaluate("committed.core.lesson_status") == "incomplete"
        assert page.evaluate("grade") is None
        go_to_step(frame, 4)
        go_to_step(frame, 1)
        assert page.evaluate("committed.core") == progress | {"lesson_status": "completed"}
        assert page.evaluate("[grade, refused]") == [100, []]


@pytest.fixture
def course(new_page, tmp_path):
    """Opens the course page, with the general package installed."""
    install(DIST / "unfold-scorm.zip", tmp_path)
    with Host(tmp_path) as host:

        def open_(**context_args):
            page = new_page(**context_args)
            page.goto(f"{host.url}course.html")
            return page

        yield open_


def attempt(student, step_id, z1, z2):
    step = student.go_to(step_id)
    student.type_phi(z1, z2)
    student.check(step)


def test_a_lesson_package_opens_as_made_fits_its_frame_and_loses_no_score(open_lab, tmp_path):
    page = open_lab("lang=ko", viewport=(1366, 768))
    student = Student(page, 1, "ko")
    student.press("lesson.list")
    student.press("lesson.homework")
    with page.expect_download() as saved:
        student.press("lesson.homework.package")
    address = install(saved.value.path(), tmp_path)
    with Host(tmp_path) as host:
        page.goto(f"{host.url}course.html")
        frame = launch(page, address)
        student = Student(frame, 1, "ko")
        assert {"lesson": 1, "lang": "ko"}.items() <= student.read()["settings"].items()
        wait_for_equal_plots(frame, 150)
        assert overflowing(frame) == []
        student.predict(1)
        expect(student.explanation).to_be_visible()
        assert page.evaluate("grade") is None

        # The first score of all fails to arrive, and nothing more is done.
        notice = frame.locator(".layout_Status_status .notice")
        page.evaluate("faults.commit = true")
        attempt(student, "own-xor", "x1 x2", "x2")
        expect(notice).to_contain_text("저장되지 않았습니다")
        page.evaluate("faults.commit = false")
        expect(notice).to_have_count(0)
        assert page.evaluate("[grade, committed.core.lesson_location]") == [50, "6"]

        page.context.set_offline(True)
        attempt(student, "own-spiral", "sin(theta-12r)", "cos(theta-12r)")
        expect(notice).to_be_visible()
        assert page.evaluate("grade") == 50
        page.context.set_offline(False)
        expect(notice).to_have_count(0)
        assert page.evaluate("[grade, refused]") == [100, []]


def test_a_preview_or_review_changes_no_record_and_a_refused_session_is_told(course):
    page = course()
    page.evaluate("mode = 'browse'")
    frame = launch(page, "index.html?lesson=1")
    expect(frame.get_by_text("This is a preview")).to_be_visible()
    attempt(Student(frame, 1), "own-xor", "x1 x2", "x2")
    leave(page)
    assert page.evaluate("[grade, committed]") == [None, {"core": {"lesson_status": "browsed"}}]

    kept = {"suspend_data": '{"version":1,"seen":[4]}', "core": {"lesson_status": "completed"}}
    page.evaluate("kept => { committed = kept; mode = 'review'; }", kept)
    frame = launch(page, "index.html?lesson=1")
    expect(frame.get_by_text("reviewing a finished attempt")).to_be_visible()
    assert Student(frame, 1).read()["settings"]["lesson_step"] == 4
    go_to_step(frame, 2)
    leave(page)
    assert page.evaluate("[grade, committed, refused]") == [None, kept, []]

    page.evaluate("faults.session = true; launch('index.html')")
    expect(page.frames[-1].get_by_text("Could not connect to the course system")).to_be_visible()


def test_on_a_phone_the_course_page_stays_still_and_an_embed_starts_with_its_question(course):
    page = course(viewport=(360, 740), has_touch=True)
    page.evaluate("document.body.style.padding = '1200px 0'")
    frame = launch(page, "index.html?lesson=1")
    frame.wait_for_function("scrollY > 0")  # to the step's figure
    assert page.evaluate("scrollY") == 0

    frame.evaluate("unfold.set({ embed: 1 })")
    question = frame.locator(".views_Player_prompt")
    assert question.evaluate("box => box.getBoundingClientRect().top + scrollY") < 120
    assert page.evaluate("scrollY") == 0


@pytest.mark.full
def test_a_package_from_the_share_dialog_starts_where_it_was_made(open_lab, tmp_path):
    page = open_lab("data=circles&map=formula&z1=x1^2+x2^2&z2=x1*x2&lang=en")
    state = page.evaluate("unfold.read()")
    page.get_by_role("button", name="Share", exact=True).click()
    with page.expect_download() as saved:
        page.get_by_role("button", name="SCORM package").click()
    address = install(saved.value.path(), tmp_path)
    with (
        zipfile.ZipFile(saved.value.path()) as made,
        zipfile.ZipFile(DIST / "unfold-scorm.zip") as built,
    ):
        assert set(made.namelist()) == set(built.namelist())
    with Host(tmp_path) as host:
        page.goto(f"{host.url}course.html")
        page.evaluate("committed = { suspend_data: 'left by another package' }")
        assert launch(page, address).evaluate("unfold.read()") == state
