def wait_until_live(page_or_frame):
    """`evaluate` has no time limit of its own; `wait_for_function` has."""
    page_or_frame.wait_for_function("window.unfold?.ready.then(() => true)")


def wait_for_reading(page, holds, arg=None):
    """Until the JavaScript function `holds` is true of `unfold.read()` and `arg`.

    `wait_for_function` takes any promise for true and asks no more, so the loop is in the page.
    """
    page.wait_for_function(
        f"""async (arg) => {{
            while (!({holds})(await unfold.read(), arg)) await new Promise(requestAnimationFrame);
            return true;
        }}""",
        arg=arg,
    )


# Gives the record, once there is one and it is not marked as a test's own.
STORED_SNAPSHOT = """async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
    const opening = indexedDB.open("unfold.snapshot.v1");
    await done(opening);
    for (const end = Date.now() + 60_000; Date.now() < end; ) {
        const reading = opening.result.transaction("python").objectStore("python").get("latest");
        await done(reading);
        if (reading.result && !reading.result.spoiled) return [reading.result, opening.result];
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new Error("No snapshot was stored");
}"""


def wait_for_snapshot(tab):
    """Until Python's snapshot is stored for the next visit."""
    tab.evaluate(f"() => ({STORED_SNAPSHOT})().then(() => true)")


def wait_for_equal_plots(page, least):
    """Until both plots have the same width, of at least that many pixels."""
    page.wait_for_function(
        """least => {
            const [a, b] = [...document.querySelectorAll(".panel .plot")].map((p) => p.clientWidth);
            return a === b && a >= least;
        }""",
        arg=least,
    )


SOLVE_CIRCLES = """async () => {
    await unfold.set({ data: "circles", map: "net", hidden: 8, seed: 1 });
    await unfold.run(300);
    return unfold.read();
}"""


def assert_trains(page_or_frame):
    """Whatever route the page came by, a net learns the circles on it. Returns the weights."""
    wait_until_live(page_or_frame)
    state = page_or_frame.evaluate(SOLVE_CIRCLES)
    assert state["step"] == 300
    assert state["readout"]["train_accuracy"] > 0.95
    return state["weights"]
