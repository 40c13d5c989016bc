/** The runs of Capacity that have come in. They are kept while one of them is looked at. */
import { computed, signal } from "@preact/signals";
import { type JobOptions, loadPool } from "../../../../engine/client";
import type { CapacityReport } from "../../../../generated/py/labs/spaces/capacity";
import { spaces } from "../../../../generated/py/labs/spaces/jobs";
import type { Outcome } from "../../../../generated/py/labs/spaces/sweeps";
import { SPACES } from "../../../../generated/settings";
import { t } from "../../../../shell/i18n";
import { notifyOf } from "../../../../shell/notices";
import { useQuery } from "../../../../views/use-query";
import { firstConfig } from "./sweep";

const PLACES = [...Array(SPACES.WIDTHS.length * SPACES.SEEDS_PER_WIDTH).keys()];
const EMPTY: CapacityReport = { runs: [], widths: [], conclusion: null };

/** The H slider has no say here. */
const config = computed(() => firstConfig(SPACES.SEEDS_PER_WIDTH, { hidden: SPACES.WIDTHS[0] }));

const soFar = signal({ config: "", report: EMPTY });
const report = computed(() => (soFar.value.config === config.value ? soFar.value.report : EMPTY));

/** The config that Cancel was pressed on. */
const cancelled = signal<string | null>(null);

async function trainMissing(config: string, { signal }: JobOptions<never> = {}): Promise<void> {
  const pool = await loadPool();
  const before = report.value.runs;
  const show = async (done: Outcome[]) => {
    const next = await spaces.capacity_report({ runs: [...before, ...done] }, { signal });
    if (next.runs.length > report.value.runs.length) soFar.value = { config, report: next };
  };
  let shown = 0;
  const onProgress = ({ done }: { done: Outcome[] }) => {
    if (done.length > shown) show(done).catch(() => {}); // the last is awaited
    shown = done.length;
  };
  const all = await pool.spread(
    PLACES.slice(before.length),
    (place, options) => spaces.capacity_run({ config, place }, options),
    { signal, onProgress },
  );
  await show(all);
}

export function capacityTally(): string {
  const { runs } = report.value;
  const solved = runs.filter(({ verdict }) => verdict === "solved").length;
  return t("sweeps.capacity.share", { solved, finished: runs.length });
}

/** The report fills up for as long as the component is on the page. */
export function useCapacityReport() {
  const running = !report.value.conclusion && cancelled.value !== config.value;
  useQuery(trainMissing, running ? config.value : null, {
    onError(error, config) {
      cancelled.value = config;
      notifyOf(error);
    },
  });
  const toggle = () => {
    cancelled.value = running ? config.value : null;
  };
  return { ...report.value, running, toggle };
}
