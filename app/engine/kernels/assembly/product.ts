// out = a @ b, for any shapes and strides. The order of each sum depends on the inner size and the
// strides alone, never on an address or on the other rows and columns.

import { gather, plusProduct, scatter } from "./lanes";
import { NdArray } from "./ndarray";
import { multiplyByTiles } from "./tiles";

const LONG_SUM = 128;
const CACHED_FLOATS = 1 << 15;

export function product(a: NdArray, b: NdArray, out: NdArray): void {
  const inner = a.columns;
  if (out.rows === 0 || out.columns === 0) return;
  if (out.itemSize === 8) {
    multiplyByTiles<f64>(a, b, out);
  } else if (inner >= LONG_SUM && a.columnStep === 4 && b.rowStep === 4) {
    multiplyByDots(a, b, out);
  } else if (inner >= 1 && inner <= 3 && b.columnStep === 4 && out.columnStep === 4) {
    if (inner === 1) inline.always(multiplyShort(1, a, b, out));
    else if (inner === 2) inline.always(multiplyShort(2, a, b, out));
    else inline.always(multiplyShort(3, a, b, out));
  } else {
    multiplyByTiles<f32>(a, b, out);
  }
}

/** Sums of at most three terms: a row of `a` stays in registers while `b` streams past. */
function multiplyShort(inner: i32, a: NdArray, b: NdArray, out: NdArray): void {
  const bytes = 4 * out.columns;
  const b0 = b.data;
  const b1 = inner > 1 ? b0 + b.rowStep : b0;
  const b2 = inner > 2 ? b1 + b.rowStep : b0;
  for (let i = 0; i < out.rows; i++) {
    const row = gather(a.data + i * a.rowStep, a.columnStep, inner);
    const a0 = f32x4.splat(f32x4.extract_lane(row, 0));
    const a1 = f32x4.splat(f32x4.extract_lane(row, 1));
    const a2 = f32x4.splat(f32x4.extract_lane(row, 2));
    const target = out.data + i * out.rowStep;
    let at = 0;
    // Four vectors a turn: finding their addresses takes as long as a sum does.
    for (; at < bytes - 63; at += 64) {
      const to = target + at;
      const x = b0 + at;
      const y = b1 + at;
      const z = b2 + at;
      v128.store(to, inline.always(shortSum(inner, a0, a1, a2, x, y, z)));
      v128.store(to, inline.always(shortSum(inner, a0, a1, a2, x + 16, y + 16, z + 16)), 16);
      v128.store(to, inline.always(shortSum(inner, a0, a1, a2, x + 32, y + 32, z + 32)), 32);
      v128.store(to, inline.always(shortSum(inner, a0, a1, a2, x + 48, y + 48, z + 48)), 48);
    }
    for (; at < bytes - 15; at += 16) {
      const sum = inline.always(shortSum(inner, a0, a1, a2, b0 + at, b1 + at, b2 + at));
      v128.store(target + at, sum);
    }
    for (; at < bytes; at += 4) {
      let sum = f32x4.mul(a0, v128.load32_zero(b0 + at));
      if (inner > 1) sum = plusProduct(sum, a1, v128.load32_zero(b1 + at));
      if (inner > 2) sum = plusProduct(sum, a2, v128.load32_zero(b2 + at));
      v128.store32_lane(target + at, sum, 0);
    }
  }
}

function shortSum(inner: i32, a0: v128, a1: v128, a2: v128, x: usize, y: usize, z: usize): v128 {
  let sum = f32x4.mul(a0, v128.load(x));
  if (inner > 1) sum = plusProduct(sum, a1, v128.load(y));
  if (inner > 2) sum = plusProduct(sum, a2, v128.load(z));
  return sum;
}

/** Long sums that run along memory in both inputs, as in `a @ b.T`: nothing needs copying. */
function multiplyByDots(a: NdArray, b: NdArray, out: NdArray): void {
  const block = 3 * max(1, CACHED_FLOATS / 3 / a.columns);
  for (let first = 0; first < out.columns; first += block) {
    const end = min(first + block, out.columns);
    for (let i = 0; i < out.rows; i += 2) {
      for (let j = first; j < end; j += 3) dots(a, b, out, i, j);
    }
  }
}

/** Two rows by three columns of `out`, from (i, j). Past an edge it repeats the last of them. */
function dots(a: NdArray, b: NdArray, out: NdArray, i: i32, j: i32): void {
  const columns = min(3, out.columns - j);
  const twoRows = i + 1 < out.rows;
  const a0 = a.data + i * a.rowStep;
  const a1 = twoRows ? a0 + a.rowStep : a0;
  const b0 = b.data + j * b.columnStep;
  const b1 = columns > 1 ? b0 + b.columnStep : b0;
  const b2 = columns > 2 ? b1 + b.columnStep : b0;
  const whole = 4 * (a.columns & ~3);
  const left = a.columns & 3;

  let x0 = inline.always(gather(a0 + whole, 4, left));
  let x1 = inline.always(gather(a1 + whole, 4, left));
  let y = inline.always(gather(b0 + whole, 4, left));
  let sum00 = f32x4.mul(x0, y);
  let sum10 = f32x4.mul(x1, y);
  y = inline.always(gather(b1 + whole, 4, left));
  let sum01 = f32x4.mul(x0, y);
  let sum11 = f32x4.mul(x1, y);
  y = inline.always(gather(b2 + whole, 4, left));
  let sum02 = f32x4.mul(x0, y);
  let sum12 = f32x4.mul(x1, y);
  let at = 0;
  // Two vectors a turn share the work of finding their addresses.
  for (; at < whole - 16; at += 32) {
    const p0 = a0 + at;
    const p1 = a1 + at;
    const q0 = b0 + at;
    const q1 = b1 + at;
    const q2 = b2 + at;
    x0 = v128.load(p0);
    x1 = v128.load(p1);
    const next0 = v128.load(p0, 16);
    const next1 = v128.load(p1, 16);
    y = v128.load(q0);
    let nextY = v128.load(q0, 16);
    sum00 = plusProduct(plusProduct(sum00, x0, y), next0, nextY);
    sum10 = plusProduct(plusProduct(sum10, x1, y), next1, nextY);
    y = v128.load(q1);
    nextY = v128.load(q1, 16);
    sum01 = plusProduct(plusProduct(sum01, x0, y), next0, nextY);
    sum11 = plusProduct(plusProduct(sum11, x1, y), next1, nextY);
    y = v128.load(q2);
    nextY = v128.load(q2, 16);
    sum02 = plusProduct(plusProduct(sum02, x0, y), next0, nextY);
    sum12 = plusProduct(plusProduct(sum12, x1, y), next1, nextY);
  }
  if (at < whole) {
    x0 = v128.load(a0 + at);
    x1 = v128.load(a1 + at);
    y = v128.load(b0 + at);
    sum00 = plusProduct(sum00, x0, y);
    sum10 = plusProduct(sum10, x1, y);
    y = v128.load(b1 + at);
    sum01 = plusProduct(sum01, x0, y);
    sum11 = plusProduct(sum11, x1, y);
    y = v128.load(b2 + at);
    sum02 = plusProduct(sum02, x0, y);
    sum12 = plusProduct(sum12, x1, y);
  }
  const target = out.data + i * out.rowStep + j * out.columnStep;
  scatter(target, out.columnStep, columns, totals(sum00, sum01, sum02));
  if (twoRows) scatter(target + out.rowStep, out.columnStep, columns, totals(sum10, sum11, sum12));
}

/** The sums of the lanes of x, y and z, in the first three lanes. */
function totals(x: v128, y: v128, z: v128): v128 {
  return addNeighbours(addNeighbours(x, y), addNeighbours(z, z));
}

function addNeighbours(x: v128, y: v128): v128 {
  return f32x4.add(f32x4.shuffle(x, y, 0, 2, 4, 6), f32x4.shuffle(x, y, 1, 3, 5, 7));
}
