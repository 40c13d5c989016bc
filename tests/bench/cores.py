"""How much sooner long work ends on all the cores than on one, the workers' start included."""

import os
from time import perf_counter

from bench.table import Row, ratios, spread
from browser.profiles import give_cores
from browser.waiting import wait_until_live

ROUNDS = 3
SWEPT = "[aria-labelledby=stage-title] [role=status][aria-busy=false]"
# For each row: its link, the keys that start the work, and what shows that it has ended.
WORK = {
    "Capacity": ("", {"view": "capacity"}, SWEPT),
    "Many seeds, H = 64 and 2,000 points": (
        "hidden=64&points=2000&pace=2000",
        {"view": "seeds"},
        SWEPT,
    ),
    "The experiment on rotation": (
        "lab=evaluate&view=experiments&experiment=rotation",
        {"ran": 1},
        ".experiments_Experiment_trial[data-state=done]",
    ),
}


def all_cores_against_one(new_page, site_url):
    cores = os.cpu_count()
    for name, work in WORK.items():
        rounds = [
            [seconds(new_page, site_url, n, *work) for n in (1, cores)] for _ in range(ROUNDS)
        ]
        one, every = zip(*rounds, strict=True)
        yield Row(
            f"{name}, on {cores} cores",
            spread(every, " s", 1),
            f"one core: {spread(one, ' s', 1)}",
            spread(ratios(every, one), digits=2),
        )


def seconds(new_page, site_url, cores, link, keys, ended):
    with new_page() as page:
        give_cores(page, cores)
        page.goto(f"{site_url}#{link}")
        wait_until_live(page)
        began = perf_counter()
        page.evaluate("keys => { unfold.set(keys) }", keys)
        page.locator(ended).wait_for()
        return perf_counter() - began
