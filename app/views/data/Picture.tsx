import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useAnnounced } from "./Announcer";

interface Props {
  /** What it shows, with its current numbers. */
  description: string;
  class?: string;
  style?: Record<string, string | number>;
  children: ComponentChildren;
}

/** A figure that is neither a plane nor a chart. A `DataButton` goes beside it. */
export function Picture({ description, ...props }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  useAnnounced(ref, description);
  return <div ref={ref} role="img" aria-label={description} {...props} />;
}
