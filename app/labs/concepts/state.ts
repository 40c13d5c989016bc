/** What the reader has asked for, and the picture that last answered. */
import { computed, signal } from "@preact/signals";
import { ask } from "../../engine/client";
import { explain } from "../../shell/i18n";
import { notify } from "../../shell/notices";
import { nextPaint } from "../../shell/paint-clock";
import { defaultsOf, type LinkKeys } from "../../shell/settings";
import { FIGURES, SETTINGS } from "./figures";
import type { Picture } from "./frame";

interface Frame extends Picture {
  figure: string;
  settings: LinkKeys;
}

export const DEFAULTS: LinkKeys = defaultsOf(SETTINGS);

/** Those of every figure, so that each is found as it was left. */
export const settings = signal(DEFAULTS);
export const figure = computed(() => String(settings.value.figure));

/** The settings of the figure that is showing. */
export const inForce = computed((): LinkKeys => {
  const keys = ["figure", ...(FIGURES[figure.value]?.controls.map(({ key }) => key) ?? [])];
  return Object.fromEntries(keys.map((key) => [key, settings.value[key]]));
});

const latest = signal<Frame | null>(null);
export const frame = computed(() => (latest.value?.figure === figure.value ? latest.value : null));

export const playing = signal(false);

export function change(keys: LinkKeys): void {
  if ("figure" in keys || "step" in keys) playing.value = false;
  settings.value = { ...settings.value, ...keys };
  settled().catch(() => {}); // `catchUp` has told the reader
}

let catchingUp: Promise<void> | null = null;

function isStale(): boolean {
  const shown = JSON.stringify(latest.peek()?.settings);
  return figure.peek() in FIGURES && shown !== JSON.stringify(inForce.peek());
}

/** Resolves once the picture is that of the settings. At most one request is in flight. */
export function settled(): Promise<void> {
  if (isStale()) catchingUp ??= catchUp();
  return catchingUp ?? Promise.resolve();
}

async function catchUp(): Promise<void> {
  try {
    do {
      const asked = inForce.peek();
      const picture = await ask<Picture>("concepts", "show", asked);
      latest.value = { ...picture, figure: String(asked.figure), settings: asked };
    } while (isStale());
  } catch (error) {
    playing.value = false;
    notify(() => explain(error));
    throw error;
  } finally {
    catchingUp = null;
  }
}

export const LAST_STEP = "high" in SETTINGS.step ? SETTINGS.step.high : 0;
const STEP_MS = 33;

export function pause(): void {
  playing.value = false;
}

let plays = 0;

/** Runs the figure's timeline to its end, from the start if it is there already. */
export async function togglePlaying(): Promise<void> {
  if (playing.value || !("step" in inForce.value)) return pause();
  let step = Number(settings.value.step) % LAST_STEP;
  const play = ++plays;
  playing.value = true;
  while (playing.value && play === plays) {
    const due = performance.now() + STEP_MS;
    settings.value = { ...settings.value, step };
    await settled().catch(() => {});
    if (step++ === LAST_STEP) pause();
    while (playing.value && performance.now() < due) await nextPaint(playing);
  }
}
