"""The reader's own pictures, as people really have them."""

import io
import unicodedata
import zipfile

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import Error, expect

from browser.scripting import read, set_keys
from browser.waiting import wait_until_live

OPEN = "files => unfold.open(files.map(([name, data]) => new File([new Uint8Array(data)], name)))"
PIXELS = "lab=images&objective=pixels"
# Eight pictures of 20×20, in blocks that a JPEG keeps well.
BLOCKS = np.random.default_rng(0).integers(0, 256, (8, 2, 2, 3), np.uint8)
BLOCKS[:, 0, 0] = 255
PICTURES = BLOCKS.repeat(10, axis=1).repeat(10, axis=2)
CLASSES = ["개"] * 4 + ["고양이"] * 4


def saved(pixels, kind="PNG", **options):
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, kind, **options)
    return file.getvalue()


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def open_files(page, files):
    page.evaluate(OPEN, [[name, list(content)] for name, content in files.items()])


CLEAN = {f"{name}/{i}.png": saved(PICTURES[i]) for i, name in enumerate(CLASSES)}


def messy():
    large = PICTURES.repeat(16, axis=1).repeat(16, axis=2)
    exif = Image.Exif()
    exif[0x0112] = 6  # to be turned clockwise
    clear = np.dstack([PICTURES[2], np.full((20, 20), 255, np.uint8)])
    clear[:10, :10] = [200, 0, 0, 0]
    files = {
        "0.JPG": saved(np.rot90(large[0]), "JPEG", exif=exif, quality=100, subsampling=0),
        "1.PNG": saved(np.pad(large[1], [(0, 0), (80, 80), (0, 0)])),
        "2.png": saved(clear),
        "3.bmp": saved(PICTURES[3], "BMP"),
        **{f"{i}.webp": saved(large[i], "WEBP", lossless=True) for i in range(4, 8)},
    }
    members = {f"사진/{CLASSES[i]}/{name}": files[name] for i, name in enumerate(files)}
    members |= {"__MACOSX/사진/개/._0.JPG": b"x", "사진/.DS_Store": b"x", "사진/notes.txt": b"x"}
    members |= {"사진/개/broken.jpg": b"not a picture", "사진/cover.png": files["2.png"]}
    return {unicodedata.normalize("NFD", name): members[name] for name in reversed(members)}


@pytest.mark.full
def test_a_messy_zip_gives_the_same_images_as_a_clean_one_and_they_last(open_lab):
    page = open_lab(PIXELS)
    open_files(page, {"clean.zip": zipped(CLEAN)})
    clean = read(page)
    assert (clean["settings"]["images"], clean["classes"]) == ("own", ["개", "고양이"])
    assert np.array_equal(np.rint(255 * np.array(clean["z"][::2])), PICTURES[:4].reshape(4, -1))

    open_files(page, {"MESSY.ZIP": zipped(messy())})
    found = read(page)
    assert all(found[key] == clean[key] for key in ("classes", "y", "train"))
    assert np.array(found["z"]) == pytest.approx(np.array(clean["z"]), abs=0.03)
    notices = page.locator(".layout_Status_status")
    expect(notices).to_contain_text("damaged file): 개/broken.jpg.")
    expect(notices).to_contain_text("class folder): 사진/cover.png.")

    set_keys(page, pictures=clean["settings"]["pictures"], objective="infonce", steps=50)
    page.evaluate("unfold.run()")
    trained = read(page)
    page.wait_for_url("**step=50**")
    page.reload()
    wait_until_live(page)
    assert read(page) == trained
    page.get_by_role("button", name="Evaluate this run").click()
    page.wait_for_url("**lab=evaluate&images=own**")
    assert read(page)["z"] == trained["z"]

    elsewhere = open_lab("lab=images&images=own&pictures=" + clean["settings"]["pictures"])
    expect(elsewhere.get_by_text("images are not stored in this browser")).to_be_visible()
    assert read(elsewhere)["settings"]["images"] == "digits"


@pytest.mark.full
def test_what_is_past_a_limit_or_too_little_is_refused_and_changes_nothing(visit):
    page = visit(PIXELS)
    huge = io.BytesIO()
    Image.new("1", (9000, 8000)).save(huge, "PNG")
    bomb = zipped(CLEAN | {"개/blank.bmp": bytes(201 * 10**6)})
    for content, message in [
        (zipped({f"{i % 2}/{i}.png": b"" for i in range(2001)}), "more than 2,000 images"),
        (zipped({f"{i}/a.png": b"" for i in range(51)}), "more than 50 classes"),
        (zipped(CLEAN | {"개/huge.png": huge.getvalue()}), "huge.png.* 64 megapixels"),
        (bomb, "more than 200 MB"),
        (zipped(dict(list(CLEAN.items())[:5])), "two classes with two images"),
        (zipped({"notes.txt": b""}), "No images were found"),
        (zipped(CLEAN)[:-30], "damaged or is not a zip"),
    ]:
        with pytest.raises(Error, match=message):
            open_files(page, {"pictures.zip": content})
    assert page.get_by_role("combobox", name="Images").input_value() == "shifted"


@pytest.mark.full
def test_a_dropped_folder_opens_from_any_lab_and_a_loss_to_the_pixels_is_told(open_lab, tmp_path):
    # Colour alone tells these classes apart, and the colour jitter hides it.
    noise = np.random.default_rng(0).integers(0, 200, (80, 20, 20, 3), np.uint8)
    for i, pixels in enumerate(noise):
        pixels[..., i % 2] += 30
        (tmp_path / "rg"[i % 2]).mkdir(exist_ok=True)
        (tmp_path / "rg"[i % 2] / f"{i}.png").write_bytes(saved(pixels))
    page = open_lab()
    drag = {
        "x": 300,
        "y": 300,
        "data": {"items": [], "files": [str(tmp_path)], "dragOperationsMask": 1},
    }
    mouse = page.context.new_cdp_session(page)
    for kind in ("dragEnter", "dragOver", "drop"):
        mouse.send("Input.dispatchDragEvent", {"type": kind, **drag})
    page.get_by_role("button", name="Use 80 images").click()
    page.wait_for_url("**images=own**")
    set_keys(page, steps=50, dim=2, step=50)
    state = read(page)
    assert state["scores"]["probe"] < state["baselines"]["pixels"]["probe"]
    expect(page.get_by_text("Raw pixels score higher than this run (Probe")).to_be_visible()


CAMERA = """navigator.mediaDevices.getUserMedia = async () => {
    const pen = document.createElement("canvas").getContext("2d");
    pen.fillStyle = "#00f";
    setInterval(() => pen.fillRect(0, 0, 300, 150), 50);
    return (window.stream = pen.canvas.captureStream());
}; 0"""


@pytest.mark.full
def test_a_folder_and_the_camera_make_a_set_that_can_be_deleted(open_lab, tmp_path):
    for name, content in CLEAN.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    page = open_lab(PIXELS)
    page.evaluate(CAMERA)
    menu = page.get_by_role("combobox", name="Images")

    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    menu.select_option("own")
    with page.expect_file_chooser() as chooser:
        press("Choose a folder")
    chooser.value.set_files(tmp_path)
    expect(page.get_by_role("button", name="Use 8 images")).to_be_enabled()
    press("Use the camera")
    page.get_by_label("Class name").last.fill("<b>sky")
    press("Take one")
    press("Take one")
    press("Use 10 images")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.wait_for_function("!stream.active")
    state = read(page)
    assert state["classes"] == ["<b>sky", "개", "고양이"]
    assert state["z"][0][:3] == pytest.approx([0, 0, 1], abs=0.02)

    menu.select_option("own")
    press("Add images")
    expect(page.get_by_role("button", name="Use 10 images")).to_be_enabled()
    press("Delete")
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(page.get_by_text("Stored in this browser")).to_have_count(0)
    assert read(page)["settings"]["images"] == "digits"
