"""Takes the manual's screenshots from the single file: those named as arguments, or else all."""

import io
import sys
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import Page, ViewportSize, sync_playwright

from unfold_build.browsers import installed_chromium
from unfold_build.generated.strings import catalogues
from unfold_build.places import DIST, ROOT

FOLDER = ROOT / "docs" / "pictures"
WINDOW = ViewportSize(width=1280, height=720)
MOST_BYTES = 70_000
COLOURS = 96
STILL_MS = 500
FOLLOW_LINK = """link => new Promise((opened) => {
    addEventListener("hashchange", () => opened(), { once: true });
    location.hash = link;
})"""


class Shot(NamedTuple):
    link: str
    buttons: tuple[str, ...] = ()  # The message keys of what to press, in order.
    language: str = "en"
    last: str = ""  # The key of a button that appears once the page has done all that.


LECTURE = "lesson=1&lesson_step=3&present=1"
EDITOR = ("lesson.list", "lesson.teachers", "teaching.write.copy")
SHOTS = {
    "two-spaces": Shot("step=400"),
    "own-data": Shot("data=own&table=iris:3:4&step=200"),
    "concepts": Shot("lab=concepts&figure=triplet"),
    "images": Shot("lab=images&step=1000"),
    "evaluate": Shot("lab=evaluate&versus=hog"),
    "course-pages": Shot("embed=1&data=circles&map=polar&hide=lesson"),
    "teaching": Shot(LECTURE),
    "teaching.ko": Shot(LECTURE, language="ko"),
    "own-code": Shot("data=circles&map=polar", ("shell.code", "code.edit")),
    "writing-lessons": Shot("lab=spaces", EDITOR, "en", "lesson.next"),
    "writing-lessons.ko": Shot("lab=spaces", EDITOR, "ko", "lesson.next"),
}


def main(names: list[str]) -> None:
    FOLDER.mkdir(exist_ok=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed_chromium())
        page = browser.new_page(viewport=WINDOW, reduced_motion="reduce")
        for name in names or SHOTS:
            show(page, SHOTS[name])
            path = FOLDER / f"{name}.png"
            path.write_bytes(small_enough(when_still(page)))
            print(f"Wrote {path.relative_to(ROOT)}, {path.stat().st_size / 1000:.0f} kB")
            if SHOTS[name].buttons:  # What a button opened would outlast the next link.
                page.evaluate("sessionStorage.clear()")
                page.goto("about:blank")


def show(page: Page, shot: Shot) -> None:
    link = f"lang={shot.language}&{shot.link}"
    if page.url == "about:blank":
        page.goto(f"{(DIST / 'unfold.html').as_uri()}#{link}")
        page.wait_for_function("window.unfold?.ready.then(() => true)", timeout=120_000)
    else:
        page.evaluate(FOLLOW_LINK, link)
    page.evaluate("unfold.read().then(() => {})")
    labels = catalogues()[shot.language]
    for key in shot.buttons:
        page.get_by_role("button", name=labels[key], exact=True).first.click()
    if shot.last:
        page.get_by_role("button", name=labels[shot.last], exact=True).wait_for()


def when_still(page: Page) -> bytes:
    """Charts and editors arrive after the numbers do, so wait until two looks agree."""
    before, now = b"", page.screenshot()
    while now != before:
        page.wait_for_timeout(STILL_MS)
        before, now = now, page.screenshot()
    return now


def small_enough(screenshot: bytes) -> bytes:
    """The widest copy, in a palette, that is under the limit."""
    whole = Image.open(io.BytesIO(screenshot)).convert("RGB")
    for width in range(whole.width, 0, -80):
        scaled = whole.resize((width, width * whole.height // whole.width), Image.Resampling.BOX)
        file = io.BytesIO()
        scaled.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(file, "PNG", optimize=True)
        if file.tell() < MOST_BYTES:
            break
    return file.getvalue()


if __name__ == "__main__":
    main(sys.argv[1:])
