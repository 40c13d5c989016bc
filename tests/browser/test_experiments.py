"""The experiments of the Evaluate lab, as a student, a lecturer and a script use them."""

import pytest
from playwright.sync_api import Error, expect

from browser.accessibility import violations
from browser.scripting import read, set_keys
from browser.waiting import wait_until_live
from unfold_lab.labs.evaluate.experiments import NAMES

VIEW = "lab=evaluate&view=experiments"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.mark.full
def test_an_experiment_runs_cancels_is_kept_and_comes_back_from_its_link(open_lab):
    page = open_lab(f"{VIEW}&experiment=transfer&seed=4")
    trial = page.locator(".experiments_Experiment_trial")
    expect(trial.locator("[role=img] > div > canvas")).to_have_count(20)
    expect(button(page, "Pixels")).to_have_count(0)
    before = read(page)
    assert before["experiment"] is None
    assert len(before["z"]) == len(before["y"]) == len(before["train"]) == 1797
    assert len(before["classes"]) == 10
    assert before["scores"]["probe"] > 0.9

    button(page, "Run experiment").click()
    page.wait_for_function(
        "document.querySelector('.experiments_Experiment_sentences progress')?.value > 0"
    )
    button(page, "Cancel").click()
    expect(trial).to_have_attribute("data-state", "ready")
    assert read(page)["settings"]["ran"] == 0

    button(page, "Overconfidence").click()
    set_keys(page, present=1)
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("KeyT")
    result = read(page)["experiment"]
    values = result["values"]
    assert result["verdicts"] == ["confidence_higher", "mended"]
    sentences = trial.locator(".experiments_Experiment_sentences")
    expect(sentences).to_contain_text(f"{values['ece_before']:.2f} to {values['ece_after']:.2f}")
    page.keyboard.press("KeyC")
    expect(sentences).not_to_contain_text("ECE")
    expect(trial.locator("dd").first).to_have_text("?")
    set_keys(page, present=0)
    expect(trial.locator(".main-svg").first).to_be_visible()
    assert violations(page) == {}

    # Another experiment waits for its button, and this one keeps its result.
    button(page, "Shortcut").click()
    expect(trial).to_have_attribute("data-state", "ready")
    button(page, "Overconfidence done").click()
    assert trial.get_attribute("data-state") == "done"
    with pytest.raises(Error, match="experiment"):
        set_keys(page, experiment="alchemy")

    # Another seed in one experiment leaves the others, and the report, as they are.
    set_keys(page, experiment="noise", ran=1)
    button(page, "Run another seed").click(timeout=60_000)
    expect(sentences).to_contain_text("(seed 5)")
    page.wait_for_function("location.hash.includes('&noise_seed=5')")
    button(page, "Cancel").click()
    button(page, "Overconfidence done").click()
    expect(sentences).to_contain_text("(seed 4)")

    settings = read(page)["settings"]
    assert (settings["ran"], settings["seed"]) == (1, 4)
    page.reload()
    wait_until_live(page)
    assert read(page)["experiment"] == result


@pytest.mark.full
def test_phrases_retrieve_and_classify_and_unknown_words_are_named(open_lab):
    page = open_lab(f"{VIEW}&experiment=captions&ran=1&phrase=thick%20<i>purple</i>%20sevens")
    search = read(page)["experiment"]["search"]
    assert search["unknown"] == ["<i>purple</i>"]
    assert search["phrases"][0]["words"] == ["thick", "seven"]
    assert sum(search["phrases"][0]["fits"]) >= 8
    note, field = (
        page.locator(".experiments_Experiment_search > p"),
        page.get_by_label("Type a phrase"),
    )
    expect(note).to_contain_text("not in the vocabulary): <i>purple</i>")

    field.fill("짝수, 홀수")
    expect(note).to_contain_text("on the 450 test images")
    assert read(page)["experiment"]["search"]["classifier"]["accuracy"] > 0.9

    # A Korean keyboard builds 칠 from ㅊ and 치, and may leave the last syllable open.
    field.fill("굵은 ")
    keyboard = page.context.new_cdp_session(page)
    for text, words in (("ㅊ", "굵은:"), ("치", "굵은:"), ("칠", "굵은 + 칠:"), ("칡", "굵은:")):
        keyboard.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1}
        )
        expect(page.locator(".experiments_Experiment_search [role=img]")).to_contain_text([words])
        expect(field).to_have_value(f"굵은 {text}")
        expect(field).to_have_attribute("aria-invalid", "false")
    keyboard.send("Input.insertText", {"text": "칡"})
    expect(note).to_contain_text("not in the vocabulary): 칡")
    assert violations(page) == {}


@pytest.mark.full
def test_each_runs_in_the_page_and_fits_a_phone(open_lab):
    page = open_lab(f"{VIEW}&lang=ko", viewport=(360, 740))
    for name in NAMES:
        set_keys(page, experiment=name)
        page.evaluate("unfold.run()")
        assert None not in read(page)["experiment"]["values"].values()
        expect(page.locator(".experiments_Experiment_sentences")).to_contain_text("(시드 0)")
        expect(
            page.locator(".experiments_Experiment_drawn :is(.main-svg, .plane canvas)").first
        ).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
