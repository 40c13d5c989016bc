/** Small square images, drawn pixel for pixel. */
import "./tiles.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IMAGES } from "../../generated/settings";
import { t } from "../../shell/i18n";
import { Picture } from "../data/Picture";
import { channels, palette } from "../plane/palette";
import { digitColours } from "./colours";

export const PIXELS = IMAGES.SIDE ** 2;

interface TileProps {
  /** From 0 to 1. If `signed`, from −1 to 1. */
  ink?: Float32Array;
  signed?: boolean;
  /** The pixels that the encoder is not shown. */
  hidden?: Float32Array;
  label?: number | null;
}

export function Tile({ ink, signed, hidden, label }: TileProps) {
  const ref = useRef<HTMLCanvasElement>(null);
  const { classes, muted, ink: black } = palette.value;
  const colour = signed ? classes[1] : label == null ? black : digitColours.value[label];
  const side = ink ? Math.sqrt(ink.length) : 1;
  useLayoutEffect(() => {
    const pixels = new ImageData(side, side);
    const [positive, negative, cover] = [colour, classes[0], muted].map(channels);
    ink?.forEach((value, i) => {
      pixels.data.set(hidden?.[i] ? cover : value < 0 ? negative : positive, 4 * i);
      pixels.data[4 * i + 3] = hidden?.[i] ? 120 : 255 * Math.abs(value);
    });
    ref.current?.getContext("2d")?.putImageData(pixels, 0, 0);
  }, [ink, hidden, colour, side]);
  return <canvas class="tile" ref={ref} width={side} height={side} />;
}

interface RowProps extends Omit<TileProps, "label"> {
  name: string;
  count: number;
  labels?: number[];
  /** Printed under each image. */
  notes?: string[];
}

/** A named row of images. It keeps its size while they are on their way. */
export function TileRow({ name, count, ink, hidden, labels, notes, signed }: RowProps) {
  const part = (all: Float32Array | undefined, i: number) =>
    all && all.length > i * PIXELS ? all.subarray(i * PIXELS, (i + 1) * PIXELS) : undefined;
  const told = (labels ?? notes)?.join(", ");
  return (
    <Picture
      class="tile-row"
      description={told ? `${name}: ${told}` : t("data.images", { name, count })}
    >
      <span>{name}</span>
      {Array.from({ length: count }, (_, i) => (
        <div key={i}>
          <Tile ink={part(ink, i)} hidden={part(hidden, i)} label={labels?.[i]} signed={signed} />
          {notes && <small>{notes[i]}</small>}
        </div>
      ))}
    </Picture>
  );
}
