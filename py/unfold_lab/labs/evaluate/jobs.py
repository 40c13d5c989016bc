"""What the page can ask of the lab. Each request carries its source; cases are only a cache."""

from collections.abc import Callable

from unfold_lab.labs import drafts
from unfold_lab.labs.evaluate import own_files, picked_rows, pictures, queries, report
from unfold_lab.labs.evaluate.experiments import jobs as experiments

JOBS: dict[str, Callable[..., object]] = {
    job.__name__: job
    for job in (
        report.about,
        report.first_scores,
        report.part,
        report.mismatch,
        report.difference,
        report.export,
        report.read,
        queries.query,
        pictures.picture_sample,
        pictures.picture,
        pictures.picture_table,
        picked_rows.rows_around,
        picked_rows.rows_named,
        experiments.experiment,
        experiments.experiment_part,
        experiments.experiment_outcome,
        experiments.experiment_examples,
        experiments.experiment_search,
        drafts.receive_file,
        drafts.discard_draft,
        own_files.preview_files,
        own_files.take_files,
        own_files.restore_own,
    )
}
