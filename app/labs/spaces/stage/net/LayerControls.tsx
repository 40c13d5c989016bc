/** The names over the diagram's columns, the controls that reshape it, and its inputs. */
import { SPACES } from "../../../../generated/settings";
import { t } from "../../../../shell/i18n";
import { notify } from "../../../../shell/notices";
import { shows } from "../../../../shell/page";
import { Icon } from "../../../../views/Icon";
import { onPhone } from "../../../../views/screen";
import { useRoving } from "../../../../views/use-roving";
import { changeNet } from "../../model/actions";
import {
  inputsOf,
  MOST_LAYERS,
  narrowest,
  WIDEST,
  widthsOf,
  withInput,
  withNewLayer,
  withoutLayer,
  withWidth,
} from "../../model/document/shape";
import { settings } from "../../model/state";
import { type Column, NAMED_LAYER } from "./arrangement";
import * as css from "./LayerControls.module.css";
import { layerName } from "./names";

/** A narrower column has room for the menu of widths alone. */
const ROOM_FOR_BUTTONS = 96;

export function LayerControls({ columns, unit }: { columns: Column[]; unit: number }) {
  const [net, toolbar, canEdit] = [settings.value, useRoving("horizontal"), shows("hidden")];
  const widths = widthsOf(net);
  const z = widths.length + 1;
  const over = (first: number, last = first) => ({
    left: `${columns[first].left}px`,
    width: `${columns[last].left + columns[last].width - columns[first].left}px`,
  });
  // On a phone it stands first, and so it does for the keys.
  const adder = canEdit && (
    <div class={`screen-only ${css.adder}`}>
      <button
        type="button"
        class={css.add}
        title={
          widths.length < MOST_LAYERS ? undefined : t("net.most_layers", { most: MOST_LAYERS })
        }
        aria-disabled={widths.length >= MOST_LAYERS}
        onClick={() => widths.length < MOST_LAYERS && changeNet(withNewLayer(net))}
      >
        <span aria-hidden="true">+ </span>
        {t("net.add_layer")}
      </button>
    </div>
  );
  return (
    <div class={css.heads} {...(canEdit && { ...toolbar, "aria-label": t("net.layers") })}>
      {[0, z, z + 1].map((layer) => (
        <b key={layer} class={layer ? css.name : css.inputsName} style={over(layer)}>
          {layerName(net, layer)}
        </b>
      ))}
      {onPhone.value && adder}
      {widths.map((width, i) => (
        <div key={i} class={css.head} style={over(i + 1)}>
          <div>
            <b>{columns[i + 1].width < NAMED_LAYER * unit ? i + 1 : layerName(net, i + 1)}</b>
            {canEdit && widths.length > 1 && (
              <button
                type="button"
                class={`screen-only ${css.remove}`}
                title={t("net.remove_layer", { layer: i + 1 })}
                aria-label={t("net.remove_layer", { layer: i + 1 })}
                onClick={() => changeNet(withoutLayer(net, i + 1))}
              >
                <Icon name="close" />
              </button>
            )}
          </div>
          {canEdit ? (
            <Width layer={i + 1} hasButtons={columns[i + 1].width >= ROOM_FOR_BUTTONS * unit} />
          ) : (
            width
          )}
        </div>
      ))}
      {!onPhone.value && adder}
    </div>
  );
}

export function Width({ layer, hasButtons }: { layer: number; hasButtons: boolean }) {
  const net = settings.value;
  const [width, least] = [widthsOf(net)[layer - 1], narrowest(layer)];
  const isLegal = (next: number) => next >= least && next <= WIDEST;
  const set = (next: number) => isLegal(next) && changeNet(withWidth(net, layer, next));
  const button = (sign: string, next: number, label: string) =>
    hasButtons && (
      <button
        type="button"
        class="screen-only"
        title={label}
        aria-label={label}
        aria-disabled={!isLegal(next)}
        onClick={() => set(next)}
      >
        {sign}
      </button>
    );
  const label = net.architecture === "flow" ? t("net.flow.width") : t("net.width", { layer });
  return (
    <div class={css.width}>
      {button("−", width - 1, t("net.remove_unit", { layer }))}
      <select
        title={label}
        aria-label={label}
        value={width}
        onChange={(event) => set(Number(event.currentTarget.value))}
      >
        {Array.from({ length: WIDEST - least + 1 }, (_, i) => (
          <option key={i} value={least + i}>
            {least + i}
          </option>
        ))}
      </select>
      {button("+", width + 1, t("net.add_unit", { layer }))}
    </div>
  );
}

export function InputTicks() {
  const [net, toolbar, canEdit] = [settings.value, useRoving("vertical"), shows("hidden")];
  const ticked = inputsOf(net);
  return (
    <div
      class={css.inputs}
      {...(canEdit && { ...toolbar, "aria-label": t("spaces.setting.inputs") })}
    >
      {SPACES.settings.inputs.choices.map((input) => {
        const [name, isOn] = [t(`spaces.inputs.${input}`), ticked.includes(input)];
        if (!canEdit) return <span key={input}>{isOn && name}</span>;
        const isLast = isOn && ticked.length === 1;
        return (
          <label key={input} title={isLast ? t("net.last_input") : undefined}>
            <input
              type="checkbox"
              checked={isOn}
              aria-disabled={isLast}
              onClick={(event) => {
                if (!isLast) return changeNet(withInput(net, input, !isOn));
                event.preventDefault();
                notify(needsAnInput);
              }}
            />
            {name}
          </label>
        );
      })}
    </div>
  );
}

const needsAnInput = () => t("net.last_input");
