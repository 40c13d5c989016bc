/** How the net computes and trains, with a sentence on the choice last pointed at. */
import { useSignal } from "@preact/signals";
import { SPACES } from "../../../../generated/settings";
import { t } from "../../../../shell/i18n";
import { shows } from "../../../../shell/page";
import { helpFor, labelOf } from "../../../../shell/setting-words";
import { Field, isOffered } from "../../../../views/settings/Field";
import { changeNet, controls } from "../../model/actions";
import { settings } from "../../model/state";
import { Width } from "./LayerControls";
import * as css from "./NetView.module.css";

const CHOICES = [
  "activation",
  "init",
  "optimizer",
  "rate",
  "batch",
  "l1",
  "l2",
  "dropout",
] as const;

const netControls = { ...controls, change: changeNet };

export function NetChoices() {
  const pointedAt = useSignal<(typeof CHOICES)[number] | null>(null);
  if (!shows("hidden")) return null;
  const offered = CHOICES.filter((name) => shows("settings") && isOffered(netControls, name));
  const helped = offered.find((name) => name === pointedAt.value) ?? offered.at(0);
  return (
    <>
      <div class={css.choices}>
        {settings.value.architecture === "flow" && (
          <div class="choice" data-keeps-label>
            <span aria-hidden="true">{t("net.flow.width")}</span>
            <Width layer={1} hasButtons={false} />
          </div>
        )}
        {offered.map((name) => {
          const point = () => {
            pointedAt.value = name;
          };
          return (
            <div key={name} onFocusIn={point} onPointerMove={point} onInput={point}>
              <Field
                of={netControls}
                name={name}
                stacked
                menu={{
                  describedBy: "net-help",
                  zero: t(name === "batch" ? "net.all_rows" : "net.none"),
                }}
              />
            </div>
          );
        })}
      </div>
      {helped && (
        <p class={`screen-only ${css.help}`} id="net-help">
          <b>{labelOf(SPACES.settings[helped])}</b>{" "}
          {helpFor(SPACES.settings[helped], settings.value[helped])}
        </p>
      )}
    </>
  );
}
