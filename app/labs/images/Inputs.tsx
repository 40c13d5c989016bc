/** What the objective sees, its formula, and its own settings. */

import { IMAGES } from "../../generated/settings";
import type { SettingKey } from "../../runs/recipe";
import { type Key, t } from "../../shell/i18n";
import { shows } from "../../shell/page";
import { DataButton } from "../../views/data/DataButton";
import { Typeset } from "../../views/Formulas";
import { TileRow } from "../../views/tiles/Tiles";
import { pixelTables } from "../../views/tiles/tables";
import { useLook } from "./answers";
import { Field } from "./Field";
import { frame, settings } from "./state";

interface Seen {
  kind: string;
  ink?: Float32Array;
  hidden?: Float32Array;
}

const OWN = [...Object.keys(IMAGES.stops), "pairs", "labels"] as SettingKey[];

export function Inputs() {
  const { objective, without } = settings.value;
  const formula = `images.${objective}${without === "none" ? "" : `.${without}`}`;
  // Only a rebuilt image changes as the run goes on.
  const still = !frame.value?.recipe.reconstruction_rate;
  const rows: Seen[] = useLook<Seen[]>("inputs", {}, still) ?? [{ kind: "image" }];
  const views = rows.filter(({ kind }) => kind === "view").length;
  const nameOf = (kind: string, i: number) =>
    kind === "view" && views > 1
      ? t("images.seen.nth_view", { number: i })
      : t(`images.seen.${kind}` as Key);
  const table = () =>
    rows.flatMap((row, i) => pixelTables(nameOf(row.kind, i), row.ink, row.hidden));
  return (
    <>
      <DataButton table={table} />
      <div class="tile-rows seen">
        {rows.map(({ kind, ...images }, i) => (
          <TileRow key={i} name={nameOf(kind, i)} count={6} {...images} />
        ))}
      </div>
      {without !== "none" && <p class="removed">{t(`images.removed.${without}`)}</p>}
      {shows("formulas") && (
        <div class="loss-formula">
          <Typeset>{(html) => <div dangerouslySetInnerHTML={{ __html: html[formula] }} />}</Typeset>
        </div>
      )}
      {shows("settings") && OWN.map((name) => <Field key={name} name={name} />)}
    </>
  );
}
