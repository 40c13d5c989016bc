"""Measures what a page and its worker hold on to, in Chromium."""

import io
import json
import zipfile

from browser.labs import reset
from browser.pointing import press
from browser.waiting import wait_until_live

# The page offers no way into Python, so the test adds a lab through the worker's own calls.
GAUGE_LAB = """
import gc, pyodide_js

def gauges():
    gc.collect()
    heap = pyodide_js._module.HEAPU8.length
    return {"wasm_bytes": heap, "python_objects": len(gc.get_objects())}

hoard = []
leak = lambda: hoard.append([bytearray(40_000_000), [[] for _ in range(1000)]])
JOBS = {"gauges": gauges, "leak": leak}
"""
CATCH_WORKERS = """
window.Worker = class extends Worker {
    constructor(...args) { super(...args); window.latestWorker = this; }
};
window.callWorker = (name, ...args) => new Promise((resolve, reject) => {
    const id = `test-${Math.random()}`;
    latestWorker.addEventListener("message", function hear({ data }) {
        if (data.id !== id) return;
        latestWorker.removeEventListener("message", hear);
        data.type === "RAW" ? resolve(data.value) : reject(JSON.stringify(data.value));
    });
    const argumentList = args.map((value) => ({ type: "RAW", value }));
    latestWorker.postMessage({ id, type: "APPLY", path: [name], argumentList });
});
"""

# How far a gauge may still rise in the last third: a fraction of a leak of one frame, one run or
# one listener for each reset. The WebAssembly heap grows by a fifth at a time, so any step fails.
ALLOWED = {
    "wasm_bytes": 0,
    "python_objects": 300,
    "js_bytes": 500_000,
    "buffer_bytes": 500_000,
    "nodes": 50,
    "listeners": 10,
}


class Gauges:
    """Opens the site in a blank page, and reads its memory on request."""

    def __init__(self, page, url):
        page.add_init_script(CATCH_WORKERS)
        page.goto(url)
        wait_until_live(page)
        archive = io.BytesIO()
        with zipfile.ZipFile(archive, "w") as files:
            files.writestr("unfold_lab/labs/gauge/jobs.py", GAUGE_LAB)
        page.evaluate("zip => callWorker('addPacks', Uint8Array.from(zip))", [*archive.getvalue()])
        self._page = page
        self._browser = page.context.new_cdp_session(page)
        self.samples = []

    def read(self):
        """Fails if the worker has been replaced, which would hide its leaks."""
        _, python, _ = self._page.evaluate("callWorker('start', -1, 'gauge', 'gauges', '{}')")
        for _ in range(2):  # the first frees what the second's nodes were held by
            self._browser.send("HeapProfiler.collectGarbage")
        heap = self._browser.send("Runtime.getHeapUsage")
        dom = self._browser.send("Memory.getDOMCounters")
        sample = json.loads(python) | {
            "js_bytes": heap["usedSize"],
            "buffer_bytes": heap["backingStorageSize"],
            "nodes": dom["nodes"],
            "listeners": dom["jsEventListeners"],
        }
        self.samples.append(sample)
        return sample

    def still_rising(self):
        """The gauges whose peak in the last third is too far above their peak before it."""
        cut = round(len(self.samples) * 2 / 3)
        before, last = self.samples[:cut], self.samples[cut:]
        rises = {name: _peak(last, name) - _peak(before, name) for name in ALLOWED}
        return {name: rise for name, rise in rises.items() if rise > ALLOWED[name]}

    def over_resets(self, lab, count, every=20):
        for number in range(1, count + 1):
            reset(self._page, lab, number)
            if number % every == 0:
                if lab == "images":  # Every run keeps its row until the reader removes it.
                    press(self._page, "Clear runs")
                # Leaving and coming back takes down the lab's views, and builds them again.
                other = "concepts" if lab == "spaces" else "spaces"
                self._page.evaluate("lab => unfold.set({ lab })", other)
                reset(self._page, lab, 0)
                self.read()


def _peak(samples, name):
    return max(sample[name] for sample in samples)
