"""Several workers give the numbers of one."""

import pytest

from browser.scripting import follow_link
from browser.waiting import wait_until_live
from unfold_build.places import DIST

# Notes the last request of each job, and which jobs reached an extra worker. On any machine the
# work is long enough to be shared: the main worker is held back until an extra one has a part.
WATCH_WORKERS = """{
    Object.assign(window, { asked: {}, shared: [], awaited: null, doomed: null });
    let main;
    window.Worker = class extends Worker {
        constructor(...args) { super(...args); main ??= this; }
        postMessage(message, ...rest) {
            const send = () => super.postMessage(message, ...rest);
            const [, , job, args] = (message.argumentList ?? []).map(({ value }) => value);
            if (message.path?.[0] === "start") {
                asked[job] = args;
                if (this !== main) shared.push(job);
                if (this !== main && job === doomed) return (doomed = null), this.terminate();
            }
            if (this === main && awaited && !shared.includes(awaited)) setTimeout(send, 150);
            else send();
        }
    };
}"""
# For each link: the job that does a part, and the one that is given what they all found.
WORK = {
    "view=seeds&table=iris:3:4&changes=0:add:0.9:0:0:1&rate=0.1&pace=30": (
        "side_by_side",
        "count_solved",
    ),
    "view=capacity&data=circles&points=40&rate=0.1": ("capacity_run", "capacity_report"),
    "lab=evaluate&view=experiments&experiment=shortcut&ran=1": (
        "experiment_part",
        "experiment_outcome",
    ),
}
FINISHED = (
    "[aria-labelledby=stage-title] [role=status][aria-busy=false], "
    ".experiments_Experiment_trial[data-state=done] .experiments_Experiment_sentences"
)


def findings(page, url, link, cores):
    part, whole = WORK[link]
    page.add_init_script(WATCH_WORKERS)
    page.goto(url)
    wait_until_live(page)
    if cores > 1:
        page.evaluate("job => { awaited = job; doomed = job === 'capacity_run' && job }", part)
    follow_link(page, link)
    said = page.locator(FINISHED).inner_text()
    assert (part in page.evaluate("shared")) == (cores > 1)
    assert not page.evaluate("doomed")
    return said, page.evaluate("job => asked[job]", whole)


@pytest.mark.full
@pytest.mark.parametrize("link", WORK, ids=["seeds", "capacity", "experiment"])
def test_several_workers_give_the_numbers_of_one_even_if_one_dies(new_page, site_url, link):
    # Without an origin, workers start in another way.
    url = (DIST / "unfold.html").as_uri() if "view=seeds" in link else site_url
    alone, together = (findings(new_page(cores=n), url, link, n) for n in (1, 3))
    assert together == alone
