/** The loss curves of the run on show and of the pinned ones, as one picture. */
import type { Curve } from "../../../generated/py/labs/spaces/curve";
import { covered } from "../../../lessons/hidden-scores";
import { t } from "../../../shell/i18n";
import type { Mark, Numbers, Scene } from "../../../views/plane/marks";
import { palette } from "../../../views/plane/palette";
import { isEdit } from "../model/document/changes";
import { pins, type Scored } from "../model/pin";
import { printedFrame } from "../model/state";
import { midRunChanges } from "./change-words";
import { ceiling, ghost, lastStep } from "./extent";
import { pinColour, pinName } from "./pin-names";

// A path leaves out what is enormously far away, and a diverged run would seem just to end.
const FAR_ABOVE = 50;

function lines({ steps, train, test }: Curve, colour: string, width: number, top: number): Mark[] {
  const xy = (losses: Numbers) =>
    Array.from(steps).flatMap((step, i) => [step, Math.min(losses[i], FAR_ABOVE * top)]);
  return [
    { kind: "path", xy: xy(test), colour, width, dash: [2.4 * width, 1.6 * width] },
    { kind: "path", xy: xy(train), colour, width },
  ];
}

function turningPoint({ steps, test, turn }: Curve, radius: number): Mark[] {
  if (turn === null) return [];
  return [
    { kind: "dots", xy: [turn, test[Array.from(steps).indexOf(turn)]], radius, hollow: true },
  ];
}

/** An upright line at each change. A stroke makes dozens, so its lines are short. */
function changeMarks(run: Scored, colour: string, top: number): Mark[] {
  const xy = midRunChanges(run).flatMap((change) => [
    ...[change[0], top],
    ...[change[0], isEdit(change) ? 0.85 * top : 0],
  ]);
  const joined = Array.from({ length: xy.length / 2 }, (_, i) => i % 2);
  return xy.length ? [{ kind: "path", xy, joined, colour, width: 1.2, dash: [1.5, 2] }] : [];
}

function pinLabel({ curve, step }: Scored, index: number, top: number): Mark {
  const at = [step, Math.min(curve.train[curve.train.length - 1] || 0, top)] as const;
  const offset = [-10 - 13 * index, -12] as const;
  return { kind: "label", at, offset, text: pinName(index), colour: pinColour(index) };
}

/** The highest loss that the chart shows. */
export function topOfChart(): number {
  if (covered.value) return ceiling([]);
  const curves = [
    ghost.value ?? printedFrame.value?.curve,
    ...pins.value.map(({ curve }) => curve),
  ];
  return ceiling(curves.filter((curve) => curve != null));
}

export function lossScene(large = true): Scene {
  const [now, later, kept = []] = covered.value
    ? []
    : [printedFrame.value, ghost.value, pins.value];
  const { ink, faint } = palette.value;
  const [end, top] = [Math.max(lastStep.value, large ? 10 : 1), topOfChart()];
  const width = large ? 2.2 : 1.5;
  const rule = (y: number): Mark => ({ kind: "path", xy: [0, y, end, y], colour: faint, width: 1 });
  return {
    window: [0, -0.04 * top, end, 1.04 * top],
    axes: large ? [{ name: t("rewind.score.step") }, { name: t("common.loss") }] : undefined,
    marks: [
      ...(large ? [0] : [0, top]).map(rule),
      ...kept.flatMap((pin, i) => [
        ...changeMarks(pin, pinColour(i), top),
        ...lines(pin.curve, `${pinColour(i)}99`, 1.7 * width, top),
      ]),
      ...(later ? lines(later, `${ink}38`, width, top) : []),
      ...(now ? [...changeMarks(now, ink, top), ...lines(now.curve, ink, width, top)] : []),
      ...(now ? turningPoint(now.curve, 2 * width) : []),
      ...(large ? kept.map((pin, i) => pinLabel(pin, i, top)) : []),
    ],
  };
}
