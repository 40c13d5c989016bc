"""The Evaluate lab's pictures, by mouse, keys, finger and script."""

import json

import numpy as np
import pytest
from playwright.sync_api import expect
from sklearn.datasets import load_digits
from sklearn.manifold import trustworthiness

from browser.accessibility import overflowing, violations
from browser.pointing import drag, press, swipe
from browser.scripting import set_keys
from browser.waiting import wait_until_live

METHODS = ("pca", "tsne", "umap")
REACH = 1.07


def pixel(page, method, position):
    box = page.locator(f"[data-method={method}] .plot").bounding_box()
    across, down = (position[0] / REACH + 1) / 2, (1 - position[1] / REACH) / 2
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def pictures(page):
    """As text, which Playwright carries much more quickly."""
    return json.loads(page.evaluate("unfold.read().then((all) => JSON.stringify(all.pictures))"))


def in_link(page, text):
    page.wait_for_function("text => location.hash.includes(text)", arg=text)


@pytest.mark.full
def test_three_pictures_of_the_digits_are_scored_and_share_one_selection(open_lab):
    page = open_lab("lab=evaluate&view=pictures")
    drawn = pictures(page)
    X, y = load_digits(return_X_y=True)
    rows = np.array(drawn["rows"])
    Z = X[rows]
    expect(page.locator(".pictures_Pictures_sampling")).to_contain_text("1,000 of the 1,797 rows")
    for method, least in zip(METHODS, (0.8, 0.985, 0.98), strict=True):
        score = drawn[method]["trustworthiness"]
        assert least < score == pytest.approx(trustworthiness(Z, drawn[method]["xy"]), abs=1e-4)
        expect(page.locator(f"[data-method={method}] .card-head")).to_contain_text(f"{score:.3f}")

    xy, status = np.array(drawn["pca"]["xy"]), page.locator(".pictures_Pictures_picked")
    point = xy[:, 0].argmax()
    page.mouse.move(*pixel(page, "pca", xy[point] + (0.02, 0)))
    expect(status).to_contain_text(f"Row {rows[point] + 1:,}class {y[rows[point]]}")
    page.mouse.down()
    page.mouse.up()
    in_link(page, f"picked_row={rows[point]}")

    nearest = pictures(page)["nearest"]
    gaps = np.linalg.norm(Z - Z[point], axis=1)
    assert nearest["rows"] == rows[np.argsort(gaps, kind="stable")[1:11]].tolist()
    listed = page.locator(".pictures_RowList_rows button")
    expect(listed).to_contain_text([f"Row {row + 1:,}" for row in nearest["rows"]])

    page.keyboard.press("Enter")
    of_class = rows[y[rows] == y[rows[point]]]
    expect(status).to_contain_text(f"{len(of_class)} rows")
    expect(page.locator(".pictures_Pictures_classes [aria-pressed=true]")).to_have_text(
        str(y[rows[point]])
    )
    page.keyboard.press("ArrowLeft")
    expect(status).not_to_contain_text(f"Row {rows[point] + 1:,}class")
    page.keyboard.press("Shift+ArrowUp")
    in_link(page, "picked_region=")
    page.keyboard.press("Escape")
    expect(status).to_contain_text("Select a point")

    undrawn = np.setdiff1d(np.arange(len(X)), rows)[-1]
    page.get_by_label("Find a row by number").fill(str(undrawn + 1))
    page.keyboard.press("Enter")
    expect(status).to_contain_text(f"Row {undrawn + 1:,}class {y[undrawn]}not in the sample")
    press(page, "All rows")
    gaps = np.linalg.norm(X - X[undrawn], axis=1)
    assert pictures(page)["nearest"]["rows"] == np.argsort(gaps, kind="stable")[1:11].tolist()
    assert violations(page) == {}

    press(page, "Export")
    with page.expect_download() as download:
        page.get_by_role("button", name="Coordinates, CSV").click()
    saved = np.genfromtxt(download.value.path(), delimiter=",", names=True, encoding="utf-8-sig")
    assert (saved["row"] - 1).tolist() == drawn["rows"]
    assert np.allclose(np.column_stack([saved["umap_x"], saved["umap_y"]]), drawn["umap"]["xy"])
    page.keyboard.press("Escape")

    drag(page, pixel(page, "tsne", (-1.04, 1.04)), pixel(page, "tsne", (0, -1.04)))
    picked = pictures(page)["picked"]
    across = np.array(drawn["tsne"]["xy"])[:, 0]
    assert set(rows[across < -0.02]) <= set(picked) <= set(rows[across < 0.02])
    assert violations(page) == {}
    assert overflowing(page) == []

    # Cancel leaves the pictures that a setting does not touch, and a finished one is kept.
    set_keys(page, perplexity=5)
    press(page, "Cancel")
    assert pictures(page) == drawn | {"picked": picked, "tsne": None}
    set_keys(page, perplexity=30)
    assert page.locator(".pictures_Pictures_pictures progress").count() == 0
    assert pictures(page) == drawn | {"picked": picked}


@pytest.mark.full
def test_a_link_restores_the_pictures_of_the_second_source_and_a_region_dragged_by_finger(open_lab):
    link = "lab=evaluate&view=pictures&versus=pca&versus_dim=2&neighbours=5&picture_seed=3&lang=ko"
    page = open_lab(link, viewport=(360, 740), has_touch=True)
    page.evaluate("unfold.run()")
    page.locator("[data-method=pca] .plane").scroll_into_view_if_needed()
    swipe(page, pixel(page, "pca", (-0.8, 0.3)), pixel(page, "pca", (0.5, -0.3)))
    first = pictures(page)
    assert 50 < len(first["picked"]) < 700

    page.locator(".pictures_Pictures_sampling .segments button").last.tap()
    second = pictures(page)
    assert second["picked"] == first["picked"]
    assert first["pca"]["trustworthiness"] < 0.9 < 0.999 < second["pca"]["trustworthiness"]
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    in_link(page, "pictured=versus")
    page.reload()
    wait_until_live(page)
    assert pictures(page) == second
