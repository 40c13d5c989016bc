"""The Evaluate lab's report, as a reader and a script use it."""

import json
import re

import numpy as np
import pytest
from playwright.sync_api import Error, expect
from sklearn import metrics
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from browser.accessibility import overflowing, violations
from browser.scripting import read, set_keys
from browser.waiting import wait_until_live
from unfold_build.places import ROOT
from unfold_lab.labs.evaluate.settings import GROUPS


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def cells(page, score):
    return page.locator(f".report_Scoreboard_board [data-score={score}] td")


def open_table(page, labels, dimensions):
    y = np.unique(labels, return_inverse=True)[1]
    Z = np.random.default_rng(0).normal(size=(len(y), dimensions)) + 3 * y[:, None]
    head = ",".join([*(f"z{j}" for j in range(dimensions)), "label"])
    rows = [",".join([*(f"{v:.3f}" for v in z), name]) for z, name in zip(Z, labels, strict=True)]
    page.evaluate("text => unfold.open(new File([text], 'mine.csv'))", "\n".join([head, *rows]))


def by_scikit_learn(z, y, train):
    Z, y, train = np.array(z), np.array(y), np.array(train)
    probe = make_pipeline(StandardScaler(), LogisticRegression(max_iter=2000, tol=1e-8))
    p = probe.fit(Z[train], y[train]).predict_proba(Z[~train])
    voters = KNeighborsClassifier(5, metric="cosine").fit(Z[train], y[train])
    likeness = metrics.pairwise.cosine_similarity(Z[~train], Z[train])
    relevant = y[~train, None] == y[train]
    return {
        "probe": np.mean(p.argmax(axis=1) == y[~train]),
        "knn": voters.score(Z[~train], y[~train]),
        "map": metrics.label_ranking_average_precision_score(relevant, likeness),
        "ndcg": metrics.ndcg_score(relevant, likeness, k=5),
        "nll": metrics.log_loss(y[~train], p),
        "brier": metrics.brier_score_loss(y[~train], p),
    }


def test_two_sources_score_as_in_scikit_learn_and_return_by_their_link(open_lab):
    page = open_lab("lab=evaluate&source=pca&dim=8&whiten=1&metric=cosine&k=5&versus_dim=2")
    page.get_by_label("Compare with").select_option("pca")
    state = read(page)
    other = state["comparison"]
    for side, one in enumerate((state, other)):
        expected = by_scikit_learn(one["z"], state["y"], state["train"])
        assert {name: one["scores"][name] for name in expected} == pytest.approx(expected, abs=3e-3)
        assert None not in one["scores"].values()
        expect(cells(page, "probe").nth(side)).to_have_text(f"{one['scores']['probe']:.1%}")
    gap = other["differences"]["probe"]
    assert gap["value"] == pytest.approx(state["scores"]["probe"] - other["scores"]["probe"])
    assert 0 < gap["interval"][0] < gap["value"] < gap["interval"][1]
    expect(page.locator(".views_LessonStrip_strip")).to_contain_text("A is higher than B")
    expect(cells(page, "effective_rank").last).to_have_text("≤ 8, ≤ 2")

    button(page, "mAP").press("Enter")
    expect(page.locator(".report_ScoreTable_explanation")).to_contain_text("Limitation:")
    button(page, "k-NN and retrieval").click()
    page.locator(".report_NearestRows_offered button").nth(7).click()
    label = np.array(state["y"])[~np.array(state["train"])][7]
    expect(page.locator(".report_NearestRows_lists h3")).to_contain_text(
        [f"of 5 are “{label}”"] * 2
    )
    assert violations(page) == {}

    button(page, "Export").click()
    with page.expect_download() as download:
        button(page, "Report, JSON").click()
    saved = json.loads(download.value.path().read_text("utf-8"))
    assert saved["first"]["scores"] == state["scores"]

    state, link = read(page), page.url
    assert state["settings"]["query"] == 7
    bad = [{"k": 0}, {"source": "byol", "recipe": "tau:1"}, {"source": "own"}, {"objective": "vae"}]
    for keys, cause in zip(bad, ("“k”", "“recipe”", "No file", "“objective”"), strict=True):
        with pytest.raises(Error, match=cause):
            set_keys(page, seed=9, **keys)
    assert page.url == link
    page.reload()
    wait_until_live(page)
    assert read(page) == state


@pytest.mark.full
def test_a_run_from_images_is_the_same_run_here(open_lab):
    page = open_lab("lab=images&objective=triplet&dim=3&seed=4&step=20")
    trained = read(page)
    button(page, "Evaluate this run").click()
    page.wait_for_url(re.compile("lab=evaluate&digits=shifted&source=triplet.*seed:4.*&step=20&"))
    expect(page.locator("optgroup[label='Your runs']").first).to_contain_text(
        "Triplet loss (step 20"
    )
    page.reload()
    wait_until_live(page)
    judged = read(page)
    assert judged["z"] == trained["z"]
    assert judged["scores"]["probe"] == trained["scores"]["probe"]
    assert judged["settings"]["seed"] == 0

    # No number of the last source stays while the next one trains.
    page.evaluate("location.hash = 'lab=evaluate&source=infonce&step=20000'")
    expect(page.locator(".report_Facts_progress")).to_contain_text("Training")
    expect(cells(page, "probe").first).to_be_empty()
    button(page, "Cancel").click()
    expect(page.locator(".report_Facts_progress")).to_contain_text("Stopped")
    button(page, "Resume").click()
    expect(page.locator(".report_Facts_progress")).to_contain_text("Training")


@pytest.mark.full
def test_class_names_stay_text_and_the_report_fits_a_phone(open_lab):
    page = open_lab("lab=evaluate&source=own")
    expect(page.locator(".report_Facts_facts")).to_contain_text("No file is open")
    assert set(read(page)["scores"].values()) == {None}
    open_table(page, ["<b>x</b>", "a very long name " * 5 + "end"] * 20 + ["rare"] * 3, 3)
    assert read(page)["warnings"] == {"tiny_classes": 1}
    expect(page.locator(".report_Facts_warnings")).to_contain_text("1 tiny class")
    button(page, "Details").click()
    expect(page.get_by_role("dialog")).to_contain_text("reliably: rare")
    page.keyboard.press("Escape")
    expect(page.locator("[data-look=confusion] .ytick text").first).to_have_text("<b>x</b>")
    set_keys(page, view="neighbours")
    expect(page.locator(".report_NearestRows_offered")).to_contain_text("<b>x</b>")

    set_keys(page, versus="hog")
    assert read(page)["mismatch"] == "count"
    expect(page.locator(".report_Facts_faults")).to_contain_text("one has 43 and the other 1,797")

    set_keys(page, versus="own")
    assert read(page)["comparison"]["differences"]["probe"]["verdict"] == "unclear"
    assert overflowing(page) == []
    page.set_viewport_size({"width": 320, "height": 740})
    for lang in ("en", "ko"):
        for view in GROUPS:
            set_keys(page, view=view, lang=lang)
            assert page.evaluate("document.documentElement.scrollWidth") == 320
        assert page.locator("header nav").evaluate("nav => nav.scrollWidth <= nav.clientWidth")
    # The scoreboard has this row too.
    set_keys(page, view="calibration")
    row = page.locator(".report_Figure_figure [data-score=ece] button")
    row.click()
    expect(page.locator(".report_Figure_figure .report_ScoreTable_explanation")).to_be_in_viewport()
    expect(page.locator(".report_ScoreTable_explanation")).to_have_count(1)
    set_keys(page, embed=1, hide="data,source,dim,versus,open,views,scoreboard")
    expect(page.locator(".toolbar .choice, .report-board, .evaluate_Evaluate_tabs")).to_have_count(
        0
    )


@pytest.mark.full
def test_warnings_move_nothing_and_name_the_files_own_rows(open_lab):
    page = open_lab("lab=evaluate&source=own&present=1")
    open_table(page, ["a", "b"] * 20, 3)
    assert read(page)["warnings"] == {}
    top = page.locator(".figures").bounding_box()["y"]

    # Two rows lack a label, so the leaked one is the 41st in use but not in the file.
    rows = [
        f"r{i},{'' if i < 2 else 'ab'[i % 2]},{'test' if i > 39 else 'train'},{i}.5,{i % 7}.5,1.5"
        for i in range(42)
    ]
    text = "\n".join(["id,label,split,z0,z1,z2", *rows, "twin,a,test,2.5,2.5,1.5"])
    page.evaluate("text => unfold.open(new File([text], 'leaky.csv'))", text)
    expected = {"left_out": 2, "leakage": 1, "tiny_classes": 2, "constant_columns": 1}
    assert read(page)["warnings"] == expected
    assert page.locator(".figures").bounding_box()["y"] == pytest.approx(top, abs=1)
    button(page, "Details").click()
    expect(page.get_by_role("dialog")).to_contain_text("Rows: twin")


@pytest.mark.full
def test_the_clicker_goes_through_the_tabs_and_the_experiments(open_lab):
    page = open_lab("lab=evaluate&source=own&present=1&view=pictures")
    page.keyboard.press("Slash")
    expect(page.locator(".present_Present_keys")).not_to_contain_text("experiment")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    stops = ["Shortcut", "Rotation", "Shortcut", "Plots", "Geometry"]
    for key, stop in zip(["PageDown"] * 2 + ["PageUp"] * 3, stops, strict=True):
        page.keyboard.press(key)
        expect(button(page, stop).first).to_have_attribute("aria-pressed", "true")


@pytest.mark.full
def test_in_the_single_file_a_large_input_runs_its_slow_parts_on_request(new_page):
    page = new_page()
    page.goto(f"{(ROOT / 'dist/unfold.html').as_uri()}#lab=evaluate&source=own")
    wait_until_live(page)
    open_table(page, [f"class {i % 100}" for i in range(600)], 170)
    scores = read(page)["scores"]
    assert [name for name in scores if scores[name] is None] == ["shuffled_train", "shuffled_test"]
    button(page, "Compute").click()
    assert None not in read(page)["scores"].values()
    expect(page.locator("[data-look=label-curve] .scatterlayer .point").first).to_be_visible()


@pytest.mark.full
@pytest.mark.parametrize("view", ["probe", "pictures", "experiments"])
def test_formulas_and_code_open(open_lab, view):
    page = open_lab(f"lab=evaluate&view={view}")
    for name, content in [("Formulas", ".katex"), ("Code", "pre")]:
        page.get_by_role("button", name=name, exact=True).click()
        expect(page.locator(f"dialog[open] {content}").first).to_be_visible()
        page.keyboard.press("Escape")
