"""The editor, and the sandbox that runs what is typed in it."""

import json

import pytest
from playwright.sync_api import expect

from browser import sandbox
from browser.hosts import Host
from browser.scripting import follow_link, read, set_keys
from browser.waiting import wait_until_live
from core.solutions import SOLUTIONS
from unfold_site.server import Files

REFUSALS = ["Content Security Policy", "cannot be accessed from origin"]


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def status(page):
    return page.locator("[data-look=editor] [role=status]")


def run_by_button(page):
    press(page, "Run")
    expect(status(page)).to_have_text("The figures use this code.")


def type_and_run(page, text):
    page.locator(".cm-content").fill(text)
    page.keyboard.press("Control+Enter")


@pytest.mark.full
def test_a_model_is_edited_trained_pinned_and_saved(open_lab):
    page = open_lab("data=circles")
    assert len(page.frames) == len(page.workers) == 1
    press(page, "Code", "Edit")
    run_by_button(page)
    page.evaluate("unfold.run(30)")
    press(page, "One step")
    trained = read(page)
    assert (trained["step"], trained["settings"]["map"]) == (31, "code")
    press(page, "Compare")
    page.get_by_text("Pin", exact=True).click()
    press(page, "Export")
    with page.expect_download() as saved:
        press(page, "Run, JSON")
    page.keyboard.press("Escape")
    run_file = saved.value.path().read_text("utf-8")
    assert json.loads(run_file)["settings"]["phi"] == trained["settings"]["phi"]

    type_and_run(page, "def phi(X):\n    print('x' * 9000)\n    return X @ X")
    expect(status(page)).to_contain_text("Line 3: ValueError")
    expect(page.locator("[data-fault]")).to_have_text("return X @ X")
    expect(page.get_by_role("log")).to_contain_text("Only the first 4,000 characters")
    type_and_run(page, sandbox.ENDLESS)
    press(page, "Stop")
    expect(status(page)).to_have_text("The code was stopped.")
    assert read(page)["z"] == trained["z"]

    page.reload()
    wait_until_live(page)
    expect(page.locator(".cm-content")).to_contain_text("while True")
    assert read(page)["z"] == trained["z"]
    expect(page.locator(".cards_TrainingCard_pinned")).to_be_visible()
    press(page, "Reset")
    expect(page.locator(".cm-content")).to_contain_text("def init(rng)")
    assert "code" not in read(page)["scoreboard"]

    page.evaluate("localStorage.clear()")
    page.reload()
    wait_until_live(page)
    page.evaluate("text => unfold.open(new File([text], 'run.json'))", run_file)
    expect(status(page)).to_contain_text("has not run")
    assert len(page.frames) == 1
    run_by_button(page)
    assert read(page)["z"] == trained["z"]
    expect(page.locator(".cards_TrainingCard_pinned")).to_be_visible()


def test_the_editor_and_a_built_net_give_way_to_each_other(open_lab):
    page = open_lab("view=inside&inputs=x1,x1x2,sin1&step=40&changes=20:rate:0.03")
    net, editor = read(page), page.locator(".cm-content")
    press(page, "Code", "Edit")
    expect(editor).to_contain_text("np.column_stack([x1, x1 * x2, np.sin(2 * np.pi * x1)])")
    assert read(page)["settings"]["view"] == "panels"
    run_by_button(page)
    expect(page.get_by_role("button", name="Hand-made", pressed=False)).to_be_visible()
    page.locator(".notice").get_by_role("button", name="Undo").click()
    assert read(page)["z"] == net["z"]

    type_and_run(page, "def phi(X): return X**2")
    expect(status(page)).to_have_text("The figures use this code.")
    press(page, "Neural net")
    expect(status(page)).to_contain_text("The figures show another φ")
    page.locator("[data-view=inside]").click()
    expect(editor).to_have_count(0)
    press(page, "Code", "Edit")
    expect(editor).to_have_text("def phi(X): return X**2")


def test_the_code_is_cut_off_limited_and_scored_apart(new_page):
    page = new_page(allowed_errors=REFUSALS)
    with sandbox.recording_host() as host:
        page.goto(host.url)
        wait_until_live(page)
        sandbox.assert_a_link_runs_nothing(page)
        assert len(page.frames) == 1
        sandbox.assert_cut_off(page, host)
        sandbox.assert_scores_are_apart(page)
        sandbox.assert_limited(page)
        assert "10,000 characters" in sandbox.run(page, "#" * 10_001)


@pytest.mark.full
def test_a_challenges_code_waits_survives_a_reload_and_is_on_the_sheet(open_lab):
    page = open_lab("lesson=11&lesson_step=1")
    expect(page.locator(".cm-content")).to_contain_text("change this")
    assert len(page.frames) == 1
    type_and_run(page, "def phi(X): return X[0]")
    expect(status(page)).to_contain_text("shape (2,)")
    type_and_run(page, SOLUTIONS["polar"])
    expect(page.locator("[data-explanation]")).to_contain_text("Correct on all 5 inputs")
    page.locator(".cm-content").fill("# later")
    page.reload()
    wait_until_live(page)
    expect(page.locator(".cm-content")).to_have_text("# later")
    set_keys(page, lesson_step=3)
    press(page, "Answer sheet")
    assert page.locator(".sheet pre").all_text_contents() == [SOLUTIONS["polar"]]


@pytest.mark.full
def test_a_loss_goes_on_to_evaluate_and_waits_in_anothers_browser(open_lab):
    page = open_lab("lab=images")
    text = """def loss(net, batch):
    a, b = net.project(batch.view()), net.project(batch.view())
    return {"pull": np.mean((a - b) ** 2), "<b>keep": -np.mean(np.tanh(a) ** 2)}"""
    assert sandbox.run(page, text, "loss") == ""
    assert sandbox.run(page, "def augment(images, rng): return images[:, ::-1]", "augment") == ""
    page.evaluate("unfold.run(10)")
    expect(page.locator(".images_TrainingCard_card")).to_contain_text("<b>keep")
    z, of_images = read(page)["z"], page.url
    press(page, "Evaluate this run")
    page.wait_for_url("**/*lab=evaluate*")
    assert read(page)["z"] == z

    for link, slots in {of_images: ("augment", "loss"), page.url: ("loss", "augment")}.items():
        other = open_lab(link.partition("#")[2])
        for slot in slots:
            expect(other.locator(".cm-content")).to_contain_text(f"def {slot}")
            expect(status(other)).to_contain_text("has not run")
            press(other, "Run")
        expect(status(other)).to_have_text("The figures use this code.")
        assert read(other)["z"] == z
        other.close()


@pytest.mark.full
def test_code_that_fails_later_gives_way_to_the_code_before_it(open_lab):
    page = open_lab()
    sandbox.run(page, sandbox.SQUARES)
    assert "Line 2" in sandbox.run(page, "def phi(X):\n    assert len(X) == 800\n    return X")
    expect(status(page)).to_contain_text("Line 2: AssertionError")
    page.wait_for_url("**/*X%2A%2A2*")
    assert read(page)["settings"]["phi"] == sandbox.SQUARES
    set_keys(page, map="raw")
    assert "code" in read(page)["scoreboard"]
    follow_link(page, "map=code")
    expect(page.locator(".notice")).to_contain_text("You have no code yet")


@pytest.mark.full
def test_a_parent_page_cannot_run_code(new_page, site_url, tmp_path):
    (tmp_path / "index.html").write_text(
        f'<link rel=icon href=data:,><iframe src="{site_url}#lang=en" width=1200 height=700>'
    )
    with Host(tmp_path) as course:
        page = new_page()
        page.goto(course.url)
        lab = page.frames[1]
        wait_until_live(lab)
        send = """(message) => new Promise((resolve) => {
            onmessage = ({ data }) => data.id === 1 && resolve(data);
            frames[0].postMessage({ id: 1, ...message }, "*");
        })"""
        refused = page.evaluate(send, {"unfold": "code", "args": ["phi", sandbox.SQUARES]})
        assert refused["unfold"] == "error"
        page.evaluate(send, {"unfold": "set", "args": [{"map": "code", "phi": sandbox.SQUARES}]})
        expect(status(lab)).to_contain_text("has not run")
        assert lab.child_frames == []


@pytest.mark.full
def test_where_the_sandbox_cannot_start_the_page_says_so(new_page):
    class Strict(Files):
        def end_headers(self):
            self.send_header("Content-Security-Policy", "worker-src 'self' blob:")
            super().end_headers()

    with Host(handler=Strict) as host:
        page = new_page(allowed_errors=REFUSALS)
        page.goto(host.url)
        wait_until_live(page)
        assert "cannot isolate it in a sandbox" in sandbox.run(page, sandbox.SQUARES)
        assert "code" not in read(page)["scoreboard"]
