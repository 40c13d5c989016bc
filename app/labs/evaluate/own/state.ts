/** The reader's own files. */
import { signal } from "@preact/signals";
import type { EVALUATE } from "../../../generated/settings";

/** `source=own` is the first file, and `own2` a second with the same rows. */
export type Slot = (typeof EVALUATE.OWN)[number];

/** Plain JSON, which reaches Python as `source["file"]`. It differs whenever the data does. */
export interface OwnFile {
  id: string;
  name: string;
}

export const ownFiles = signal<Record<Slot, OwnFile | null>>({ own: null, own2: null });
