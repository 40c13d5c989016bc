/** The buttons that drive a run, at the end of a lab's toolbar. */

import type { ComponentChildren } from "preact";
import { t } from "../shell/i18n";
import { isRunning } from "../shell/lab";
import { shows } from "../shell/page";
import { classes } from "./classes";
import { DialogButton } from "./Dialog";
import { Icon } from "./Icon";
import { usePublishedHeight } from "./published-height";
import { compact, stacked } from "./screen";
import { showPlotsSoon } from "./scrolling";

/** A button that is given no action is disabled. */
interface Props {
  busy: boolean;
  onTrain?: () => void;
  onStep?: () => void;
  onNewWeights?: () => void;
  class?: string;
  /** How the run is going, in a line above the buttons. */
  status?: ComponentChildren;
  /** The form behind Settings. */
  children: ComponentChildren;
}

export function Transport(props: Props) {
  const { busy, onTrain, onStep, onNewWeights, status, children } = props;
  // Where Train lies along the lower edge, the card that says how the run went is far below.
  const hasStatus = stacked.value && !compact.value && shows("training");
  const train = () => {
    onTrain?.();
    if (!busy && isRunning.value) showPlotsSoon();
  };
  return (
    <div class={classes("transport", props.class)} ref={usePublishedHeight("--transport")}>
      {status && hasStatus && (
        // The card is what is read out.
        <p aria-hidden="true">{status}</p>
      )}
      <button type="button" class="button primary" disabled={!onTrain} onClick={train}>
        <Icon name={busy ? "pause" : "play"} />
        {t(busy ? "common.pause" : "common.train")}
      </button>
      <button type="button" class="button" disabled={!onStep} onClick={onStep}>
        {t("common.step")}
      </button>
      <button type="button" class="button long" disabled={!onNewWeights} onClick={onNewWeights}>
        {t("common.new_weights")}
      </button>
      {shows("settings") && (
        <DialogButton label={t("common.settings")} title={t("common.settings")} kind="drawer">
          {children}
        </DialogButton>
      )}
    </div>
  );
}
