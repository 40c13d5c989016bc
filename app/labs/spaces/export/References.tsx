import { computed } from "@preact/signals";
import { t } from "../../../shell/i18n";
import { Code, Listing } from "../../../views/Code";
import { TablesButton } from "../../../views/data/shared-tables";
import { ExportButton } from "../../../views/export/ExportButton";
import type { Entry } from "../../../views/Formulas";
import { ReferenceButtons } from "../../../views/ReferenceButtons";
import type { Settings } from "../model/document/settings";
import { frame, settings } from "../model/state";
import { mapName } from "../plots/map-names";
import { caption } from "./caption";
import { flowEntries } from "./flow-formulas";
import { exportKinds, fileStem } from "./formats";
import { movieKinds } from "./movies";
import { learnedEntry, trainingEntries } from "./net-formulas";
import { PlainCode } from "./PlainCode";
import { TypedCode } from "./TypedCode";

const manyClasses = computed(() => (frame.value?.classes.length ?? 2) > 2);

const FORMULAS = {
  readout: ["readout"],
  by_hand: ["raw", "polar", "product"],
  learned: ["learned"],
  loss: ["loss"],
  boundary: ["boundary"],
} as const;

/** The net's forward and backward pass, and then what else its settings make it run. */
function netListings(chosen: Settings): string[] {
  const { architecture, activation, optimizer, init, batch, l1, l2, dropout } = chosen;
  const training = [`spaces.optimizer.${optimizer}`, ...(l1 || l2 ? ["spaces.penalty"] : [])];
  if (architecture === "flow") return ["spaces.flow", "spaces.flow.start", ...training];
  return [
    "spaces.net",
    `spaces.activation.${activation}`,
    `spaces.init.${init}`,
    ...training,
    ...(batch ? ["spaces.batches"] : []),
    ...(dropout ? ["spaces.dropout"] : []),
  ];
}

export function References() {
  const { map, architecture } = settings.value;
  const learned = architecture === "flow" ? flowEntries() : [learnedEntry(settings.value)];
  const entries = (Object.keys(FORMULAS) as (keyof typeof FORMULAS)[]).flatMap((name): Entry[] =>
    name === "learned"
      ? learned
      : [
          {
            title: t(`spaces.formula.title.${name}`),
            formulas: FORMULAS[name].map((formula) => `spaces.${formula}` as const),
            note: t(`spaces.formula.note.${name}`),
          },
        ],
  );
  const listings = map === "net" ? netListings(settings.value) : [`spaces.${map}`];
  if (manyClasses.value) {
    const [title, note] = [t("spaces.formula.title.softmax"), t("spaces.formula.note.softmax")];
    entries.push({ title, formulas: ["spaces.softmax"], note });
  }
  if (map === "net") entries.push(...trainingEntries(settings.value));
  return (
    <>
      <ReferenceButtons
        formulas={entries}
        subject={mapName(settings.value)}
        lead={map === "net" && <PlainCode />}
      >
        {map === "formula" && <TypedCode />}
        {map === "code" ? (
          <Listing source={settings.value.phi} />
        ) : (
          listings.map((name) => <Code key={name} name={name} />)
        )}
      </ReferenceButtons>
      <ExportButton stem={fileStem} caption={caption} movies={movieKinds} kinds={exportKinds()} />
      <TablesButton />
    </>
  );
}
