"""The format of a lesson, and the manual's links into the lessons."""

import itertools
import math
import re
from datetime import date

import pytest

from unfold_build.generated.lessons import FOLDER, LessonError, lessons
from unfold_build.generated.strings import catalogues
from unfold_build.places import ROOT
from unfold_lab.labs.teaching.lesson import parse, read_lesson
from unfold_lab.labs.teaching.words import slots
from unfold_lab.labs.wire import encode
from unfold_lab.problem import Problem

LESSONS = lessons()
MANUAL = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]


def build(folder, text, name="1-moons.toml"):
    (folder / "0-tour.toml").write_bytes((FOLDER / "0-tour.toml").read_bytes())
    (folder / name).write_text(text, encoding="utf-8")
    return lessons(folder)[1]


def test_the_manuals_example_builds_even_as_notepad_saves_it(tmp_path):
    outline, words = build(tmp_path, "\ufeff" + EXAMPLE)
    predict, challenge = outline["steps"]
    assert predict["setup"] == {"data": "moons", "map": "raw"}
    assert predict["kept"] == {"data": "moons", "noise": 0.03, "changes": ""}
    assert challenge["values"] == {"mine": "scoreboard.formula.test_accuracy"}
    assert words["ko"][predict["title"]] == "직선 하나"
    assert words["ko"][challenge["title"]] == "Bend it"


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("minutes = 5", "minutes = ", "line 3"),
        ("minutes = 5", "minuets = 5", "“minuets” is not a valid field"),
        ('lab = "spaces", ', "", "step 1: “setup” must name a lab"),
        ('map = "raw"', 'map = "row"', "step 1: “map” cannot be 'row'"),
        ('map = "raw"', "hidden = 65", "“hidden” cannot be 65"),
        ('map = "raw"', "hidden = 2.5", "“hidden” cannot be 2.5"),
        ('map = "raw"', f'z1 = "{"r+" * 100}r"', "“z1” cannot be"),
        ('map = "raw"', 'mapp = "raw"', "no link key “mapp”"),
        ('"noise"', '"nois"', "“keep” lists “nois”"),
        ('kind = "predict"', 'kind = "quiz"', "“kind” must be one of"),
        ('id = "bend"', 'id = "bend"\nmeasure = "seed"', "step 2: This lab has no measure “seed”"),
        (
            'id = "line"',
            'id = "line"\nready = ["raw > 0 or raw"]',
            "Cannot read the condition “raw”",
        ),
        ('id = "bend"', 'id = "line"', "a unique id"),
        ("ko = ", "kr = ", "“title” must be a string, or a table"),
        (
            "raw >= 0.95",
            "raw => 0.95",
            "step 1, outcome 1: Cannot read the condition “raw => 0.95”",
        ),
        ("{mine%} so far", "{mien%} so far", "step 2, outcome 2: “mien” is neither"),
        ("choice = 2", "choice = 3", "one of the choices"),
        ("choice = 2", 'choice = 2\nwhen = ["raw < 0.95"]', "the last outcome"),
        ("version = 1", "version = 2", "version is 2"),
        ('id = "bend"', 'id = "bend"\nweight = nan', "step 2: “weight” must be a number"),
        ('id = "bend"', 'id = "bend"\nlook = "a, b"', "“look” cannot be"),
        ("minutes = 5", f"a = {'[' * 5000}", "nested too deeply"),
        ("minutes = 5", f"{'a.' * 5000}a = 1", "nested too deeply"),
        ('"Bend it"', f'"{"a" * 4001}"', "at most 4000 characters"),
        ("passed = true", "", "must have “passed”"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_with_its_place(tmp_path, right, wrong, message):
    assert right in EXAMPLE
    with pytest.raises(LessonError, match=rf"1-moons\.toml.*{message}"):
        build(tmp_path, EXAMPLE.replace(right, wrong, 1))


def test_a_kept_setting_has_the_default_of_the_steps_own_images(tmp_path):
    step = '[[steps]]\nid = "a"\nkind = "watch"\ntitle = "A"\ntext = "A"\n'
    head = (
        'title = "A"\nsetup = { lab = "images", images = "shapes" }\nkeep = ["shift", "jitter"]\n'
    )
    assert build(tmp_path, head + step)[0]["steps"][0]["kept"] == {"shift": 2.5, "jitter": 1}


def test_one_language_is_enough(tmp_path):
    outline, words = build(tmp_path, EXAMPLE.replace('en = "One line", ', ""))
    assert words["en"][outline["steps"][0]["title"]] == "직선 하나"


def test_any_value_in_any_place_is_accepted_or_named_as_a_mistake():
    odd = [-1, 10**30, math.inf, True, "", "{a}", [], [[]], [{}], {}, {"a": [1]}, date(2026, 1, 1)]
    english = catalogues()["en"]
    lesson = parse(EXAMPLE) | {"tables": {"a": {}}}
    step = lesson["steps"][0]
    step |= {"weight": 1, "button": "Go", "button_sets": {"table": "a"}, "ready": []}
    tables = [lesson, step, step["outcomes"][0], step["button_sets"]]
    for table in [*tables, lesson["setup"], lesson["values"], lesson["tables"]]:
        for (name, right), wrong in itertools.product(list(table.items()), odd):
            table[name] = wrong
            try:
                encode(read_lesson(lesson))
            except Problem as problem:
                english[problem.key].format(**problem.values)
            table[name] = right


@pytest.mark.parametrize("name", ["2-moons.toml", "moons.toml", "1-tour.toml"])
def test_a_file_needs_the_next_number_and_a_name_of_its_own(tmp_path, name):
    with pytest.raises(LessonError, match=r"\.toml: "):
        build(tmp_path, EXAMPLE, name)


def test_every_text_is_translated_and_shows_the_same_values():
    particle = re.compile(r"\}(은|는|이|가|을|를|과|와|으로|로)(?![가-힣])")
    for _, words in LESSONS:
        for en, ko in zip(words["en"], words["ko"], strict=True):
            assert re.search("[가-힣]", ko), en
            assert slots({"en": en}) == slots({"ko": ko}), en
            assert not particle.search(ko), ko


@pytest.mark.parametrize(("page", "language"), [("teaching.md", "en"), ("teaching.ko.md", "ko")])
def test_the_class_plans_add_up_and_link_to_the_steps_that_they_name(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    plans = re.findall(r"### .*: (\d+) ?(?:minutes|분)\n\n((?:\|.*\n)+)", text)
    assert [length for length, _ in plans] == ["15", "75", "75", "75"]
    taught = re.findall(r"#lesson=(\d+)", "".join(table for _, table in plans))
    assert set(map(int, taught)) == set(range(1, len(LESSONS)))
    for length, table in plans:
        rows = [row.strip("| ").split(" | ") for row in table.splitlines()[2:]]
        assert sum(int(row[0]) for row in rows) == int(length)
        for _, title, link, _ in rows:
            keys = dict(pair.split("=") for pair in link.strip("`#").split("&"))
            outline, words = LESSONS[int(keys["lesson"])]
            step = outline["steps"][int(keys["lesson_step"]) - 1]
            assert words[keys.get("lang", "en")][step["title"]] == title
            assert keys.get("lang", "en") == language
