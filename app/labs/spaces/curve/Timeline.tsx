import { computed } from "@preact/signals";
import { t } from "../../../shell/i18n";
import { seek } from "../model/actions";
import { checkpoint } from "../model/state";
import { lastStep } from "./extent";

// While training, the step is mostly past the end, which grows only as the cards are printed.
const position = computed(() => Math.min(checkpoint.value.step, lastStep.value));

export function Timeline({ class: own }: { class: string }) {
  return (
    <input
      type="range"
      class={own}
      aria-label={t("spaces.timeline")}
      disabled={lastStep.value === 0}
      max={lastStep.value}
      value={position.value}
      onInput={(event) => seek(event.currentTarget.valueAsNumber)}
    />
  );
}
