"""A monkey at the page. Its faults reach the test as console errors, or as failed check-points."""

import json
from pathlib import Path
from random import Random

from browser.monkey import actions, checkpoint
from browser.scripting import read
from browser.waiting import wait_until_live
from unfold_build.places import ROOT

HERE = Path(__file__).parent
STRINGS = [
    pair
    for path in sorted((ROOT / "i18n").glob("*/*.json"))
    for pair in json.loads(path.read_text("utf-8")).items()
]
FAULT_KEYS = {"shell.unexpected", "engine.restarted", "engine.failed.crashed"}
WATCHED = {
    "keys": [key for key, _ in STRINGS],
    "faultNotices": [text.split("{")[0] for key, text in STRINGS if key in FAULT_KEYS],
}
STOPS = (".pause", ".compare.cancel", "draw.done")  # the drawing tools enlarge a phone's plot
STOP_LABELS = [text for key, text in STRINGS if key.endswith(STOPS)]
ACTIONS_BETWEEN_CHECKS = 100
ACTIONS_AWAY = 20


def watch_words(context):
    """From now on, a bad value, a message key or a fault's notice is a console error."""
    context.add_init_script(f"window.WATCHED = {json.dumps(WATCHED)};{_script('watch.js')}")


class Monkey:
    def __init__(self, page, url):
        self.page, self.faults, self.done = page, [], []
        context = page.context
        watch_words(context)
        context.add_init_script(_script("eyes.js"))
        context.on("console", lambda said: said.type == "error" and self.faults.append(said.text))
        context.on("weberror", lambda event: self.faults.append(f"uncaught: {event.error.stack}"))
        page.on("filechooser", lambda _: None)  # so that no system dialog opens
        page.goto(url)
        wait_until_live(page)

    def play(self, seed, count):
        """It roams, but keeps coming back to the lab that it began in."""
        random, home = Random(seed), read(self.page)["settings"]["lab"]
        try:
            for number in range(1, count + 1):
                self.done.append(actions.act(self.page, random))
                if number % ACTIONS_BETWEEN_CHECKS == 0 or number == count:
                    self.check()
                if number % ACTIONS_AWAY == 0:
                    self.done.append(actions.go_to_lab(self.page, home))
                assert not self.faults, self.faults[0]
        except Exception as error:
            last = "\n  ".join(self.done[-30:])
            where = f"Seed {seed}, after {number} actions, at {self.page.url}"
            error.add_note(f"{where}\nThe last were:\n  {last}")
            raise

    def check(self, **options):
        checkpoint.check(self.page, STOP_LABELS, **options)


def _script(name):
    return (HERE / name).read_text("utf-8")
