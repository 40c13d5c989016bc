"""Save picture in every lab, and Save a movie."""

import io
import xml.etree.ElementTree as ET

import numpy as np
import pytest
from PIL import Image, ImageSequence
from playwright.sync_api import expect

from browser.pointing import press
from browser.scripting import read
from unfold_lab.labs.concepts.figures import FIGURES


def saved(page, name):
    """Fails at once if the dialog reports an error."""
    press(page, "Export")
    try:
        with page.expect_download() as started:
            press(page, name)
            ends = page.locator("dialog").locator("details, [role=alert]")
            ends.wait_for()
            assert ends.get_attribute("role") is None, ends.inner_text()
        return started.value.path().read_bytes()
    finally:
        press(page, "Close")


def words_in(svg):
    return "".join("".join(ET.fromstring(svg).itertext()).split())


def assert_says(svg, *sentences):
    for sentence in sentences:
        assert "".join(sentence.split()) in words_in(svg)


def test_a_picture_says_whose_line_is_scored_and_where_the_map_is_undefined(visit):
    page = visit("map=formula&z1=log(x1)&z2=x2&line=-1,-1,-1,1")
    state = read(page)
    undefined = sum(x[0] <= 0 and t for x, t in zip(state["x"], state["train"], strict=True))
    score = f"(your line): train {state['readout']['train_accuracy'] + 1e-9:.1%}"
    for figure in ("Both panels", "Input space", "Representation space"):
        assert_says(saved(page, f"{figure}, SVG"), score, f"undefined at {undefined}", "log(x1)")


def test_a_picture_follows_the_slider(visit):
    page = visit("step=300&layer=1")
    expect(page.locator(".panels_Panel_representation")).to_contain_text("Layer 1 probe")
    assert_says(saved(page, "Both panels, SVG"), "Layer 1 of 2", "Layer 1 probe", "step 300")


ELSEWHERE = [
    *(f"lab=concepts&figure={name}" for name in FIGURES),
    *(f"lab=evaluate&view={view}" for view in ("probe", "neighbours", "clustering", "pictures")),
    *(f"lab=evaluate&view={view}" for view in ("calibration", "geometry")),
    *(f"view={view}&step=20" for view in ("seeds", "curve", "inside")),
    "lab=images",
]
QUICK = {"lab=concepts&figure=stability", "view=seeds&step=20"}


@pytest.mark.parametrize(
    "link",
    [pytest.param(link, marks=() if link in QUICK else pytest.mark.full) for link in ELSEWHERE],
)
def test_each_view_has_a_picture(visit, link):
    page = visit(link)
    read(page)
    if "view=seeds" in link:  # Export lists what is drawn, and `read` does not wait for a sweep
        expect(page.locator("[data-view=seeds] canvas").first).to_be_visible()
    press(page, "Export")
    name = page.locator("dialog [aria-label$=PNG]").first.get_attribute("aria-label")
    press(page, "Close")
    pixels = np.array(Image.open(io.BytesIO(saved(page, name))).convert("HSV"))
    assert np.mean(pixels[..., 1] > 60) > 0.001, "the data are all that has colour"
    assert words_in(saved(page, name.replace("PNG", "SVG")))


def frames_of(gif):
    frames = ImageSequence.Iterator(Image.open(io.BytesIO(gif)))
    return [np.array(frame.convert("RGB"), dtype=int) for frame in frames]


# After a movie's first frame, Python is asked for no more, so that it cannot end before Cancel.
HOLD_MOVIE = """() => {
    const { postMessage } = Worker.prototype, held = [];
    Worker.prototype.postMessage = function (...message) {
        const send = () => postMessage.apply(this, message);
        if (document.querySelector("dialog progress")?.value > 0) held.push(send);
        else send();
    };
    window.releaseMovie = () => {
        Worker.prototype.postMessage = postMessage;
        for (const send of held) send();
    };
}"""


def test_a_movie_is_made_from_the_replay_and_can_be_cancelled(visit):
    page = visit("hidden=4&points=50&step=100")
    before = read(page)
    press(page, "Export")
    page.evaluate(HOLD_MOVIE)
    try:
        press(page, "Training, GIF")
        page.wait_for_function("document.querySelector('dialog progress')?.value > 0")
        press(page, "Cancel")
    finally:
        page.evaluate("releaseMovie()")
    expect(page.locator("dialog").locator("progress, details, [role=alert]")).to_have_count(0)
    press(page, "Close")
    assert read(page) == before

    visit("hidden=4&points=50&step=3")
    gif = saved(page, "Training, GIF")
    frames = frames_of(gif)
    assert frames[0].shape == (450, 800, 3)
    assert len({frame[60:380].tobytes() for frame in frames}) == 4  # steps 0 to 3
    page.set_viewport_size({"width": 1000, "height": 640})
    try:
        assert saved(page, "Training, GIF") == gif
    finally:
        page.set_viewport_size({"width": 1280, "height": 720})


def test_a_movie_through_the_layers_begins_at_the_input(visit):
    page = visit("hidden=4&points=50&step=100")
    first, *_, last = frames_of(saved(page, "Layer by layer, GIF"))

    def overlap(frame):
        """The share of the left panel's blue points that the right panel has in the same place."""
        blue = (frame[..., 2] - frame[..., 0] > 120)[60:380]
        return (blue[:, :400] & blue[:, 390:790]).sum() / blue[:, :400].sum()

    assert overlap(first) > 0.5 > 0.2 > overlap(last)


PLAYED = """(bytes) => new Promise((resolve, reject) => {
    const video = document.createElement("video");
    video.onloadeddata = () => resolve([video.videoWidth, video.videoHeight, video.duration]);
    video.onerror = () => reject(new Error(video.error.message));
    video.src = URL.createObjectURL(new Blob([Uint8Array.from(bytes)]));
})"""


@pytest.mark.full
def test_the_browser_plays_each_video_that_it_offers(visit):
    page = visit("hidden=4&points=50&step=3")
    press(page, "Export")
    expect(page.get_by_role("button", name="Training, WebM")).to_be_visible()
    has_mp4 = page.get_by_role("button", name="Training, MP4").is_visible()
    press(page, "Close")
    for kind in ("WebM", "MP4") if has_mp4 else ("WebM",):
        played = page.evaluate(PLAYED, list(saved(page, f"Training, {kind}")))
        assert played == pytest.approx([1280, 720, 0.8 + 0.6 + 2], abs=0.1)
