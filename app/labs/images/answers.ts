/** Asking Python for what a panel shows. */
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { ask } from "../../engine/client";
import { idOf } from "../../runs/recipe";
import { explain } from "../../shell/i18n";
import { notify } from "../../shell/notices";
import { frame } from "./state";

/** The last answer, with what it was an answer to. One request is in flight, and the newest waits. */
export function useAnswer<T, A extends object>(job: string, args: A | null) {
  const answer = useSignal<{ args: A; value: T } | null>(null);
  const line = useRef({ waiting: null as A | null, busy: false }).current;
  const serve = async () => {
    line.busy = true;
    for (let next = line.waiting; next; next = line.waiting) {
      line.waiting = null;
      try {
        answer.value = { args: next, value: await ask<T>("images", job, next) };
      } catch (error) {
        notify(() => explain(error));
      }
    }
    line.busy = false;
  };
  useEffect(() => {
    line.waiting = args;
    if (!line.busy) serve();
    return () => {
      line.waiting = null;
    };
  }, [JSON.stringify(args)]);
  return answer.value;
}

/** One of the looks in labs/images/looks.py, at the frame on show. `still` ignores the step. */
export function useLook<T>(what: string, details: object = {}, still = false): T | null {
  const now = frame.value;
  const steps = useRef({ id: "", step: 0 }).current;
  if (now && (!still || steps.id !== idOf(now.recipe))) {
    Object.assign(steps, { id: idOf(now.recipe), step: now.step });
  }
  const args = now && { recipe: now.recipe, step: steps.step, what, ...details };
  const answer = useAnswer<T, NonNullable<typeof args>>("look", args);
  // Under a dragged slider the last look stays until the next, but never under another objective.
  return answer && answer.args.recipe.objective === now?.recipe.objective ? answer.value : null;
}
