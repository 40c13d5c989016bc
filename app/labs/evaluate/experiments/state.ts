/** The experiments that are under way or done. The link key `ran` asks for the one on show. */
import { batch, computed, effect, untracked } from "@preact/signals";
import { type JobOptions, loadPool } from "../../../engine/client";
import { Query } from "../../../engine/query";
import { evaluate } from "../../../generated/py/labs/evaluate/jobs";
import { EVALUATE } from "../../../generated/settings";
import { page } from "../../../shell/page";
import { change, settings } from "../model/state";
import { NAMES, type Name } from "./words";

async function run(args: { name: Name; seed: number }, options: Required<JobOptions<number>>) {
  const parts: readonly string[] = EVALUATE.experiments[args.name].parts;
  if (parts.length === 0) return evaluate.experiment(args, options);
  const { signal } = options;
  const pool = await loadPool();
  const found = await pool.spread(
    parts,
    (part, placed) => evaluate.experiment_part({ ...args, part }, placed),
    { signal, onProgress: ({ share }) => options.onProgress(share) },
  );
  return evaluate.experiment_outcome({ name: args.name, found }, { signal });
}

/** One for each, so that an experiment goes on while the reader looks at another. */
const queries = NAMES.map(() => new Query(run, { keep: 100, progressInterval: 200 }));
const queryOf = (name: Name) => queries[NAMES.indexOf(name)];
const outcomeOf = (name: Name) => queryOf(name).answerTo({ name, seed: seedOf(name) });

/** The report's seed, until the experiment has one of its own. */
export function seedOf(name: Name): number {
  const own = settings.value[`${name}_seed`];
  return own < 0 ? settings.value.seed : own;
}

export function stateOf(name: Name): "done" | "running" | "failed" | undefined {
  if (outcomeOf(name)) return "done";
  const status = queryOf(name).status.value;
  return status === "working" ? "running" : status === "failed" ? status : undefined;
}

export const shown = computed(() => queryOf(settings.value.experiment));
export const outcome = computed(() => outcomeOf(settings.value.experiment));
export const running = computed(() => stateOf(settings.value.experiment) === "running");

export function start(): void {
  const name = settings.peek().experiment;
  shown.peek().want({ name, seed: seedOf(name) });
  shown.peek().retry();
}

/** What the one button does. */
export function act(): void {
  batch(() => {
    if (running.peek()) {
      shown.peek().want(null);
      change({ ran: 0 });
    } else if (outcome.peek()) {
      const name = settings.peek().experiment;
      change({ [`${name}_seed`]: (seedOf(name) + 1) % (EVALUATE.settings.seed.high + 1), ran: 1 });
    } else start();
  });
}

let seedsInForce = NAMES.map(seedOf);

effect(() => {
  const { view, ran, experiment } = settings.value;
  // Nobody waits for the runs of a seed that has been left.
  const seeds = NAMES.map(seedOf);
  for (const [i, query] of queries.entries()) if (seeds[i] !== seedsInForce[i]) query.want(null);
  seedsInForce = seeds;
  if (page.value.lab !== "evaluate" || view !== "experiments") return;
  const exists = stateOf(experiment) !== undefined;
  untracked(() => {
    if (ran && !exists) start();
    if (exists && !ran) change({ ran: 1 });
  });
});
