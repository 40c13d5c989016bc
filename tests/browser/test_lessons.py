"""The lesson player, and every lesson played through it."""

import re

import pytest
from playwright.sync_api import expect

from browser.student import LESSONS, STRINGS, Student
from core.solutions import SOLUTIONS as FUNCTIONS
from unfold_build.places import ROOT

SCORE = re.compile(r"\d\.\d%|\b\d\.\d{3}\b")

SCROLLING = """[...document.querySelectorAll(
    "html, .views_Player_prompt, .views_Response_response, .stage_StagePanel_stage")]
    .filter((e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
    .map((e) => e.className || e.tagName)"""


def train(student):
    student.set(pace=2000)
    student.press("common.train")


def overfit(student, _step):
    student.set(points=40, label_noise=0.2)
    student.page.evaluate("unfold.run()")


def narrow_down(student, step):
    """Follows the page's advice, which is outcome 0 for wider and 1 for narrower."""
    hidden = 11
    for _ in range(6):
        student.set(hidden=hidden, view="panels")
        advice = student.check(step)
        if advice == 2:
            return
        hidden += 1 if advice == 0 else -1


def train_with(**keys):
    def solve(student, _step):
        student.set(**keys)
        student.page.evaluate("unfold.run()")

    return solve


def write_function(student, step):
    student.page.locator(".cm-content").fill(FUNCTIONS[step["function"]])


# What a student does where a step has a task and no button, and to pass each challenge.
TASKS = {"map/train": train, "topology/layers": lambda student: student.press("layers.play")}
SOLUTIONS = {
    "line/own-xor": lambda student, _: student.type_phi("sin(2 theta)", "x2"),
    "line/own-spiral": lambda student, _: student.type_phi("sin(theta-12r)", "cos(theta-12r)"),
    "map/smallest": narrow_down,
    "map/overfit": overfit,
    "distance/both": lambda student, _: student.set(suppress=0.7),
    "distance/rest": lambda student, _: student.set(negative_x=1.8),
    "reconstruction/corrupt": train_with(corruption=0.3),
    "no-labels/augment": train_with(shift=1.5, noise=0.1),
    "augmentations/cure": train_with(jitter=1),
    "collapse/repair": train_with(redundancy=0.1),
    "judging/disagree": train_with(dim=64, whiten=1),
    "misleading/faithful": train_with(dim=2),
    "topology/crease": lambda student, _: student.type_phi("abs(x1)", "abs(x2)"),
    "coding/polar": write_function,
    "coding/triplet": write_function,
    "coding/infonce": write_function,
    "depth/repair": train_with(activation="relu", init="standard", optimizer="adam"),
}


def assert_no_score_shows(page):
    """Neither to the eye nor to a screen reader. A lesson's own words have no such numbers."""
    page.evaluate("unfold.read().then(() => {})")
    main = page.locator("main")
    # Chance levels and a menu's learning rates only look like scores.
    others = page.locator("td.report_ScoreTable_chance, main option").all_text_contents()
    chance = SCORE.findall(" ".join(others))
    assert set(SCORE.findall(main.inner_text() + main.aria_snapshot())) <= set(chance)
    verdicts = [
        text.split("{")[0]
        for words in STRINGS.values()
        for key, text in words.items()
        if key.startswith("spaces.verdict.")
    ]
    expect(page.locator(".experiments_Experiment_sentences small")).to_have_count(
        0
    )  # an experiment's verdict ends in one
    assert not [text for text in verdicts if text in main.inner_text()]


def both_languages(student):
    """Puts the page in each, the student's own last."""
    own = student.language
    for language in sorted(STRINGS, key=lambda language: language == own):
        student.language = language
        student.set(lang=language)
        yield


def assert_reads_in_both_languages(student, text, where, values=None):
    for _ in both_languages(student):
        expect(student.page.locator(where)).to_contain_text(student.pattern(text, values))
        assert student.page.evaluate(SCROLLING) == []


def experiment(student, step, name):
    usual = step["outcomes"][0 if name != "map/probe" else 1]
    if step["kind"] == "predict":
        for _ in both_languages(student):
            assert_no_score_shows(student.page)
        student.predict(usual["choice"])
    if "button" in step:
        if step["lab"] == "spaces":
            student.set(pace=2000)
        assert_reads_in_both_languages(student, step["task"], ".views_Response_response")
        student.page.locator(".views_Response_response .actions button").click()
    elif "task" in step:
        TASKS[name](student)
    assert step["outcomes"][student.outcome(step)] == usual
    assert_reads_in_both_languages(
        student, usual["text"], "[data-explanation]", student.values(step)
    )
    expect(student.page.locator(".views_Response_standing .icon")).to_have_count(
        int(step["kind"] == "predict")
    )


def challenge(student, step, name):
    if name == "no-labels/augment":  # which must not pass by switching everything on
        train_with(shift=1.5, turn=15, scale=0.1, brightness=0.3, noise=0.1)(student, step)
        assert student.values(step)["few"] >= 0.7
        assert student.check(step) == 0
        student.set(**{key: value for key, value in step["setup"].items() if value == 0})
    assert not step["outcomes"][student.check(step)]["passed"]
    expect(student.page.locator(".views_StepNumbers_steps [aria-pressed=true]")).to_have_attribute(
        "data-done", "false"
    )
    for hint in step["hints"]:
        student.press("lesson.hint")
        assert_reads_in_both_languages(student, hint, "[data-phase=hint] > p")
    SOLUTIONS[name](student, step)
    known = student.explanation.is_visible()
    outcome = step["outcomes"][student.outcome(step) if known else student.check(step)]
    assert outcome["passed"]
    assert_reads_in_both_languages(
        student, outcome["text"], "[data-explanation]", student.values(step)
    )


def exercise(student, step, _name):
    for _ in both_languages(student):
        answer = student.words[student.language][step["answer"]].split("\n")[-1].replace("`", "")
        expect(student.page.get_by_text(answer)).to_have_count(0)
        student.page.locator(".views_Response_response textarea").fill("Because.")
        student.press("lesson.show_answer")
        expect(student.page.locator("dialog")).to_contain_text(answer)
        student.page.keyboard.press("Escape")
        expect(student.page.locator("dialog")).to_have_count(0)


PLAY = {"watch": experiment, "predict": experiment, "challenge": challenge, "exercise": exercise}


def lessons_in(*labs):
    return [n for n, (outline, _) in enumerate(LESSONS) if outline["steps"][0]["lab"] in labs]


# Those of these two labs train dozens of encoders between them, so they are played once.
# Each step is checked in both languages, whichever it is played in.
IMAGES, EVALUATE = lessons_in("images"), lessons_in("evaluate")
QUICK = [n for n in range(1, len(LESSONS)) if n not in IMAGES + EVALUATE]


@pytest.mark.parametrize(
    ("language", "numbers"),
    [
        pytest.param("en", QUICK[:3], id="en"),
        pytest.param("en", QUICK[3:], id="en-later", marks=pytest.mark.full),
        pytest.param("ko", QUICK, id="ko", marks=pytest.mark.full),
        pytest.param("ko", IMAGES, id="images", marks=pytest.mark.full),
        pytest.param("en", EVALUATE, id="evaluate", marks=pytest.mark.full),
    ],
)
def test_every_lesson_plays_to_its_end_and_fits_the_screen(open_lab, language, numbers):
    page = open_lab(f"lang={language}")
    for number in numbers:
        student = Student(page, number, language)
        student.press("lesson.list")
        page.locator(".views_LessonList_list .primary").nth(number - 1).click()
        steps = student.outline["steps"]
        for step in steps:
            assert_reads_in_both_languages(student, step["text"], ".views_Player_prompt")
            if look := step.get("look"):
                expect(page.locator(f"[data-look={look}], .{look}").first).to_be_attached()
            PLAY[step["kind"]](student, step, f"{student.outline['name']}/{step['id']}")
            if step is not steps[-1]:
                student.press("lesson.next")
        expect(page.locator(".views_StepNumbers_steps [data-done=true]")).to_have_count(len(steps))
    expect(page.locator(".notice")).to_have_count(0)


def explanations_outlast_what_they_invite(student):
    page = student.page
    student.set(lesson=3)
    for name, earning, then in [
        ("pixels", {"shift_x": -2}, {"shift_x": 0}),
        ("pca", {"angle": 180}, {"angle": 90}),
        ("collapse", {"uniform_weight": 0}, {"step": 3}),
        ("nuisance", {"suppress": 1}, {"task": "y"}),
    ]:
        student.go_to(name)
        student.predict(1)
        student.set(**earning)
        expect(student.explanation).to_be_visible()
        earned = student.explanation.inner_text()
        assert name != "pixels" or "only 2.10." in earned
        student.set(**then)
        student.read()
        assert student.explanation.inner_text() == earned
    student.go_to("margin")
    expect(page.locator("[data-look=triplet] .legend")).to_have_text(["", ""])
    student.go_to("rest")
    expect(page.locator(".concepts_Controls_advice .note")).to_have_count(0)
    student.set(margin=1)
    expect(page.locator(".views_Response_response")).to_contain_text("changed: Margin m.")
    student.press("concepts.reset")
    assert student.read()["settings"]["margin"] == 2


@pytest.mark.full
def test_covers_unusual_runs_and_links(open_lab):
    page = open_lab("lesson=1&lesson_step=3")
    student = Student(page, 1)
    assert {"lesson": 1, "data": "circles", "map": "raw"}.items() <= student.read()[
        "settings"
    ].items()
    assert "lesson=1&lesson_step=3" in page.url
    assert page.locator(".panels_Panel_input canvas").bounding_box()["height"] > 280

    # Nothing that the lab can show gives a score away.
    student.set(map="net", step=300, pin="hidden:8,step:20")
    for keys in [{"view": view} for view in ("seeds", "capacity", "curve", "inside", "panels")]:
        student.set(**keys)
        assert_no_score_shows(page)
    student.set(map="polar", line="0.6,-1,0.6,1")
    assert_no_score_shows(page)

    # A wrong prediction, by keyboard. The next step's answer stays covered.
    student.go_to("raw")
    page.locator(".views_Response_choices button").last.press("Enter")
    expect(page.locator(".views_Response_response")).to_be_focused()
    expect(page.locator(".views_Response_standing")).to_contain_text("Not what you predicted")
    expect(page.locator("[data-map=raw] td").last).to_have_text(SCORE)
    expect(page.locator("[data-map=polar] td").last).to_have_text("?")

    # An easier spiral passes nothing, and putting it back keeps the formula.
    step = student.go_to("own-spiral")
    student.set(turns=0.25, z1="x1")
    expect(page.locator("[data-check]")).to_have_count(0)
    expect(page.locator(".views_Response_response")).to_contain_text("changed: Turns.")
    student.press("lesson.put_back")
    assert not step["outcomes"][student.check(step)]["passed"]
    assert {"turns": 1.75, "z1": "x1"}.items() <= student.read()["settings"].items()

    # A double click checks once, and cancels nothing.
    student.go_to("own-xor")
    page.locator("[data-check]").evaluate("button => { button.click(); button.click(); }")
    expect(student.explanation).to_be_visible()

    # The examples would give it away. What cannot be read is not checked, and a pass stands.
    student.press("phi.syntax")
    expect(page.locator("dialog[open]")).to_contain_text("atan2")
    expect(page.locator(".formula_Formula_example")).to_have_count(0)
    page.keyboard.press("Escape")
    for z1, said in [
        ("x1 x2", r"Passed\.Your φ has a test accuracy"),
        ("x1 x2 +", r"Passed earlier\.A formula has an error"),
        ("x1", r"Passed earlier\.Test accuracy is"),
    ]:
        page.locator(".formula_Formula_field input").first.fill(z1)
        page.locator("[data-check]").click()
        expect(page.locator(".views_Response_response")).to_contain_text(re.compile(said))

    explanations_outlast_what_they_invite(Student(page, 3))

    # A run that is cut short settles nothing, and one that fails is explained as it went.
    student = Student(page, 2)
    student.set(lesson=2)
    step = student.outline["steps"][0]
    student.predict(3)
    page.evaluate("unfold.run(20)")
    assert student.outcome(step) == 1
    expect(page.locator(".views_StepNumbers_steps [data-done=true]")).to_have_count(0)
    student.set(step=0)
    student.set(rate=0.0001, step=500)
    failed = student.pattern(step["outcomes"][3]["text"], student.values(step))
    expect(student.explanation).to_contain_text(failed)

    # Present asks the room afresh, and leaves the student's own prediction as it was.
    student.set(present=1)
    assert page.locator(".panels_Panel_input canvas").bounding_box()["height"] > 280
    assert_no_score_shows(page)
    page.keyboard.press("c")
    expect(student.explanation).to_be_visible()
    page.keyboard.press("c")
    assert_no_score_shows(page)
    student.predict(1)
    student.set(present=0)
    expect(page.locator(".views_Response_standing")).to_contain_text("95% or more")

    for bad, limit in [({"lesson": len(LESSONS)}, len(LESSONS) - 1), ({"lesson_step": 11}, 10)]:
        message = page.evaluate("keys => unfold.set(keys).catch((error) => error.message)", bad)
        assert message.endswith(f"to {limit}.")

    manual = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("docs/*.md"))
    links = set(re.findall(r"`(#lesson=[^`]+)`", manual))
    assert len(links) > 20
    for link in sorted(links):
        page.evaluate(
            "link => new Promise((opened) => { onhashchange = opened; location.hash = link; })"
            ".then(() => {})",
            link,
        )
        expect(page.locator(".views_Player_prompt")).to_be_visible()
        assert page.locator(".notice").count() == 0, link


@pytest.mark.full
@pytest.mark.parametrize("size", [(360, 740), (320, 568)])
def test_on_a_phone_the_step_and_train_stay_in_sight(open_lab, size):
    page = open_lab("lesson=1&lesson_step=6&lang=ko", viewport=size, has_touch=True)
    expect(page.locator(".formula_Formula_field input").first).to_be_in_viewport()
    for top in (0, 10_000):
        page.evaluate("top => scrollTo(0, top)", top)
        for part in (".views_Player_prompt h2", ".views_Player_next", ".transport .primary"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
    last = page.locator(".views_LessonStrip_references").bounding_box()
    assert last["y"] + last["height"] <= page.locator(".views_Player_player").bounding_box()["y"]
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]
    page.locator(".views_Player_fold").tap()
    expect(page.locator(".views_Player_prompt")).to_be_hidden()
    page.locator(".views_Player_next").tap()
    expect(page.locator(".views_Player_prompt")).to_be_visible()


@pytest.mark.full
def test_just_one_width_passes_as_the_smallest(open_lab):
    student = Student(open_lab("lesson=2"), 2)
    step = student.go_to("smallest")
    advice = []
    for hidden in range(7, 18):
        student.set(hidden=hidden, view="panels")
        advice.append(student.check(step))
    assert re.fullmatch("0+21+", "".join(map(str, advice)))
