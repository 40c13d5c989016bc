"""Makes the READMEs' movie as a reader would: opens the single file, trains a flow, and exports."""

import io
from pathlib import Path

from PIL import Image, ImageSequence
from playwright.sync_api import sync_playwright

from unfold_build.browsers import installed_chromium
from unfold_build.places import DIST, ROOT

MOVIE = ROOT / "docs" / "unfold.gif"
LINK = "lang=en&architecture=flow"
MOST_BYTES = 800_000
COLOURS = 24
NEARLY_WHITE = 238


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=installed_chromium()).new_page()
        page.set_default_timeout(120_000)
        page.goto(f"{(DIST / 'unfold.html').as_uri()}#{LINK}")
        page.wait_for_function("window.unfold?.ready.then(() => true)")
        page.evaluate("unfold.run()")
        page.get_by_role("button", name="Export", exact=True).click()
        with page.expect_download() as download:
            page.get_by_role("button", name="Layer by layer, GIF").click()
        MOVIE.write_bytes(small_enough(download.value.path()))
    print(f"Wrote {MOVIE.relative_to(ROOT)}, {MOVIE.stat().st_size / 1000:.0f} kB")


def small_enough(slide: Path) -> bytes:
    """The page's GIF is made for a slide. This is the widest copy that suits a README."""
    with Image.open(slide) as movie:
        frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(movie)]
    for width in range(640, 0, -40):
        if len(gif := shrunk(frames, width)) < MOST_BYTES:
            break
    return gif


def shrunk(frames: list[Image.Image], width: int) -> bytes:
    height = width * frames[0].height // frames[0].width
    small = [frame.resize((width, height), Image.Resampling.BOX) for frame in frames]
    for frame in small:  # The faint fringes of lines cost many bytes.
        frame.paste("white", mask=frame.convert("L").point(lambda v: 255 * (v > NEARLY_WHITE)))
    sample = Image.new("RGB", (width, 3 * height))
    for row, index in enumerate((0, len(small) // 2, -1)):
        sample.paste(small[index], (0, row * height))
    palette = sample.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in small)
    durations = [frame.info["duration"] for frame in frames]
    file = io.BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()


if __name__ == "__main__":
    main()
