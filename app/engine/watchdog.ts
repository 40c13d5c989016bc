export interface Watchdog {
  /** It then waits this many seconds longer than usual. */
  feed(grace?: number): void;
  stop(): void;
}

/** Barks once it has gone unfed. It counts ticks, not time, so a sleeping laptop starves none. */
export function startWatchdog(seconds: number, bark: () => void): Watchdog {
  let unfed = 0;
  const timer = setInterval(() => {
    unfed += 1;
    if (unfed >= seconds) bark();
  }, 1000);
  return {
    feed(grace = 0) {
      unfed = -grace;
    },
    stop: () => clearInterval(timer),
  };
}

/** For an answer that never fails, but may never come. */
export function unlessOverdue<T>(answer: Promise<T>, seconds: number): Promise<T | undefined> {
  return new Promise((resolve) => {
    const settle = (value?: T) => {
      watchdog.stop();
      resolve(value);
    };
    const watchdog = startWatchdog(seconds, settle);
    void answer.then(settle);
  });
}
