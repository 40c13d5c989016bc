/** What Many seeds and Capacity share: where they start, and the way back to the panels. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Outcome } from "../../../../generated/py/labs/spaces/sweeps";
import { t } from "../../../../shell/i18n";
import { shows } from "../../../../shell/page";
import type { Table } from "../../../../views/data/table";
import { percent } from "../../../../views/numbers";
import { toggleTraining } from "../../model/actions";
import { configOf, restarted, startingWith, withSettings } from "../../model/document/document";
import type { Settings } from "../../model/document/settings";
import { widthsOf } from "../../model/document/shape";
import { goTo } from "../../model/player";
import { checkpoint, playing, settings } from "../../model/state";
import { mapName } from "../../plots/map-names";
import { closeView } from "../open-view";

/**
 * The config of a sweep's first net. Seeds go in blocks of `count` (0–11, 12–23, …), so that opening
 * one of the nets, which changes the seed, leaves the sweep as it was.
 */
export function firstConfig(count: number, fixed: Partial<Settings> = {}): string {
  const { document } = restarted(checkpoint.value);
  const { seed } = document.settings;
  return configOf(startingWith(document, { ...fixed, seed: seed - (seed % count) }));
}

export function bringToPanels({ hidden, seed, step }: Outcome): void {
  const wanted: Partial<Settings> = { hidden, seed, line: "" };
  if (shows("map")) wanted.map = "net";
  goTo({ ...withSettings(restarted(checkpoint.value), wanted), step });
  closeView();
}

interface Controls {
  running: boolean;
  toggle(): void;
}

/** The sweep in sight, until it has finished. */
export const sweepUnderWay = signal<Controls | null>(null);

/** Train and Pause act on what is in sight. After a sweep has finished, that is the main net. */
export function trainOrPause(): void {
  (sweepUnderWay.value?.toggle ?? toggleTraining)();
}

/** The main net rests while a sweep hides it, and comes back on show if it is set going. */
export function useSweep(underWay: Controls | null): void {
  useLayoutEffect(() => {
    sweepUnderWay.value = underWay;
    return () => {
      if (sweepUnderWay.peek() === underWay) sweepUnderWay.value = null;
    };
  }, [underWay?.running]);
  useLayoutEffect(() => {
    playing.value = false;
    return playing.subscribe((now) => now && closeView());
  }, []);
}

/** A sweep varies the seed and H alone, so the rest of the net is the one that was built. */
export function netName(hidden: number): string {
  const net = { ...settings.value, map: "net", hidden } as const;
  if (net.architecture === "flow") return `${mapName(net)}, H = ${hidden}`;
  return `H = ${widthsOf(net).join("→")}`;
}

/** How the nets' weights start. A flow has a way of its own. */
export function initialisation(): string {
  const { architecture, init } = settings.value;
  return architecture === "flow" ? "flow" : init;
}

export function describe(run: Outcome): string {
  return t("sweeps.run", {
    net: netName(run.hidden),
    seed: String(run.seed),
    state: t(`sweeps.state.${run.verdict ?? "learning"}`),
    step: run.step,
    train: percent(run.train_accuracy),
    test: percent(run.test_accuracy),
  });
}

export function outcomeTable(runs: readonly Outcome[]): Table {
  const scores = (["step", "train_accuracy", "test_accuracy"] as const).map((score) =>
    t(`rewind.score.${score}`),
  );
  return {
    columns: [t("sweeps.net"), t("sweeps.outcome"), ...scores],
    rows: [...runs]
      .sort((a, b) => a.hidden - b.hidden || a.seed - b.seed)
      .map((run) => [
        `${netName(run.hidden)}, ${t("sweeps.seed", { seed: String(run.seed) })}`,
        t(`sweeps.state.${run.verdict ?? "learning"}`),
        run.step,
        percent(run.train_accuracy),
        percent(run.test_accuracy),
      ]),
  };
}
