import { useEffect, useState } from "preact/hooks";

interface Answer<T> {
  /** The last one that came, which stays while the next is on its way. */
  value?: T;
  failure?: unknown;
  retry(): void;
}

/** Asks again whenever one of the inputs changes. */
export function useAnswer<T>(ask: (signal: AbortSignal) => Promise<T>, inputs: unknown[]) {
  const [answer, setAnswer] = useState<Omit<Answer<T>, "retry">>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const stop = new AbortController();
    ask(stop.signal).then(
      (value) => setAnswer({ value }),
      (failure) => stop.signal.aborted || setAnswer({ failure }),
    );
    return () => stop.abort();
  }, [...inputs, attempt]);
  return { ...answer, retry: () => setAttempt(attempt + 1) } satisfies Answer<T>;
}
