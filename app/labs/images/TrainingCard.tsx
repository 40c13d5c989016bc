/** Each term of the loss, step by step. */

import { covered, unlessCovered } from "../../lessons/hidden-scores";
import { endOf, isAt } from "../../runs/config";
import { type Key, t } from "../../shell/i18n";
import { rowsOf } from "../../views/data/table";
import { decimal } from "../../views/numbers";
import { Legend } from "../../views/plane/Legend";
import type { Scene } from "../../views/plane/marks";
import { Plane } from "../../views/plane/Plane";
import { palette } from "../../views/plane/palette";
import { latest as lastScored } from "./model/scoring";
import { config, type Frame, frame, goal, playing, running } from "./model/state";
import * as css from "./TrainingCard.module.css";

const DASHES = [[], [5, 4], [0.5, 3.5], [9, 3], [6, 3, 0.5, 3], [2, 3], [0.5, 7], [3, 7]];

export function TrainingCard() {
  const now = frame.value;
  const curves = Object.entries(now?.curves ?? {});
  const values = curves.flatMap(([, xy]) => [...xy].filter((v, i) => i % 2 && Number.isFinite(v)));
  const top = values.length > 0 ? Math.max(1e-6, ...values) : 1;
  const end = Math.max(20, now?.step ?? 0);
  const { ink, faint } = palette.value;
  const scene: Scene = {
    window: [0, -0.05 * top, end, 1.05 * top],
    axes: [{ name: t("rewind.score.step") }, { name: "" }],
    marks: [
      { kind: "path", xy: [0, 0, end, 0], colour: faint, width: 1 },
      ...curves.map(
        ([, xy], i) => ({ kind: "path", xy, colour: ink, width: 1.5, dash: DASHES[i] }) as const,
      ),
    ],
  };
  // The reader's own names stay as they wrote them.
  const isOwn = now?.config.objective === "code";
  const names = curves.map(([name]) => (isOwn ? name : t(`images.term.${name}` as Key)));
  const latest = curves.map(([, xy]) => unlessCovered(decimal(xy.at(-1), 3)));
  const terms = names.map((name, i) => `${name} ${latest[i]}`).join(", ");
  const description = t("images.curves", { step: now?.step ?? 0, terms });
  const table = () => ({
    columns: [t("rewind.score.step"), ...names],
    rows: rowsOf(covered.value ? 0 : (curves[0]?.[1].length ?? 0) / 2, (i) => [
      curves[0][1][2 * i],
      ...curves.map(([, xy]) => xy[2 * i + 1]),
    ]),
  });
  return (
    <section class={`card ${css.card}`} data-figure="loss" aria-labelledby="terms-title">
      <div class="card-head">
        <h2 id="terms-title">{t("common.loss")}</h2>
        <p>{t("common.at_step", { step: now?.step ?? 0 })}</p>
      </div>
      <div class={css.body}>
        <Plane chart scene={scene} description={description} table={table} />
        <Legend>
          {names.map((name, i) => (
            <li key={name}>
              <svg viewBox="0 0 16 4" aria-hidden="true">
                <path d="M1 2h14" stroke-dasharray={DASHES[i].join(" ")} />
              </svg>
              {name}
              <b>{latest[i]}</b>
            </li>
          ))}
        </Legend>
      </div>
      <p class={`verdict screen-only ${css.verdict}`} role="status">
        {verdict(now)}
      </p>
    </section>
  );
}

function verdict(now: Frame | null): string {
  const end = endOf(config.value);
  if (!end) return t("images.state.baseline");
  if (now?.overflows) return t("images.state.overflow");
  if (playing.value) return t("common.state.training");
  if (running.value) return t("common.state.replaying", { step: goal.value });
  if (!now?.step) return t("common.state.untrained");
  const row = covered.value ? undefined : lastScored.value;
  const collapse = (isAt(row, now.config, now.step) && row?.scores?.collapse) || "none";
  if (now.step >= end && collapse !== "none") return t(`images.state.${collapse}`);
  return t(now.step < end ? "common.state.paused" : "images.state.finished");
}
