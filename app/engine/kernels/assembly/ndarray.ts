// Reads a NumPy array as C code would, and decides whether a kernel may touch it.

import { isSubtype, ndarrayType } from "./host";

/** In the order of the messages in install.ts. */
export enum Refusal {
  None,
  Type,
  Shape,
  ReadOnly,
  Overlap,
}

const UINT8 = 2;
const FLOAT32 = 11;
const FLOAT64 = 12;
const BIG_ENDIAN = 0x3e; // ">"
const WRITEABLE = 0x400;

/** The start of `PyArray_Descr` in numpy/ndarraytypes.h. */
@unmanaged
class Dtype {
  references: u32;
  type: usize;
  scalarType: usize;
  kind: u8;
  letter: u8;
  byteOrder: u8;
  formerFlags: u8;
  typeNumber: i32;
}

/** The start of `PyArrayObject_fields`, seen as a matrix: a vector is one row. Steps are bytes. */
@unmanaged
export class NdArray {
  references: u32;
  type: usize;
  data: usize;
  ndim: i32;
  shape: usize;
  strides: usize;
  base: usize;
  dtype: Dtype;
  flags: i32;

  get itemSize(): i32 {
    return this.dtype.typeNumber === FLOAT64 ? 8 : this.dtype.typeNumber === FLOAT32 ? 4 : 1;
  }
  get rows(): i32 {
    return this.ndim === 2 ? load<i32>(this.shape) : 1;
  }
  get columns(): i32 {
    return this.ndim > 0 ? load<i32>(this.shape + 4 * (this.ndim - 1)) : 1;
  }
  get rowStep(): i32 {
    return this.ndim === 2 ? load<i32>(this.strides) : 0;
  }
  get columnStep(): i32 {
    return this.ndim > 0 ? load<i32>(this.strides + 4 * (this.ndim - 1)) : 0;
  }
}

function checkInput(x: NdArray, type: i32 = FLOAT32): Refusal {
  if (x.type !== ndarrayType && !isSubtype(x.type, ndarrayType)) return Refusal.Type;
  if (x.dtype.typeNumber !== type || x.dtype.byteOrder === BIG_ENDIAN) return Refusal.Type;
  return x.ndim > 2 ? Refusal.Shape : Refusal.None;
}

export function checkOutput(out: NdArray, type: i32 = FLOAT32): Refusal {
  return checkInput(out, type) || (out.flags & WRITEABLE ? Refusal.None : Refusal.ReadOnly);
}

function firstByte(x: NdArray): usize {
  return x.data + min(0, (x.rows - 1) * x.rowStep) + min(0, (x.columns - 1) * x.columnStep);
}

function lastByte(x: NdArray): usize {
  const lastRow = x.data + max(0, (x.rows - 1) * x.rowStep);
  return lastRow + max(0, (x.columns - 1) * x.columnStep) + x.itemSize - 1;
}

/** Compares address ranges only, like `numpy.may_share_memory`. */
function mayOverlap(x: NdArray, y: NdArray): bool {
  if (!(x.rows && x.columns && y.rows && y.columns)) return false;
  return firstByte(x) <= lastByte(y) && firstByte(y) <= lastByte(x);
}

/** `out` has the shape of `x`, and is either the same view or apart from it. */
export function checkElementwise(x: NdArray, out: NdArray): Refusal {
  const refusal = checkInput(x) || checkOutput(out);
  if (refusal) return refusal;
  if (x.ndim !== out.ndim || x.rows !== out.rows || x.columns !== out.columns) return Refusal.Shape;
  const same =
    x.data === out.data &&
    (x.rows === 1 || x.rowStep === out.rowStep) &&
    (x.columns === 1 || x.columnStep === out.columnStep);
  return same || !mayOverlap(x, out) ? Refusal.None : Refusal.Overlap;
}

/** All three are float32, or all float64. */
export function checkProduct(a: NdArray, b: NdArray, out: NdArray): Refusal {
  const type = checkInput(a) === Refusal.Type ? FLOAT64 : FLOAT32;
  const refusal = checkInput(a, type) || checkInput(b, type) || checkOutput(out, type);
  if (refusal) return refusal;
  if (a.ndim !== 2 || b.ndim !== 2 || out.ndim !== 2) return Refusal.Shape;
  if (a.columns !== b.rows || out.rows !== a.rows || out.columns !== b.columns) {
    return Refusal.Shape;
  }
  return mayOverlap(a, out) || mayOverlap(b, out) ? Refusal.Overlap : Refusal.None;
}

/** Both are vectors. */
export function checkDecimals(text: NdArray, out: NdArray): Refusal {
  const refusal = checkInput(text, UINT8) || checkOutput(out, FLOAT64);
  if (refusal) return refusal;
  if (text.ndim !== 1 || out.ndim !== 1) return Refusal.Shape;
  return mayOverlap(text, out) ? Refusal.Overlap : Refusal.None;
}

/** Of an image that `warp` takes. */
export const LONGEST_SIDE = 128;

/** The side of a square image that has this many pixels. */
export function sideOf(pixels: i32): i32 {
  return i32(sqrt(f64(pixels)));
}

export function checkWarp(images: NdArray, maps: NdArray, out: NdArray): Refusal {
  const refusal = checkInput(images) || checkInput(maps) || checkOutput(out);
  if (refusal) return refusal;
  if (images.ndim !== 2 || maps.ndim !== 2 || out.ndim !== 2) return Refusal.Shape;
  const side = sideOf(images.columns);
  if (side > LONGEST_SIDE) return Refusal.Shape;
  if (side * side !== images.columns || out.columns !== images.columns) return Refusal.Shape;
  if (maps.columns !== 6 || maps.rows !== images.rows || out.rows !== images.rows) {
    return Refusal.Shape;
  }
  return mayOverlap(images, out) || mayOverlap(maps, out) ? Refusal.Overlap : Refusal.None;
}
