"""The reader's own embeddings in the Evaluate lab: in, compared, kept and refused."""

import io
import json

import numpy as np
import pytest
from playwright.sync_api import Error, expect

from browser.scripting import read
from browser.waiting import wait_until_live
from unfold_build.places import ROOT
from unfold_lab.evaluate import report

MARKUP = "<img src=x onerror=alert(1)>"
Y = np.arange(60) % 3
LABELS = np.array([MARKUP, "b", "고양이"])[Y]
Z = np.random.default_rng(0).normal(size=(60, 9)) + np.eye(3, 9)[Y]

MAKE_FILES = (
    "Object.entries(files).map(([name, bytes]) => new File([Uint8Array.from(bytes)], name))"
)
DROP = f"""files => {{
    const dataTransfer = new DataTransfer();
    for (const file of {MAKE_FILES}) dataTransfer.items.add(file);
    dispatchEvent(new DragEvent("drop", {{ dataTransfer }}));
}}"""


def npz(**arrays):
    np.savez(out := io.BytesIO(), **arrays)
    return out.getvalue()


def tsv(rows):
    return "".join("\t".join(map(str, row)) + "\n" for row in rows).encode()


def send(page, files, script=f"files => unfold.open({MAKE_FILES})"):
    page.evaluate(script, {name: list(content) for name, content in files.items()})


def pick(page, name, content):
    file = {"name": name, "mimeType": "", "buffer": content}
    page.locator("dialog input[type=file]").set_input_files(file)


def press(page, name):
    page.get_by_role("dialog").get_by_role("button", name=name).click()


def assert_shows(page, vectors, y=Y):
    state = read(page)
    assert (state["settings"]["source"], state["y"]) == ("own", y.tolist())
    assert state["z"] == vectors.tolist()
    return state


def test_a_file_is_scored_as_in_python_and_outlasts_the_worker_and_a_reload(open_lab, site_url):
    page = open_lab("lab=evaluate&source=own")
    expect(
        page.locator(".embeddings_Embeddings_absent").get_by_role("button", name="Open…")
    ).to_be_visible()
    send(page, {"z.npz": npz(embeddings=Z, labels=LABELS)})
    state = assert_shows(page, Z)
    expected = report(Z, Y)
    assert state["train"] == expected.case.train.tolist()
    assert state["scores"]["map"] == pytest.approx(expected.parts["neighbours"].scores["map"].value)

    with pytest.raises(Error, match="Python objects are stored as a pickle"):
        send(page, {"bad.npz": npz(embeddings=Z, labels=LABELS.astype(object))})
    with page.expect_worker():
        page.workers[0].evaluate("setTimeout(() => close())")
    assert_shows(page, Z)
    page.reload()
    wait_until_live(page)
    assert assert_shows(page, Z)["scores"] == state["scores"]

    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("dialog")).to_contain_text("but not your file")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Open…").click()
    press(page, "Remove")
    # It leaves the list once storage has let it go.
    expect(page.locator(".embeddings_Embeddings_kept li")).to_have_count(0)
    expect(page.get_by_role("dialog")).to_be_visible()
    assert read(page)["settings"]["source"] == "pixels"
    page.goto("about:blank")  # or a rewrite of the address that is due could replace the link
    page.goto(f"{site_url}#lab=evaluate&source=own")
    expect(page.locator(".embeddings_Embeddings_absent")).to_be_visible()


@pytest.mark.full
def test_the_dialog_takes_a_dropped_pair_another_label_and_a_second_file(open_lab):
    page = open_lab("lab=evaluate&source=own")
    halves = np.arange(60) // 30
    metadata = tsv([("label", "half"), *zip(LABELS, halves, strict=True)])
    send(page, {"metadata.tsv": metadata, "vectors.tsv": tsv(Z.tolist())}, DROP)
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text(f"{MARKUP} (20), b (20), 고양이 (20)")
    dialog.get_by_label("Label", exact=True).select_option("half")
    expect(dialog).to_contain_text("0 (30), 1 (30)")
    press(page, "Evaluate")
    expect(dialog).to_be_hidden()
    assert_shows(page, Z, halves)

    page.get_by_role("button", name="Open…").click()
    pick(page, "other.npz", npz(X=Z[:, :4], y=halves[::-1]))
    expect(dialog).to_contain_text("the labels or their order differ")
    pick(page, "other.npz", npz(X=Z[:, :4], logits=Z[:, :2], y=halves))
    dialog.get_by_label("Vectors", exact=True).select_option("logits")
    expect(dialog).to_contain_text("60 rows × 2 dimensions")
    press(page, "Compare with vectors.tsv")
    expect(dialog).to_be_hidden()
    assert assert_shows(page, Z, halves)["settings"]["versus"] == "own2"
    expect(page.locator(".report_Facts_facts")).to_contain_text("other.npz · logits")


@pytest.mark.full
def test_refusals_cancelling_and_denied_storage_lose_nothing(new_page, site_url):
    page = new_page()
    page.add_init_script("IDBFactory.prototype.open = () => { throw new Error('denied'); }")
    page.goto(f"{site_url}#lab=evaluate&source=own")
    wait_until_live(page)
    send(page, {"z.npz": npz(embeddings=Z, labels=Y)})
    expect(page.get_by_text("cannot store your embeddings")).to_be_visible()

    too_large = """() => {
        const file = new File(Array(251).fill(new Blob([new Uint8Array(2 ** 20)])), "big.csv");
        file.arrayBuffer = () => console.error("It was read.");
        return unfold.open(file);
    }"""
    with pytest.raises(Error, match="more than 250 MB"):
        page.evaluate(too_large)
    page.get_by_role("button", name="Open…").click()
    pick(page, "long.csv", (b"10," * 1500 + b"a\n") * 9900)
    page.wait_for_function("document.querySelector('dialog progress')?.value > 0")
    press(page, "Cancel")
    expect(page.get_by_role("button", name="Choose files")).to_be_focused()
    expect(page.get_by_role("dialog")).not_to_contain_text("long.csv")
    pick(page, "short.npz", npz(X=Z, y=Y[1:]))
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("“y” has 59 rows")
    assert_shows(page, Z)


def test_files_find_their_lab_and_unlabelled_vectors_get_geometry_and_neighbours(open_lab):
    page = open_lab("lab=concepts")
    records = "".join(
        json.dumps({"word": f"w{i}", "v": z}) + "\n" for i, z in enumerate(Z.tolist())
    )
    send(page, {"words.jsonl": records.encode()})
    state = assert_shows(page, Z, Y * 0)
    assert (state["settings"]["lab"], state["scores"]["probe"]) == ("evaluate", None)
    assert state["scores"]["effective_rank"] == pytest.approx(report(Z, Y).scores["effective_rank"])
    page.evaluate("unfold.set({ view: 'neighbours', k: 3, query: 5 })")
    nearest = np.argsort(np.linalg.norm(Z - Z[5], axis=1))[1:4]
    expect(page.locator(".report_NearestRows_lists li [role=img]")).to_have_text(
        [f"w{i}" for i in nearest]
    )

    for codec in ("snappy", "zstd"):
        send(page, {"z.parquet": (ROOT / f"tests/browser/vectors.{codec}.parquet").read_bytes()})
        state = assert_shows(page, np.arange(24).reshape(8, 3) / 4, np.arange(8) % 2)
        assert (state["classes"], state["train"]) == (["A", "a"], [True] * 6 + [False] * 2)

    send(page, {"run.json": (ROOT / "tests/release/run.json").read_bytes()}, DROP)
    page.wait_for_function("location.hash.includes('lab=spaces')")
    assert len(read(page)["y"]) > 30


@pytest.mark.full
def test_two_tabs_keep_each_others_files_and_full_storage_loses_none(open_lab, site_url):
    first = open_lab("lab=evaluate&source=own")
    second = first.context.new_page()
    second.goto(f"{site_url}#lab=evaluate&source=own")
    wait_until_live(second)
    send(first, {"z.npz": npz(X=Z, y=Y)})
    send(second, {"other.npz": npz(X=-Z, y=Y)})
    second.close()
    first.reload()
    wait_until_live(first)
    assert_shows(first, Z)

    first.evaluate(
        """() => void (IDBObjectStore.prototype.put = () => {
            throw new DOMException("", "QuotaExceededError");
        })"""
    )
    send(first, {"z.npz": npz(X=2 * Z, y=Y)})
    expect(first.get_by_text("storage is full")).to_be_visible()
    first.get_by_role("button", name="Open…").click()
    kept = first.locator(".embeddings_Embeddings_kept li")
    expect(kept).to_contain_text(["z.npz (2) 60 rows, 0.1 MB · not stored", "other.npz", "z.npz"])
    press(first, "Show: other.npz")
    assert_shows(first, -Z)
