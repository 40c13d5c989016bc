import { useSignal } from "@preact/signals";
import { OWN_PARTS, PAGE } from "../generated/settings";
import { publicLink } from "../hosts/addresses";
import { lesson } from "../lessons/current-step";
import { t } from "../shell/i18n";
import { type Hideable, page } from "../shell/page";
import type { LinkKeys } from "../shell/settings";
import { CopyField } from "../views/CopyField";
import { Checkbox } from "../views/fields";
import * as css from "./Share.module.css";

// An embed has neither of these to begin with.
const PARTS = PAGE.settings.hide.choices.filter((part) => part !== "labs" && part !== "present");

/** An embed stays in its lab, unless a lesson leads to another. */
function isWithinReach(part: Hideable): boolean {
  if (part === "lesson" && page.value.lesson) return false; // it is what is being shared
  const steps = page.value.lesson ? lesson.value.steps : [];
  const reachable: Hideable[] = [page.value, ...steps].flatMap(({ lab }) => OWN_PARTS[lab]);
  const someLabs: Hideable[] = Object.values(OWN_PARTS).flat();
  return reachable.includes(part) || !someLabs.includes(part);
}

/** The HTML that puts this view in a course page. */
export function FrameCode({ keys }: { keys: LinkKeys }) {
  const { hide: hiddenHere = "", ...others } = keys;
  const hidden = useSignal(String(hiddenHere).split(","));
  const hide = PARTS.filter((part) => hidden.value.includes(part)).join();
  const link = publicLink({ ...others, embed: 1, ...(hide ? { hide } : {}) });
  const tick = (part: Hideable, wanted: boolean) => {
    hidden.value = wanted ? [...hidden.value, part] : hidden.value.filter((name) => name !== part);
  };
  return (
    <section>
      <h3>{t("share.frame")}</h3>
      <CopyField
        label={t("share.frame_code")}
        action={t("share.copy_code")}
        text={iframe(link, keys.lesson ? 820 : 600)}
      />
      <fieldset class={css.parts}>
        <legend>{t("share.hide")}</legend>
        {PARTS.filter(isWithinReach).map((part) => (
          <Checkbox
            key={part}
            label={t(`share.part.${part}`)}
            value={hidden.value.includes(part)}
            onChange={(wanted) => tick(part, wanted)}
          />
        ))}
      </fieldset>
    </section>
  );
}

/** A link has its quotation marks and angle brackets percent-encoded already. */
function iframe(link: string, height: number): string {
  const source = link.replaceAll("&", "&amp;");
  return `<iframe src="${source}" title="Unfold" width="100%" height="${height}" style="border:0" allow="clipboard-write"></iframe>`;
}
