"""Marking a class's answer sheets."""

import csv
import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

from browser.scripting import read
from browser.student import LESSONS, Student
from browser.test_homework import pass_xor
from browser.test_own_lessons import MARKUP, WITH_TABLE, open_lesson, pass_split, press
from browser.waiting import wait_until_live
from unfold_build.places import DIST, ROOT

RELEASED = (ROOT / "tests/release/answer-sheet.html").read_text(encoding="utf-8")
ACTIVE = '<img src="/rendered.png" onerror="window.rendered = 1"><script>rendered = 1</script>'


def save_sheet(page, name, number):
    press(page, "Lessons")
    page.get_by_role("button", name="Answer sheet").first.click()
    page.get_by_label("Name").fill(name)
    page.get_by_label("Student number").fill(number)
    with page.expect_download() as saved:
        press(page, "Save")
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    assert saved.value.suggested_filename.endswith(f"-{number}.html")
    return saved.value.path().read_text(encoding="utf-8")


def hand_in(page, files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    page.evaluate(
        "bytes => unfold.open(new File([new Uint8Array(bytes)], 'class.zip'))",
        list(packed.getvalue()),
    )


def marks(page):
    """The rows of the CSV, by the name of their file."""
    with page.expect_download() as saved:
        press(page, "Save CSV")
    content = saved.value.path().read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(io.StringIO(content.decode("utf-8-sig")))
    return {row["File"].removeprefix("class.zip/").removesuffix(".html"): row for row in rows}


def answers(page, file):
    return page.locator(f'tr:has(th[title$="/{file}.html"]) .marking_Marking_answer')


def open_answer(page, file):
    with page.context.expect_page() as opened:
        answers(page, file).get_by_role("link").first.click()
    wait_until_live(opened.value)
    return opened.value


def test_a_class_is_marked_by_replay_and_not_by_its_claims(open_lab):
    page = open_lab("lesson=1&lang=en")
    student = Student(page, 1)
    student.predict(1)
    expect(student.explanation).to_be_visible()
    pass_xor(student)
    student.press("lesson.hint")
    student.check(student.go_to("own-spiral"))
    student.go_to("flaw")
    student.press("lesson.show_answer")
    page.keyboard.press("Escape")
    page.locator("textarea").fill(f"=1+1 {MARKUP}")
    sheet = save_sheet(page, "김민지", "2026-001")
    assert "z₁ = <code>x1 x2</code>" in sheet

    def of(number):
        return sheet.replace("2026-001", number)

    assert all(mark in sheet for mark in ('data-came-true="1"', 'data-looked="true"'))
    in_words = re.sub(r' data-(came-true|looked)="\w+"', "", of("3"))  # as in earlier releases
    other_run = of("4").replace('data-came-true="1"', 'data-came-true="2"')
    before = read(page)
    hand_in(
        page,
        {
            "a/honest.html": sheet,
            "a/earlier.html": of("2026001").replace('data-saved="2', 'data-saved="1'),
            "wrong.html": of("2").replace("z1=x1%20x2", "z1=x1"),
            "easier.html": in_words.replace("noise=0.03", "noise=0"),
            "broken.html": other_run.replace("z1=x1%20x2", "z1=x1%20%2B"),
            "active.html": of("5").replace("<ol>", f"{ACTIVE}<ol>"),
            "released.html": RELEASED,
            "cut.html": of("6")[:-400],
            "essay.html": "<p>My essay",
            "__MACOSX/._honest.html": "",
        },
    )
    aside = page.locator(".marking_Marking_aside li")
    expect(aside).to_contain_text(
        ["is incomplete", "not an answer sheet", "earlier.html Duplicate"]
    )
    expect(aside).to_have_count(3)
    rows = marks(page)
    assert {name: (row["Points"], row["Claimed points"]) for name, row in rows.items()} == {
        **dict.fromkeys(["a/honest", "active", "released"], ("1", "1")),
        **dict.fromkeys(["wrong", "easier", "broken"], ("0", "1")),
    }
    for name, why in {"wrong": "misses", "easier": "changed", "broken": "cannot be run"}.items():
        assert why in rows[name]["Passes not confirmed"]
    honest, released = rows["a/honest"], rows["released"]
    assert [honest[key] for key in ("Name", "Student number", "Hints")] == [
        "김민지",
        "2026-001",
        "1",
    ]
    assert honest["11. Find the error"] == f"'=1+1 {MARKUP}"
    assert released["Name"] == "민지"
    assert released["1. A linear classifier"] == "About three quarters"
    assert released["11. Find the error"] == "직선으로는 <안> 됩니다."
    assert page.evaluate("[window.rendered, document.querySelector('dialog img')]") == [None, None]
    looked = [rows[name]["Worked answers opened"] for name in ("a/honest", "easier", "released")]
    assert looked == ["11. Find the error", "11. Find the error", ""]
    expect(answers(page, "honest")).to_contain_text(
        ["6. Passed", "8. Not passed", f"11.Opened the worked answer =1+1 {MARKUP}"]
    )
    expect(answers(page, "wrong").first).to_contain_text("Pass not confirmed")
    # That sheet's own links go to example.edu.
    link = answers(page, "released").get_by_role("link").get_attribute("href")
    assert link.startswith(page.url.partition("#")[0] + "#lab=spaces&data=xor")

    press(page, "Predictions")
    first, second = (page.locator("dialog section").nth(i) for i in (0, 1))
    expect(first).to_contain_text("How many will it get right?")
    expect(first.locator("dt")).to_have_text(
        [
            "About half Came true on 4 sheets",
            "About three quarters Came true on 1 sheet",
            "Nearly all",
            "No prediction",
        ]
    )
    expect(first).not_to_contain_text("No sheet records")
    expect(second).to_contain_text("No sheet records")
    counts = first.locator("dd")
    expect(counts).to_have_text(["5 / 6", "1 / 6", "0 / 6", "0 / 6"])
    press(page, "Points")
    page.get_by_label("Find the error").fill("2.5")
    page.keyboard.press("Tab")
    assert [marks(page)["wrong"][key] for key in ("Points", "Out of")] == ["2.5", "4.5"]
    assert read(page) == before


@pytest.mark.full
def test_sheets_of_an_own_lesson_need_the_teachers_file_and_their_own_seed(open_lab):
    page = open_lab("lang=en")
    open_lesson(page, WITH_TABLE)
    pass_split(page, "77")
    sheet = save_sheet(page, "Ann", "77")
    teacher = open_lab("lang=en")
    copied = sheet.replace('data-number="77"', 'data-number="78"')
    hand_in(teacher, {"ann.html": sheet, "copied.html": copied})
    expect(teacher.get_by_text("Add that lesson’s .toml file")).to_have_count(2)
    open_lesson(teacher, WITH_TABLE)
    rows = marks(teacher)
    assert [rows[name]["Points"] for name in ("ann", "copied")] == ["3", "0"]
    assert "seed" in rows["copied"]["Passes not confirmed"]
    tab = open_answer(teacher, "ann")
    assert read(tab)["readout"] == read(page)["readout"]


def written_by_hand(lesson, step, name, answer):
    return f"""<article class="sheet" data-version="1" data-lesson="{lesson}" data-name="{name}">
        <ol><li data-step="{step}" data-done="true">{answer}</li></ol></article>"""


def replay_link(keys):
    return f'<p class="replay"><a href="#{keys}"></a></p>'


@pytest.mark.full
def test_the_single_file_names_no_folder_and_opens_answers_without_running_code(new_page):
    page = new_page()
    page.goto(f"{(DIST / 'unfold.html').as_uri()}#lesson=1&lang=en")
    wait_until_live(page)
    pass_xor(Student(page, 1))
    passed = read(page)["readout"]
    sheet = save_sheet(page, "Ann", "77")
    assert "file:" not in sheet
    assert re.search(r'Replay: #lab=spaces[^<]*<a href="#[^>]* hidden', sheet)
    code = "map=code&phi=def%20phi(X):%20return%20X"
    coded = sheet.replace('data-number="77"', 'data-number="78"').replace("map=formula", code)
    hand_in(page, {"ann.html": sheet, "coded.html": coded})
    assert marks(page)["ann"]["Points"] == "1"
    tab = open_answer(page, "ann")
    expect(tab.locator("[data-check]")).to_be_visible()
    assert read(tab)["readout"] == passed
    tab.close()
    with page.context.expect_page() as opened:
        answers(page, "coded").get_by_role("link").click()
    expect(opened.value.get_by_role("button", name="Run", exact=True).first).to_be_visible()
    expect(opened.value.locator("iframe")).to_have_count(0)


@pytest.mark.full
def test_a_students_code_runs_only_when_the_teacher_says_so(visit):
    page = visit("lang=en")
    ((lesson, step),) = [
        (outline["name"], step["id"])
        for outline, _ in LESSONS
        for step in outline["steps"]
        if step.get("function") == "polar"
    ]
    returns = {"right": "np.column_stack([np.hypot(*X.T), np.arctan2(*X.T[::-1])])", "wrong": "X"}
    files = {
        name: written_by_hand(lesson, step, name, f'<pre class="written">def phi(X): return {z}')
        for name, z in returns.items()
    }
    hand_in(page, {f"{name}.html": sheet for name, sheet in files.items()})
    expect(page.locator("dialog td").get_by_text("np.hypot")).to_be_visible()
    assert {row["Points"] for row in marks(page).values()} == {"0"}
    expect(page.locator("iframe")).to_have_count(0)
    expect(answers(page, "right")).to_contain_text("Not checked yet")
    press(page, "Run the students’ code in the sandbox")
    expect(page.get_by_text("Every claimed pass has been checked")).to_be_visible(timeout=90_000)
    assert [marks(page)[name]["Points"] for name in returns] == ["1", "0"]
    page.keyboard.press("Escape")


@pytest.mark.full
@pytest.mark.parametrize(
    ("lesson", "step", "start", "right", "wrong"),
    [
        ("distance", "both", "lab=concepts&figure=invariance", "suppress=0.7", "suppress=0"),
        (
            "judging",
            "disagree",
            "lab=evaluate&digits=shifted&source=pca&versus=pixels",
            "dim=64&whiten=1",
            "dim=2",
        ),
        (
            "collapse",
            "repair",
            "lab=images&objective=barlow&steps=500",
            "redundancy=0.1&step=500",
            "redundancy=0&step=5",
        ),
    ],
    ids=["concepts", "evaluate", "images"],
)
def test_a_challenge_is_replayed_in_its_own_lab(visit, lesson, step, start, right, wrong):
    page = visit("lang=en")
    links = {"right": replay_link(f"{start}&{right}"), "wrong": replay_link(f"{start}&{wrong}")}
    hand_in(page, {f"{k}.html": written_by_hand(lesson, step, k, v) for k, v in links.items()})
    rows = marks(page)
    page.keyboard.press("Escape")
    assert rows["right"]["Passes not confirmed"] == ""
    assert "misses the goal" in rows["wrong"]["Passes not confirmed"]
    assert read(page)["settings"]["lab"] == "spaces"
