"""What the worker calls. This is the only file that knows that it runs in Pyodide."""

import gc
import json
import random
import sys
from collections.abc import Callable
from typing import Any

from pyodide.ffi import to_js

import unfold_lab
from unfold_lab.labs import answers
from unfold_lab.labs.scheduler import Scheduler, Slice, find_job
from unfold_lab.labs.wire import encode
from unfold_lab.problem import PackNeeded, Problem


class PackFinder:
    """Stands last among the importers, and so hears only of modules that are not here yet."""

    def __init__(self) -> None:
        # The build writes this file: for each module left out at start-up, the pack that has it.
        with open(f"{unfold_lab.__path__[0]}/packs.json", "rb") as index:  # noqa: PTH123
            self._packs = json.load(index)

    def find_spec(self, fullname: str, path: object = None, target: object = None) -> None:
        if fullname in self._packs:
            raise PackNeeded(self._packs[fullname])


sys.meta_path.append(PackFinder())
find_job("spaces", "show")  # imports the first lab, so that the snapshot has it
_scheduler = Scheduler()
cancel = _scheduler.cancel


def wake() -> None:
    """Ends the start-up, whether that ran the imports or restored a snapshot of them."""
    random.seed()  # or all that start from one snapshot would draw the same numbers
    gc.freeze()  # the modules stay for good, so no collection need look through them
    gc.enable()


def start(ticket: int, lab: str, job: str, args_json: str, content: Any = None) -> object:
    args = json.loads(args_json)
    if content is not None:
        args["content"] = content.to_bytes()
    return _reply(lambda: _scheduler.start(ticket, find_job(lab, job), args))


def resume(ticket: int) -> object:
    return _reply(lambda: _scheduler.resume(ticket))


def add_answer(question: str, content: Any) -> None:
    answers.add_answer(question, content.to_bytes())


def _reply(work: Callable[[], Slice]) -> object:
    """A `Reply` of app/engine/wire.ts. `to_js` copies the arrays, and leaves no proxy behind."""
    try:
        done, value = work()
        kind = "done" if done else "progress"
    except Problem as problem:
        kind, value = "problem", {"key": problem.key, "values": problem.values}
    except PackNeeded as needed:
        kind, value = "pack", needed.args[0]
    except answers.AnswerNeeded as needed:
        kind, value = "question", {"question": needed.question, "progress": needed.progress}
    return to_js([kind, *encode(value)], create_pyproxies=False)
