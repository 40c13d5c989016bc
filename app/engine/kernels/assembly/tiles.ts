// The general matrix product. Blocks of the inputs are copied to `scratch` in the order that they
// are read, so any stride runs at full speed, and sums for four rows by two vectors are kept in
// registers. Each sum adds its terms in order, as NumPy's own loop does.

import { malloc } from "./host";
import { gather, lanesOf, plusProduct, scatter } from "./lanes";
import { NdArray } from "./ndarray";

const DEPTH = 256;
const PANEL_BYTES = 32 * DEPTH;
const HEIGHT_BYTES = 512;
const scratch = malloc(PANEL_BYTES + HEIGHT_BYTES * DEPTH);

export function multiplyByTiles<T>(a: NdArray, b: NdArray, out: NdArray): void {
  const size = i32(sizeof<T>());
  const lanes = lanesOf<T>();
  const packedA = scratch + PANEL_BYTES;
  const rowStep = out.rowStep;
  const step = out.columnStep;
  const columns = out.columns;
  const across = b.columnStep;
  const down = b.rowStep;
  // An empty sum takes one turn too, and writes zeros.
  for (let k = 0; k < max(1, a.columns); k += DEPTH) {
    const depth = min(DEPTH, a.columns - k);
    for (let top = 0; top < out.rows; top += HEIGHT_BYTES / size) {
      const height = min(HEIGHT_BYTES / size, out.rows - top);
      for (let i = 0; i < height; i += lanes) {
        const source = a.data + (top + i) * a.rowStep + k * a.columnStep;
        const strip = packedA + size * ((i & ~3) * depth + (i & 3));
        pack<T>(source, a.rowStep, height - i, a.columnStep, depth, strip, 4 * size);
      }
      for (let j = 0; j < columns; j += 2 * lanes) {
        const width = columns - j;
        let panel = b.data + k * down + j * across;
        let panelStep = down;
        // A panel that is read only once is not worth copying, if it can be read where it is.
        if (height > 4 || width < 2 * lanes || across !== size) {
          pack<T>(panel, across, width, down, depth, scratch, 32);
          pack<T>(panel + lanes * across, across, width - lanes, down, depth, scratch + 16, 32);
          panel = scratch;
          panelStep = 32;
        }
        for (let i = 0; i < height; i += 4) {
          const strip = packedA + size * i * depth;
          const target = out.data + (top + i) * rowStep + j * step;
          tile<T>(height - i, width, strip, panel, panelStep, depth, k > 0, target, rowStep, step);
        }
      }
    }
  }
}

/** Copies `depth` vectors, padded with zeros. */
function pack<T>(
  source: usize,
  across: i32,
  count: i32,
  down: i32,
  depth: i32,
  target: usize,
  targetStep: i32,
): void {
  for (let k = 0; k < depth; k++, source += down, target += targetStep) {
    v128.store(target, inline.always(gather<T>(source, across, count)));
  }
}

/** Up to four rows by two vectors. With `resume`, it adds to what the last block left. */
function tile<T>(
  rows: i32,
  width: i32,
  strip: usize,
  panel: usize,
  panelStep: i32,
  depth: i32,
  resume: bool,
  target: usize,
  rowStep: i32,
  step: i32,
): void {
  const size = sizeof<T>();
  const zero = f32x4.splat(0);
  const half = target + lanesOf<T>() * step;
  const rest = width - lanesOf<T>();
  let left0 = zero;
  let left1 = zero;
  let left2 = zero;
  let left3 = zero;
  let right0 = zero;
  let right1 = zero;
  let right2 = zero;
  let right3 = zero;
  if (resume) {
    left0 = inline.always(gather<T>(target, step, width));
    right0 = inline.always(gather<T>(half, step, rest));
    if (rows > 1) left1 = inline.always(gather<T>(target + rowStep, step, width));
    if (rows > 1) right1 = inline.always(gather<T>(half + rowStep, step, rest));
    if (rows > 2) left2 = inline.always(gather<T>(target + 2 * rowStep, step, width));
    if (rows > 2) right2 = inline.always(gather<T>(half + 2 * rowStep, step, rest));
    if (rows > 3) left3 = inline.always(gather<T>(target + 3 * rowStep, step, width));
    if (rows > 3) right3 = inline.always(gather<T>(half + 3 * rowStep, step, rest));
  }
  const end = strip + 4 * size * depth;
  // Two loops, since a test of `rows` inside one would cost a fifth of its speed.
  if (rows > 2) {
    for (let a = strip, b = panel; a < end; a += 4 * size, b += panelStep) {
      const left = v128.load(b);
      const right = v128.load(b, 16);
      let x = v128.load_splat<T>(a);
      left0 = plusProduct<T>(left0, x, left);
      right0 = plusProduct<T>(right0, x, right);
      x = v128.load_splat<T>(a, size);
      left1 = plusProduct<T>(left1, x, left);
      right1 = plusProduct<T>(right1, x, right);
      x = v128.load_splat<T>(a, 2 * size);
      left2 = plusProduct<T>(left2, x, left);
      right2 = plusProduct<T>(right2, x, right);
      x = v128.load_splat<T>(a, 3 * size);
      left3 = plusProduct<T>(left3, x, left);
      right3 = plusProduct<T>(right3, x, right);
    }
  } else {
    for (let a = strip, b = panel; a < end; a += 4 * size, b += panelStep) {
      const left = v128.load(b);
      const right = v128.load(b, 16);
      let x = v128.load_splat<T>(a);
      left0 = plusProduct<T>(left0, x, left);
      right0 = plusProduct<T>(right0, x, right);
      x = v128.load_splat<T>(a, size);
      left1 = plusProduct<T>(left1, x, left);
      right1 = plusProduct<T>(right1, x, right);
    }
  }
  inline.always(storeRow<T>(target, step, width, left0, right0));
  if (rows > 1) inline.always(storeRow<T>(target + rowStep, step, width, left1, right1));
  if (rows > 2) inline.always(storeRow<T>(target + 2 * rowStep, step, width, left2, right2));
  if (rows > 3) inline.always(storeRow<T>(target + 3 * rowStep, step, width, left3, right3));
}

function storeRow<T>(target: usize, step: i32, width: i32, left: v128, right: v128): void {
  inline.always(scatter<T>(target, step, width, left));
  inline.always(scatter<T>(target + lanesOf<T>() * step, step, width - lanesOf<T>(), right));
}
