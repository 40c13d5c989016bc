/** Every score, by group. A group's name leads to its figures. */

import { useEffect, useRef } from "preact/hooks";
import { EVALUATE } from "../../../generated/settings";
import { t } from "../../../shell/i18n";
import { shows } from "../../../shell/page";
import { classes } from "../../../views/classes";
import { change, isUnlabelled, settings } from "../model/state";
import * as css from "./Scoreboard.module.css";
import { ScoreRow, ScoreTable } from "./ScoreTable";
import { BOARD, type Group, isReported } from "./scores";
import { columns } from "./state";

/** On a phone the figures lie above the scoreboard. `scrollIntoView` would move a course page too. */
function show(view: Group): void {
  change({ view });
  const top = document.querySelector(".figures")?.parentElement?.getBoundingClientRect().top ?? 0;
  if (top < 0) scrollBy({ top });
}

/** Where the scores do not all fit, as in Present, those of the tab on show come into sight. */
function reveal(box: HTMLElement | null): void {
  const group = box?.querySelector('[data-chosen="true"]')?.getBoundingClientRect();
  if (!box || !group) return;
  const top = box.querySelector("thead th:last-child")?.getBoundingClientRect().bottom ?? 0;
  const below = group.bottom - box.getBoundingClientRect().bottom;
  box.scrollTop += Math.min(group.top - top, Math.max(below, 0));
}

export function Scoreboard() {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => reveal(box.current), [settings.value.view, columns.value.length]);
  return (
    <section
      class={classes("card", css.board)}
      data-look="report-board"
      data-figure="scoreboard"
      aria-labelledby="report-title"
    >
      <div class="card-head">
        <h2 id="report-title">{t("share.part.scoreboard")}</h2>
        <p class="screen-only">{t("evaluate.board.note")}</p>
      </div>
      <div class={css.rows} ref={box}>
        <ScoreTable>
          {EVALUATE.GROUPS.filter((view) => !isUnlabelled.value || view === "geometry").map(
            (view) => (
              <tbody key={view} data-chosen={view === settings.value.view}>
                <tr class={css.group}>
                  <th scope="rowgroup" colSpan={columns.value.length + 3}>
                    <button
                      type="button"
                      disabled={!shows("views")}
                      aria-current={view === settings.value.view}
                      onClick={() => show(view)}
                    >
                      {t(`evaluate.group.${view}`)}
                    </button>
                  </th>
                </tr>
                {BOARD[view]
                  .filter(isReported)
                  .filter((name) => !isUnlabelled.value || name === "effective_rank")
                  .map((name) => (
                    <ScoreRow key={name} name={name} />
                  ))}
              </tbody>
            ),
          )}
        </ScoreTable>
      </div>
    </section>
  );
}
