"""Works through a lesson as a student would, and knows from its file what should appear."""

import re
from decimal import ROUND_HALF_UP, Decimal

from playwright.sync_api import expect

from browser.scripting import read
from browser.waiting import wait_for_reading
from unfold_build.generated.lessons import lessons
from unfold_build.generated.strings import catalogues

LESSONS = lessons()
STRINGS = catalogues()


class Student:
    def __init__(self, page, lesson, language="en"):
        self.page, self.language = page, language
        self.outline, self.words = LESSONS[lesson]
        self.explanation = page.locator("[data-explanation]")

    def press(self, key):
        self.page.get_by_role("button", name=STRINGS[self.language][key], exact=True).last.click()

    def set(self, **keys):
        self.page.evaluate("keys => unfold.set(keys)", keys)

    def read(self):
        return read(self.page)

    def go_to(self, step_id):
        ids = [step["id"] for step in self.outline["steps"]]
        self.page.locator(".views_StepNumbers_steps button").nth(ids.index(step_id)).click()
        return self.outline["steps"][ids.index(step_id)]

    def predict(self, choice):
        self.page.locator(".views_Response_choices button").nth(choice - 1).click()

    def type_phi(self, z1, z2):
        for field, text in zip(
            self.page.locator(".formula_Formula_field input").all(), (z1, z2), strict=True
        ):
            field.fill(text)
            field.press("Enter")
        wait_for_reading(self.page, "({ settings: { z1, z2 } }, z) => z1 + z2 === z", z1 + z2)

    def check(self, step):
        """Gives the number of the outcome that the page shows, from 0."""
        self.page.evaluate("unfold.read().then(() => {})")
        # Pressed and seen to be busy within one task, since a quick check is soon over.
        self.page.locator("[data-check]").evaluate(
            """button => new Promise((busy) => {
                const response = button.closest(".views_Response_response");
                new MutationObserver(() => response.dataset.phase === "checking" && busy())
                    .observe(response, { attributes: true });
                button.click();
            })"""
        )
        return self.outcome(step)

    def outcome(self, step):
        expect(self.explanation).to_be_visible(timeout=180_000)
        shown = self.explanation.inner_text()
        patterns = [self.pattern(outcome["text"]) for outcome in step["outcomes"]]
        return next(i for i, pattern in enumerate(patterns) if pattern.search(shown))

    def pattern(self, text, values=None):
        """The text, with these values in its slots and any number in the others."""

        def fill(slot):
            name, is_share = slot.strip("{}%"), slot.endswith("%}")
            if ":" in slot:
                return rf"−?\d+\.\d{{{slot[-2]}}}"
            if not is_share or name not in (values or {}):
                return r"[\d.]+%?"
            share = (100 * Decimal(str(values[name]))).quantize(Decimal("0.1"), ROUND_HALF_UP)
            return re.escape(f"{share}%")

        parts = re.split(r"(\{\w+(?:%|:\d)?\})", self.words[self.language][text].replace("`", ""))
        pattern = "".join(fill(p) if i % 2 else re.escape(p) for i, p in enumerate(parts))
        return re.compile(pattern.replace(r"\ ", r"\s"))  # equations have no-break spaces

    def values(self, step):
        """Those of the step's values that `unfold.read()` has."""
        # Picked in the page, since a whole z is slow to bring over.
        found = self.page.evaluate(
            """paths => unfold.read().then((state) => Object.entries(paths).map(([name, path]) =>
                [name, path.split(".").reduce((part, key) => part?.[key], state)]))""",
            step["values"],
        )
        return {name: value for name, value in found if value is not None}
