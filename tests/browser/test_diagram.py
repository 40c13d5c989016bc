"""The diagram of the net, used as its editor."""

import numpy as np
import pytest
from playwright.sync_api import expect

from browser.pointing import press
from browser.scripting import follow_link, read

OPEN = "data=circles&map=net&view=inside"


def drawn(page, step):
    expect(page.locator(".net_NetDiagram_diagram")).to_have_attribute("data-step", str(step))
    return page.locator(".net_NetDiagram_units > canvas")


def test_layers_units_inputs_and_choices_build_the_net(visit):
    page = visit(f"{OPEN}&hidden=4")
    assert "deeper" not in page.url
    press(page, "Add layer")
    press(page, "Add layer")
    press(page, "Add a unit to layer 2")
    page.get_by_label("Units in layer 3").select_option("7")
    press(page, "Remove layer 1")
    page.get_by_role("checkbox", name="x₁x₂").check()
    page.get_by_role("combobox", name="Activation").select_option("relu")
    expect(page.locator("#net-help")).to_contain_text("max(0, x)")
    state = read(page)
    assert [np.shape(layer["W"]) for layer in state["layers"]] == [(5, 3), (7, 5), (2, 7)]
    assert state["settings"]["activation"] == "relu"


def test_a_unit_and_a_weight_are_edited_by_keyboard_and_a_link_replays_it(visit):
    page = visit(f"{OPEN}&hidden=3&step=100")
    before = read(page)
    canvas = drawn(page, 100)
    page.keyboard.press("Tab")
    canvas.focus()
    canvas.press("ArrowDown")
    canvas.press("Enter")
    card = page.get_by_role("region", name="Layer 1, unit 2")
    weight = card.get_by_label("Weight", exact=True)
    assert float(weight.input_value()) == pytest.approx(before["layers"][0]["W"][1][0], abs=1e-3)
    weight.fill("1.5")
    weight.press("Enter")
    edited = read(page)
    assert edited["layers"][0]["W"][1][0] == 1.5
    card.get_by_role("button", name="Switch off").press("Enter")
    assert read(page)["z"] != edited["z"] != before["z"]
    page.keyboard.press("Escape")
    expect(canvas).to_be_focused()

    page.evaluate("unfold.run(20)")
    after = read(page)
    page.wait_for_url("**step=120**")
    link = page.url.partition("#")[2]
    follow_link(page, "data=xor")
    follow_link(page, link)
    assert read(page)["layers"] == after["layers"]


def test_the_tables_hold_the_weights_and_the_pictures_of_the_net(visit):
    page = visit(f"{OPEN}&hidden=3&step=30")
    first = read(page)["layers"][0]
    drawn(page, 30)
    page.locator(".stage_StagePanel_controls [aria-haspopup=dialog]").click()
    dialog = page.get_by_role("dialog")

    def table(caption):
        dialog.get_by_role("combobox").select_option(label=caption)
        expect(dialog.locator("caption")).to_contain_text(caption)
        cells = dialog.locator("tbody td").all_inner_texts()
        return [float(cell.replace("−", "-")) for cell in cells]

    weights = np.c_[first["W"], first["b"]]
    assert table("Weights at step 30: Layer 1") == pytest.approx(weights.ravel(), abs=6e-4)
    top_left = np.tanh(weights[1] @ [-1.16, 1.16, 1])
    assert table("Layer 1, unit 2 over the input space")[0] == pytest.approx(top_left, abs=0.0051)
    page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ("activation=linear&deeper=8,8&optimizer=sgd&rate=1", "Diverged"),
        ("init=zero", "identical"),
        ("activation=sigmoid&init=standard&deeper=8,8,8,8,8&optimizer=sgd", "Vanishing"),
    ],
)
def test_a_failure_is_named(visit, keys, name):
    page = visit(f"{OPEN}&hidden=8&{keys}&step=50")
    drawn(page, 50)
    expect(page.locator(".cards_TrainingCard_verdict")).to_contain_text(name)
    expect(page.locator("main")).not_to_contain_text("NaN")


def test_a_phone_shows_three_layers_whole_and_names_them_in_many_seeds(open_lab):
    page = open_lab(f"{OPEN}&hidden=4&deeper=5,3", viewport={"width": 360, "height": 740})
    drawn(page, 0)
    assert page.locator(".net_NetDiagram_scroller").evaluate("e => e.scrollWidth <= e.clientWidth")
    page.evaluate("unfold.set({view: 'seeds'})")
    expect(page.locator("#stage-title")).to_have_text("Many seeds: H = 4→5→3")
    expect(page.locator(".transport > p")).to_contain_text("of 12 solved")
