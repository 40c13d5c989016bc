import { useSignal } from "@preact/signals";
import type * as Plotly from "plotly.js";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { loadModule } from "../../engine/assets";
import { Query } from "../../engine/query";
import { fontsLoaded } from "../../shell/fonts";
import { Arrival } from "../Arrival";
import { classes } from "../classes";
import { useAnnounced } from "../data/Announcer";
import { DataButton } from "../data/DataButton";
import type { Tables } from "../data/table";
import { palette } from "../plane/palette";
import { tablesOf } from "./tables";
import { asText, CONFIG, house, thinned } from "./theme";

interface Props {
  /** Plotly's traces. Every string but a hover or text template is shown as it stands. */
  traces: Plotly.Data[];
  layout?: Partial<Plotly.Layout>;
  /** What the chart shows, with its current numbers. */
  description: string;
  /** Its data. Without this, the traces under their names and the titles of the axes. */
  table?: Tables;
  class?: string;
}

const library = new Query(loadModule<{ default: typeof Plotly }>);

/** A Plotly chart that fills its box. Plotly is fetched when the first one is shown. */
export function Chart(props: Props) {
  const { traces, layout, description, table = () => tablesOf(traces, layout) } = props;
  useEffect(() => {
    library.want("plotly.js");
    library.retry();
  }, []);
  const plotly = library.answer.value?.default;
  return (
    <div class={classes("chart", props.class)}>
      {plotly ? (
        <Drawing plotly={plotly} {...props} />
      ) : (
        <Arrival failure={library.error.value} onRetry={library.retry} />
      )}
      <DataButton table={table} description={description} />
    </div>
  );
}

function Drawing({ plotly, traces, layout, description }: Props & { plotly: typeof Plotly }) {
  const ref = useRef<HTMLDivElement>(null);
  const size = useSignal({ width: 0, height: 0 });
  const [{ width, height }, colours, fonts] = [size.value, palette.value, fontsLoaded.value];
  useAnnounced(ref, description);

  useLayoutEffect(() => {
    const box = ref.current as HTMLDivElement;
    const observer = new ResizeObserver(() => {
      size.value = { width: box.clientWidth, height: box.clientHeight };
    });
    observer.observe(box);
    return () => {
      observer.disconnect();
      plotly.purge(box);
    };
  }, []);

  // After the paint, so that a slider never waits for a chart.
  useEffect(() => {
    const box = ref.current;
    if (!box || width < 10 || height < 10) return;
    const unit = Number.parseFloat(getComputedStyle(box).fontSize) / 15;
    const template = { layout: house(colours, unit, width, height) };
    const whole = { template, ...asText(thinned(layout ?? {}, unit, width)), width, height };
    void plotly.react(box, asText(traces), whole, CONFIG);
  }, [traces, layout, width, height, colours, fonts]);

  return <div ref={ref} role="img" aria-label={description} />;
}
