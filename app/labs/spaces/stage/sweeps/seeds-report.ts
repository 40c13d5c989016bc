/** Moves the twelve nets of Many seeds on, one request at a time. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type JobOptions, loadPool } from "../../../../engine/client";
import { Query } from "../../../../engine/query";
import { until } from "../../../../engine/until";
import { spaces } from "../../../../generated/py/labs/spaces/jobs";
import type { SmallNet, Solved } from "../../../../generated/py/labs/spaces/side_by_side";
import { SPACES } from "../../../../generated/settings";
import { t } from "../../../../shell/i18n";
import { notifyOf } from "../../../../shell/notices";
import { page } from "../../../../shell/page";
import { startLoop, ticks } from "../../../../shell/paint-clock";
import { settings } from "../../model/state";
import { firstConfig } from "./sweep";

// Most of the unfolding is over by this step. From there the pace grows with the step, so that
// nobody waits half a minute for a net that is going nowhere.
const QUICKEN_FROM = 200;
const LONGEST_TICK_MS = 100;
// A worker that joins must first train its nets from step 0, and most nets stop long before the
// limit. So only the way to this step counts as work that is left to share.
const SHARE_UNTIL = SPACES.STEP_LIMIT / 4;
const PLACES = [...Array(SPACES.SIDE_BY_SIDE).keys()];

export const config = computed(() => firstConfig(SPACES.SIDE_BY_SIDE));
export const paused = signal(false);
const isOpen = computed(() => page.value.lab === "spaces" && settings.value.view === "seeds");

let isShared = false;

/** Each worker keeps its own nets from one request to the next. */
async function netsAt(
  args: { config: string; step: number },
  { signal }: JobOptions<never>,
): Promise<Solved & { nets: SmallNet[] }> {
  const pool = await loadPool();
  const nets = [...(report.peek()?.nets ?? [])];
  const moving = PLACES.filter((place) => !(nets[place]?.verdict && nets[place].step <= args.step));
  const workers = isShared ? pool.size : 1;
  await pool.spread(
    PLACES.slice(0, workers).map((turn) => moving.filter((place) => place % workers === turn)),
    async (places, options) => {
      const moved = await spaces.side_by_side({ ...args, places }, options);
      for (const [i, place] of places.entries()) nets[place] = moved[i];
    },
    { signal },
  );
  const outcomes = nets.map(({ z, y, window, shading, ...outcome }) => outcome);
  return { nets, ...(await spaces.count_solved({ outcomes }, { signal })) };
}

/** The extra workers stay through a pause, since they hold nets that are half trained. */
async function shareNets(): Promise<void> {
  isShared = true;
  const pool = await loadPool();
  const release = pool.hold();
  pool.grow(PLACES.length - 1);
  await until(() => finished.value || !report.value || !isOpen.value);
  isShared = false;
  release();
}

const nets = new Query(netsAt, {
  onError(error) {
    paused.value = true;
    notifyOf(error);
  },
});

export const report = computed(() => {
  const latest = nets.latest.value;
  return latest?.args.config === config.value ? { ...latest.value, step: latest.args.step } : null;
});
export const finished = computed(() => !!report.value?.nets.every((net) => net.verdict));

/** Undefined if that fails or is given up. */
function show(step: number) {
  return nets.ask({ config: config.value, step });
}

export function startAgain(): void {
  paused.value = false;
  show(0);
}

/** Trains until every net has stopped. Gives back the function that stops it sooner. */
export function trainAll(): () => void {
  const stop = startLoop(train);
  return () => {
    stop();
    nets.cancel();
  };
}

async function train(wanted: ReadonlySignal<boolean>): Promise<void> {
  if (!report.value && !(await show(0))) return;
  const pool = await loadPool();
  let reached = report.value?.step ?? 0;
  let isLong = pool.forecast();
  for await (const elapsed of ticks(wanted, LONGEST_TICK_MS)) {
    if (!wanted.value || finished.value) return;
    // Only nets that keep falling behind the pace have any use for more workers.
    if (elapsed < LONGEST_TICK_MS) isLong = pool.forecast();
    else if (!isShared && isLong(reached / SHARE_UNTIL)) void shareNets();
    const pace = settings.value.pace * Math.max(1, reached / QUICKEN_FROM);
    reached += (pace * elapsed) / 1000;
    const step = Math.min(Math.floor(reached), SPACES.STEP_LIMIT);
    if (step !== report.value?.step && !(await show(step))) return;
  }
}

export function seedsTally(): string {
  const { solved = 0, step = 0 } = report.value ?? {};
  return t("sweeps.seeds.so_far", { solved, step, total: SPACES.SIDE_BY_SIDE });
}

/** For a lesson: what Many seeds found, once it has finished. */
export function seedsFound() {
  if (!finished.value || !report.value) return null;
  const { nets, solved, lowest_solved_test_accuracy } = report.value;
  return { total: nets.length, solved, lowest_solved_test_accuracy };
}
