// Runs a formula over every element, or over every column.

import {
  expOfNegative,
  sigmoid,
  sigmoidGradient,
  tanh,
  tanhGradient,
  weightedSum,
} from "./formulas";
import { gather, scatter } from "./lanes";
import { NdArray } from "./ndarray";

export enum Formula {
  Tanh,
  TanhGradient,
  Sigmoid,
  SigmoidGradient,
  Multiply,
  WeightedSum,
  DivideByRoot,
  Gate,
}

function evaluate(formula: Formula, x: v128, y: v128, a: v128, b: v128): v128 {
  if (formula === Formula.Tanh) return inline.always(tanh(x));
  if (formula === Formula.TanhGradient) return inline.always(tanhGradient(x, y));
  if (formula === Formula.Sigmoid) return inline.always(sigmoid(x));
  if (formula === Formula.SigmoidGradient) return inline.always(sigmoidGradient(x, y));
  if (formula === Formula.Multiply) return f32x4.mul(x, y);
  if (formula === Formula.Gate) return v128.andnot(y, f32x4.le(x, f32x4.splat(0)));
  if (formula === Formula.WeightedSum) return inline.always(weightedSum(a, x, b, y));
  return f32x4.div(x, f32x4.add(f32x4.sqrt(y), a));
}

/** out = formula(x, y, a, b). Inlined with a constant `formula`, it is a loop for that one alone. */
export function map(
  formula: Formula,
  x: NdArray,
  y: NdArray,
  a: v128,
  b: v128,
  out: NdArray,
): void {
  const columns = out.columns;
  const xStep = x.columnStep;
  const yStep = y.columnStep;
  const outStep = out.columnStep;
  const whole = xStep === 4 && yStep === 4 && outStep === 4 ? columns & ~7 : 0;
  for (let row = 0; row < out.rows; row++) {
    const xRow = x.data + row * x.rowStep;
    const yRow = y.data + row * y.rowStep;
    const outRow = out.data + row * out.rowStep;
    const end = outRow + 4 * whole;
    // Two vectors a turn share the work of finding their addresses.
    for (let xs = xRow, ys = yRow, to = outRow; to < end; xs += 32, ys += 32, to += 32) {
      const first = inline.always(evaluate(formula, v128.load(xs), v128.load(ys), a, b));
      const second = inline.always(evaluate(formula, v128.load(xs, 16), v128.load(ys, 16), a, b));
      v128.store(to, first);
      v128.store(to, second, 16);
    }
    for (let j = whole; j < columns; j += 4) {
      const xs = gather(xRow + j * xStep, xStep, columns - j);
      const ys = gather(yRow + j * yStep, yStep, columns - j);
      scatter(outRow + j * outStep, outStep, columns - j, evaluate(formula, xs, ys, a, b));
    }
  }
}

export function softmaxOfColumns(x: NdArray, out: NdArray): void {
  const rows = x.rows;
  const xRowStep = x.rowStep;
  const xStep = x.columnStep;
  const outRowStep = out.rowStep;
  const outStep = out.columnStep;
  for (let j = 0; j < x.columns; j += 4) {
    const count = x.columns - j;
    const source = x.data + j * xStep;
    const target = out.data + j * outStep;
    let largest = f32x4.splat(-Infinity);
    for (let i = 0; i < rows; i++) {
      largest = f32x4.pmax(largest, inline.always(gather(source + i * xRowStep, xStep, count)));
    }
    let sum = f32x4.splat(0);
    for (let i = 0; i < rows; i++) {
      const logits = inline.always(gather(source + i * xRowStep, xStep, count));
      const share = inline.always(expOfNegative(f32x4.sub(logits, largest)));
      inline.always(scatter(target + i * outRowStep, outStep, count, share));
      sum = f32x4.add(sum, share);
    }
    for (let i = 0; i < rows; i++) {
      const share = inline.always(gather(target + i * outRowStep, outStep, count));
      inline.always(scatter(target + i * outRowStep, outStep, count, f32x4.div(share, sum)));
    }
  }
}
