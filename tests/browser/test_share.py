"""What the Share dialog hands out works for whoever gets it."""

import io
import shutil
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import numpy as np
import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from browser.pointing import press
from browser.scripting import follow_link, read, set_keys
from browser.waiting import wait_until_live
from unfold_build.places import DIST

HOSTED = "https://example.edu/unfold/"
FRAME_SOURCE = """code => new DOMParser().parseFromString(code, "text/html")
    .querySelector("iframe").getAttribute("src")"""


def share(page):
    page.get_by_role("button", name="Share", exact=True).click()
    return page.get_by_role("dialog")


def link_in(dialog):
    return dialog.get_by_role("textbox", name="Link", exact=True).input_value()


def keys_of(link):
    return dict(parse_qsl(urlsplit(link).fragment))


def scanned(page):
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    return code.text


def test_the_link_the_frame_code_and_the_qr_code_lead_to_the_same_run(open_lab):
    page = open_lab("data=xor&hidden=6&seed=4", permissions=["clipboard-read", "clipboard-write"])
    page.evaluate("unfold.run(25); unfold.set({ rate: 0.03 }); unfold.run(12)")
    state = page.evaluate("unfold.read()")
    dialog = share(page)
    expect(dialog).to_contain_text("only on your computer")
    local = link_in(dialog)

    address = dialog.get_by_label("Hosted address")
    for useless in ("http://localhost:8642/", "file:///C:/unfold.html", "my web page"):
        address.fill(useless)
        address.blur()
        expect(dialog.get_by_role("alert")).to_be_visible()
        assert link_in(dialog) == local
    address.fill("example.edu/unfold/#data=moons")
    link = link_in(dialog)
    assert link == f"{HOSTED}#{urlsplit(local).fragment}"
    dialog.get_by_role("button", name="Copy link").click()
    expect(dialog.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == link

    code = dialog.get_by_role("img", name="QR code")
    code.click()
    assert code.bounding_box()["height"] > 0.9 * 720
    assert scanned(page) == link
    code.click()

    expect(dialog.get_by_role("checkbox", name="Other figures")).to_have_count(0)
    dialog.get_by_role("checkbox", name="Scoreboard").check()
    dialog.get_by_role("checkbox", name="Data", exact=True).check()
    frame_code = dialog.get_by_role("textbox", name="Iframe code")
    source = page.evaluate(FRAME_SOURCE, frame_code.input_value())
    assert keys_of(source) == keys_of(link) | {"embed": "1", "hide": "data,scoreboard"}

    page.evaluate("Object.defineProperty(navigator, 'clipboard', {})")  # as over plain HTTP
    dialog.get_by_role("button", name="Copy code").click()
    expect(dialog.get_by_text("press Ctrl+C")).to_be_visible()
    expect(frame_code).to_be_focused()
    assert frame_code.evaluate("f => f.selectionEnd - f.selectionStart === f.value.length")

    dialog.get_by_role("checkbox", name="Replay to step 37").uncheck()
    assert keys_of(link_in(dialog)).get("step", "0") == "0"

    with page.expect_download() as saved:
        dialog.get_by_role("button", name="Single file").click()
    assert Path(saved.value.path()).read_bytes() == (DIST / "unfold.html").read_bytes()

    page.set_viewport_size({"width": 320, "height": 640})
    assert dialog.locator(".views_Dialog_body").evaluate(
        "body => body.scrollWidth === body.clientWidth"
    )

    page.goto("about:blank")
    page.goto(local)
    wait_until_live(page)
    assert page.evaluate("unfold.read()") == state
    assert link_in(share(page)) == link  # the hosted address is remembered

    expect(dialog).not_to_contain_text("Anyone with it")
    page.keyboard.press("Escape")
    names = [f"Patients of the northern ward, {kind}" for kind in ("treated", "control")]
    table = "x,y,z,kind\n" + "".join(
        f'{i},{i * i % 7},{i % 5},"{names[i % 2]}"\n' for i in range(30)
    )
    page.get_by_role("combobox", name="Data", exact=True).select_option(label="Open a table…")
    dialog.locator("[type=file]").set_input_files(
        {"name": "wards.csv", "mimeType": "text/csv", "buffer": table.encode()}
    )
    dialog.get_by_role("button", name="Use this table").click()
    expect(page.locator(".panels_Panel_input .plots_Labels_className")).to_have_text(
        ["…control", "…treated"]
    )
    page.get_by_role("button", name="Choose columns…").click()
    expect(dialog).to_contain_text("wards.csv")
    page.keyboard.press("Escape")
    expect(share(page)).to_contain_text("three chosen columns (30 rows). Anyone with it can read")


def test_a_challenge_goes_by_the_share_sheet_is_checked_by_replay_and_can_be_beaten(open_lab):
    page = open_lab("data=blobs&points=30&hidden=4&rate=0.1&changes=0:erase:3")
    expect(share(page)).to_contain_text("Train a net until it is marked Solved")
    page.keyboard.press("Escape")
    page.evaluate("unfold.run()")
    theirs = read(page)
    weights = sum(np.size(part) for part in theirs["weights"].values())
    page.evaluate("() => { navigator.share = async (shared) => { window.shared = shared; }; }")
    dialog = share(page)
    press(page, "Send…")
    assert page.evaluate("shared.url") == link_in(dialog)
    press(page, "Send challenge…")
    assert f"{weights} weights" in page.evaluate("shared.text")
    link = urlsplit(page.evaluate("shared.url")).fragment
    page.keyboard.press("Escape")

    bar = page.get_by_role("region", name="Challenge a friend")
    follow_link(page, link.replace(f"weights:{weights}", "weights:9"))
    expect(bar).to_contain_text(f"is false: the replayed net solves this with {weights}")
    follow_link(page, link.replace(f"step:{theirs['step']}", "step:1"))
    expect(bar).to_contain_text("is false: the replay ends unsolved")
    follow_link(page, link)
    expect(bar).to_contain_text(f"your friend solved this with {weights} weights")
    assert read(page)["weights"] == theirs["weights"]

    press(page, "Try to beat it")
    assert (read(page)["x"], read(page)["step"]) == (theirs["x"], 0)
    set_keys(page, hidden=2)
    page.evaluate("unfold.run()")
    expect(bar).to_contain_text("You beat it with 15!")
    set_keys(page, points=10)
    expect(bar).to_contain_text("not the challenge’s data")


@pytest.mark.full
def test_a_file_says_that_its_own_address_is_of_no_use(new_page, tmp_path):
    page = new_page(offline=True)
    page.goto(Path(shutil.copy(DIST / "unfold.html", tmp_path)).as_uri())
    dialog = share(page)
    expect(dialog).to_contain_text("a file on your computer")
    dialog.get_by_label("Hosted address").fill(HOSTED)
    assert link_in(dialog).startswith(f"{HOSTED}#lab=spaces")
    assert scanned(page) == link_in(dialog)
