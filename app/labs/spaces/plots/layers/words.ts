/** What is said of a layer's picture, on the page and in a saved one. */
import { covered, unlessCovered } from "../../../../lessons/hidden-scores";
import { t } from "../../../../shell/i18n";
import { percent } from "../../../../views/numbers";
import type { Layers } from "../../model/layers";
import type { Frame } from "../../model/state";
import { passageAt } from "./scene";

const CLEARLY = 0.05;

export interface LayerWords {
  title: string;
  /** How many units it has, and whether this is a projection of them. */
  units: string;
  subtitle: string;
  /** How to work the picture, which a saved one leaves out. */
  hint?: string;
  /** The accuracy of the line that is drawn. */
  score: string;
}

export function layerWords(layers: Layers, layer: number): LayerWords {
  const { from, to, along, nearest } = passageAt(layers, layer);
  const { depth, frame } = layers;
  const { number, width, kind, shading } = nearest;
  const isFlow = frame.document.settings.architecture === "flow";
  const about = kind === "projection" && !shading ? "projection_without_probe" : kind;
  const [isBetween, ends] = [along > 0 && !isFlow, { from: from.number, to: to.number }];
  const usual = isFlow ? "flow" : isBetween ? "between" : about;
  // Said only at rest, or it would flicker while the layers play.
  const isProbeAtRest = along === 0 && number < depth && !covered.value;
  const isPoor = isProbeAtRest && (nearest.train_accuracy ?? 1) < frame.chance - CLEARLY;
  return {
    title: isBetween ? t("layers.between", ends) : t("layers.title", { number, depth }),
    units: isBetween ? t("layers.interpolation") : t(`layers.units.${kind}`, { width }),
    subtitle: t(`layers.about.${isPoor ? "below_chance" : usual}`),
    hint: !isPoor && usual === "solid" ? t("layers.turn_hint") : undefined,
    score: t(number === depth ? "layers.own_line" : "layers.probe", {
      number,
      train: unlessCovered(percent(nearest.train_accuracy)),
      test: unlessCovered(percent(nearest.test_accuracy)),
    }),
  };
}

export function foldsNote(layers: Layers, layer: number): string {
  const { folds } = passageAt(layers, layer).nearest;
  if (!folds) return t("layers.no_folds");
  return t("layers.mirrored", { share: unlessCovered(percent(folds.share)) });
}

/** Empty once every training point is in. */
export function curriculumNote({ waiting, train }: Frame): string {
  if (!waiting.includes(1)) return "";
  const count = (flags: Uint8Array) => flags.reduce((sum, flag) => sum + flag, 0);
  return t("flow.waiting", { count: count(waiting), total: count(train) });
}
