from pathlib import Path

from playwright.sync_api import expect

from unfold_build.places import NODE_MODULES

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def violations(page):
    """What axe-core finds against WCAG 2.2 AA, as the rule and the elements that break it."""
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=NODE_MODULES / "axe-core/axe.min.js")
    found = page.evaluate("tags => axe.run({runOnly: tags, resultTypes: ['violations']})", WCAG)[
        "violations"
    ]
    # A handle lies where its point does, however near the next: 2.5.8 allows that as essential.
    broken = {
        rule["id"]: [
            node["html"]
            for node in rule["nodes"]
            if rule["id"] != "target-size" or "plane_Handle_handle" not in node["html"]
        ]
        for rule in found
    }
    return {rule: nodes for rule, nodes in broken.items() if nodes}


def overflowing(page):
    """The classes of those parts of the page whose contents spill out of them, or scroll."""
    return page.evaluate("""() => [...document.querySelectorAll("html, main, .cards, .card")]
        .filter((box) => box.scrollWidth > box.clientWidth + 1
            || box.scrollHeight > box.clientHeight + 1)
        .map((box) => box.className)""")


def clipped(page):
    # A layout that depends on the size follows it at the next frame.
    page.evaluate("new Promise(requestAnimationFrame).then(() => {})")
    return page.evaluate(Path(__file__).with_name("clipped.js").read_text("utf-8"))


def own_check(page, name):
    """One of the checks in accessibility.js."""
    if not page.evaluate("'access' in window"):
        page.add_script_tag(content=f"{{{Path(__file__).with_suffix('.js').read_text('utf-8')}}}")
    return page.evaluate_handle(f"access.{name}()")


def tab_faults(page):
    """Goes once round the page, or the open dialog, by Tab, and along each toolbar by arrows."""
    watch = own_check(page, "watchTab")
    has_editor = page.locator(".cm-content").count()
    # A round also stops on the browser itself, and on boxes that scroll.
    for spare in (1, 4, 60):
        if left := watch.evaluate("watch => watch.left()"):
            for _ in range(left + spare):
                if has_editor and page.locator(".cm-content:focus").count():
                    page.keyboard.press("Escape")  # or Tab would indent
                page.keyboard.press("Tab")
    while keys := watch.evaluate("watch => watch.enterToolbar()"):
        for key in keys:
            page.keyboard.press(key)
    return watch.evaluate("watch => watch.end()")


def access_faults(page):
    """Of the page as it stands, or of its open dialog."""
    faults = [f"{rule}: {nodes}" for rule, nodes in violations(page).items()]
    faults += own_check(page, "spills").json_value() + own_check(page, "bareFigures").json_value()
    return faults + tab_faults(page)


def table_faults(page):
    """Opens each figure's table by the keyboard, which must get its place back afterwards."""
    faults = []
    for button in page.locator(":is(.data_DataButton_open, [data-tables]):visible").all():
        button.press("Enter")
        expect(page.locator("dialog:modal")).to_be_visible()
        faults += own_check(page, "badTable").json_value()
        page.keyboard.press("Escape")
        expect(page.locator("dialog:modal")).to_have_count(0)
        expect(button).to_be_focused()
    return faults
