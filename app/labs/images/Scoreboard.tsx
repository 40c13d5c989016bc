/** A row for each run, beside the baselines. */

import { useEffect, useRef } from "preact/hooks";
import { isWithheld } from "../../lessons/hidden-scores";
import { scoresOn } from "../../runs/rows";
import { storageRefused } from "../../runs/stored-rows";
import { t } from "../../shell/i18n";
import { shows } from "../../shell/page";
import { BelowPixels } from "./BelowPixels";
import { EvaluateButton } from "./EvaluateButton";
import { withRunOnShow } from "./model/board";
import {
  cancelComparison,
  compareAll,
  comparison,
  openOverview,
  order,
  overview,
} from "./model/compare";
import { lastRemoval, remove, runs, undoRemoval } from "./model/removal";
import { baselines, latest } from "./model/scoring";
import { config, playing, settings, step } from "./model/state";
import { Overview } from "./Overview";
import * as css from "./Scoreboard.module.css";
import { ScoreNotes } from "./ScoreNotes";
import { type Entry, ScoreTable } from "./ScoreTable";

export function Scoreboard() {
  const [kept, pinned] = [[...baselines.value, ...runs.value], baselines.value.length];
  const onShow = { config: config.value, step: step.value };
  const { rows, current } = withRunOnShow(kept, onShow, latest.value);
  const listed = rows.map(
    (row, place): Entry => ({
      ...row,
      scores: isWithheld(row.config.objective)
        ? undefined
        : scoresOn(settings.value.task, row.scores),
      place,
      isCurrent: place === current,
      isRemovable: place >= pinned && place !== current,
    }),
  );
  const [pixels, ...others] = listed;
  const scores = pixels.scores?.unscaled && { ...pixels.scores, ...pixels.scores.unscaled };
  const unscaled = { ...pixels, scores, place: -1, isCurrent: false, isUnscaled: true };
  const entries = [pixels, unscaled, ...others];

  const box = useRef<HTMLDivElement>(null);
  const showCurrent = () => {
    const row = box.current?.querySelector<HTMLElement>("[aria-current=true]");
    const bottom = row ? row.offsetTop + row.offsetHeight : 0;
    box.current?.scrollTo({ top: bottom - box.current.clientHeight });
  };
  // New scores can move the run on show to another place in the order.
  useEffect(showCurrent, [current, order.value && !playing.value && rows[current].scores]);
  // The factors, a note or a lesson can take height from the rows.
  useEffect(() => {
    const observer = new ResizeObserver(showCurrent);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    box.current?.scrollTo({ top: 0 });
  }, [order.value]);
  return (
    <>
      <section class={`card ${css.board}`} data-figure="scoreboard" aria-labelledby="board-title">
        <div class={`card-head ${css.head}`}>
          <h2 id="board-title">{t("images.scoreboard")}</h2>
          <p>{t("images.scoreboard.note")}</p>
          <ScoreNotes />
          {shows("compare") && (
            <button
              type="button"
              class="button small"
              aria-haspopup="dialog"
              onClick={() => openOverview()}
            >
              {t("images.runs.open")}
            </button>
          )}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll, so keys must reach it */}
        <div class={css.rows} ref={box} tabIndex={0}>
          <ScoreTable pinned={entries.slice(0, pinned + 1)} entries={listed.slice(pinned)} />
        </div>
        {entries.some(({ scores }) => scores?.converged === false) && (
          <p class="note">† {t("images.row.not_converged")}</p>
        )}
        {storageRefused.value && <p class="note">{t("images.runs.not_kept")}</p>}
        <BelowPixels run={listed[current]} pixels={pixels} />
        {shows("compare") && shows("objective") && <Tools />}
      </section>
      {overview.value !== "closed" && <Overview entries={entries} />}
    </>
  );
}

function Tools() {
  const now = comparison.value;
  const undoes = !runs.value.length && !!lastRemoval.value;
  return (
    <div class={`screen-only ${css.tools}`}>
      <button type="button" class="button small" onClick={now ? cancelComparison : compareAll}>
        {t(now ? "images.compare.cancel" : "images.compare.start")}
      </button>
      {now ? (
        <>
          <progress aria-label={t("images.compare.start")} value={now.share} />
          <span class="note">
            {now.number}/{now.total}
            {now.seconds !== null &&
              ` · ${t("images.compare.left", { seconds: 5 * Math.ceil(now.seconds / 5) })}`}
          </span>
        </>
      ) : (
        <>
          <button
            type="button"
            class="button small"
            disabled={!undoes && !runs.value.length}
            onClick={undoes ? undoRemoval : () => remove(runs.value)}
          >
            {t(undoes ? "common.undo" : "images.forget")}
          </button>
          <EvaluateButton />
        </>
      )}
    </div>
  );
}
