"""Training on screen: how many frames the page keeps, and how many of them show a new step."""

from statistics import median
from urllib.parse import urlencode

from bench.table import Row, ratios, spread
from browser.scripting import follow_link

SEEDS = range(200, 203)
IDLE_MS, WATCHED_MS = 1000, 3000
THROTTLING = 4
# With the least share of an idle page's frames, and the fewest steps drawn a second.
CASES = [
    ("the defaults", {}, 0.95, 50),
    ("the flow", {"architecture": "flow"}, 0.95, 30),
    ("with the net's diagram", {"view": "inside"}, 0.95, 30),
    ("H = 64, 2,000 points", {"hidden": 64, "points": 2000}, 0.85, 30),
]

IDLE = """async (duration) => {
  const next = () => new Promise(requestAnimationFrame);
  const start = await next();
  for (let frames = 1; ; frames++) {
    const elapsed = (await next()) - start;
    if (elapsed >= duration) return (1000 * frames) / elapsed;
  }
}"""

# Counting starts at the first step drawn. A run that stops by itself is counted to its last step.
WATCH = """(duration) => {
  const lab = document.querySelector(".spaces_Spaces_spaces");
  const train = document.querySelector(".transport .primary");
  const [drawn, longTasks, atRest] = [[], [], train.textContent];
  const observer = new PerformanceObserver((list) => longTasks.push(...list.getEntries()));
  observer.observe({ type: "longtask" });
  let [step, frame] = [lab.dataset.step, 0];
  window.watched = new Promise((resolve) => {
    requestAnimationFrame(function look(now) {
      frame++;
      if (lab.dataset.step !== step) drawn.push({ now, frame });
      step = lab.dataset.step;
      const [first, last] = [drawn[0], drawn.at(-1)];
      const isOver = first && (now - first.now > duration || train.textContent === atRest);
      if (!isOver) return requestAnimationFrame(look);
      observer.disconnect();
      const seconds = (last.now - first.now) / 1000;
      resolve({
        seconds,
        frames: (last.frame - first.frame) / seconds,
        steps: (drawn.length - 1) / seconds,
        longTasks: longTasks.map((task) => task.duration),
      });
    });
  });
}"""

WORKER_MS = """async () => {
  const start = performance.now();
  await unfold.run(10000);
  return performance.now() - start;
}"""


def watch(page, settings, duration=WATCHED_MS):
    follow_link(page, urlencode(settings))
    idle = page.evaluate(IDLE, IDLE_MS)
    page.evaluate(WATCH, duration)
    page.get_by_role("button", name="Train", exact=True).click()
    watched = page.evaluate("window.watched")
    page.evaluate("unfold.run(0)")  # which pauses
    return watched | {"idle": idle}


def columns(runs):
    return {key: [run[key] for run in runs] for key in runs[0]}


def frames_row(name, runs, must=None):
    shares = ratios(runs["frames"], runs["idle"])
    return Row(
        f"Frames a second while training, {name}",
        spread(runs["frames"]),
        f"the idle page: {spread(runs['idle'])}",
        spread(shares, "× as many", 2),
        f"≥ {must}× (1×)" if must else "",
        must and median(shares) >= must,
    )


def steps_row(name, runs, must=None):
    return Row(
        f"Steps drawn a second, {name}",
        spread(runs["steps"]),
        f"the idle page's frames: {spread(runs['idle'])}",
        spread(ratios(runs["steps"], runs["idle"]), "× as many", 2),
        f"≥ {must} a second (60)" if must else "",
        must and median(runs["steps"]) >= must,
    )


def training_on_screen(page):
    for name, settings, least_share, fewest_steps in CASES:
        runs = columns([watch(page, settings | {"seed": seed}) for seed in SEEDS])
        long_tasks = [task for tasks in runs["longTasks"] for task in tasks]
        yield frames_row(name, runs, least_share)
        yield steps_row(name, runs, fewest_steps)
        yield Row(
            f"Main-thread tasks over 50 ms, {name}",
            f"{len(long_tasks)}, up to {max(long_tasks):.0f} ms" if long_tasks else "0",
            target="0",
            met=not long_tasks,
        )
    yield from throttled(page)


def throttled(page):
    """The default run on a stand-in for a cheap phone.

    Chromium throttles the page's main thread. The last row shows how far that reaches Python.
    """
    devtools = page.context.new_cdp_session(page)

    def default_run(rate, seed):
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
        run = watch(page, {}, duration=100_000)
        follow_link(page, f"seed={seed}")  # a run that Python has not kept
        return run | {"worker": page.evaluate(WORKER_MS)}

    rounds = [(default_run(THROTTLING, seed), default_run(1, seed + 100)) for seed in SEEDS]
    slow, usual = map(columns, zip(*rounds, strict=True))
    name = f"the defaults at {THROTTLING}× CPU throttling (a stand-in for a cheap phone)"
    yield frames_row(name, slow)
    yield steps_row(name, slow)
    for what, key, unit, digits in [
        ("The whole run", "seconds", " s", 1),
        ("10,000 steps in the worker", "worker", " ms", 0),
    ]:
        yield Row(
            f"{what}, {name}",
            spread(slow[key], unit, digits),
            f"unthrottled: {spread(usual[key], unit, digits)}",
            spread(ratios(slow[key], usual[key]), "× the time", 2),
        )
