import { useEffect, useState } from "preact/hooks";

type Subject = string | number;

/**
 * Asks again whenever the subject or a detail changes, and gives up on the question before. The last
 * answer stays while a detail is being changed, but never under another subject. Null asks nothing.
 */
export function useAnswer<T>(
  ask: ((signal: AbortSignal) => Promise<T>) | null,
  subject: Subject,
  details: unknown[] = [],
) {
  const [last, setLast] = useState<{ subject?: Subject; value?: T; failure?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const stop = new AbortController();
    ask?.(stop.signal).then(
      (value) => stop.signal.aborted || setLast({ subject, value }),
      (failure) => stop.signal.aborted || setLast({ subject, failure }),
    );
    return () => stop.abort();
  }, [!ask, subject, ...details, attempt]);
  const retry = () => {
    setLast({});
    setAttempt(attempt + 1);
  };
  return { ...(last.subject === subject ? last : {}), retry };
}
