"""Save picture in every lab, and Save a movie."""

import io
import xml.etree.ElementTree as ET

import numpy as np
import pytest
from PIL import Image, ImageSequence
from playwright.sync_api import expect

from browser.hosts import catalogue
from browser.pointing import press
from browser.scripting import follow_link, read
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
        svg = saved(page, f"{figure}, SVG")
        assert_says(svg, score, f"undefined at {undefined}", "log(x1)", "misclassified")


def test_a_picture_follows_the_slider(visit):
    page = visit("step=300&layer=1")
    expect(page.locator(".panels_Panel_representation")).to_contain_text("Layer 1 probe")
    assert_says(saved(page, "Both panels, SVG"), "Layer 1 of 2", "Layer 1 probe", "step 300")


def shapes_in(svg, tag):
    return ET.fromstring(svg).findall(f".//{{*}}{tag}")


def assert_omits(svg, *sentences):
    for sentence in sentences:
        assert "".join(sentence.split()) not in words_in(svg)


def pixels_of(png):
    return np.array(Image.open(io.BytesIO(png)).convert("L"))


def test_a_picture_of_the_net_has_no_controls_and_no_scroll_shadow(visit):
    page = visit("view=inside&hidden=4&points=50&step=1")
    expect(page.locator("[data-view=inside] [data-step]")).to_be_visible()
    svg = saved(page, "Build the net, SVG")
    assert_says(svg, "Each square shows", "Activation tanh")
    assert_omits(svg, "Add layer", "Select one")
    assert not [stop for stop in shapes_in(svg, "stop") if stop.get("stop-opacity") == "0"]
    faintness = {text.text: text.get("fill-opacity") for text in shapes_in(svg, "text")}
    assert float(faintness["x₁x₂"]) < 0.5 < float(faintness["x₁"] or 1)
    expect(page.get_by_role("button", name="Add layer")).to_be_visible()


@pytest.mark.full
def test_on_a_phone_the_panels_that_stick_are_saved_in_their_own_place(open_lab):
    page = open_lab("view=inside&hidden=4&step=1", viewport={"width": 390, "height": 700})
    expect(page.locator("[data-view=inside] [data-step]")).to_be_visible()
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    texts = shapes_in(saved(page, "Build the net, SVG"), "text")
    heights = {text.text: float(text.get("y")) for text in texts}
    assert heights["Input space"] < heights["Output"]


def test_a_picture_of_the_probes_has_their_ticks_and_stars(visit):
    page = visit("data=circles&map=polar")
    stars = page.locator("[data-figure=probe] .icon").count()
    assert len(shapes_in(saved(page, "Linear probe, SVG"), "svg")) == stars > 1
    card = page.locator("[data-figure=probe]").bounding_box()
    bar = page.locator("[data-map=raw] .cards_Scoreboard_bar").bounding_box()
    pixels = pixels_of(saved(page, "Linear probe, PNG"))
    x, y = (
        round((bar[start] + bar[size] / 2 - card[start]) * pixels.shape[1] / card["width"])
        for start, size in (("x", "width"), ("y", "height"))
    )
    assert pixels[y, x] < 60, "chance is half way along"


def test_the_loss_has_a_step_axis_and_no_picture_has_a_slider(visit):
    page = visit("hidden=4&points=50&step=7")
    svg = saved(page, "Net training, SVG")
    assert_says(svg, "0 Step 7")
    assert_omits(svg, "Press Train")
    for name in ("Net training", "Representation space"):
        dark = pixels_of(saved(page, f"{name}, PNG")) < 60
        assert dark[len(dark) * 3 // 4 :].mean(axis=1).max() < 0.6
    expect(page.locator("[data-figure=loss] .picture-only")).to_be_hidden()


def test_files_are_named_after_their_subjects(visit):
    page = visit("hidden=4&points=50&step=7")
    press(page, "Export")
    try:
        for name, slug in (("Linear probe", "probe"), ("Net training", "loss")):
            with page.expect_download() as started:
                press(page, f"{name}, SVG")
            assert started.value.suggested_filename == f"unfold-spiral-net-7-{slug}.svg"
    finally:
        press(page, "Close")


@pytest.mark.full
def test_pictures_of_images_say_which_projection_and_end_with_their_rows(visit):
    page = visit("lab=images")
    expect(page.locator("[data-figure=scoreboard] .icon").first).to_be_visible()
    svg = saved(page, "Both panels, SVG")
    assert_says(svg, "PCA")
    assert_omits(svg, "t-SNE", "Augment")
    assert shapes_in(saved(page, "Scoreboard, SVG"), "svg")
    is_inked = pixels_of(saved(page, "Scoreboard, PNG")).min(axis=1) < 200
    assert np.diff(np.flatnonzero(is_inked)).max() < 0.12 * len(is_inked)


@pytest.mark.full
def test_evaluates_scoreboard_is_saved_whole_and_stays_where_it_was_scrolled(open_lab):
    page = open_lab("lab=evaluate&view=geometry", viewport={"width": 1280, "height": 560})
    read(page)
    rows = page.locator(".report_Scoreboard_rows")
    before = rows.evaluate("box => [box.scrollTop, box.clientHeight]")
    assert before[0] > 0
    svg = saved(page, "Scoreboard, SVG")
    assert_omits(svg, "Choose a score")
    assert float(ET.fromstring(svg).get("height")) > rows.evaluate("box => box.scrollHeight")
    assert rows.evaluate("box => [box.scrollTop, box.clientHeight]") == before


@pytest.mark.full
def test_a_projection_has_a_legend_and_names_only_its_own_source(visit):
    page = visit("lab=evaluate&view=pictures&source=pixels&versus=pca&pictured=versus")
    expect(page.get_by_role("group", name="Select a class")).to_be_visible()
    svg = saved(page, "PCA, SVG")
    assert_says(svg, "0 1 2 3 4 5 6 7 8 9", "B: PCA")
    assert_omits(svg, "Pixels")


@pytest.mark.full
def test_a_picture_waits_for_the_library_of_its_chart(open_lab):
    page, held = open_lab(service_workers="block"), []

    def hold(route):
        held.append(route)

    page.route(f"**/{catalogue()['plotly.js']['file']}", hold)
    follow_link(page, "lab=concepts&figure=temperature")
    press(page, "Export")
    with page.expect_download() as started:
        press(page, "Both panels, PNG")
        page.evaluate(
            "async () => { for (let i = 0; i < 30; i++) await new Promise(requestAnimationFrame) }"
        )
        held[0].continue_()
    colours = np.array(Image.open(started.value.path()).convert("RGB").convert("HSV"))
    assert np.mean(colours[..., 1] > 60) > 0.01, "the bars, and not only the legend"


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
    svg = saved(page, name.replace("PNG", "SVG"))
    assert words_in(svg)
    assert_omits(svg, "to open it", "Select", "Choose", "Pin keeps")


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
