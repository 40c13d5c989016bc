import { sourceKeys } from "../../runs/recipe";
import { navigate } from "../../shell/address";
import { explain, t } from "../../shell/i18n";
import { loadLab } from "../../shell/lab";
import { notify } from "../../shell/notices";
import { page, setPage, shows } from "../../shell/page";
import { pause, recipe, step } from "./state";

async function evaluateRun(): Promise<void> {
  pause();
  const keys = { ...sourceKeys({ recipe: recipe.value, step: step.value }), view: "probe" };
  const apply = await (await loadLab("evaluate")).prepare(keys, { afresh: false });
  navigate(() => {
    apply();
    setPage({ lab: "evaluate" });
  });
}

/** Leads to the full report on the run on show, wherever the header leads to other labs. */
export function EvaluateButton() {
  if (page.value.embed || !shows("labs")) return null;
  const go = () => evaluateRun().catch((error) => notify(() => explain(error)));
  return (
    <button type="button" class="button small" onClick={go}>
      {t("images.evaluate")}
    </button>
  );
}
