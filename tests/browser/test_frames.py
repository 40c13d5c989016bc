"""Training on screen: it starts once Python is there, and a frame leaves nothing of the last."""

import pytest
from playwright.sync_api import expect

from browser.pointing import press
from browser.scripting import read, set_keys
from browser.waiting import wait_for_reading, wait_until_live

LONG = pytest.mark.full

# Per plane, the greatest difference of a byte from the picture before.
CHANGE = """() => {
    const before = window.pictures;
    window.pictures = [...document.querySelectorAll(".panel canvas")].map(
        (one) => one.getContext("2d").getImageData(0, 0, one.width, one.height).data);
    return before?.map((old, i) =>
        old.reduce((most, byte, at) => Math.max(most, Math.abs(byte - pictures[i][at])), 0));
}"""


@pytest.mark.parametrize(
    ("link", "button"),
    [
        ("", "Train"),
        pytest.param("lab=images", "Train", marks=LONG),
        pytest.param("lab=concepts&figure=sphere", "Play", marks=LONG),
    ],
)
def test_a_run_asked_for_while_python_loads_starts_by_itself(new_page, site_url, link, button):
    page, held = new_page(), []
    page.context.route("**/python-wasm-*", lambda route: held.append(route))  # noqa: PLW0108
    page.goto(f"{site_url}#{link}")
    press(page, button)
    expect(page.get_by_role("button", name="Pause", exact=True)).to_be_visible()
    expect(page.locator(".layout_Header_loading")).to_contain_text("Loading Python")
    assert held
    page.context.route("**/python-wasm-*", lambda route: route.continue_())
    for route in held:
        route.continue_()
    wait_for_reading(page, "({ settings }) => settings.step >= 3")


@LONG
@pytest.mark.parametrize("density", [1, 1.25, 2])
def test_a_plot_drawn_over_many_frames_is_the_one_drawn_afresh(open_lab, density):
    page = open_lab(device_scale_factor=density)
    press(page, "Train")
    page.wait_for_function("document.querySelector('.lab').dataset.step > 20")
    page.evaluate("unfold.run(0)")
    page.evaluate(CHANGE)
    for view in ("curve", "panels"):  # which makes the canvases anew
        set_keys(page, view=view)
    assert page.evaluate(CHANGE) == [0, 0]
    page.evaluate("unfold.run(5)")
    assert min(page.evaluate(CHANGE)) > 0


NOISY_CANVAS = """const { prototype } = CanvasRenderingContext2D;
window.realPixels = prototype.getImageData;
prototype.getImageData = function (...box) {
    const found = realPixels.apply(this, box);
    found.data.forEach((_, i) => (found.data[i] = i % 2 ? 255 : 0));
    return found;
}"""
PURE_GREEN = """() => {
    const canvas = document.querySelector(".panel canvas");
    const { data } = realPixels.call(canvas.getContext("2d"), 0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff00ff00).length;
}"""


@LONG
def test_points_are_drawn_where_the_browser_falsifies_a_canvass_pixels(new_page, site_url):
    page = new_page()
    page.add_init_script(NOISY_CANVAS)
    page.goto(site_url)
    wait_until_live(page)
    assert page.evaluate(PURE_GREEN) == 0


def test_the_cards_catch_up_with_the_plots_at_a_pause(visit):
    page = visit("rate=0.0001")  # at the usual rate it is solved in 5 s, and Pause is gone
    press(page, "Train")
    page.wait_for_function("document.querySelector('.lab').dataset.step > 10")
    press(page, "Pause")
    step = read(page)["step"]
    expect(page.locator(".cards_TrainingCard_head p")).to_have_text(f"step {step}")
    expect(page.locator(".cards_TrainingCard_timeline")).to_have_value(str(step))
