/** What the reader knows the layers and units of a dense net as. */
import { t } from "../../../../shell/i18n";
import type { Settings } from "../../model/document/settings";
import { inputsOf, widthsOf } from "../../model/document/shape";
import { frame } from "../../model/state";
import { className } from "../../plots/class-names";

export function layerName(net: Settings, layer: number): string {
  const depth = widthsOf(net).length;
  if (layer === 0) return t("net.inputs");
  if (layer <= depth) return t("net.layer", { layer });
  return layer === depth + 1 ? "z" : t("net.readout");
}

/** Enough to tell it from the others of its layer. */
export function shortName(net: Settings, layer: number, unit: number): string {
  const depth = widthsOf(net).length;
  if (layer === 0) return t(`spaces.inputs.${inputsOf(net)[unit]}`);
  if (layer <= depth) return t("net.unit", { unit: unit + 1 });
  if (layer === depth + 1) return `z${"₁₂"[unit]}`;
  return t("net.logit", { name: className(frame.value?.classes.length === 2 ? 1 : unit) });
}

export function unitName(net: Settings, layer: number, unit: number): string {
  const isHidden = layer > 0 && layer <= widthsOf(net).length;
  const name = shortName(net, layer, unit);
  return isHidden ? `${layerName(net, layer)}, ${name}` : name;
}

/** A gradient's size, which may be of any order. */
export function magnitude(value: number): string {
  const rounded = Number(value.toPrecision(value < 0.01 ? 1 : 2));
  const isPlain = rounded === 0 || (rounded >= 0.001 && rounded < 100);
  const text = isPlain ? String(rounded) : value.toExponential(0);
  return text.replace("-", "−").replace("+", "");
}
