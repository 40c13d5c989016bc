/** Asks Python about the net in the frame on show, no more often than training can bear. */
import { useComputed } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { QueryJob } from "../../../../engine/query";
import { notifyOf } from "../../../../shell/notices";
import { useQuery } from "../../../../views/use-query";
import { configOf } from "../../model/document/document";
import { type Frame, liveFrame, playing } from "../../model/state";

export interface NetAt {
  config: string;
  step: number;
  flat: number[];
}

interface Pace {
  /** While training, the job rests for this many times as long as it took, and at least `least` ms. */
  rest: number;
  least?: number;
  /** Whether a slow answer is given up once the frame has changed. */
  givesWay?: boolean;
}

export interface Look<R> {
  frame: Frame;
  value: R;
}

/** The latest answer, with the frame that it is about. */
export function useLook<R>(job: QueryJob<NetAt, R, never>, pace: Pace): Look<R> | undefined {
  const turn = useRef<{ frame: Frame | null; due: number }>({ frame: null, due: 0 }).current;
  // A frame that is passed over does not render the view again.
  const asked = useComputed(() => {
    const now = liveFrame.value;
    const isAnother = now?.document !== turn.frame?.document;
    if (!playing.value || isAnother || performance.now() >= turn.due) {
      if (now !== turn.frame) turn.due = Infinity;
      turn.frame = now;
    }
    return turn.frame;
  }).value;
  const ask: QueryJob<Frame, R, never> = async ({ document, step, weights }, options) => {
    const start = performance.now();
    const answer = await job(
      { config: configOf(document), step, flat: Array.from(weights) },
      options,
    );
    const end = performance.now();
    turn.due = end + Math.max(pace.least ?? 0, pace.rest * (end - start));
    return answer;
  };
  const policy = { patience: pace.givesWay ? 200 : Infinity, key: (frame: Frame) => frame };
  const latest = useQuery(ask, asked, { ...policy, onError: notifyOf }).latest.value;
  return latest && { frame: latest.args, value: latest.value };
}
