"""Many seeds, Capacity, rewinding and Pin, used as a person would use them."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from browser.pointing import compare, press
from browser.scripting import read, set_keys
from browser.waiting import wait_until_live

# Counts what the page sends to its worker.
COUNT_MESSAGES = """{
    const post = Worker.prototype.postMessage;
    window.sent = 0;
    Worker.prototype.postMessage = function (...args) { sent++; return post.apply(this, args); };
}"""

WALK_THE_DOTS = """async chart => {
    const captions = [];
    while (captions.length < 60) {
        chart.dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowRight" }));
        await new Promise(resolve => setTimeout(resolve));
        captions.push(chart.parentElement.querySelector(".plots_Labels_caption").textContent);
    }
    return captions;
}"""


def percent(fraction):
    return f"{100 * fraction + 1e-9:.1f}%"


def named_net(text):
    hidden, seed, step = re.match(r"H = (\d+), seed (\d+) · .* · step ([\d,]+)", text).groups()
    return {"hidden": int(hidden), "seed": int(seed), "step": int(step.replace(",", ""))}


def assert_opened(page, description):
    """The panels show the net so described, and so does a run that knows only its settings."""
    expect(page.locator(".panels_Panel_input")).to_be_visible()
    state, net = read(page), named_net(description)
    assert net.items() <= state["settings"].items()
    train, test = (percent(state["readout"][f"{part}_accuracy"]) for part in ("train", "test"))
    assert description.endswith(f"train {train}, test {test}")
    for other in range(1000, 1004):  # more runs than the worker keeps
        set_keys(page, seed=other)
    set_keys(page, seed=net["seed"])
    page.evaluate("n => unfold.run(n)", None if "solved" in description else net["step"])
    assert read(page) == state


@pytest.mark.full
def test_a_small_net_opens_with_the_numbers_of_that_seed_alone(open_lab):
    page = open_lab(
        "view=seeds&data=xor&classes=3&points=60&changes=0:add:0.9:0:0:1&pace=5", has_touch=True
    )
    tiles, grid = page.locator(".sweeps_ManySeeds_tile"), page.locator(".sweeps_ManySeeds_tiles")
    expect(tiles).to_have_count(12)
    page.wait_for_function("document.querySelector('.sweeps_ManySeeds_tiles').dataset.step > 2")
    press(page, "Pause")
    expect(page.get_by_role("button", name="Again")).to_be_disabled()
    paused_at = grid.get_attribute("data-step")
    press(page, "Train")  # of the nets in sight
    expect(grid).not_to_have_attribute("data-step", paused_at)
    press(page, "Pause")
    step = grid.get_attribute("data-step")
    description = tiles.nth(7).get_attribute("title")
    tiles.nth(7).tap()
    assert_opened(page, description)
    assert named_net(description) == {"hidden": 32, "seed": 7, "step": int(step)}

    set_keys(page, pace=2000)
    compare(page, "Many seeds")
    expect(page.locator("[aria-labelledby=stage-title] [role=status]")).to_contain_text(
        "12 of 12 nets solved it"
    )
    expect(tiles.nth(7)).to_have_attribute("aria-current", "true")
    description = tiles.nth(11).get_attribute("title")
    tiles.nth(11).press("Enter")
    assert_opened(page, description)

    set_keys(page, table="iris:3:4", view="seeds")
    press(page, "New weights")
    expect(tiles.first).to_contain_text("seed 12")
    press(page, "Hand-made")
    expect(page.locator(".panels_Panel_representation")).to_be_visible()


@pytest.mark.full
def test_capacity_cancels_at_once_goes_on_and_agrees_with_single_runs(new_page, site_url):
    page = new_page()
    page.add_init_script(COUNT_MESSAGES)
    page.goto(f"{site_url}#view=capacity&points=2000")
    wait_until_live(page)
    page.wait_for_function("document.querySelector('.sweeps_Capacity_finding progress').value > 0")
    set_keys(page, lang="en")  # is answered while the sweep runs
    press(page, "Cancel")
    expect(page.locator("[aria-labelledby=stage-title] [role=status]")).to_contain_text(
        re.compile(r"Stopped after \d+ of 60")
    )

    def messages_for_five_answers():
        before = page.evaluate("sent")
        for _ in range(5):
            page.evaluate("unfold.transform([[0, 0]])")  # a job of one slice
        return page.evaluate("sent") - before

    read(page)  # by now the slice that was under way has ended
    after_cancel, bar = (
        messages_for_five_answers(),
        page.locator(".sweeps_Capacity_finding progress"),
    )
    done = bar.evaluate("bar => bar.value")
    press(page, "Resume")
    assert bar.evaluate("bar => bar.value") >= done
    page.wait_for_function(
        "n => document.querySelector('.sweeps_Capacity_finding progress').value > n", arg=done
    )
    assert after_cancel == 5 < messages_for_five_answers()

    set_keys(page, data="circles", points=40, rate=0.1)
    expect(bar).to_have_count(0)
    expect(page.locator("[aria-labelledby=stage-title] [role=status]")).to_contain_text(
        "Wider nets are easier to optimise"
    )

    chart = page.locator(".sweeps_Capacity_chart canvas")
    dots = chart.evaluate(WALK_THE_DOTS)
    assert [(net["hidden"], net["seed"]) for net in map(named_net, dots)] == [
        (2**power, seed) for power in range(1, 7) for seed in range(10)
    ]
    solved = np.reshape(["solved" in dot for dot in dots], (6, 10)).sum(axis=1)
    expect(page.locator(".sweeps_Capacity_shares li")).to_contain_text(
        [f"{n}/10 solved" for n in solved]
    )
    chart.press("ArrowLeft")
    description = page.locator(".sweeps_Capacity_chart .plots_Labels_caption").inner_text()
    assert description.startswith("H = 64, seed 8 ")
    chart.press("Enter")
    assert_opened(page, description)

    # The sweep is kept, and a click on a dot opens its net.
    compare(page, "Capacity")
    assert bar.count() == 0
    top = page.locator(".sweeps_Capacity_chart .plots_Labels_tick").last.bounding_box()
    last = next(i for i in reversed(range(58)) if "train 100.0%" in dots[i])
    across = (last // 10 + (last % 10 + 1) / 11) / 6
    plot = page.locator(".sweeps_Capacity_chart .plot").bounding_box()
    page.mouse.click(plot["x"] + plot["width"] * across, top["y"] + top["height"] / 2)
    assert named_net(dots[last]).items() <= read(page)["settings"].items()


def test_rewinding_resumes_with_the_same_numbers_and_the_diagram_follows(open_lab):
    page = open_lab("data=moons&classes=3&hidden=6&changes=40:rate:0.1,70:add:0:0.9:1:1&step=57")
    early = read(page)
    page.evaluate("unfold.run(143)")
    late = read(page)
    timeline = page.locator(".cards_TrainingCard_timeline")
    timeline.fill("57")
    assert read(page) == early
    assert len(late["x"]) == len(early["x"]) + 1

    opener = page.get_by_role("button", name="Build the net")
    opener.click()
    diagram = page.locator(".net_NetDiagram_diagram")
    expect(diagram).to_have_attribute("data-step", "57")

    press(page, "Train")
    page.wait_for_function("document.querySelector('.net_NetDiagram_diagram').dataset.step > 75")
    timeline.fill("200")
    expect(diagram).to_have_attribute("data-step", "200")
    page.locator(".stage_StagePanel_stage").press("Escape")
    expect(opener).to_be_focused()
    assert read(page) == late

    # The address stands still during training, and a reload must not go back to it.
    page.wait_for_function("location.hash.includes('step=200&')")
    set_keys(page, pace=20)
    press(page, "Train")
    page.wait_for_function("document.querySelector('.spaces_Spaces_spaces').dataset.step > 230")
    page.reload()
    wait_until_live(page)
    assert read(page)["step"] > 230


def assert_reload_restores(page):
    table = page.locator(".stage_Comparison_comparison table")
    before = table.inner_text()
    page.reload()
    wait_until_live(page)
    expect(table).to_have_text(before, use_inner_text=True)


def test_three_pins_are_compared_fairly_and_a_link_restores_them(open_lab):
    page = open_lab("points=50&view=curve&deeper=8,8&step=60")
    table = page.locator(".stage_Comparison_comparison table")

    def row(name):
        return table.get_by_role("row", name=name).locator("td")

    losses = []
    for change in ({"rate": 0.0001}, {"deeper": "", "changes": "0:clear"}, {"data": "xor"}):
        losses.append(read(page)["readout"]["loss"])
        press(page, "Pin this run")
        set_keys(page, **change)
        assert read(page)["step"] == 0
        if "changes" in change:
            set_keys(page, changes="0:clear,0:add:0:1:0:1,0:add:1:0:1:1,20:off:1:3")
        page.evaluate("unfold.run(60)")
    losses.append(read(page)["readout"]["loss"])
    expect(row("Train loss")).to_have_text([f"{loss:.3f}" for loss in losses])
    expect(row("Learning rate")).to_have_text(["0.01", "0.0001", "0.0001", "0.0001"])
    expect(row("Data")).to_have_text(["Spiral", "Spiral", "Drawing", "XOR"])
    expect(row("8,8")).to_have_text(["8,8", "8,8", "–", "–"])
    expect(page.get_by_text("C · Step 20: unit switched off.")).to_be_visible()
    press(page, "Pin this run")
    expect(page.locator(".notice")).to_contain_text("At most 3 runs can be pinned")
    page.wait_for_function("/data=xor.*step=60&/.test(location.hash)")
    assert_reload_restores(page)

    press(page, "Unpin B")
    expect(row("Data")).to_have_text(["Spiral", "Drawing", "XOR"])
    compare(page, "Unpin all")
    set_keys(page, rate=0.1)
    expect(page.get_by_text("Step 60: Learning rate = 0.1.", exact=True)).to_be_visible()
    assert read(page)["step"] == 60


@pytest.mark.full
def test_a_pinned_run_stands_beside_the_next_and_a_link_restores_both(open_lab):
    page = open_lab("data=moons&points=30&label_noise=0.2&hidden=4&step=100")
    first = read(page)["readout"]
    compare(page, "Pin")
    set_keys(page, hidden=32, step=400)
    expect(page.locator(".verdict")).to_contain_text("Overfitting since step")
    expect(page.locator(".verdict")).to_contain_text("Solved")
    expect(page.locator(".cards_TrainingCard_pinned")).to_contain_text(
        f"H = 4test {percent(first['test_accuracy'])}"
    )
    compare(page, "Loss curve")
    table = page.locator(".stage_Comparison_comparison table")
    losses = [f"{scores['loss']:.3f}" for scores in (first, read(page)["readout"])]
    expect(table.get_by_role("row", name="Train loss").locator("td")).to_have_text(losses)
    assert_reload_restores(page)


@pytest.mark.full
def test_a_pin_keeps_a_table_and_a_drawing_that_are_too_long_for_it(open_lab):
    page = open_lab("view=curve")
    X = np.random.default_rng(0).normal(size=(90, 2)).round(3)
    own = {"X": X.tolist(), "y": [0, 1, 2] * 30, "classes": list("abc"), "names": ["u", "v"]}
    drawing = ",".join(f"{i}:add:0.{i}:0.5:2:1" for i in range(30))
    set_keys(page, table=own, changes=drawing, step=50)
    compare(page, "Pin")
    set_keys(page, data="xor", step=20)
    expect(page.locator(".stage_Comparison_comparison table")).to_contain_text("Your table")
    assert_reload_restores(page)

    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.get_by_text("The pinned run was not loaded")).to_be_visible()
    assert read(page)["settings"]["pin"] == ""


@pytest.mark.full
@pytest.mark.parametrize("viewport", [(320, 640), (800, 600), (1024, 768), (1280, 720)])
def test_every_view_fits(open_lab, viewport):
    page = open_lab(
        "data=blobs&classes=6&hidden=64&step=20&pin=hidden:4,step:50", viewport=viewport
    )
    ready = {
        "seeds": ".sweeps_ManySeeds_tile",
        "capacity": ".sweeps_Capacity_shares",
        "inside": ".net_NetDiagram_diagram[data-step]",
        "curve": ".cards_TrainingCard_pinName",
    }
    for language in ("en", "ko"):
        for view, part in ready.items():
            set_keys(page, view=view, lang=language)
            expect(page.locator(part).first).to_be_visible()
            overflow = (
                "box => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]"
            )
            assert page.locator(".stage_StagePanel_stage").evaluate(overflow) == [0, 0], (
                view,
                language,
            )
            assert page.evaluate("document.documentElement.scrollWidth") == viewport[0]
