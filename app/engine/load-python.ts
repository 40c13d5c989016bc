// Starts Python in a thread: from the snapshot if there is one, and otherwise the long way.

import { catalogue, loadAsset } from "./assets";
import type { Snapshot } from "./snapshot";
import { dropSnapshot, findSnapshot, keepSnapshot } from "./snapshot-keeper";
import { LAB, PYTHON, startFiles, thisDevice } from "./start-files";
import { Died, type Thread } from "./thread";

// Starting cannot be sliced, and a busy device would only take as long again.
export const STARTING_GRACE_SECONDS = 40;

/**
 * Begins the downloads, and gives the function that starts Python in a thread. Only a thread that
 * `isTrusted` has its snapshot taken and kept, or can have one dropped.
 */
export function loadPython(isTrusted = false): (thread: Thread) => Promise<void> {
  const build = startFiles(catalogue).join();
  const found = findSnapshot(build);
  // NumPy downloads while Python boots, instead of taking bandwidth from it beforehand.
  const python = Promise.all(PYTHON.map(loadAsset));
  const labIsDue = Promise.race([python, found.then<unknown>((snapshot) => snapshot ?? python)]);
  const lab = labIsDue.then(() => Promise.all(LAB.map(loadAsset)));
  for (const files of [python, lab]) files.catch(() => {}); // awaited below, unless another fails
  const device = thisDevice();

  async function restore(started: Thread, snapshot: Snapshot): Promise<boolean> {
    const files = [...(await python), ...(await lab)];
    try {
      await started.call(
        (worker) => worker.restore(snapshot, files, device),
        STARTING_GRACE_SECONDS,
      );
      return true;
    } catch (error) {
      if (isTrusted) dropSnapshot();
      if (error instanceof Died) throw error;
      console.warn("Python's snapshot was not used:", error);
      return false;
    }
  }

  return async (started) => {
    await started.listening;
    const [wasm, stdlib] = await python;
    const snapshot = await found;
    if (snapshot && (await restore(started, snapshot))) return;
    await started.call(
      (worker) => worker.startPython(wasm, stdlib, device),
      STARTING_GRACE_SECONDS,
    );
    const [numpy, core, kernels] = await lab;
    const taken = await started.call(
      (worker) => worker.startLab(numpy, core, kernels, isTrusted),
      STARTING_GRACE_SECONDS,
    );
    if (taken) keepSnapshot(build, taken, started);
  };
}
