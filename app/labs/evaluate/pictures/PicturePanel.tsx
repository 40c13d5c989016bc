import { useMemo } from "preact/hooks";
import type { Method, Picture, Sample } from "../../../generated/py/labs/evaluate/pictures";
import { unlessCovered } from "../../../lessons/hidden-scores";
import { t } from "../../../shell/i18n";
import { classes } from "../../../views/classes";
import { rowsOf } from "../../../views/data/table";
import { decimal, percent } from "../../../views/numbers";
import { type Mark, positionOf, type Window } from "../../../views/plane/marks";
import { Plane } from "../../../views/plane/Plane";
import { palette } from "../../../views/plane/palette";
import { Field } from "../../../views/settings/Field";
import { controls } from "../model/state";
import { nameOfRow } from "../report/RowName";
import { lookOf } from "./ClassSwatch";
import { useGestures } from "./gestures";
import { SavedLegend } from "./Picked";
import * as css from "./Pictures.module.css";
import { group, nearPoints, pickedPoint, pointsOf, shownPoint } from "./selection";
import { activity, pictures, SETTING_OF, sample } from "./state";

const WINDOW: Window = [-1.07, -1.07, 1.07, 1.07];
const NEAR_SIZE = 4.6;
const NO_POINTS = new Float32Array();

export function PicturePanel({ method }: { method: Method }) {
  const now = sample.value;
  const [done, progress] = [pictures[method].answer.value, pictures[method].progress.value];
  const forming = typeof progress === "object" ? progress : undefined;
  const xy = (done ?? forming)?.xy ?? NO_POINTS;
  const { box, onPointer, onKey } = useGestures(xy);
  const [picked, point, colours] = [group.value, shownPoint.value, palette.value];
  const points = useMemo(() => (now ? pointMarks(now, xy, picked) : []), [xy, picked, colours]);
  const near = now && xy.length ? nearMarks(now, xy) : [];
  const opacity = near.length && !picked ? 0.3 : 1;
  const marks: Mark[] = [...points.map((mark) => ({ ...mark, opacity })), ...near];
  if (box) marks.push(boxMark(box));
  if (xy.length && point !== undefined) marks.push({ kind: "ring", at: positionOf(xy, point) });

  const name = t(`evaluate.pictures.name.${method}`);
  const score = unlessCovered(decimal(done?.trustworthiness, 3));
  const isBusy = !done && activity.value === "working";
  const isStopped = !done && activity.value === "cancelled";
  const table = (of: Sample) => () => ({
    columns: [t("evaluate.pictures.rows"), t("evaluate.pictures.class"), "x", "y"],
    rows: rowsOf(of.rows.length, (i) => [
      nameOfRow({ name: of.names?.[i], row: of.rows[i] }),
      of.classes[of.y[i]],
      ...positionOf(xy, i),
    ]),
  });
  return (
    <section
      class="panel"
      data-method={method}
      aria-labelledby={`${method}-title`}
      aria-busy={isBusy}
    >
      <div class={classes("card-head", css.head)}>
        <h2 id={`${method}-title`}>{name}</h2>
        <p>
          {t("evaluate.pictures.trustworthiness")} <strong>{score}</strong>{" "}
          {t("evaluate.pictures.chance", { chance: decimal(done?.chance) })}
        </p>
      </div>
      <p class="subtitle">{t(`evaluate.pictures.cannot.${method}`)}</p>
      <Plane
        class={css.plane}
        scene={{ window: WINDOW, marks }}
        description={t("evaluate.pictures.description", { name, score })}
        keys={t("evaluate.pictures.keys")}
        table={now && done ? table(now) : false}
        onPointer={onPointer}
        onKey={onKey}
      >
        {() =>
          isStopped ? (
            <p class={css.stopped}>{t("evaluate.pictures.stopped")}</p>
          ) : (
            isBusy && (
              // A new element, since one that has had a value cannot lose it.
              <progress key={String(!forming)} aria-label={name} value={forming?.share} />
            )
          )
        }
      </Plane>
      <Footer method={method} done={done} />
      {now && <SavedLegend classes={now.classes} />}
    </section>
  );
}

function Footer({ method, done }: { method: Method; done?: Picture }) {
  const key = SETTING_OF[method];
  if (!key) {
    const share = done?.explained != null && percent(done.explained, 0);
    return (
      <p class={classes("subtitle", css.foot)}>
        {share && t("evaluate.pictures.explained", { share })}
      </p>
    );
  }
  return (
    <div class={css.foot}>
      <Field of={controls} name={key} />
    </div>
  );
}

function pointMarks(now: Sample, xy: Float32Array, picked: number[] | null): Mark[] {
  if (!xy.length) return [];
  const size = now.rows.length > 400 ? 2.5 : now.rows.length > 60 ? 3.2 : 4.2;
  const marks = classMarks(now, xy, picked ?? pointsOf(now), size);
  const rest: Mark = { kind: "dots", xy, radius: 0.45 * size, colour: palette.value.faint };
  return picked ? [rest, ...marks] : marks;
}

/** The neighbours in z, enlarged, each joined to the picked point. */
function nearMarks(now: Sample, xy: Float32Array): Mark[] {
  const [from, near] = [pickedPoint.value, nearPoints.value];
  if (!near.length) return [];
  if (from === undefined) return classMarks(now, xy, near, NEAR_SIZE);
  const spokes = near.flatMap((point) => [...positionOf(xy, from), ...positionOf(xy, point)]);
  const joined = near.flatMap(() => [0, 1]);
  return [
    { kind: "path", xy: spokes, joined, colour: palette.value.ink, width: 1 },
    ...classMarks(now, xy, [...near, from], NEAR_SIZE),
  ];
}

function classMarks(now: Sample, xy: Float32Array, points: number[], size: number): Mark[] {
  return [...new Set(points.map((point) => now.y[point]))]
    .sort((a, b) => a - b)
    .map((label) => {
      const { colour, shape, hollow } = lookOf(label);
      const [rows, labels] = [
        points.filter((point) => now.y[point] === label),
        now.y.map(() => shape),
      ];
      return { kind: "points", xy, rows, labels, colour, size, isHollow: () => hollow };
    });
}

function boxMark([left, bottom, right, top]: Window): Mark {
  const xy = [left, bottom, right, bottom, right, top, left, top];
  return { kind: "area", xy, colour: palette.value.ink, opacity: 0.1 };
}
