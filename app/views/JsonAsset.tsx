import type { ComponentChildren } from "preact";
import { loadJson } from "../engine/assets";
import { Arrival } from "./Arrival";
import { useAnswer } from "./answer";

interface Props<T> {
  name: string;
  children: (content: T) => ComponentChildren;
}

/** Shows its children once a JSON asset has arrived, or says why it has not. */
export function JsonAsset<T>({ name, children }: Props<T>) {
  const { value, failure, retry } = useAnswer(() => loadJson<T>(name), name);
  if (value === undefined) return <Arrival failure={failure} onRetry={retry} />;
  return <>{children(value)}</>;
}
