"""A run: the model that a config gives at any step, reached forwards or backwards."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Generator, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from unfold_lab.arrays import Flags, Floats
from unfold_lab.evaluate.linear import Scores
from unfold_lab.labs.spaces.changes import adjusted, edited, set_weights
from unfold_lab.labs.spaces.config import Config
from unfold_lab.labs.spaces.own_map import OwnModel
from unfold_lab.labs.spaces.planes import Window
from unfold_lab.labs.spaces.verdicts import Verdict, verdicts
from unfold_lab.labs.spaces.z_window import TANH_WINDOW, square_around, window_around
from unfold_lab.nn.planar.architectures import ARCHITECTURES
from unfold_lab.nn.planar.curriculum import CURRICULUM_STEPS
from unfold_lab.nn.planar.flow import Flow
from unfold_lab.nn.planar.model import Model
from unfold_lab.nn.planar.spec import FLOW_LAYERS


@dataclass(frozen=True)
class Checkpoint:
    """A point of the loss curve, and all that is needed to train on from it."""

    scores: Scores
    z_window: Window
    state: list[Floats]  # as training left it, before any weight was set by hand at this step


# From which step on, how far apart. Checkpoints thin out as a run grows: each costs as much as four
# steps, and the longest run keeps under 400 of them.
STRIDES = ((20_000, 1_000), (2_000, 100), (1_000, 50), (500, 20), (0, 10))
LONGEST_SLICE = 50
PRODUCTS_IN_A_SLICE = 20_000_000  # weights times rows times steps


def stride(step: int) -> int:
    return next(apart for start, apart in STRIDES if step >= start)


def checkpoint_after(step: int) -> int:
    return checkpoint_up_to(step) + stride(step)


def checkpoint_up_to(step: int) -> int:
    return step - step % stride(step)


class Run:
    """`spec` and `points` are those in force at `step`."""

    def __init__(self, config: Config, *, rewinds: bool = True) -> None:
        """A run that seldom `rewinds` keeps no weights on its way, and goes back through step 0."""
        self.config, self._rewinds = config, rewinds
        self.spec, self.points = config.net, config.points
        make = (
            partial(OwnModel, config.phi) if config.phi else ARCHITECTURES[self.spec.architecture]
        )
        self.model: Model = make(self.spec, config.outputs, config.seed)
        self.model.configure(self.spec, self.points)
        self.checkpoints: dict[int, Checkpoint] = {}
        self.step = 0
        self._applied = 0  # how many of the changes have been made
        self._start = self._copy_of_state()
        self._z: Floats | None = None
        self._scores: Scores | None = None
        self._unedited: list[Floats] | None = None  # the state, if weights were set at this step
        # A search for a verdict and how far it got, since a question to the sandbox restarts it.
        self._searched: tuple[object, int] = (None, 0)
        self._restore(0)

    def z(self) -> Floats:
        """The representation of every point, (n, 2)."""
        if self._z is None:
            self._z = self.model.phi(self.points.X)
        return self._z

    def scores(self) -> Scores:
        """By the model's own line."""
        if self._scores is None:
            self._scores = self.model.readout().scores(self.z(), self.points.y, self.points.train)
        return self._scores

    def z_window(self) -> Window:
        if self.model.bounded:
            return TANH_WINDOW
        if self.spec.is_flow:
            return square_around(self.z())
        if self.step in self.checkpoints:
            return self.checkpoints[self.step].z_window
        before = self.checkpoints[checkpoint_up_to(self.step - 1)].z_window if self.step else None
        return window_around(self.z(), before, at_checkpoint=self._checkpoint_is_due())

    def history(self) -> dict[int, Scores]:
        """The scores at each checkpoint so far, and now."""
        past = {s: checkpoint.scores for s, checkpoint in self.checkpoints.items() if s < self.step}
        return past | {self.step: self.scores()}

    def verdicts(self) -> list[Verdict]:
        changed = self.config.changes[self._applied - 1].step if self._applied else 0
        classes = int(np.count_nonzero(np.bincount(self.points.y[self.points.train])))
        failure = self.model.failure()
        if self.step < self.all_in_from and not failure:
            return []
        return verdicts(self.history(), max(changed, self.all_in_from), classes, failure)

    @property
    def all_in_from(self) -> int:
        """The first step that trains on every training point."""
        return CURRICULUM_STEPS if isinstance(self.model, Flow) else 0

    def waiting(self) -> Flags:
        """Which points a curriculum has yet to take into training."""
        if isinstance(self.model, Flow):
            return self.model.curriculum.waiting(self.step)
        return np.zeros_like(self.points.train)

    def seek(self, step: int) -> Iterator[int]:
        """Go to exactly that step, yielding the steps on the way."""
        self._keep_checkpoint()  # a question to the sandbox may have come in between
        while self.step != step:
            nearest = self._checkpoint_before(step)
            if not nearest <= self.step < step:
                self._restore(nearest)
            self._train(min(step, self._next_stop()))
            yield self.step

    def seek_verdict(
        self, start: int, step: int, known: Collection[str] = ()
    ) -> Generator[int, None, bool]:
        """Go from `start` to `step`, unless a checkpoint has a new verdict. Says if one had."""
        search = (self.config, start, step, set(known))
        if self._searched[0] == search:
            start = self._searched[1]
        yield from self.seek(start)
        while start < step:
            self._searched = search, start
            start = min(step, checkpoint_after(start))
            yield from self.seek(start)
            if start in self.checkpoints and set(self.verdicts()) - set(known):
                return True
        return False

    def fork(self) -> "Run":
        """A separate run at step 0, which need not train again to reach this one's checkpoints."""
        run = Run(self.config, rewinds=self._rewinds)
        run.checkpoints = dict(self.checkpoints)
        return run

    def follow(self, config: Config) -> None:
        """Take on a config that differs only in its changes. What came before them still stands."""
        old, new = self.config.changes, config.changes
        self.config = config
        if old == new:
            return
        same = next(
            (i for i, (a, b) in enumerate(zip(old, new, strict=False)) if a != b),
            min(len(old), len(new)),
        )
        parting = min(change.step for change in (*old[same : same + 1], *new[same : same + 1]))
        self.checkpoints = {s: kept for s, kept in self.checkpoints.items() if s < parting}
        if parting < self.step:
            self._restore(self._checkpoint_before(parting))
        else:
            self._arrive(from_start=same < self._applied)

    def _longest_slice(self) -> int:
        """So many steps that Pause acts at once, however large the net and its batches."""
        rows = self.spec.batch or len(self.points.y)
        work = len(self.model.state[0]) * max(rows, 1) * (FLOW_LAYERS if self.spec.is_flow else 1)
        return max(1, min(LONGEST_SLICE, PRODUCTS_IN_A_SLICE // work))

    def _next_stop(self) -> int:
        """The end of a slice, the next checkpoint or the next change: whichever comes first."""
        coming = [change.step for change in self.config.changes[self._applied : self._applied + 1]]
        return min(self.step + self._longest_slice(), checkpoint_after(self.step), *coming)

    def _train(self, until: int) -> None:
        if until > self.step:
            self.model.train(range(self.step, until))
            self.step, self._unedited = until, None
            self._arrive()

    def _arrive(self, *, from_start: bool = False) -> None:
        """Make the changes that are due at this step, and keep a checkpoint if one is."""
        spec, points, changes = self.spec, self.points, self.config.changes
        if from_start:
            spec, points, self._applied = self.config.net, self.config.points, 0
        end = bisect_right(changes, self.step, key=lambda change: change.step)
        due, self._applied = changes[self._applied : end], end
        spec, points = adjusted(spec, due), edited(points, due)
        if spec is not self.spec or points is not self.points:
            self.spec, self.points = spec, points
            self.model.configure(spec, points)
        self._set_weights()
        self._z = self._scores = None
        self._keep_checkpoint()

    def _keep_checkpoint(self) -> None:
        if self._checkpoint_is_due() and self.step not in self.checkpoints:
            state = (self._unedited or self._copy_of_state()) if self._rewinds else []
            self.checkpoints[self.step] = Checkpoint(self.scores(), self.z_window(), state)

    def _set_weights(self) -> None:
        """Those of this step alone: training has moved the earlier ones since."""
        if self._unedited:
            self._load(self._unedited)
        first = bisect_left(self.config.changes, self.step, key=lambda change: change.step)
        now = self.config.changes[first : self._applied]
        if edits := [change for change in now if change.kind == "weight"]:
            self._unedited = self._copy_of_state()
            set_weights(self.model.matrices, edits)

    def _checkpoint_is_due(self) -> bool:
        return self.step % stride(self.step) == 0

    def _checkpoint_before(self, step: int) -> int:
        # Checkpoints are kept in order, with none missing.
        last = next(reversed(self.checkpoints), 0) if self._rewinds else 0
        return min(checkpoint_up_to(step), last)

    def _copy_of_state(self) -> list[Floats]:
        return [array.copy() for array in self.model.state]

    def _load(self, state: list[Floats]) -> None:
        for array, saved in zip(self.model.state, state, strict=True):
            array[:] = saved

    def _restore(self, step: int) -> None:
        self._load(self.checkpoints[step].state if step else self._start)
        self.step, self._unedited = step, None
        self._arrive(from_start=True)
