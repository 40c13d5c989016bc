/** The diagram of a dense net, which is also its editor. */
import { computed, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Diagram } from "../../../../generated/py/labs/spaces/diagram";
import type { Accuracies } from "../../../../generated/py/labs/spaces/layer_probes";
import { SPACES } from "../../../../generated/settings";
import { fontsLoaded } from "../../../../shell/fonts";
import { t } from "../../../../shell/i18n";
import { focusSoon } from "../../../../views/focus";
import { repaint, useCanvasSize } from "../../../../views/plane/canvas";
import type { Position } from "../../../../views/plane/marks";
import { palette } from "../../../../views/plane/palette";
import { ARROWS } from "../../../../views/plane/picking";
import type { Settings } from "../../model/document/settings";
import { inputsOf, widthsOf } from "../../model/document/shape";
import { frame, settings } from "../../model/state";
import {
  arrange,
  leastWidth,
  moved,
  type Place,
  type Shape,
  unitAt,
  weightAt,
} from "./arrangement";
import { DepthChart, GradientSizes } from "./DepthChart";
import { InputTicks, LayerControls } from "./LayerControls";
import { markOf } from "./marks";
import * as css from "./NetDiagram.module.css";
import { unitName } from "./names";
import { paintNet } from "./paint-net";
import { UnitCard } from "./UnitCard";
import type { Look } from "./use-look";
import { drawnWeights } from "./weights";

const INPUTS = SPACES.settings.inputs.choices;

function shapeOf(net: Settings, classes = 2): Shape {
  return {
    inputs: inputsOf(net).map((input) => INPUTS.indexOf(input)),
    inputRows: INPUTS.length,
    hidden: widthsOf(net),
    outputs: classes > 2 ? classes : 1,
  };
}

const classCount = computed(() => frame.value?.classes.length);

interface Props {
  look?: Look<Diagram>;
  probes?: Look<Accuracies[]>;
}

export function NetDiagram(props: Props) {
  const shape = shapeOf(settings.value, classCount.value);
  const key = JSON.stringify(shape);
  // The controls move on at once, and the answers about the net before are then of no use.
  const ifCurrent = <R,>(look?: Look<R>) => {
    const its = look && shapeOf(look.frame.document.settings, look.frame.classes.length);
    return JSON.stringify(its) === key ? look : undefined;
  };
  const [look, probes] = [ifCurrent(props.look), ifCurrent(props.probes)];

  const [canvas, box] = [useRef<HTMLCanvasElement>(null), useRef<HTMLDivElement>(null)];
  const size = useCanvasSize(canvas);
  const columns = useMemo(() => arrange(shape, size), [key, size]);
  const drawn = useMemo(() => (look ? drawnWeights(look.value) : []), [look?.value]);

  const selection = useSignal<{ key: string; place: Place; isChosen: boolean } | null>(null);
  const { place = null, isChosen = false } = selection.value?.key === key ? selection.value : {};
  const select = (next: Place | null, choose: boolean) => {
    const isSame = JSON.stringify(next) === JSON.stringify(place) && choose === isChosen;
    if (!isSame) selection.value = next && { key, place: next, isChosen: choose };
  };
  const close = () => {
    canvas.current?.focus({ preventScroll: true });
    select(null, false);
  };

  const [colours, fonts] = [palette.value, fontsLoaded.value];
  useLayoutEffect(() => {
    if (!look) return;
    repaint(canvas.current, size, (pen) =>
      paintNet({ pen, palette: colours, columns, ...size }, look.value, drawn, place),
    );
  }, [look?.value, columns, place, colours, fonts]);

  const placeOf = (event: MouseEvent, reach: number): Place | null => {
    const pixel: Position = [event.offsetX, event.offsetY];
    const found =
      unitAt(columns, pixel, 2) ??
      weightAt(columns, drawn, pixel, 3) ??
      unitAt(columns, pixel, reach);
    return found && { layer: found.layer, unit: found.unit, source: found.source };
  };
  const onKey = (event: KeyboardEvent) => {
    const direction = ARROWS[event.code];
    if (direction) {
      const next = place ? moved(columns, place, direction) : { layer: 1, unit: 0 };
      select(next, isChosen);
      box.current?.scrollTo({ left: columns[next.layer].middle - box.current.clientWidth / 2 });
    } else if (place && event.key === "Enter") {
      select(place, true);
      focusSoon("[data-unit] :is(select, button)");
    } else return;
    event.preventDefault();
  };

  const across = columns.map(({ middle }) => `${middle}px`);
  // Asking for the box's size lays the page out, so it is done only for an open card.
  const cornerAwayFrom = ({ layer, unit }: Place) => {
    const [x, y] = columns[layer].centres[unit];
    return {
      right: x - (box.current?.scrollLeft ?? 0) < (box.current?.clientWidth ?? 0) / 2,
      bottom: y < size.height / 2,
    };
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears Escape from the controls inside
    <div
      class={css.diagram}
      data-step={look?.frame.step}
      onKeyDown={(event) => {
        if (event.code !== "Escape" || !isChosen) return;
        event.stopPropagation();
        close();
      }}
    >
      <div ref={box} class={css.scroller}>
        <div class={css.columns} style={{ minWidth: `${leastWidth(shape) / 15}rem` }}>
          <LayerControls columns={columns} unit={size.unit} />
          <div class={css.units}>
            <InputTicks />
            {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it takes the arrow keys */}
            <canvas
              ref={canvas}
              role="application"
              tabIndex={0}
              aria-label={t("net.description", {
                inputs: shape.inputs.length,
                widths: shape.hidden.join(", "),
              })}
              data-pointing={!!place && !isChosen}
              onKeyDown={onKey}
              onFocus={({ currentTarget }) => {
                if (!place && currentTarget.matches(":focus-visible"))
                  select({ layer: 1, unit: 0 }, false);
              }}
              onBlur={() => isChosen || select(null, false)}
              onPointerMove={(event) =>
                isChosen || event.pointerType === "touch" || select(placeOf(event, 0), false)
              }
              onPointerLeave={() => isChosen || select(null, false)}
              onClick={(event) => select(placeOf(event, 12), true)}
            />
          </div>
          <DepthChart scores={probes?.value ?? []} across={across} step={probes?.frame.step} />
          <GradientSizes diagram={look?.value} across={across} />
        </div>
      </div>
      {look && place && (
        <UnitCard
          {...{ look, place }}
          corner={cornerAwayFrom(place)}
          onChoose={isChosen ? (next) => (next ? select(next, true) : close()) : undefined}
        />
      )}
      <p class="visually-hidden" aria-live="polite">
        {look && place && describe(look, place)}
      </p>
    </div>
  );
}

function describe({ frame, value }: Look<Diagram>, { layer, unit }: Place): string {
  const [name, mark] = [unitName(frame.document.settings, layer, unit), markOf(value, layer, unit)];
  return mark ? `${name}: ${t(`net.mark.${mark}`)}` : name;
}
