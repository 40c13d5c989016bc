"""Drawing points and dragging the line, by mouse, keys and touch."""

from functools import partial

import numpy as np
import pytest
from playwright.sync_api import expect

from browser.pointing import centre, drag, pixel, press, swipe
from browser.scripting import read, set_keys
from browser.waiting import wait_until_live

near = partial(pytest.approx, abs=0.02)


def choose_data(page, label):
    page.get_by_role("combobox", name="Data", exact=True).select_option(label=label)


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def test_each_tool_by_mouse_and_by_keys_and_undo_takes_back_one_stroke(open_lab):
    page = open_lab("data=circles&map=raw&points=20")
    at = partial(pixel, page, "input")
    history = [read(page)]

    def note():
        history.append(read(page))
        return history[-1]

    press(page, "Draw")
    press(page, "Clear")
    assert note()["x"] == []
    expect(page.get_by_text("No points yet")).to_be_visible()

    press(page, "Add")
    page.mouse.click(*at((0.5, 0.25)))
    state = note()
    assert (state["x"], state["y"], state["train"]) == ([near([0.5, 0.25])], [1], [True])

    press(page, "−1")
    press(page, "Spray")
    drag(page, at((-0.8, -1.14)), at((0.2, -1.14)))
    state = note()
    sprayed = np.array(state["x"][1:])
    assert len(sprayed) >= 12
    assert set(state["y"][1:]) == {0}
    assert np.mean(state["train"][1:]) == 0.75
    assert ((sprayed[:, 1] >= -1.16) & (sprayed[:, 1] < -0.98)).all()

    press(page, "Move")
    drag(page, at((0.5, 0.25)), at((0.7, 3)))
    assert note()["x"][0] == near([0.7, 1.16])

    press(page, "Erase")
    for row in (-1.02, -1.12):
        drag(page, at((-1.1, row)), at((0.5, row)))
        if len(read(page)["x"]) < len(history[-1]["x"]):
            note()
    assert len(history[-1]["x"]) == 1

    for before in reversed(history[:-1]):
        press(page, "Undo")
        assert read(page) == before
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()

    press(page, "Add")
    press(page, "Done")
    keys(page, "Enter", "Shift+ArrowRight", "ArrowUp", "Digit2", "Enter")
    state = read(page)
    assert (state["x"][40:], state["y"][40:]) == ([[0.116, 0.023]], [1])
    expect(page.locator(".panels_Panel_input .plots_Labels_caption")).to_have_text(
        "x = (0.12, 0.02) · 21 points"
    )
    press(page, "Move")
    page.locator(".panels_Panel_input canvas").focus()
    keys(page, "Enter", "Shift+ArrowLeft", "Shift+ArrowLeft", "Enter", "ArrowUp")
    assert read(page)["x"][40] == [-0.116, 0.023]
    keys(page, "Control+z")
    assert read(page) == state
    keys(page, "Escape")
    choose_data(page, "Circles")
    assert read(page) == history[0]
    press(page, "Draw")
    press(page, "Undo")
    assert read(page) == state
    press(page, "Done")

    # At the limit, the next point is refused and the drawing stays.
    full = ",".join(["0:add:0:0:1:1"] * 2000)
    page.evaluate("changes => unfold.set({points: 2000, changes})", full)
    press(page, "Draw")
    press(page, "Add")
    page.mouse.click(*at((0.5, 0.5)))
    expect(page.locator(".notice")).to_contain_text("The limit is 6,000 points")
    assert len(read(page)["x"]) == 6000

    page.evaluate("unfold.set({points: 20, hide: 'draw,line'})")
    expect(
        page.locator(".draw_Drawing_toggle, .cards_ReadoutCard_takeLine, .draw_Drawing_classBar")
    ).to_have_count(0)


@pytest.mark.full
def test_three_classes_drawn_during_training_are_learned_and_survive_a_reload(open_lab):
    page = open_lab()
    at = partial(pixel, page, "input")
    press(page, "Draw")
    press(page, "Train")
    press(page, "Clear")
    drag(page, at((-0.8, 0.7)), at((0.8, 0.7)))
    press(page, "−1")
    drag(page, at((-0.8, 0)), at((0.8, 0)))
    press(page, "Add a class")
    drag(page, at((-0.8, -0.7)), at((0.8, -0.7)))

    # Training goes on under a held point, though there is nothing left to learn.
    press(page, "Move")
    expect(page.locator(".cards_ReadoutCard_card dd").first).to_have_text("100.0%")
    page.mouse.move(*at(read(page)["x"][0]))
    page.mouse.down()
    page.mouse.move(*at((0, 1)), steps=5)
    step = read(page)["step"]
    page.wait_for_function(
        "s => document.querySelector('.spaces_Spaces_spaces').dataset.step > s + 30", arg=step
    )
    page.mouse.up()
    # Once the point is let go, the run may stop by itself, and the same button then says Train.
    page.locator(".transport > .primary").evaluate("b => b.textContent === 'Pause' && b.click()")
    set_keys(page)

    state = read(page)
    assert [0, 1] in [near(x) for x in state["x"]]
    heights = np.array(state["x"])[:, 1]
    assert state["y"] == np.select([heights > 0.35, heights > -0.35], [1, 0], 2).tolist()
    assert state["readout"]["test_accuracy"] > 0.9
    expect(page.locator(".cards_ReadoutCard_takeLine")).to_have_count(0)
    page.wait_for_function("step => location.hash.includes(`step=${step}&`)", arg=state["step"])
    page.reload()
    wait_until_live(page)
    assert read(page) == state


def test_a_drawing_is_not_lost_to_a_link_a_rewind_or_an_undone_edit(open_lab):
    page = open_lab("step=100")
    at = partial(pixel, page, "input")
    menu = page.get_by_role("combobox", name="Data", exact=True)
    for name in ("Draw", "Clear", "Add"):
        press(page, name)
    page.mouse.click(*at((0.5, 0.5)))
    read(page)
    expect(page.locator(".verdict")).to_have_text("Draw a second class first.")
    press(page, "Train")
    expect(page.locator(".notice")).to_have_text("Draw a second class first.")
    press(page, "−1")
    page.mouse.click(*at((-0.5, -0.5)))
    expect(page.locator(".notice")).to_have_count(0)
    drawn = read(page)["x"]
    assert (len(drawn), read(page)["step"]) == (2, 100)

    expect(menu.locator("option:checked")).to_have_text("Drawing")
    press(page, "Settings")
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_count(3)
    keys(page, "Escape")
    press(page, "Share")
    page.get_by_role("checkbox", name="Replay to step").uncheck()
    link = page.get_by_role("textbox", name="Link", exact=True).input_value()
    keys(page, "Escape")

    page.get_by_role("slider", name="Rewind").fill("0")
    assert len(read(page)["x"]) == 800
    page.evaluate("unfold.set({rate: 0.03})")
    press(page, "New weights")
    assert read(page)["x"] == drawn

    choose_data(page, "XOR")
    page.mouse.click(*at((0, 0)))
    assert len(read(page)["x"]) == 801
    for name in ("Undo", "Clear", "Done"):
        press(page, name)
    choose_data(page, "Circles")
    choose_data(page, "Your last drawing")
    expect(menu.locator("option:checked")).to_have_text("Drawing")
    assert read(page)["x"] == drawn

    choose_data(page, "XOR")
    page.goto(link)
    expect(menu.locator("option:checked")).to_have_text("Drawing")
    assert (read(page)["x"], read(page)["step"]) == (drawn, 0)


@pytest.mark.full
def test_sprayed_strokes_outlast_a_rewind_and_a_stray_tap_and_fit_in_a_link(open_lab, new_page):
    page = open_lab("changes=0:clear&pace=2000")
    at = partial(pixel, page, "input")
    for name in ("Draw", "Spray", "+1"):
        press(page, name)
    for height in (0.9, 0.7, 0.5):
        drag(page, at((-0.9, height)), at((0.9, height)))
    page.evaluate("unfold.run(30)")
    press(page, "−1")
    for height in (-0.9, -0.7, -0.5):
        drag(page, at((-0.9, height)), at((0.9, height)))
    drawn = read(page)["x"]
    assert len(drawn) > 120

    page.get_by_role("slider", name="Rewind").fill("10")
    drag(page, at((-0.5, -0.3)), at((0.5, -0.3)))
    more = read(page)["x"]
    assert more[: len(drawn)] == drawn != more
    press(page, "Undo")
    page.get_by_role("slider", name="Rewind").fill("30")
    assert read(page)["x"] == drawn
    press(page, "Redo")
    assert read(page)["x"] == more

    # Training stops by itself though the tools are open.
    press(page, "Train")
    expect(page.locator(".verdict")).to_contain_text("Solved")
    expect(page.get_by_role("button", name="Train", exact=True)).to_be_visible()
    trained = read(page)
    press(page, "Share")
    link = page.get_by_role("textbox", name="Link", exact=True).input_value()
    keys(page, "Escape")

    choose_data(page, "XOR")
    page.mouse.click(*at((0, 0)))
    earlier = page.locator("option[value=drawing-1]")
    expect(earlier).to_contain_text(f"Drawing · {len(more)} points")
    choose_data(page, earlier.text_content())
    expect(page.locator("option[value=drawing]")).to_have_count(1)
    assert read(page) == trained

    friend = new_page()
    friend.goto(link)
    wait_until_live(friend)
    assert read(friend) == trained


def test_the_line_follows_mouse_and_keys_and_one_click_gives_it_back(open_lab):
    page = open_lab("data=circles&map=raw")
    at = partial(pixel, page, "representation")
    handles = page.locator(".plane_Handle_handle")
    fitted = read(page)

    def distance(position):
        line = read(page)["readout"]
        return (np.dot(line["w"], position) + line["b"]) / np.hypot(*line["w"])

    press(page, "Drag line")
    expect(handles.first).to_be_focused()
    assert read(page)["readout"]["loss"] == pytest.approx(fitted["readout"]["loss"], abs=1e-4)

    upper, lower = sorted((centre(handles.nth(i)) for i in (1, 2)), key=lambda xy: xy[1])
    drag(page, upper, at((0.2, 0.8)))
    drag(page, lower, at((0.2, -0.8)))
    assert [distance((0.2, 1)), distance((0.2, -1))] == near([0, 0])
    drag(page, at((0.2, 0.4)), at((0.36, 0.4)))
    handles.first.focus()
    keys(page, "Shift+ArrowRight")
    assert [distance((0.476, 1)), distance((0.476, -1))] == near([0, 0])

    if distance((0, 0)) < 0:
        expect(page.get_by_text("Most points are misclassified")).to_be_visible()
        press(page, "Swap sides")
    state = read(page)
    x1, y = np.array(state["x"])[:400, 0], np.array(state["y"])[:400]
    accuracy = state["readout"]["train_accuracy"]
    assert accuracy == near(np.mean((x1 < 0.476) == y))
    assert state["readout"]["loss"] > fitted["readout"]["loss"]
    assert state["scoreboard"] == fitted["scoreboard"]
    expect(page.get_by_text("the classes are still mixed")).to_be_visible()
    expect(page.locator(".cards_ReadoutCard_card dd").first).to_have_text(
        f"{100 * accuracy + 1e-9:.1f}%"
    )

    press(page, "Fitted line")
    assert read(page) == fitted
    expect(handles).to_have_count(0)

    for width, present in [(1280, 1), (980, 0), (320, 0), (1280, 0)]:
        page.set_viewport_size({"width": width, "height": 720})
        page.evaluate("present => unfold.set({present})", present)
        card, button = (
            page.locator(part).bounding_box()
            for part in (".cards_ReadoutCard_card", ".cards_ReadoutCard_takeLine")
        )
        loss_ends = page.locator(".cards_ReadoutCard_card dd").last.evaluate(
            "dd => { const r = new Range(); r.selectNodeContents(dd);"
            " return r.getBoundingClientRect().right }"
        )
        assert loss_ends < button["x"] < card["x"] + card["width"] - button["width"]

    # A line from a link may miss the plane. It can still be fetched back.
    page.evaluate("unfold.set({line: '50,0,50,1'})")
    handles.first.focus()
    keys(page, "ArrowRight")
    assert distance((0.023, 0)) == near(0)


def test_a_finger_draws_and_drags_without_scrolling_the_page(open_lab):
    page = open_lab("map=raw&changes=0:clear", viewport=(320, 740), has_touch=True, is_mobile=True)
    at = partial(pixel, page, "input")
    press(page, "Draw")
    press(page, "Add")
    scrolled = page.evaluate("scrollY")
    swipe(page, at((0.5, -0.9)), at((0.5, 0.9)))
    state = read(page)
    assert page.evaluate("scrollY") == scrolled
    assert len(state["x"]) >= 4
    assert np.array(state["x"])[:, 0] == near(0.5)

    press(page, "Move")
    page.touchscreen.tap(*at((0.5, -0.9)))
    page.touchscreen.tap(*at((-0.5, -0.5)))
    assert read(page)["x"][0] == near([-0.5, -0.5])
    for _ in range(4):
        press(page, "Add a class")
    expect(page.locator(".draw_Drawing_classBar .swatch")).to_have_count(6)
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    page.evaluate("unfold.set({classes: 2, line: '0,-0.8,0,0.8'})")
    page.locator(".line_Line_controls").scroll_into_view_if_needed()
    at, scrolled = partial(pixel, page, "representation"), page.evaluate("scrollY")
    swipe(page, at((0, 0.8)), at((0.6, 0.2)))
    page.touchscreen.tap(*at((-0.6, -0.9)))
    ends = [float(value) for value in read(page)["settings"]["line"].split(",")]
    assert ends == near([-0.6, -0.9, 0.6, 0.2])
    assert page.evaluate("scrollY") == scrolled
