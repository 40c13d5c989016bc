"""The concepts lab in a browser, and with it how a later lab loads."""

import pytest
from playwright.sync_api import expect

from browser.hosts import catalogue
from browser.pointing import centre, drag, press, swipe
from browser.waiting import wait_for_reading, wait_until_live
from unfold_build.places import DIST
from unfold_lab.labs.concepts.figures import FIGURES

OVERFLOW = """[document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight]"""
LATER = ["concepts.js", "concepts.css", "concepts.strings.json", "plotly.js", "digits.zip"]


def show(page, **keys):
    state = page.evaluate("keys => unfold.set(keys).then(unfold.read)", keys)
    expect(page.locator("main progress, .chart:not(:has(svg))")).to_have_count(0)
    return state


def settings(page):
    return page.evaluate("unfold.read()")["settings"]


def test_it_loads_on_demand_keeps_the_first_labs_run_and_goes_back(new_page, site_url):
    page, asked = new_page(), []
    page.on("request", lambda request: asked.append(request.url.removeprefix(site_url)))

    def fetched():
        return [name for name in LATER if catalogue()[name]["file"] in asked]

    page.goto(site_url)
    wait_until_live(page)
    press(page, "Train")
    page.wait_for_function("document.querySelector('.lab').dataset.step > 3")
    assert fetched() == []
    press(page, "Concepts")
    expect(page.locator(".concepts_Gallery_gallery canvas")).to_have_count(len(FIGURES))
    assert fetched() == LATER[:3]
    press(page, "Two spaces")
    expect(page.get_by_role("button", name="Train", exact=True)).to_be_visible()
    run = page.evaluate("unfold.read()")
    assert run["step"] > 3

    press(page, "Concepts")
    page.get_by_role("link", name="Temperature").press("Enter")
    expect(page.locator(".concepts_Navigation_head h2")).to_be_focused()
    expect(page.locator(".chart [role=img]").first).to_have_attribute(
        "aria-label",
        "Each negative’s weight in the gradient. Loss L: 0.807. "
        "Weight of the hardest negative: 50.5%. Gradient norm ‖∂L/∂s‖: 2.12.",
    )
    page.go_back()
    expect(page.locator(".concepts_Gallery_gallery")).to_be_visible()
    page.go_back()
    expect(page.locator(".spaces_Spaces_spaces")).to_be_visible()
    assert page.evaluate("unfold.read()")["weights"] == run["weights"]
    page.go_forward()
    expect(page.locator(".concepts_Gallery_gallery")).to_be_visible()
    # On a busy page, the old address can be written back before the new one is announced.
    page.evaluate("""const old = location.href;
        location.hash = "lab=concepts&figure=warp";
        history.replaceState(null, "", old)""")
    expect(page.locator("[data-look=warp]")).to_be_visible()


@pytest.mark.full
def test_each_term_of_the_glossary_leads_to_a_figure(open_lab):
    page = open_lab("lab=concepts")
    page.get_by_role("link", name="Glossary").click()
    expect(page.locator(".concepts_Gallery_glossary .katex")).to_have_count(12)
    for i in range(12):
        page.locator(".concepts_Gallery_glossary a").nth(i).click()
        expect(page.locator(".lab .panel canvas").first).to_be_visible()
        assert page.locator(".notice").count() == 0
        page.go_back()


def test_a_lab_that_cannot_be_fetched_says_so_and_loses_nothing(new_page, site_url):
    page = new_page(allowed_errors=["Failed to load resource"])
    blocked = [f"**/{catalogue()[name]['file']}" for name in ("concepts.js", "plotly.js")]
    for pattern in blocked:
        page.route(pattern, lambda route: route.abort())
    page.goto(f"{site_url}#lab=concepts&figure=projection&angle=80")
    page.wait_for_url("**v=1**")
    for pattern in blocked:
        expect(page.locator("main [role=alert]")).to_contain_text("A download failed")
        assert "angle=80" in page.url
        page.unroute(pattern)
        press(page, "Retry")
        wait_until_live(page)
    expect(page.locator(".chart svg").first).to_be_visible()
    assert settings(page)["angle"] == 80


def test_a_script_that_fails_to_start_is_tried_afresh(open_lab):
    page = open_lab()
    page.evaluate("""() => {
        const real = URL.createObjectURL;
        URL.createObjectURL = () => {
            URL.createObjectURL = real;
            return real(new Blob(["throw Error('out of memory')"], { type: "text/javascript" }));
        };
    }""")
    press(page, "Concepts")
    expect(page.locator("main [role=alert]")).to_contain_text("out of memory")
    press(page, "Retry")
    expect(page.locator(".concepts_Gallery_gallery")).to_be_visible()


def test_every_figure_prints_pythons_numbers_and_answers_to_mouse_and_keys(open_lab):
    page = open_lab("lab=concepts&figure=triplet&margin=9&negative_x=0.5")
    expect(page.locator(".notice")).to_contain_text("margin")
    assert {"margin": 1, "negative_x": 0.5}.items() <= settings(page).items()
    refused = page.evaluate("unfold.set({margin: 2, tau: 0}).catch((error) => error.message)")
    assert "0.05 to 1.5" in refused
    assert settings(page)["margin"] == 1
    press(page, "Close")
    press(page, "Reset")

    for name, figure in FIGURES.items():
        shown = show(page, figure=name)["values"]
        for key, value in figure.show().values.items():
            assert shown[key] == pytest.approx(value, abs=1e-6), (name, key)
        assert "@" not in page.locator(".concepts_FigurePage_formulas").inner_text()
        assert page.evaluate(OVERFLOW) == [0, 0], name

    for x2, printed in [(0, ["∞", "∞"]), (0.01, ["1.67", "≥ 626.65"])]:
        show(page, figure="stability", point_x=-0.6, point_y=x2)
        expect(page.locator(".concepts_Scores_scores dd")).to_have_text(printed)
    show(page, phi="net")
    expect(page.locator(".concepts_FigurePage_caption")).to_contain_text("network is continuous")

    show(page, figure="triplet")
    negative = page.get_by_role("button", name="Negative n").first
    x, y = centre(negative)
    drag(page, (x, y), (x + 60, y + 40))
    expect(page.locator(".concepts_Scores_scores dd").first).to_have_text("0.000")
    expect(page.locator(".concepts_FigurePage_formulas .katex-html").first).to_contain_text(
        "=0.000"
    )
    dragged = settings(page)["negative_x"]
    negative.press("Shift+ArrowLeft")
    assert settings(page)["negative_x"] == pytest.approx(dragged - 0.21, abs=0.011)
    assert f"negative_x={settings(page)['negative_x']}&" in page.url

    show(page, figure="equivariance")
    page.locator(".plane_Handle_handle").press("ArrowUp")
    assert {"shift_x": 2, "shift_y": 1}.items() <= settings(page).items()
    show(page, figure="projection")
    drag(
        page, centre(page.locator(".plane_Handle_handle")), (centre(page.locator(".plot"))[0], 150)
    )
    assert settings(page)["angle"] == pytest.approx(90, abs=1)
    page.get_by_role("slider").press("End")
    assert settings(page)["angle"] == 180

    show(page, figure="sphere", present=1)
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("Space")
    wait_for_reading(page, "({ settings: { step } }) => step > 2 && step < 150")
    press(page, "Pause")
    step = settings(page)["step"]
    page.evaluate("unfold.run(5)")
    assert settings(page)["step"] == min(150, step + 5)
    page.keyboard.press("PageDown")
    assert settings(page)["figure"] == "concentration"
    for key, name in [("PageDown", "gallery"), ("PageUp", "concentration")]:
        page.keyboard.press(key)
        assert settings(page)["figure"] == name


def test_the_single_file_has_the_lab_the_charts_and_the_digits(new_page):
    page = new_page(offline=True, viewport=(360, 740), has_touch=True)
    page.goto(f"{(DIST / 'unfold.html').as_uri()}#lab=concepts&figure=equivariance&lang=ko")
    wait_until_live(page)
    x, y = centre(page.locator(".plane_Handle_handle"))
    swipe(page, (x, y), (x - 44, y + 22))
    assert {"shift_x": -2, "shift_y": -2}.items() <= settings(page).items()
    assert page.evaluate("scrollY") == 0
    show(page, figure="concentration")
    expect(page.locator(".chart .xtitle")).to_have_text("코사인 c")
    # An open lesson must not lie over the controls that it asks for.
    show(page, lesson=3, lesson_step=3)
    controls, player = (
        page.locator(c).bounding_box()
        for c in (".concepts_Controls_controls", ".views_Player_player")
    )
    assert 0 < controls["y"] + controls["height"] <= player["y"] + 1
    expect(page.locator(".concepts_Scores_scores")).to_be_in_viewport(ratio=1)


@pytest.mark.full
@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_figure_fits_a_slide_a_frame_and_a_phone(open_lab, language):
    page = open_lab(f"lab=concepts&lang={language}", color_scheme="dark")
    screens = [(1280, 720, 0, 0), (1280, 720, 0, 1), (1024, 768, 0, 1), (700, 600, 1, 0)]
    for width, height, embed, present in [*screens, (320, 568, 0, 0)]:
        page.set_viewport_size({"width": width, "height": height})
        for name in ("gallery", "glossary", *FIGURES):
            show(page, figure=name, embed=embed, present=present)
            across, down = page.evaluate(OVERFLOW)
            assert across == 0, (name, width)
            assert down == 0 or width == 320, (name, width)
