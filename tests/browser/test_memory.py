"""Memory levels off. tests/bench/memory.py does the same over a long time of training."""

import pytest

from browser.labs import WORKS
from browser.memory import ALLOWED, Gauges

pytestmark = pytest.mark.full

LEAK = """async () => {
    window.hoard ??= [];
    hoard.push(Array.from({ length: 5e5 }, Math.random), new Uint8Array(2e6).fill(1));
    for (let i = 0; i < 100; i++) {
        hoard.push(document.createElement("p"));
        addEventListener("resize", () => i);
    }
    await callWorker("start", -2, "gauge", "leak", "{}");
}"""


@pytest.mark.parametrize("lab", WORKS)
def test_memory_levels_off_over_200_resets(new_page, site_url, lab):
    gauges = Gauges(new_page(), site_url)
    gauges.over_resets(lab, 200)
    print(*gauges.samples, sep="\n")
    assert not gauges.still_rising()


def test_each_gauge_sees_a_leak(new_page, site_url):
    page = new_page()
    gauges = Gauges(page, site_url)
    for _ in range(3):
        page.evaluate(LEAK)
        gauges.read()
    assert gauges.still_rising().keys() == ALLOWED.keys()
