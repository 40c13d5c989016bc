"""Brings a page to rest, and checks that it shows nothing stale."""

import time
from urllib.parse import parse_qs, urlsplit

import numpy as np

from browser.labs import WORKS
from browser.scripting import read, set_keys
from browser.waiting import wait_until_live

PATIENCE_SECONDS = 60
SIDE = 12
# Out of 255, on average over a plot. A ring or another plot size makes less, another seed more.
LARGEST_COLOUR_GAP = 2.5

STOP = """labels => {
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
    if (document.fullscreenElement) return document.exitFullscreen().then(() => false);
    const buttons = [...document.querySelectorAll("main button:enabled")];
    const stop = buttons.find((button) => labels.includes(button.textContent.trim()));
    stop?.click();
    return !stop;
}"""
TEXTS = "selector => [...document.querySelectorAll(selector)].map((one) => one.textContent)"


def eventually(page, fault, patience):
    """What `fault` still says once patience has run out: points glide, and looks arrive late."""
    end = time.monotonic() + patience
    while (found := fault()) and time.monotonic() < end:
        page.wait_for_timeout(100)
    return found


def come_to_rest(page, stop_labels):
    """Returns what `unfold.read()` gives once that no longer changes."""
    page.mouse.move(0, 0)
    states = []

    def running():
        return not page.evaluate(STOP, stop_labels) and "something is still running"

    def take_reading():
        set_keys(page)
        states.append(read(page))

    def unrest():
        if found := running():
            return found
        take_reading()
        return states[-1] != states[-2] and "read() keeps changing"

    wait_until_live(page)
    assert not (found := eventually(page, running, PATIENCE_SECONDS)), found
    take_reading()  # it may wait for a whole training run, which is slow and no fault
    assert not (found := eventually(page, unrest, PATIENCE_SECONDS)), found
    return states[-1]


def misprinted(page, state):
    """The first number on the page that is not the one in `state`. A lesson may cover any."""
    for selector, wanted in WORKS[state["settings"]["lab"]].printed(state).items():
        for text in page.evaluate(TEXTS, selector):
            if text not in (wanted, "?"):
                return f"stale number: {selector} says {text}, and read() {wanted}"
    return None


def misdrawn(page, twin):
    ours, theirs = (one.evaluate("side => monkey.plots(side)", SIDE) for one in (page, twin))
    # A cover, or an open tool, is no part of the link.
    if len(ours) != len(theirs) or any(
        "?" in one.evaluate(TEXTS, ".lab b, .lab dd") for one in (page, twin)
    ):
        return None
    gaps = [float(np.abs(np.subtract(*pair)).mean()) for pair in zip(ours, theirs, strict=True)]
    return max(gaps, default=0) > LARGEST_COLOUR_GAP and f"stale picture: colours differ by {gaps}"


def differences(ours, theirs, path="read()"):
    if isinstance(ours, dict) and isinstance(theirs, dict):
        pairs = ((ours.get(key), theirs.get(key), f"{path}.{key}") for key in ours | theirs)
        return [found for pair in pairs for found in differences(*pair)]
    return [] if ours == theirs else [f"{path}: {ours!s:.60} against {theirs!s:.60}"]


def as_linked(state, url):
    """A link leaves out settings that are not in use, such as `whiten` under HOG."""
    named = parse_qs(urlsplit(url).fragment)
    return state | {"settings": {k: v for k, v in state["settings"].items() if k in named}}


def check(page, stop_labels, patience=PATIENCE_SECONDS):
    state = come_to_rest(page, stop_labels)
    if WORKS[state["settings"]["lab"]].is_cancelled(state):
        page.evaluate("unfold.run()")
        state = read(page)
    assert not (found := eventually(page, lambda: misprinted(page, state), patience)), found
    with page.context.new_page() as twin:
        twin.set_viewport_size(page.viewport_size)
        twin.goto(page.evaluate("location.href"))
        wait_until_live(twin)
        twin.evaluate("unfold.set({})")
        ours, theirs = (as_linked(one, twin.url) for one in (state, read(twin)))
        assert not (found := differences(ours, theirs)), f"stale link: {found[:5]}"
        assert not (found := eventually(page, lambda: misdrawn(page, twin), patience)), found
