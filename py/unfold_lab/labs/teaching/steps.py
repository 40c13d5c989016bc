"""One step of a lesson: what it sets up, what it reads back, and what it then says."""

import re
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from unfold_lab.labs.coding.functions import FUNCTIONS
from unfold_lab.labs.legal_values import read_value
from unfold_lab.labs.page import LABS, MAX_LESSON_BYTES
from unfold_lab.labs.setting import Choice, Integer, Integers, Names, Real, Setting, Text
from unfold_lab.labs.spaces.settings import MAX_STEP
from unfold_lab.labs.teaching.fields import Fields
from unfold_lab.labs.teaching.words import Words, slots
from unfold_lab.limits import MAX_CODE
from unfold_lab.problem import Problem

KINDS = ("watch", "predict", "challenge", "exercise")
CONDITION = re.compile(
    r"(\w+) *(<=|>=|==|!=|<|>) *(?:(-?\d{0,15}\.?\d{1,20})|'([^']*)'|([^\W\d]\w*))"
)
HEAVIEST = 100

# Link keys that describe a run, and so are among no lab's settings.
RUN_KEYS: dict[str, Setting] = {
    "step": Integer(0, 0, MAX_STEP, "nothing"),
    "changes": Text("", MAX_LESSON_BYTES, "course"),
}
OWN_DATA: dict[str, dict[str, Setting]] = {"spaces": {"table": Text("", MAX_LESSON_BYTES, "data")}}


@dataclass(frozen=True)
class Shared:
    """What a lesson gives to all its steps."""

    setup: dict[str, Any]
    keep: list[str]
    values: dict[str, str]
    tables: dict[str, str]
    seed_per_student: bool
    words: Words


class Paths:
    """Collects the values that a step names, each with its place in `unfold.read()`."""

    def __init__(self, named: dict[str, str], declared: dict[str, Setting]) -> None:
        self._known = {key: f"settings.{key}" for key in declared} | named
        self.used: dict[str, str] = {}

    def use(self, name: str, fields: Fields) -> str:
        if name not in self._known:
            raise fields.error("teaching.file.unknown_value", name=name)
        self.used[name] = self._known[name]
        return name


def read_step(fields: Fields, shared: Shared) -> dict[str, Any]:
    kind = fields.required("kind", str)
    if kind not in KINDS:
        raise fields.error("teaching.file.kind", kinds=", ".join(KINDS))
    setup = shared.setup | fields.optional("setup", dict, {})
    lab = setup.pop("lab", None)
    if lab not in LABS:
        raise fields.error("teaching.file.lab", labs=", ".join(LABS))
    module = import_module(f"unfold_lab.labs.{lab}.settings")
    declared = RUN_KEYS | OWN_DATA.get(lab, {}) | module.SETTINGS
    paths, words = Paths(shared.values, declared), shared.words
    step: dict[str, Any] = {
        "id": fields.required("id", str),
        "kind": kind,
        "lab": lab,
        "setup": _with_table(_checked(setup, declared, fields), shared),
        "look": fields.optional("look", str, None),
        "withhold": fields.strings("withhold"),
        "title": words.add(fields.text("title")),
        "text": words.add(fields.text("text")),
    }
    if step["look"] and not re.fullmatch("[a-z][a-z_-]*", step["look"]):
        raise fields.error("teaching.file.bad_value", name="look", value=repr(step["look"]))
    step["weight"] = fields.number("weight", HEAVIEST, None)
    if shared.seed_per_student:
        step["student_seed"] = _seed_key(setup, declared)
    if kind == "exercise":
        step["answer"] = words.add(fields.text("answer")) if "answer" in fields else None
    else:
        step["measure"] = fields.optional("measure", str, None)
        if step["measure"] not in (None, *getattr(module, "MEASURES", ())):
            raise fields.error("teaching.file.unknown_measure", name=step["measure"])
        step |= (
            _challenge(fields, words, lab) if kind == "challenge" else _task(fields, words, paths)
        )
        if kind == "predict":
            step["choices"] = [words.add(text) for text in fields.texts("choices")]
        if "button_sets" in step:
            step["button_sets"] = _with_table(
                _checked(step["button_sets"], declared, fields), shared
            )
        defaults = {key: setting.default for key, setting in declared.items()}
        if hasattr(module, "defaults_under"):
            defaults |= module.defaults_under(setup)
        step["kept"] = _kept(fields, shared, step, defaults)
        step["outcomes"] = _outcomes(fields, step, words, paths)
    fields.finish()
    return {key: part for key, part in step.items() if part is not None} | {"values": paths.used}


def _seed_key(setup: dict[str, Any], declared: dict[str, Setting]) -> str:
    """The key that decides which data the step has."""
    own = ""
    if setup.get("view") == "experiments":
        own = f"{setup.get('experiment', declared['experiment'].default)}_seed"
    return next(key for key in (own, "data_seed", "seed") if key in declared)


def _challenge(fields: Fields, words: Words, lab: str) -> dict[str, Any]:
    hints = {"hints": [words.add(text) for text in fields.texts("hints")]}
    if "function" not in fields:
        return hints
    function, skeleton = fields.required("function", str), fields.required("skeleton", str)
    if function not in FUNCTIONS or lab == "concepts":  # which has no room for the editor
        raise fields.error("teaching.file.bad_value", name="function", value=repr(function))
    if len(skeleton) > MAX_CODE:
        raise fields.error("teaching.file.long_text", name="skeleton", limit=MAX_CODE)
    return hints | {"function": function, "skeleton": skeleton}


def _task(fields: Fields, words: Words, paths: Paths) -> dict[str, Any]:
    ready = [_conditions(text.split(" or "), fields, paths) for text in fields.strings("ready")]
    task: dict[str, Any] = {"ready": ready}
    if "task" in fields:
        task["task"] = words.add(fields.text("task"))
    if "button" in fields:
        task["button"] = words.add(fields.text("button"))
        task["button_sets"] = fields.required("button_sets", dict)
    return task


def _checked(keys: dict[str, Any], declared: dict[str, Setting], fields: Fields) -> dict[str, Any]:
    for key, value in keys.items():
        if key not in declared:
            raise fields.error("teaching.file.unknown_key", name=key)
        if not _allows(declared[key], value):
            raise fields.error("teaching.file.bad_value", name=key, value=repr(value))
    return keys


def _with_table(keys: dict[str, Any], shared: Shared) -> dict[str, Any]:
    """`table` can name one of the lesson's own."""
    rows = shared.tables.get(keys.get("table", ""))
    return keys | {"table": rows} if rows else keys


def _allows(setting: Setting, value: Any) -> bool:
    if isinstance(setting, Choice):
        return type(value) in (str, int) and str(value) in setting.choices
    if isinstance(setting, Integer | Real):
        numbers = (int,) if isinstance(setting, Integer) else (int, float)
        return type(value) in numbers and setting.low <= value <= setting.high
    if isinstance(setting, Names | Integers) and isinstance(value, str):
        with suppress(Problem):
            return read_value("", setting, value) is not None
    return isinstance(setting, Text) and isinstance(value, str) and len(value) <= setting.max_length


def _kept(
    fields: Fields, shared: Shared, step: dict[str, Any], defaults: dict[str, Any]
) -> dict[str, Any]:
    """The settings that the step's words rely on. What its own button changes is left free."""
    names = fields.strings("keep") if "keep" in fields else shared.keep
    for name in set(names) - defaults.keys():
        raise fields.error("teaching.file.unknown_kept", name=name)
    free = step.get("button_sets", {})
    return {key: step["setup"].get(key, defaults[key]) for key in names if key not in free}


def _outcomes(
    fields: Fields, step: dict[str, Any], words: Words, paths: Paths
) -> list[dict[str, Any]]:
    outcomes = []
    for outcome in fields.tables("outcomes", "outcome"):
        text = outcome.text("text")
        for name in sorted(slots(text)):
            paths.use(name, outcome)
        when = _conditions(outcome.strings("when"), outcome, paths)
        read = {"when": when, "text": words.add(text)}
        if step["kind"] == "challenge":
            read["passed"] = outcome.optional("passed", bool, False)
        if step["kind"] == "predict" and "choice" in outcome:
            read["choice"] = outcome.required("choice", int)
            if read["choice"] not in range(1, len(step["choices"]) + 1):
                raise outcome.error("teaching.file.choice")
        outcome.finish()
        outcomes.append(read)
    if outcomes and outcomes[-1]["when"]:
        raise fields.error("teaching.file.last_outcome")
    needed = {"predict": "choice", "challenge": "passed"}.get(step["kind"])
    if needed and not any(outcome.get(needed) for outcome in outcomes):
        raise fields.error(f"teaching.file.needs.{needed}")
    return outcomes


def _conditions(texts: list[str], fields: Fields, paths: Paths) -> list[dict[str, Any]]:
    conditions = []
    for text in texts:
        parts = CONDITION.fullmatch(text.strip())
        if not parts:
            raise fields.error("teaching.file.condition", text=text)
        left, sign, number, word, other = parts.groups()
        right: dict[str, Any] = {"value": float(number) if number else word}
        if other:
            right = {"other": paths.use(other, fields)}
        conditions.append({"name": paths.use(left, fields), "sign": sign, **right})
    return conditions
