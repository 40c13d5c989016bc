/** Moves the right panel through the layers by itself. */
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { startLoop, ticks } from "../../../../shell/paint-clock";
import { reducedMotion } from "../../../../views/screen";
import { change } from "../../model/actions";
import { DEFAULTS } from "../../model/document/settings";
import { depthOf, layerOf, layerQuery } from "../../model/layers";
import { pause } from "../../model/player";
import { playing, settings } from "../../model/state";

const FLOW_MS = 6000;
const DENSE_LAYER_MS = 2200;
const FIRST_LOOK_MS = 400;

export const travelling = signal(false);

/** The end of the slider means z, whatever depth the net is given later. */
export function showLayer(layer: number): void {
  const isLast = layer >= depthOf(settings.value);
  change({ layer: isLast ? DEFAULTS.layer : Number(layer.toFixed(3)), blend: 1 });
}

export function toggleTravel(): void {
  if (!travelling.value) pause();
  travelling.value = !travelling.value;
}

effect(() => {
  if (!travelling.value) return;
  return startLoop(async (wanted) => {
    await travel(wanted);
    if (wanted.value) travelling.value = false;
  });
});

async function travel(wanted: ReadonlySignal<boolean>): Promise<void> {
  const [depth, isFlow] = [depthOf(settings.value), settings.value.architecture === "flow"];
  const start = layerOf(settings.value) % depth;
  showLayer(start);
  let { layer: mine } = settings.value;
  let elapsed = -FIRST_LOOK_MS;
  for await (const tick of ticks(wanted)) {
    const { map, layer } = settings.value;
    const isOverruled = layer !== mine || map !== "net" || depthOf(settings.value) !== depth;
    if (!wanted.value || isOverruled || playing.value) return;
    if (layerQuery.status.value !== "working") elapsed += tick;
    const gone = Math.max(0, elapsed) / (isFlow ? FLOW_MS / depth : DENSE_LAYER_MS);
    if (reducedMotion.value) showLayer(Math.floor(start + gone));
    else showLayer(isFlow ? start + gone : resting(start, gone));
    mine = settings.value.layer;
    if (mine >= depth) return;
  }
}

/** A dense net's layers are far apart, so it eases into each, and stays for a moment. */
function resting(start: number, gone: number): number {
  const [whole, part] = [Math.floor(gone), Math.min(1, (gone % 1) / 0.7)];
  const [from, to] = [whole ? Math.floor(start) + whole : start, Math.floor(start) + whole + 1];
  return from + (to - from) * part * part * (3 - 2 * part);
}
