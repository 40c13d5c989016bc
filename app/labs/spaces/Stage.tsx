import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { covered } from "../../lessons/hidden-scores";
import { draft } from "../../shell/code/editing";
import { waiting } from "../../shell/code/running";
import { t } from "../../shell/i18n";
import { isOfNet } from "./model/document/settings";
import { settings } from "./model/state";
import { Comparison } from "./stage/Comparison";
import { NetView } from "./stage/net/NetView";
import { view } from "./stage/open-view";
import { StagePanel } from "./stage/StagePanel";
import { Capacity } from "./stage/sweeps/Capacity";
import { ManySeeds } from "./stage/sweeps/ManySeeds";

const VIEWS = { seeds: ManySeeds, capacity: Capacity, inside: NetView, curve: Comparison };

/** A view of the net needs the whole width. The text is kept, and Edit finds it again. */
function closeCrowdedEditor(): void {
  const shown = draft.value;
  const isIdle = shown?.slot === "phi" && !waiting.value.includes(shown.text);
  if (isIdle && isOfNet(settings.value)) draft.value = null;
}

/** A view takes the place of the two panels, and leaves every control within reach. */
export function Stage({ children: panels }: { children: ComponentChildren }) {
  useLayoutEffect(closeCrowdedEditor, [view.value]);
  if (view.value === "panels") return <>{panels}</>;
  if (covered.value && view.value !== "inside") {
    return (
      <StagePanel title={t("lesson.covered")} subtitle="">
        {null}
      </StagePanel>
    );
  }
  const View = VIEWS[view.value];
  return <View />;
}
