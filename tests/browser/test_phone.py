"""Two spaces by touch: an action and its result are in sight together."""

import pytest
from playwright.sync_api import expect

from browser.pointing import pixel, swipe
from browser.profiles import Profiles
from browser.scripting import follow_link, read, set_keys
from browser.waiting import wait_until_live
from unfold_build.generated.strings import catalogues

STRINGS = catalogues()

# Whole on the screen, with nothing on top of it. A plot lets touches through to its canvas.
IN_SIGHT = """element => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const own = element.closest(".plane") ?? element;
    return [0.03, 0.5, 0.97].every((down) =>
        own.contains(document.elementFromPoint(left + width / 2, top + down * height)));
}"""


@pytest.fixture(scope="module")
def phone(browser, site_url):
    with Profiles(browser) as profiles:
        page = profiles.new_page(viewport=(390, 720), has_touch=True, is_mobile=True)
        page.goto(site_url)
        wait_until_live(page)
        yield page


@pytest.fixture(params=[(390, 720, "en"), (360, 740, "ko")], ids=str)
def on_phone(phone, request):
    width, height, lang = request.param
    phone.set_viewport_size({"width": width, "height": height})

    def visit(fragment):
        follow_link(phone, f"{fragment}&lang={lang}")
        phone.evaluate("scrollTo(0, 0)")
        return phone, lambda key: phone.get_by_role("button", name=STRINGS[lang][key], exact=True)

    return visit


def assert_in_sight(page, *locators):
    for locator in locators:
        handles = locator.element_handles()
        assert handles, locator
        for handle in handles:
            page.wait_for_function(IN_SIGHT, arg=handle, timeout=10_000)


def plot(page, side):
    return page.locator(f".panels_Panel_{side} .plot")


def test_a_choice_of_map_is_in_sight_with_both_plots(on_phone):
    page, button = on_phone("data=circles")
    button("screen.hand_made").tap()
    button("spaces.map.polar").tap()
    assert read(page)["settings"]["map"] == "polar"
    score = page.locator(".panels_Panel_liveAccuracy")
    assert_in_sight(page, button("spaces.map.polar"), page.locator(".panel .plot"), score)


def test_why_a_run_stopped_is_in_sight_with_both_plots(on_phone):
    page, button = on_phone("data=circles&points=50&hidden=8&pace=2000")
    button("common.train").tap()
    page.wait_for_function("document.querySelector('.lab').dataset.step > 0")
    expect(button("common.train")).to_be_visible()
    assert read(page)["state"] == "solved"
    status = page.locator(".transport > p")
    expect(status).to_contain_text(page.locator(".verdict").inner_text().strip())
    assert_in_sight(page, status, page.locator(".panel .plot"))


def test_a_finger_draws_two_classes_and_nothing_covers_the_tools(on_phone):
    page, button = on_phone("changes=0:clear")
    tools = page.locator(".panels_Panel_drawing button")
    button("draw.start").tap()
    assert_in_sight(page, tools, plot(page, "input"))
    scrolled = page.evaluate("scrollY")
    swipe(page, pixel(page, "input", (-0.6, 0.6)), pixel(page, "input", (-0.6, -0.6)))
    assert len(set(read(page)["y"])) == 1
    assert page.evaluate("scrollY") == scrolled

    set_keys(page)  # Train counts the classes in the stroke's frame, which `read` does not wait for
    page.evaluate("scrollTo(0, 0)")  # which takes the classes down to where notices appear
    button("common.train").tap()
    expect(page.locator(".layout_Status_status .notice")).to_be_visible()
    assert_in_sight(page, tools)
    page.locator(".draw_Drawing_classes [aria-pressed=false]").first.tap()
    swipe(page, pixel(page, "input", (0.6, 0.6)), pixel(page, "input", (0.6, -0.6)))
    assert len(set(read(page)["y"])) == 2
    expect(page.locator(".layout_Status_status .notice")).to_have_count(0)
    button("draw.done").tap()


def test_the_fields_of_a_typed_map_are_in_sight_with_its_plot(on_phone):
    page, button = on_phone("map=raw")
    button("spaces.map.formula").tap()
    fields = page.locator(".formula_Formula_field input")
    expect(fields).to_have_count(2)
    assert_in_sight(page, button("spaces.map.formula"), fields, plot(page, "representation"))


def test_settings_leave_a_plot_in_sight(on_phone):
    page, button = on_phone("data=xor")
    button("common.settings").tap()
    assert_in_sight(page, plot(page, "input"))
    button("shell.close").tap()


@pytest.mark.full
@pytest.mark.parametrize(
    ("lesson", "step", "look"), [(10, 3, "input"), (3, 1, "input"), (3, 7, "circle")]
)
def test_a_steps_button_leaves_the_steps_own_plot_in_sight(open_lab, lesson, step, look):
    link = f"lesson={lesson}&lesson_step={step}&lang=ko"
    page = open_lab(viewport=(360, 740), has_touch=True, is_mobile=True)
    follow_link(page, link)
    assert_in_sight(page, page.locator(f"[data-look={look}] .plot"))
    page.locator(".views_Response_choices button").first.tap()
    page.locator("[data-step-button]").tap()
    expect(page.locator("[data-explanation]")).to_be_visible()
    assert_in_sight(page, page.locator(f"[data-look={look}] .plot"))


@pytest.mark.full
def test_the_bar_has_the_scores_of_a_run_on_images(open_lab):
    page = open_lab("lab=images&steps=50&step=50", viewport=(360, 740))
    probe, few_shot = (read(page)["scores"][name] for name in ("probe", "few_shot"))
    expect(page.locator(".transport > p")).to_have_text(
        f"Finished · Probe {probe:.1%} · Few-shot {few_shot:.1%}"
    )


def test_a_korean_syllable_is_left_alone_until_it_is_composed(phone):
    page = phone
    follow_link(page, "map=formula&lang=ko")
    keyboard = page.context.new_cdp_session(page)
    field, fault = page.get_by_label("z₁ ="), page.get_by_role("alert")
    field.tap()
    field.fill("x1+")
    for part in ("ㅅ", "세", "셑", "세타"):
        caret = {"selectionStart": len(part), "selectionEnd": len(part)}
        keyboard.send("Input.imeSetComposition", {"text": part, **caret})
        # Every render must leave the syllable as it is, and Enter belongs to the keyboard.
        page.evaluate("unfold.run(1)")
        keyboard.send(
            "Input.dispatchKeyEvent",
            {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229},
        )
        assert read(page)["settings"]["z1"] == "x1"
        expect(field).to_have_value(f"x1+{part}")
        expect(fault).to_have_count(0)
    keyboard.send("Input.insertText", {"text": "세타"})
    expect(field).to_have_value("x1+세타")
    assert_in_sight(page, field)
    expect(fault).to_contain_text("세타")

    field.fill("x1+theta")
    field.press("Enter")
    expect(fault).to_have_count(0)
    assert read(page)["settings"]["z1"] == "x1+theta"


def test_a_slider_takes_a_tap_and_a_drag_across_but_not_a_scroll(on_phone):
    page, button = on_phone("step=20")
    button("common.settings").tap()
    lang = page.locator("html").get_attribute("lang")
    slider = page.get_by_role("slider", name=STRINGS[lang]["spaces.setting.noise"], exact=True)
    before = read(page)

    def at(share):
        slider.hover()  # waits until it is in sight and at rest
        box = slider.bounding_box()
        return box["x"] + share * box["width"], box["y"] + box["height"] / 2

    (x, y), position = at(0.9), slider.input_value()
    swipe(page, (x, y), (x + 3, y - 90))
    assert slider.input_value() == position
    assert (read(page)["step"], read(page)["settings"]) == (20, before["settings"])
    page.touchscreen.tap(*at(0.9))
    tapped = read(page)["settings"]["noise"]
    swipe(page, at(0.9), at(0.5))
    assert before["settings"]["noise"] < read(page)["settings"]["noise"] < tapped
    page.keyboard.press("Escape")
