"""The flow, the way through the layers, and `unfold.transform`, in the page."""

import io

import numpy as np
import pytest
from playwright.sync_api import Error, expect

from browser.course import install, launch, leave
from browser.hosts import Host
from browser.pointing import press
from browser.scripting import follow_link, read, set_keys
from browser.student import Student

RINGS = "data=circles&hidden=3&init=standard&step=400"


def transform(page, points):
    return page.evaluate("points => unfold.transform(points)", points)


def test_a_flow_is_one_click_away_and_rewinds_and_replays_exactly(visit):
    page = visit()
    press(page, "Flow")
    page.evaluate("unfold.run(25)")
    early = read(page)
    page.evaluate("unfold.run(20)")
    late = read(page)
    z = np.array(late["x"])
    for layer in late["layers"]:
        A, a, B, c = (np.array(layer[name]) for name in "AaBc")
        z = z + (np.tanh(z @ A.T + a) @ B.T + c) / 8
    assert np.array(late["z"]) == pytest.approx(z, abs=1e-4)
    assert transform(page, late["x"][:9]) == late["z"][:9]
    expect(page.get_by_text("points join later").first).to_be_visible()

    page.wait_for_function("location.hash.includes('step=45')")
    link = page.url.partition("#")[2]
    set_keys(page, step=25)
    assert read(page) == early
    follow_link(page, "data=xor")
    follow_link(page, link)
    assert read(page) == late


def test_transform_follows_the_map_on_show_and_names_a_bad_point(visit):
    page = visit("map=formula&z1=log(x1)&z2=x1*x2")
    assert transform(page, [[1, 3], [-1, 0]]) == [[0, 3], [None, None]]
    assert transform(page, []) == []
    with pytest.raises(Error, match="index 1"):
        transform(page, [[0, 0], [1, "2"]])


def test_each_layer_shows_its_probe_and_looking_changes_no_number(visit):
    page = visit(f"{RINGS}&deeper=6&folds=1")
    before, panel = read(page), page.locator("[data-look=representation]")
    expect(panel).to_contain_text(f"{before['mirrored']:.1%} of the disc")
    for layer, units in ((2, "a projection of 6 units"), (1, "3 units, in 3-D")):
        page.get_by_role("slider", name="Layer shown").press("ArrowLeft")
        expect(panel.locator("h2")).to_have_text(f"Layer {layer} of 3 · {units}")
        scores = before["layer_scores"][layer - 1]
        shown = panel.get_by_text(f"Layer {layer} probe").first.text_content()
        assert float(shown.split("test ")[1].partition("%")[0]) == pytest.approx(
            100 * scores["test_accuracy"], abs=0.051
        )
    assert read(page) | {"settings": None} == before | {"settings": None}
    press(page, "Play through the layers")
    expect(panel.locator("h2")).to_contain_text("Representation space")


def test_trails_can_be_drawn_before_the_first_layer(visit):
    page = visit("architecture=flow&layer=0.1")  # 0.1 − 0.1 · 3 / 3 is below 0
    expect(page.get_by_text("Layer 0 probe").first).to_be_visible()


@pytest.mark.parametrize("architecture", ["dense", "flow"])
def test_code_opens_on_the_plain_version(visit, architecture):
    page = visit(f"architecture={architecture}")
    press(page, "Code")
    listings = page.locator("dialog .listing")
    expect(listings.first).to_contain_text("def net(X")
    expect(listings.first).not_to_contain_text("out=")
    expect(listings.nth(1)).to_contain_text("out=")
    page.keyboard.press("Escape")


@pytest.mark.full
def test_the_tenth_lesson_is_packaged_scored_and_resumed(open_lab, tmp_path):
    page = open_lab("lesson=10&lesson_step=7")
    press(page, "Lessons")
    page.get_by_role("button", name="Homework").click()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Lesson package").click()
    assert "lesson-10-" in saved.value.suggested_filename
    address = install(io.BytesIO(saved.value.path().read_bytes()), tmp_path)
    with Host(tmp_path) as host:
        page.goto(f"{host.url}course.html")
        student = Student(launch(page, address), 10)
        step = student.go_to("crease")
        student.type_phi("abs(x1)", "abs(x2)")
        assert step["outcomes"][student.check(step)]["passed"]
        leave(page)
        settings = read(launch(page, address))["settings"]
        assert (settings["lesson"], settings["lesson_step"]) == (10, 7)
        assert page.evaluate("API.cmi.core.score.raw") == "100"
