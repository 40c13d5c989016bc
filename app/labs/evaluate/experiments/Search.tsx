/** The reader types phrases. Each retrieves test images, and several act as a classifier. */

import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import type {
  Results,
  Retrieved,
} from "../../../generated/py/labs/evaluate/experiments/search_results";
import { evaluate } from "../../../generated/py/labs/evaluate/jobs";
import { EVALUATE } from "../../../generated/settings";
import { unlessCovered } from "../../../lessons/hidden-scores";
import { t } from "../../../shell/i18n";
import { Arrival } from "../../../views/Arrival";
import { classes } from "../../../views/classes";
import { DialogButton } from "../../../views/Dialog";
import { DataButton } from "../../../views/data/DataButton";
import { percent } from "../../../views/numbers";
import { TileRow } from "../../../views/tiles/Tiles";
import { pixelTables } from "../../../views/tiles/tables";
import { useQuery } from "../../../views/use-query";
import { change, settings } from "../model/state";
import * as css from "./Experiment.module.css";
import { seedOf } from "./state";

const example = () => t("evaluate.experiments.search.example");

/** An empty field stands for the example that it shows. */
export function searchArgs() {
  return { text: settings.value.phrase.trim() || example(), seed: seedOf("captions") };
}

export function Search() {
  const id = useId();
  const [phrase, seed] = [settings.value.phrase, seedOf("captions")];
  // A syllable that is still being put together is no unknown word yet.
  const composing = useSignal(false);
  const { latest, error, retry } = useQuery(evaluate.experiment_search, searchArgs());
  const value = !error.value && latest.value?.args.seed === seed ? latest.value.value : undefined;
  const unknown = composing.value ? [] : (value?.unknown ?? []);
  const foundLabel = t("evaluate.experiments.search.found");
  const tables = () =>
    (value?.phrases ?? []).flatMap(({ words, images }) => pixelTables(words.join(" + "), images));
  return (
    <section class={classes("panel", css.search)} data-figure="search" data-keeps-subtitle>
      <div class="card-head">
        <h3>
          <label for={id}>{t("evaluate.experiments.search.label")}</label>
        </h3>
        <Vocabulary />
        <DataButton table={tables} />
      </div>
      <input
        id={id}
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        maxLength={EVALUATE.settings.phrase.max_length}
        placeholder={example()}
        value={phrase}
        aria-invalid={unknown.length > 0}
        aria-describedby={`${id}-note`}
        onInput={(event) => {
          composing.value = (event as InputEvent).isComposing;
          // A composition can run past maxLength.
          const { value, maxLength } = event.currentTarget;
          change({ phrase: value.slice(0, maxLength) });
        }}
        onCompositionEnd={() => {
          composing.value = false;
        }}
      />
      <p id={`${id}-note`} class={unknown.length ? "error" : "subtitle"} role="status">
        {unknown.length
          ? t("evaluate.experiments.search.unknown", { words: unknown.join(", ") })
          : noteOn(value)}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll */}
      <section class={css.examples} tabIndex={0} aria-label={foundLabel}>
        {value?.phrases.map((found, i) => <Phrase key={i} {...found} />) ?? (
          <Arrival failure={error.value} onRetry={retry} />
        )}
      </section>
    </section>
  );
}

function noteOn(answer?: Results): string {
  if (answer?.phrases.length === 0) return t("evaluate.experiments.search.no_words");
  if (!answer?.classifier) return t("evaluate.experiments.search.hint");
  const { accuracy, chance, images } = answer.classifier;
  const values = { accuracy: unlessCovered(percent(accuracy, 0)), chance: percent(chance, 0) };
  return t("evaluate.experiments.search.classifier", { ...values, images });
}

function Phrase({ words, images, fits, fitting }: Retrieved) {
  const counts = { count: fits.filter(Boolean).length, shown: fits.length, fitting };
  return (
    <TileRow
      class={css.tiles}
      name={t("evaluate.experiments.search.row", { words: words.join(" + "), ...counts })}
      count={fits.length}
      images={images}
      notes={fits.map((fit) => (fit ? "✓" : "✗"))}
    />
  );
}

function Vocabulary() {
  const title = t("evaluate.experiments.search.words");
  return (
    <DialogButton class={classes("button", css.words)} label={title} title={title}>
      <p>{t("evaluate.experiments.search.about_words")}</p>
      <dl class={css.vocabulary}>
        {Object.entries(EVALUATE.vocabulary).map(([attribute, values]) => (
          <div key={attribute}>
            <dt>
              {t(`evaluate.experiment.captions.${attribute as keyof typeof EVALUATE.vocabulary}`)}
            </dt>
            <dd lang="en">{values.map(([english]) => english).join(" · ")}</dd>
            <dd lang="ko">{values.map(([, korean]) => korean).join(" · ")}</dd>
          </div>
        ))}
      </dl>
    </DialogButton>
  );
}
