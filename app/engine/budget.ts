// How many extra workers a device gets.

const WORKER_MB = 128;
const SHARE_OF_MEMORY = 1 / 8;
const MOST_MB = { handheld: 256, other: 1024 };
// Only Chromium tells, and only to a secure page.
const ASSUMED_GB = { handheld: 1, other: 4 };

type Device = { hardwareConcurrency?: number; deviceMemory?: number };

export function mostExtraWorkers(device: Device, isHandheld: boolean): number {
  const kind = isHandheld ? "handheld" : "other";
  const { hardwareConcurrency = 1, deviceMemory = ASSUMED_GB[kind] } = device;
  const budget = Math.min(MOST_MB[kind], deviceMemory * 1024 * SHARE_OF_MEMORY);
  return Math.min(hardwareConcurrency - 1, Math.floor(budget / WORKER_MB));
}
