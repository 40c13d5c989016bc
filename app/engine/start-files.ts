// What a worker needs to start.

import type { Device } from "./pyodide-start";

export const WORKER = "worker.js";
export const PYTHON = ["python.wasm", "python.zip"];
export const LAB = ["numpy.zip", "lab.zip", "kernels.wasm"];

/** Each is named by its contents, so together they name the build that a snapshot fits. */
export function startFiles(catalogue: Record<string, { file: string }>): string[] {
  return [WORKER, ...PYTHON, ...LAB].map((name) => catalogue[name].file);
}

export function thisDevice(): Device {
  return { platform: navigator.platform, maxTouchPoints: navigator.maxTouchPoints };
}
