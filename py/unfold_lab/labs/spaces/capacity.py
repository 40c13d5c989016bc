"""How the share of seeds that solve the data depends on the width H."""

from collections.abc import Generator
from typing import Literal, TypedDict

from unfold_lab.labs.spaces.config import parse_config
from unfold_lab.labs.spaces.settings import SEEDS_PER_WIDTH, WIDTHS
from unfold_lab.labs.spaces.sweeps import Outcome, reseeded, train_to_end

CLEAR_GAP = 3  # out of ten seeds; a smaller difference is too easily luck


class Tally(TypedDict):
    solved: int
    finished: int


class Conclusion(TypedDict):
    kind: Literal["easier", "all", "none", "unclear"]
    values: dict[str, int]


class CapacityReport(TypedDict):
    runs: list[Outcome]
    widths: list[Tally]
    conclusion: Conclusion | None  # once every run is in


def capacity_run(config: str, place: int) -> Generator[float, None, Outcome]:
    """One run of the sweep, which goes seed by seed, so that all widths fill up together."""
    seed, width = divmod(place, len(WIDTHS))
    seeded = reseeded(parse_config(config), SEEDS_PER_WIDTH)[seed]
    # Nobody knows how soon it will stop, so none of it counts as done before then.
    return train_to_end(seeded.with_hidden(WIDTHS[width]), progress=0.0)


def capacity_report(runs: list[Outcome]) -> CapacityReport:
    solved = [run["hidden"] for run in runs if run["verdict"] == "solved"]
    counts = {H: solved.count(H) for H in WIDTHS}
    widths: list[Tally] = [
        {"solved": count, "finished": sum(run["hidden"] == H for run in runs)}
        for H, count in counts.items()
    ]
    is_whole = len(runs) == len(WIDTHS) * SEEDS_PER_WIDTH
    return {"runs": runs, "widths": widths, "conclusion": conclusion(counts) if is_whole else None}


def conclusion(solved: dict[int, int]) -> Conclusion:
    """What the counts of solved seeds, by rising width, allow one to say."""
    counts = list(solved.values())
    many, half = max(counts), len(counts) // 2
    if many == 0:
        return {"kind": "none", "values": {}}
    if min(counts) == SEEDS_PER_WIDTH:
        return {"kind": "all", "values": {}}
    wide = next(H for H in solved if solved[H] == many)
    worse = [H for H in solved if wide > H and solved[H] <= many - CLEAR_GAP]
    if not worse or sum(counts[half:]) <= sum(counts[:half]):
        return {"kind": "unclear", "values": {"few": min(counts), "many": many}}
    # A narrow net that sometimes succeeds tells most: it can hold a solution, yet may miss it.
    narrow = next((H for H in worse if solved[H]), worse[-1])
    values = {"narrow": narrow, "few": solved[narrow], "wide": wide, "many": many}
    return {"kind": "easier", "values": values}
