"""The reader's own data: in, kept, and out again."""

import io
import json
import xml.etree.ElementTree as ET

import nbformat
import numpy as np
import openpyxl
import pytest
from nbclient import NotebookClient
from PIL import Image
from playwright.sync_api import Error, expect
from sklearn.datasets import load_wine

from browser.hosts import Host
from browser.pointing import press
from browser.scripting import read
from browser.waiting import wait_until_live
from unfold_build.places import DIST
from unfold_lab.labs.page import LABS

MARKUP = "<img src=x onerror=alert(1)>"


def trees(count, seed=0, names=("girth", "lean", "tree"), classes=("oak", "pine")):
    X = np.random.default_rng(seed).normal(40, 5, (count, 2)).round(2).tolist()
    return [list(names), *([a + 8 * (i % 2), b, classes[i % 2]] for i, (a, b) in enumerate(X))]


def as_text(rows, separator=","):
    return "".join(separator.join(map(str, row)) + "\r\n" for row in rows)


def as_workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def open_file(page, content):
    content = content.encode() if isinstance(content, str) else content
    page.evaluate("bytes => unfold.open(new File([Uint8Array.from(bytes)], 'a'))", list(content))
    return read(page)


def assert_shows(state, rows):
    """The points of these rows, standardised by their training rows."""
    X, train = np.array([row[:2] for row in rows]), np.array(state["train"])
    assert state["x"] == pytest.approx((X - X[train].mean(axis=0)) / X[train].std(axis=0))
    assert [state["classes"][k] for k in state["y"]] == [row[2] for row in rows]


def menu(page):
    return page.get_by_role("combobox", name="Data", exact=True)


def follow(page, fragment):
    page.evaluate(
        """fragment => new Promise((done) => {
            addEventListener("hashchange", () => done(), { once: true });
            location.hash = fragment;
        })""",
        fragment,
    )
    return read(page)


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name).click()
    return started.value.path().read_bytes()


def transfer(page, kind, text):
    """Returns whether the event was left to the browser."""
    return page.evaluate(
        """([kind, text]) => {
            const data = new DataTransfer();
            const flags = { bubbles: true, cancelable: true };
            const init = { ...flags, dataTransfer: data, clipboardData: data };
            if (kind === "drop") data.items.add(new File([text], "dropped"));
            else data.setData("text/plain", text);
            const Kind = kind === "drop" ? DragEvent : ClipboardEvent;
            return document.body.dispatchEvent(new Kind(kind, init));
        }""",
        [kind, text],
    )


@pytest.mark.full
def test_every_encoding_and_a_workbook_open_in_the_single_file(new_page):
    page = new_page()
    page.goto((DIST / "unfold.html").as_uri())
    wait_until_live(page)
    korean = trees(20, names=("둘레", "기울기", "나무"), classes=("참나무", "소나무"))
    german = trees(22, classes=("groß", "dünn"))
    for rows, content in [
        (korean, as_text(korean).encode("cp949")),
        (german, as_text(german, ";").replace(".", ",").encode("cp1252")),
        (korean, as_text(korean, "\t").encode("utf-16")),
        (german, ("\ufeff" + as_text(german)).encode("utf-16-be")),
        (korean, as_text(korean).encode("utf-8-sig")),
        (german, as_workbook(german)),
    ]:
        assert_shows(open_file(page, content), rows[1:])

    for lab in (lab for lab in LABS if lab != "evaluate"):  # which keeps a file for itself
        page.evaluate("lab => unfold.set({ lab })", lab)
        assert_shows(open_file(page, as_text(korean)), korean[1:])

    page.evaluate("unfold.run(5)")
    before = read(page)
    for content, cause in [
        (as_text(trees(8, classes=("oak", "oak"))), "same class, “oak”"),
        ("a,b,c\n" + "x,y,z\n" * 5, "no numeric feature columns"),
        (as_workbook(german)[:900], "damaged workbook"),
        ('{"format": "unfold-run", "lab": "spaces", "version": 2}', "only version 1"),
    ]:
        with pytest.raises(Error, match=cause):
            open_file(page, content)
    for argument, cause in [
        ("new File([new Uint8Array(20 * 2 ** 20 + 1)], 'a')", "20 MB"),
        (r"new File(['1,2,a\n3,4,b\n'.repeat(25001)], 'a')", "50,000 rows"),
        ("'trees.csv'", "takes a File"),
    ]:
        with pytest.raises(Error, match=cause):
            page.evaluate(f"unfold.open({argument})")
    assert read(page) == before


def test_a_table_is_picked_dropped_or_pasted_and_previewed(open_lab):
    page = open_lab()
    dialog, use = page.get_by_role("dialog"), page.get_by_role("button", name="Use this table")
    rows = trees(20, names=("girth (cm)", MARKUP, "tree"))
    rows[3][1] = ""
    menu(page).select_option(label="Open a table…")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a file").click()
    chooser.value.set_files({"name": "a.csv", "mimeType": "", "buffer": as_text(rows).encode()})
    expect(dialog).to_contain_text(f"Missing value (“{MARKUP}”): line 4.")
    assert read(page)["settings"]["data"] == "spiral"
    page.get_by_label("Feature x₁").select_option(index=1)
    use.click()
    kept = [[b, a, tree] for a, b, tree in rows[1:] if b != ""]
    assert_shows(read(page), kept)
    expect(menu(page)).to_be_focused()

    transfer(page, "drop", "a,b\nx,y\n")
    expect(dialog.get_by_role("alert")).to_contain_text("no numeric feature columns")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)  # it is hidden before its close event comes
    assert_shows(read(page), kept)

    transfer(page, "paste", as_text(trees(4000), "\t"))
    expect(dialog).to_contain_text("2,666 of its 4,000 rows")
    use.click()
    expect(page.locator(".panels_Panel_input")).to_contain_text(
        "A sample of 2,666 of your 4,000 rows"
    )

    menu(page).select_option(label="Wine")
    expect(page.locator(".panels_Panel_input")).to_contain_text("Forina")
    page.evaluate("unfold.set({ table: 'wine:1:7' })")
    wine = load_wine()
    labelled = zip(wine.data, wine.target_names[wine.target], strict=True)
    assert_shows(read(page), [[x[0], x[6], name] for x, name in labelled])

    page.evaluate("unfold.set({ lab: 'concepts' })")
    expect(page.locator(".concepts_Gallery_gallery").first).to_be_visible()
    assert not transfer(page, "drop", as_text(rows))  # the browser would leave the page for it
    use.click()
    assert read(page)["settings"]["lab"] == "spaces"

    japanese = trees(20, classes=("樫の木", "松の木"))
    menu(page).select_option(label="Open a table…")
    content = as_text(japanese).encode("cp932")
    dialog.locator("input").set_input_files({"name": "a.csv", "mimeType": "", "buffer": content})
    # Until then, the menu is still that of the last file.
    expect(dialog.get_by_role("alert")).to_contain_text("encoding was not recognised")
    dialog.get_by_label("Encoding").select_option(label="Shift-JIS")
    expect(dialog).to_contain_text("松の木")
    use.click()
    assert_shows(read(page), japanese[1:])


@pytest.mark.full
def test_own_data_survives_a_reload_and_a_link(open_lab):
    mine, other = open_lab(), open_lab()
    short = trees(20, seed=1)
    open_file(other, as_text(short))
    other.evaluate("unfold.set({ changes: '0:add:0.5:0.5:1:1', step: 10 })")
    sent, short_link = read(other), other.url.split("#")[1]
    other.get_by_role("button", name="Share").click()
    expect(other.get_by_role("dialog")).not_to_contain_text("too large for a link")
    other.keyboard.press("Escape")

    long = trees(600)
    open_file(mine, as_text(long))
    drawn = ",".join(f"3:add:{i / 300}:0.5:{i % 2}:1" for i in range(300))
    mine.evaluate("changes => unfold.set({ changes, step: 10 })", drawn)
    before, long_link = read(mine), mine.url.split("#")[1]
    assert len(long_link) < 2000
    mine.reload()
    wait_until_live(mine)
    assert read(mine) == before

    assert follow(mine, short_link) == sent
    menu(mine).select_option(label="Your last table")
    assert_shows(read(mine), long[1:])
    assert follow(mine, long_link) == before

    assert follow(other, long_link)["settings"]["data"] == "spiral"
    expect(other.get_by_text("The table was too large for the link")).to_be_visible()
    mine.get_by_role("button", name="Share").click()
    expect(mine.get_by_role("dialog")).to_contain_text("too large for a link")
    expect(mine.get_by_role("dialog")).to_contain_text("no QR code, embed code or package")
    expect(mine.locator("dialog :is(.share_QrCode_qr svg, .share_Share_parts)")).to_have_count(0)
    expect(mine.get_by_role("button", name="SCORM package")).to_have_count(0)
    saved = download(mine, "Save the run file")
    assert open_file(other, saved) == before
    expect(other.get_by_text("replayed weights differ")).to_be_hidden()

    altered = json.loads(saved)
    altered["weights"]["b"] += 1
    open_file(other, json.dumps(altered))
    expect(other.get_by_text("replayed weights differ")).to_be_visible()


def test_exports_hold_what_the_page_shows(open_lab):
    page = open_lab("hidden=4")
    open_file(page, as_text(trees(60, names=(MARKUP, "기울기", "tree"), classes=("=A1", "a&b"))))
    page.evaluate("unfold.run(150)")
    state = read(page)
    page.get_by_role("button", name="Export").click()

    svg = ET.fromstring(download(page, "Input space, SVG"))
    assert {MARKUP, "기울기", "=A1", "a&b"} <= set(svg.itertext())
    (shading,) = svg.findall(".//{*}image")
    assert shading.get("{http://www.w3.org/1999/xlink}href").startswith("data:image/png")
    png = Image.open(io.BytesIO(download(page, "Representation space, PNG"))).convert("RGB")
    red, _, blue = np.array(png, dtype=int).T
    assert png.width == 1800
    assert min(np.mean(red > blue + 10), np.mean(blue > red + 10)) > 0.1
    table = download(page, "Points, CSV")
    assert table.startswith(f"\ufeff{MARKUP},기울기,".encode())
    assert b",'=A1," in table
    assert json.loads(download(page, "Run, JSON"))["weights"] == state["weights"]

    book = nbformat.reads(download(page, "Notebook, ipynb").decode(), 4)
    report = "import json; print(json.dumps([readout, scoreboard, retrained]))"
    book.cells.append(nbformat.v4.new_code_cell(report))
    NotebookClient(book, timeout=120).execute()
    readout, scoreboard, retrained = json.loads(book.cells[-1].outputs[0].text)
    assert readout == pytest.approx({key: state["readout"][key] for key in readout}, abs=1e-5)
    assert scoreboard == state["scoreboard"]
    assert retrained["train_accuracy"] > 0.7

    # A picture saved in mid-training is the resting one of its step, not the last that was drawn.
    page.keyboard.press("Escape")
    page.evaluate("unfold.set({ data: 'spiral', rate: 0.0001 })")
    press(page, "Train")
    expect(page.locator(".lab")).not_to_have_attribute("data-step", "0")
    press(page, "Export")
    while_training, at_rest = (download(page, "Input space, PNG") for _ in range(2))
    assert while_training == at_rest


@pytest.mark.full
def test_a_frame_without_downloads_or_storage_has_a_way_round(new_page, tmp_path):
    (tmp_path / "unfold.html").write_bytes((DIST / "unfold.html").read_bytes())
    (tmp_path / "index.html").write_text(
        '<link rel="icon" href="data:,">'
        '<iframe sandbox="allow-scripts" src="unfold.html" width="1200" height="700"></iframe>'
    )
    page = new_page(allowed_errors=["Download is disallowed"])
    with Host(tmp_path) as host:
        page.goto(host.url)
        frame = page.frames[1]
        wait_until_live(frame)
        rows = trees(600)
        answer = page.evaluate(
            """text => new Promise((done) => {
                addEventListener("message", ({ data }) => data.id === 7 && done(data.unfold));
                const args = [new File([text], "a")];
                frames[0].postMessage({ unfold: "open", id: 7, args }, "*");
            })""",
            as_text(rows),
        )
        assert answer == "result"
        expect(frame.get_by_text("cannot store your data")).to_be_visible()

        frame.get_by_role("button", name="Export").click()
        frame.get_by_role("button", name="Input space, PNG").click()
        expect(frame.locator(".export_Export_fallback img")).to_have_js_property(
            "naturalWidth", 1800
        )
        frame.get_by_role("button", name="Run, JSON").click()
        saved = frame.locator(".export_Export_fallback textarea").input_value()
        page.keyboard.press("Escape")
        frame.evaluate("unfold.set({ data: 'xor' })")
        transfer(frame, "paste", saved)
        expect(menu(frame)).to_have_value("own")
        assert_shows(read(frame), rows[1:])
