"""What the tests that cover every lab know of each. A lab with no entry here fails them."""

import json
import math
from collections.abc import Callable
from typing import NamedTuple

from browser.scripting import read
from unfold_lab.labs.concepts.figures import FIGURES
from unfold_lab.labs.page import LABS


class Work(NamedTuple):
    """A short piece of real work: `unfold.set(keys)`, and then `unfold.run(steps)`."""

    keys: dict
    steps: int | None
    # Whether what `unfold.read()` then gives is as good as it should be.
    succeeded: Callable[[dict], bool]
    # The keys that start afresh for the nth time, each time on something new.
    fresh: Callable[[int], dict]
    # For any state that `read()` gives, the text that the page should print, by selector.
    printed: Callable[[dict], dict[str, str]]
    # Whether work was cancelled that the page's link would start again.
    is_cancelled: Callable[[dict], bool] = lambda _: False


def percent(share):
    return "–" if share is None else f"{100 * share + 1e-9:.1f}%"


def printed_in_spaces(state):
    cells = {
        f".cards_Scoreboard_card [data-map={name}] td:nth-of-type({column})": percent(scores[score])
        for name, scores in state["scoreboard"].items()
        for column, score in enumerate(("train_accuracy", "test_accuracy"), 1)
    }
    return cells | {
        ".cards_ReadoutCard_card div:first-child > dt + dd": percent(
            state["readout"]["train_accuracy"]
        )
    }


def printed_in_concepts(state):
    if not (figure := FIGURES.get(state["settings"]["figure"])):
        return {}
    texts = {}
    for row, name in enumerate(figure.scores, 1):
        value, style = state["values"][name], figure.printed[name]
        if isinstance(value, int | float) and style != "≥" and abs(value) < 1e6:
            text = percent(value) if style == "%" else decimal(value, style)
            texts[f".concepts_Scores_scores div:nth-child({row}) dd"] = text
    return texts


def decimal(value, digits):
    # A script's toFixed rounds a tie away from zero, where Python rounds it to even.
    return f"{math.nextafter(value, 2 * value):z.{digits}f}".replace("-", "−")


def printed_in_images(state):
    cell = ".images_Scoreboard_board [aria-current=true] [data-score={}] b"
    return {cell.format(name): percent(state["scores"][name]) for name in ("probe", "knn")}


def printed_in_evaluate(state):
    scores, cell = state.get("scores") or {}, "tr[data-score={}] > th + td"
    return {cell.format(name): percent(scores[name]) for name in ("probe",) if name in scores}


WORK = {
    "spaces": Work(
        keys={"data": "circles", "map": "net", "hidden": 8, "seed": 1},
        steps=300,
        succeeded=lambda state: state["step"] == 300 and state["readout"]["test_accuracy"] > 0.95,
        fresh=lambda n: {"seed": n, "data_seed": n},
        printed=printed_in_spaces,
    ),
    "concepts": Work(
        keys={"figure": "warp", "strength": 1},
        steps=None,
        succeeded=lambda state: state["values"]["accuracy"] > 0.9,
        fresh=lambda n: {"figure": "warp", "seed": n},
        printed=printed_in_concepts,
    ),
    "images": Work(
        keys={"digits": "clean", "objective": "supervised", "dim": 8, "seed": 1},
        steps=60,
        succeeded=lambda state: state["step"] == 60 and state["scores"]["knn"] > 0.6,
        fresh=lambda n: {"objective": "infonce", "dim": 2, "seed": n},
        printed=printed_in_images,
    ),
    "evaluate": Work(
        keys={"digits": "clean", "source": "pca", "dim": 8},
        steps=None,
        succeeded=lambda state: state["scores"]["knn"] > 0.9 and state["scores"]["probe"] > 0.8,
        fresh=lambda n: {"source": "pca", "dim": 2, "seed": n},
        printed=printed_in_evaluate,
        is_cancelled=lambda state: None in state.get("pictures", {}).values(),
    ),
}

WORKS = {lab: WORK[lab] for lab in LABS}
DO_WORK = """([keys, steps]) =>
    unfold.set(keys).then(() => unfold.run(steps)).then(unfold.read).then(JSON.stringify)"""
OPEN_LONG_TABLE = """() => {
    const rows = Array.from({ length: 400 }, (_, i) => [Math.sin(i), Math.cos(i * i), i % 2]);
    return unfold.open(new File([["a,b,label", ...rows].join("\\n")], "long.csv"));
}"""


def order(lab):
    """The argument of `DO_WORK`."""
    return [{"lab": lab} | WORKS[lab].keys, WORKS[lab].steps]


def do_work(page, lab):
    state = json.loads(page.evaluate(DO_WORK, order(lab)))
    assert WORKS[lab].succeeded(state)
    return state


def reset(page, lab, number):
    page.evaluate("keys => unfold.set(keys)", {"lab": lab} | WORKS[lab].fresh(number))
    # Work without steps runs to its end, which is slow. Most of it is cut short by the next reset.
    # The last three of twenty finish, since Python keeps three reports, and one that was cut short
    # holds more or fewer objects by chance.
    if WORKS[lab].steps or -number % 20 < 3:
        page.evaluate("unfold.run(3)")


def open_long_table(page):
    """Too long for a link, so it must be stored. Evaluate takes it as embeddings."""
    page.evaluate(OPEN_LONG_TABLE)
    assert len(read(page)["y"]) == 400
