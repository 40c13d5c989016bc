"""The images lab, as a student and a script use it."""

import re

import pytest
from playwright.sync_api import Error, expect

from browser.accessibility import overflowing
from browser.scripting import read, set_keys
from browser.waiting import wait_until_live
from unfold_build.places import ROOT
from unfold_lab.labs.images.settings import NAMES, SETTINGS


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.mark.full
def test_a_run_plays_pauses_and_replays_from_its_link(open_lab):
    page = open_lab("lab=images&objective=triplet&margin=1&steps=4000")
    button(page, "Train").click()
    page.wait_for_function("document.querySelector('.lab').dataset.step > 12")
    button(page, "Pause").click()
    page.evaluate("unfold.run(2)")
    played = read(page)
    assert 14 < played["step"] == played["settings"]["step"] < 4000
    assert (len(played["z"]), len(played["z"][0]), sum(played["train"])) == (1797, 32, 1347)
    current = page.locator(".images_Scoreboard_board [aria-current=true] [data-score=knn] b")
    expect(current).to_have_text(f"{played['scores']['knn']:.1%}")

    link = page.url
    assert "margin=1" in link
    assert "numerics=1" in link
    assert "tau" not in link
    for bad in ({"without": "negatives"}, {"dim": 1}, {"drawing": "<b>"}, {"objective": "gan"}):
        with pytest.raises(Error, match=next(iter(bad))):
            set_keys(page, seed=9, **bad)
    assert page.url == link
    page.reload()
    wait_until_live(page)
    assert read(page) == played

    # Its row stays, through a reload too, and leads back to it.
    set_keys(page, objective="byol")
    page.reload()
    expect(page.locator(".lab")).to_have_attribute("data-step", "0")
    page.locator(".images_Scoreboard_board [data-objective=triplet] button").click()
    expect(page.locator(".lab")).to_have_attribute("data-step", str(played["step"]))

    button(page, "Compare all").click()
    expect(page.locator(".images_Scoreboard_tools")).to_contain_text("1/13")
    button(page, "Cancel").click()
    expect(button(page, "Train")).to_be_visible()
    expect(button(page, "Compare all")).to_be_visible()

    page.evaluate("location.hash = 'lab=images&objective=pixels&numerics=99'")
    expect(page.locator(".layout_Status_status .notice")).to_contain_text("computes differently")

    set_keys(page, objective="pixels", dim=7)
    assert "dim=7" in page.url  # pixels have no size, but the rows of PCA and the untrained net do

    set_keys(page, lesson=4, lesson_step=1)
    button(page, "BYOL").click()
    expect(page.get_by_text("have changed: Objective.")).to_be_visible()

    # Closing a lesson keeps its lab, as that stands.
    set_keys(page, lesson=0, objective="pca")
    expect(page.locator(".views_Player_player")).to_have_count(0)
    assert read(page)["settings"].items() >= {"lab": "images", "objective": "pca", "dim": 2}.items()
    set_keys(page, lesson=6)
    set_keys(page, lesson=0)
    assert read(page)["settings"].items() >= {"lab": "images", "without": "negatives"}.items()


@pytest.mark.full
def test_a_stored_row_whose_probe_did_not_converge_is_marked(open_lab):
    page = open_lab("lab=images&step=2")
    assert read(page)["scores"]["converged"]
    expect(page.locator(".images_Scoreboard_board")).not_to_contain_text("†")
    page.evaluate("""() => {
        const key = Object.keys(localStorage).find((key) => key.includes("scoreboard"));
        localStorage[key] = localStorage[key].replace('"converged":true', '"converged":false');
    }""")
    page.reload()
    expect(page.locator(".images_Scoreboard_board [data-score=probe]", has_text="†")).to_have_count(
        1
    )
    expect(page.locator(".images_Scoreboard_board")).to_contain_text("did not converge")


def test_a_collapsed_run_is_named_and_keeps_its_row_until_the_reader_removes_it(open_lab):
    page = open_lab("lab=images&digits=clean&step=1")
    set_keys(page, digits="shifted", without="negatives", steps=50, step=50, view="collapse")
    expect(page.locator("[data-collapse]")).to_contain_text("Yes, complete collapse")
    expect(page.locator(".verdict")).to_have_text("Finished, but z collapsed to a point.")
    # The reader moves on as soon as the step shows, which is before it has been scored.
    page.evaluate("""() => {
        const lab = document.querySelector(".lab");
        const moveOn = () => lab.dataset.step === "51" && unfold.set({ objective: "pixels" });
        new MutationObserver(moveOn).observe(lab, { attributeFilter: ["data-step"] });
    }""")
    button(page, "One step").click()
    expect(button(page, "Pixels")).to_have_attribute("aria-pressed", "true")
    rows = page.locator("[data-objective=infonce]")
    expect(rows).to_contain_text(["50 steps", "step 51"])

    button(page, "Clear runs").click()
    expect(rows).to_have_count(0)
    set_keys(page, digits="clean")
    expect(rows).to_have_count(1)
    set_keys(page, digits="shifted")
    button(page, "Undo").click()
    expect(rows).to_contain_text(["collapsed"] * 2)

    expect(page.locator("[data-score=knn] b", has_text="%")).to_have_count(6)  # four are baselines
    button(page, "Chart").click()
    dialog = page.get_by_role("dialog")
    button(dialog, "5-NN").press("Enter")
    cells = dialog.locator("[data-score=knn]")
    shown = [float(text.rstrip("%†")) for text in cells.locator("b").all_inner_texts()]
    assert shown == sorted(shown, reverse=True)
    expect(cells.first.get_by_role("img", name="highest")).to_be_visible()
    expect(dialog.locator(".chart .point")).to_have_count(len(shown))
    dialog.get_by_role("button", name=re.compile("Remove.*step 51")).click()
    expect(cells).to_have_count(len(shown) - 1)
    button(dialog, "Undo").click()
    expect(cells).to_have_count(len(shown))
    page.keyboard.press("Escape")

    set_keys(page, objective="pca", view="draw")
    expect(page.locator(".workbench_Pad_tools")).not_to_contain_text("circled")
    set_keys(page, drawing="g4gr")
    expect(page.locator(".workbench_Pad_rebuilt canvas[width='12']")).to_have_count(2)
    button(page.get_by_role("group", name="Projection"), "Probe").click()
    expect(page.locator(".images_Cloud_cloud .subtitle")).to_contain_text("Sector: predicted class")
    expect(page).to_have_url(re.compile("projection=probe"))


@pytest.mark.full
def test_each_view_works_and_fits(open_lab):
    page = open_lab("lab=images&view=collapse&steps=50")
    button(page, "Negatives").click()
    page.evaluate("unfold.run()")
    spread = read(page)["scores"]["spread"]
    assert spread < 0.03
    expect(page.locator("[data-gauge=spread]")).to_have_text(f"{spread:.3f}")

    button(page, "Input").click()
    expect(page.locator(".workbench_Workbench_workbench")).to_contain_text(
        re.compile("View 2.*Negatives removed")
    )
    expect(page.locator(".workbench_Workbench_formula menclose")).to_contain_text("exp")

    button(page, "Decoder").click()
    page.locator(".workbench_Workbench_offer").get_by_text("PCA").click()
    expect(page.locator(".workbench_Workbench_workbench")).to_contain_text(
        re.compile(r"explain \d+\.\d%")
    )
    picture = "document.querySelector('.workbench_Workbench_figure canvas').toDataURL()"
    before = page.evaluate(picture)
    page.locator(".plane_Handle_handle").press("Shift+ArrowRight")
    page.wait_for_function(f"before => {picture} !== before", arg=before)
    page.locator(".images_Cloud_cloud .plane canvas").press("ArrowLeft")
    page.wait_for_url(re.compile(r"&digit=\d+&other_digit=0&latent_x=0\.1"))

    button(page, "Draw").click()
    box = page.locator(".workbench_Pad_pad").bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 20)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] - 20, steps=3)
    page.mouse.up()
    expect(page.get_by_role("img", name=re.compile("Nearest by pixels.* 1, 1, 1"))).to_be_visible()
    button(page, "Clear").click()
    for key in ("Enter", "ArrowUp", "Enter", "ArrowUp"):
        page.locator(".workbench_Pad_pad").press(key)
    assert len(read(page)["settings"]["drawing"]) == 4  # two points, before the pen was lifted

    set_keys(page, objective="vicreg", view="input", lang="ko")
    assert overflowing(page) == []
    page.set_viewport_size({"width": 320, "height": 740})
    for view in SETTINGS["view"].choices:
        set_keys(page, view=view)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
    set_keys(page, embed=1, hide="objective,dim,data,scoreboard,draw")
    expect(page.locator(".toolbar .choice, .images_Scoreboard_board")).to_have_count(0)
    expect(page.locator(".notice")).to_have_count(0)


@pytest.mark.full
def test_the_single_file_compares_all_objectives(new_page):
    page = new_page()
    page.goto(f"{(ROOT / 'dist/unfold.html').as_uri()}#lab=images&steps=50&encoder=conv")
    wait_until_live(page)
    button(page, "Compare all").click()
    expect(page.locator(".images_Scoreboard_tools")).to_contain_text("s left")
    expect(page.locator("[data-objective=pca] b")).to_contain_text(["%"] * 3)
    expect(button(page, "Cancel")).to_be_visible()
    expect(page.get_by_role("dialog")).to_be_visible(timeout=240_000)
    page.keyboard.press("Escape")
    button(page, "Compare all").click()
    expect(page.get_by_role("dialog")).to_contain_text("already trained")
    for name in NAMES:
        expect(page.locator(f".images_Scoreboard_board [data-objective={name}] b")).to_contain_text(
            ["%"] * 3
        )
