/** One experiment: its question and method, then its scores, pictures and sentences. */

import { useEffect, useRef } from "preact/hooks";
import type { Outcome } from "../../../generated/py/labs/evaluate/experiments/experiment";
import { evaluate } from "../../../generated/py/labs/evaluate/jobs";
import { isLessonOpen } from "../../../lessons/current-step";
import { covered, unlessCovered } from "../../../lessons/hidden-scores";
import { t } from "../../../shell/i18n";
import { Arrival } from "../../../views/Arrival";
import { classes } from "../../../views/classes";
import { DescriptionList } from "../../../views/DescriptionList";
import { DataButton } from "../../../views/data/DataButton";
import { Panel } from "../../../views/panel/Panel";
import { stacked } from "../../../views/screen";
import { bringIntoView } from "../../../views/scrolling";
import { TileRow } from "../../../views/tiles/Tiles";
import { pixelTables } from "../../../views/tiles/tables";
import { useQuery } from "../../../views/use-query";
import { settings } from "../model/state";
import * as css from "./Experiment.module.css";
import { Search } from "./Search";
import { outcome, running, seedOf, shown, start, stateOf } from "./state";
import { EXPERIMENTS, type Name, printValues, say } from "./words";

const STEPS = [1, 2, 3];

export function Experiment() {
  const name = settings.value.experiment;
  return <Shown key={name} name={name} seed={seedOf(name)} />;
}

export function Caption() {
  const isKnown = outcome.value && !covered.value;
  const words = isKnown
    ? say(settings.value.experiment, "moral")
    : t("evaluate.experiments.caption");
  return <p>{words}</p>;
}

function Shown({ name, seed }: { name: Name; seed: number }) {
  const { answer, error, retry } = useQuery(evaluate.experiment_examples, { name, seed });
  const { value } = answer;
  const examples = value ? (
    <div class={css.examples}>
      <DataButton
        table={() => value.flatMap(({ word, images }) => pixelTables(say(name, word), images))}
      />
      {value.map(({ word, images }) => (
        <TileRow class={css.tiles} key={word} name={say(name, word)} images={images} />
      ))}
    </div>
  ) : (
    <Arrival failure={error.value} onRetry={retry} />
  );
  const done = outcome.value;
  const specimens = done && (
    <div class={classes("card", css.specimens)} data-figure="examples">
      {examples}
    </div>
  );
  return (
    <div class={css.trial} data-experiment={name} data-state={stateOf(name) ?? "ready"}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll */}
      <section class={classes("card", css.method)} tabIndex={0} aria-label={say(name, "name")}>
        <h2>{say(name, "question")}</h2>
        <ol>
          {STEPS.map((step) => (
            <li key={step}>{say(name, `step.${step}`)}</li>
          ))}
        </ol>
      </section>
      {!stacked.value && specimens}
      <div data-look="findings" class={css.findings}>
        <Summary name={name} seed={seed} />
        {done ? (
          <Pictures name={name} outcome={done} />
        ) : (
          <div class={classes("panel", css.standIn)} data-figure="examples">
            {examples}
          </div>
        )}
      </div>
      {stacked.value && specimens}
    </div>
  );
}

function scoresOf(name: Name, done?: Outcome): [label: string, value: string][] {
  const printed = printValues(name, done?.values ?? {});
  return EXPERIMENTS[name].scores.map((score) => [
    say(name, `score.${score}`),
    done ? unlessCovered(printed[score], score) : printed[score],
  ]);
}

function Summary({ name, seed }: { name: Name; seed: number }) {
  const ref = useRef<HTMLElement>(null);
  const [{ progress, error }, done] = [shown.value, outcome.value];
  // On a phone the method fills the screen, and the work would go on below its edge.
  useEffect(() => {
    if (running.value) bringIntoView(ref.current);
  }, [running.value]);
  const printed = done && !covered.value && printValues(name, done.values);
  const asks = !printed && !isLessonOpen(); // A lesson has a question of its own.
  return (
    <section class={classes("card", css.summary)} ref={ref}>
      <DescriptionList class={classes("figures-row", css.scores)} entries={scoresOf(name, done)} />
      <div class={css.sentences}>
        <p role="status">
          {printed && done.verdicts.map((word) => say(name, `verdict.${word}`, printed)).join(" ")}
          {asks && (
            <>
              <b>{t("evaluate.experiments.guess")}</b> {say(name, "guess")}
            </>
          )}{" "}
          {(printed || asks) && (
            <small>{t("evaluate.experiments.seed", { seed: String(seed) })}</small>
          )}
        </p>
        {running.value && (
          <progress
            value={progress.value ?? 0}
            aria-label={t("evaluate.experiments.state.running")}
          />
        )}
        {stateOf(name) === "failed" && <Arrival failure={error.value} onRetry={start} />}
      </div>
    </section>
  );
}

function Pictures({ name, outcome: done }: { name: Name; outcome: Outcome }) {
  const summary = scoresOf(name, done)
    .map((pair) => pair.join(" "))
    .join(", ");
  return (
    <div class={css.drawn}>
      {name === "captions" && <Search />}
      {done.panels.map((panel) => (
        <Panel
          key={panel.title}
          covered={covered.value}
          say={(word) => say(name, word)}
          panel={panel}
          summary={summary}
        />
      ))}
    </div>
  );
}
