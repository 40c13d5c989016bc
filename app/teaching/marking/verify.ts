/** Replays a claimed pass, and says whether it holds. No number on the sheet is believed. */
import { DownloadProblem } from "../../engine/assets";
import { PAGE } from "../../generated/settings";
import { checkFunction } from "../../lessons/coding";
import { outcomeOf, type Result } from "../../lessons/outcomes";
import type { Step } from "../../lessons/outline";
import { forStudent, plainNumber } from "../../lessons/student-seed";
import { mayRun, runForReplay } from "../../shell/code/running";
import { codeIn } from "../code-keys";
import { type Bench, Interruption } from "../replay";
import type { Entry } from "./read-sheet";

const LONGEST_REPLAY_MS = 180_000;
/** These change no number that a challenge can ask for, and would keep equal answers apart. */
const IGNORED = ["v", "numerics", "pin", "pace", "challenge", ...Object.keys(PAGE.settings)];

export type Verdict =
  "confirmed" | "fails" | "changed" | "no_link" | "no_number" | "broken" | "slow";

export interface Claim {
  /** The same for the same answer to the same task, which is then replayed once. */
  id: string;
  step: Step;
  keys: Record<string, string | number>;
  /** The text that answers a coding challenge. */
  code?: string;
  hasCode: boolean;
}

/** Those of a replay link's keys that make the answer. */
export function answerKeys(task: Step, keys: Record<string, string>): Claim["keys"] {
  const given = Object.entries(keys).filter(([key]) => !IGNORED.includes(key));
  // A long table or drawing stayed in the student's browser. The lesson has it too.
  return Object.fromEntries(
    given.map(([key, value]) => [
      key,
      value.startsWith("stored:") ? (task.kept?.[key] ?? value) : value,
    ]),
  );
}

/** What has to be replayed, or the verdict if there is nothing to replay. */
export function claimOf(lesson: string, task: Step, number: string, entry: Entry): Claim | Verdict {
  const { code } = entry;
  if (task.function && code) {
    return {
      id: JSON.stringify([lesson, task.id, code]),
      step: task,
      keys: {},
      code,
      hasCode: true,
    };
  }
  if (task.function || !entry.keys) return "no_link";
  if (task.student_seed && !plainNumber(number)) return "no_number";
  if ((entry.keys.lab ?? task.lab) !== task.lab) return "changed";
  const keys = answerKeys(task, entry.keys);
  const id = JSON.stringify([lesson, task.id, keys, task.student_seed && plainNumber(number)]);
  return { id, step: forStudent(task, number), keys, hasCode: codeIn(keys).length > 0 };
}

const judge = (step: Step, result: Result) =>
  outcomeOf(step, result)?.passed ? "confirmed" : "fails";

/** Code is run if the claim has any, so the teacher must have agreed to that. */
export async function verify(
  { step, keys, code }: Claim,
  bench: Bench,
  stop: AbortSignal,
): Promise<Verdict> {
  const limit = new AbortController();
  const abort = () => limit.abort();
  const timer = setTimeout(abort, LONGEST_REPLAY_MS);
  stop.addEventListener("abort", abort);
  const strangers = codeIn(keys).filter(([, text]) => !mayRun(text));
  try {
    if (code) return judge(step, await checkFunction(step, code));
    if (strangers.length) await bench.show(step, {});
    for (const [slot, text] of strangers) await runForReplay(slot, text);
    if (Object.keys(await bench.show(step, keys)).length) return "changed";
    return judge(step, await bench.read(step, limit.signal));
  } catch (error) {
    // None of these says anything about the student.
    if (stop.aborted || error instanceof DownloadProblem || error instanceof Interruption)
      throw error;
    return limit.signal.aborted ? "slow" : "broken";
  } finally {
    clearTimeout(timer);
    stop.removeEventListener("abort", abort);
  }
}
