"""The time for a step of InfoNCE as the reader's own code, beside the built-in objective."""

from statistics import median

from bench.steps import TIMED_RUN
from bench.table import Row, ratios, spread

ROUNDS = 3
STEPS = 200


def own_loss_against_built_in(page):
    page.evaluate("unfold.set({ lab: 'images', images: 'digits', objective: 'infonce' })")
    for button in ("Code", "Edit", "Run"):
        page.get_by_role("button", name=button, exact=True).click()
    page.get_by_text("The figures use this code.").wait_for()
    page.get_by_role("button", name="Close the editor").click()
    times = {"infonce": [], "code": []}
    for seed in range(100, 101 + ROUNDS):
        for objective, taken in times.items():
            page.evaluate("keys => unfold.set(keys)", {"objective": objective, "seed": seed})
            page.evaluate("unfold.read().then(() => {})")  # the baselines are scored first
            taken.append(page.evaluate(TIMED_RUN, STEPS) / STEPS / 1000)
    page.evaluate("unfold.set({ lab: 'spaces' })")
    # The first round warms up the compilers.
    built_in, own = (taken[1:] for taken in times.values())
    slower = ratios(own, built_in)
    yield Row(
        "An InfoNCE step, as your own code",
        spread(own, " ms", 1),
        f"built in: {spread(built_in, ' ms', 1)}",
        spread(slower, "× the time", 2),
        "≤ 1.5×",
        median(slower) <= 1.5,
    )
