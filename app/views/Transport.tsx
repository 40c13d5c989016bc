/** The buttons that drive a run, at the end of a lab's toolbar. */
import type { ComponentChildren } from "preact";
import { t } from "../shell/i18n";
import { shows } from "../shell/page";
import { DialogButton } from "./Dialog";
import { Icon } from "./Icon";

/** A button that is given no action is disabled. */
interface Props {
  busy: boolean;
  onTrain?: () => void;
  onStep?: () => void;
  onNewWeights?: () => void;
  /** The form behind Settings. */
  children: ComponentChildren;
}

export function Transport({ busy, onTrain, onStep, onNewWeights, children }: Props) {
  return (
    <div class="transport">
      <button type="button" class="button primary" disabled={!onTrain} onClick={onTrain}>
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
