"""A teacher's own lesson: its file, its link and its packages."""

import json
import math
import re

import pytest
from playwright.sync_api import Error, expect

from browser.course import install, launch, leave
from browser.hosts import Host
from browser.scripting import follow_link, read, set_keys
from browser.waiting import wait_until_live
from unfold_build.places import ROOT

MANUAL = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
MOONS = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
MARKUP = "<img src=x onerror=alert(1)></script> $& 답"
ROWS = [[math.sin(i), math.cos(i * i)] for i in range(400)]
WITH_TABLE = f"""version = 1
title = "{MARKUP}"
seed_per_student = true
setup = {{ lab = "spaces", data = "own", table = "mine", map = "formula", z1 = "x2" }}
keep = ["data", "table", "changes"]
values = {{ test = "readout.test_accuracy" }}

[tables.mine]
X = {json.dumps(ROWS)}
y = {[int(x > 0) for x, _ in ROWS]}
classes = ["left", "right"]
names = ["a", "b"]

[[steps]]
id = "split"
kind = "challenge"
weight = 3
title.ko = "{MARKUP}"
text = "Split them."
outcomes = [{{ when = ["test >= 0.9"], passed = true, text = "{{test%}}" }}, {{ text = "No." }}]

[[steps]]
id = "why"
kind = "exercise"
weight = 1
title = "Why?"
text = "Explain."
"""


def open_lesson(page, text, encoding="utf-8"):
    page.evaluate(
        "bytes => unfold.open(new File([new Uint8Array(bytes)], 'mine.toml'))",
        list(text.encode(encoding)),
    )


def heading(page):
    return page.locator(".views_Player_prompt h2")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def pass_split(page, number="2026-001"):
    page.get_by_label("Student number").fill(number)
    page.get_by_label("Student number").press("Enter")
    page.evaluate("unfold.set({ z1: 'x1' })")
    press(page, "Check")
    expect(page.get_by_text("Passed.")).to_be_visible()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_a_lesson_opens_as_any_editor_saves_it(visit, encoding):
    page = visit("lang=ko")
    open_lesson(page, MOONS.replace("\n", "\r\n").replace("₁", "1"), encoding)
    expect(heading(page)).to_contain_text("직선 하나")
    assert read(page)["settings"]["data"] == "moons"


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("minutes = 5", "minutes = “5”", r"\(line \d\).*minutes = “5”"),
        ("mine >= 0.98", "mine => 0.98", r"\(step 2, outcome 1\).*mine => 0.98"),
        ('map = "formula"', 'map = "formula", z1 = "x1 +"', r"\(step 2\)"),
        ('map = "raw"', 'table = "{}"', r"\(step 1\)"),
        ("minutes = 5", f"# {'-' * 410 * 1024}", "larger than 400 kB"),
    ],
    ids=["syntax", "condition", "formula", "table", "size"],
)
def test_a_mistake_is_named_and_the_open_lesson_stays(visit, right, wrong, message):
    page = visit("lang=en")
    open_lesson(page, MOONS)
    before = page.url
    with pytest.raises(Error, match=message):
        page.evaluate("t => unfold.open(new File([t], 'a.toml'))", MOONS.replace(right, wrong))
    expect(heading(page)).to_contain_text("One line")
    assert page.url == before


def test_a_link_carries_the_lesson_and_its_table_to_another_browser(visit, open_lab):
    teacher = visit("lang=en")
    open_lesson(teacher, WITH_TABLE)
    page = open_lab(teacher.url.partition("#")[2])
    expect(heading(page)).to_contain_text(MARKUP)
    assert len(read(page)["y"]) == len(ROWS)
    pass_split(page)
    # FNV-1a of "2026001". Sheets are marked by it, so it can never change.
    seed = 0x811C9DC5
    for byte in b"2026001":
        seed = (seed ^ byte) * 0x01000193 % 2**32
    assert read(page)["settings"]["data_seed"] == seed
    passed = read(page)["readout"]

    set_keys(page, lesson_step=2)
    press(page, "Answer sheet")
    printed = page.locator("[data-step=split] .replay a").inner_text()
    page.keyboard.press("Escape")
    assert "lesson_file" not in printed
    follow_link(teacher, printed.partition("#")[2])
    assert read(teacher)["readout"] == passed
    expect(teacher.locator(".notice")).to_have_count(0)
    set_keys(page, lesson_step=1)

    page.evaluate("location.hash = location.hash.replace(/(lesson_file=.{90})[^&]*/, '$1')")
    expect(page.locator(".notice")).to_contain_text("incomplete or damaged")
    expect(heading(page)).to_contain_text(MARKUP)


@pytest.mark.full
def test_the_embed_code_holds_the_lesson(visit, new_page, tmp_path):
    teacher = visit("lang=en")
    open_lesson(teacher, WITH_TABLE)
    press(teacher, "Share")
    fields = teacher.locator("dialog :is(input, textarea)").evaluate_all("f => f.map(x => x.value)")
    teacher.keyboard.press("Escape")
    [code] = [text for text in fields if text.startswith("<iframe")]
    (tmp_path / "index.html").write_text(f'<!doctype html><link rel="icon" href="data:,">{code}')
    with Host(tmp_path) as course:
        page = new_page()
        page.goto(course.url.replace("127.0.0.1", "localhost"))
        frame = page.frames[1]
        wait_until_live(frame)
        expect(heading(frame)).to_contain_text(MARKUP)
        pass_split(frame)


@pytest.mark.full
def test_the_single_file_and_the_package_hold_the_lesson(visit, new_page, tmp_path):
    teacher = visit("lang=en")
    open_lesson(teacher, WITH_TABLE)
    press(teacher, "Share")
    for name, button in [("one.html", "Single file"), ("package.zip", "SCORM package")]:
        with teacher.expect_download() as saved:
            press(teacher, button)
        saved.value.save_as(tmp_path / name)
    teacher.keyboard.press("Escape")

    page = new_page()
    page.goto((tmp_path / "one.html").as_uri())
    wait_until_live(page)
    expect(heading(page)).to_contain_text(MARKUP)

    address = install(tmp_path / "package.zip", tmp_path)
    assert address == "index.html"
    with Host(tmp_path) as host:
        page.goto(f"{host.url}course.html")
        frame = launch(page, address)
        pass_split(frame)
        assert page.evaluate("API.cmi.core.score.raw") == "75"
        press(frame, "Next")
        frame.locator("textarea").fill("Because.")
        page.wait_for_function("API.cmi.core.score.raw === '100'")
        leave(page)
        expect(launch(page, address).locator("textarea")).to_have_value("Because.")
