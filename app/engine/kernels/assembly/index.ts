// Each exported function has the C signature of a METH_FASTCALL | METH_KEYWORDS builtin: Python
// calls it directly, with no JavaScript in between. py/unfold_lab/arithmetic.py says what each one
// computes.

import { readDecimals } from "./decimals";
import { Formula, map, softmaxOfColumns } from "./elementwise";
import { asDouble, errorOccurred, none, outName, raise, tupleItem, tupleSize } from "./host";
import {
  checkDecimals,
  checkElementwise,
  checkOutput,
  checkProduct,
  checkWarp,
  NdArray,
  Refusal,
} from "./ndarray";
import { product } from "./product";
import { fillUniform } from "./uniform";
import { warpImages } from "./warp";

/** How many arguments there are, or −1. Only the last, `out`, may come by name. */
function given(positional: i32, names: usize): i32 {
  if (!names) return positional;
  return tupleSize(names) === 1 && tupleItem(names, 0) === outName ? positional + 1 : -1;
}

function argument(args: usize, index: i32): NdArray {
  return changetype<NdArray>(load<usize>(args + 4 * index));
}

function double(args: usize, index: i32): f64 {
  return errorOccurred() ? 0 : asDouble(load<usize>(args + 4 * index));
}

function scalar(args: usize, index: i32): v128 {
  return f32x4.splat(f32(double(args, index)));
}

/** The arguments are (x), (x, y), (x, y, a) or (a, x, b, y), and then `out`. */
function elementwise(formula: Formula, arrays: i32, numbers: i32, args: usize, count: i32): usize {
  if (count !== arrays + numbers + 1) return raise(Refusal.Type);
  const paired = numbers === 2;
  const a = numbers > 0 ? scalar(args, paired ? 0 : 2) : f32x4.splat(0);
  const b = paired ? scalar(args, 2) : a;
  if (numbers > 0 && errorOccurred()) return 0;
  const x = argument(args, paired ? 1 : 0);
  const y = argument(args, paired ? 3 : arrays - 1);
  const out = argument(args, count - 1);
  const refusal = checkElementwise(x, out) || checkElementwise(y, out);
  if (refusal) return raise(refusal);
  inline.always(map(formula, x, y, a, b, out));
  return none;
}

export function tanh(_module: usize, args: usize, count: i32, names: usize): usize {
  return inline.always(elementwise(Formula.Tanh, 1, 0, args, given(count, names)));
}

export function tanh_gradient(_module: usize, args: usize, count: i32, names: usize): usize {
  return inline.always(elementwise(Formula.TanhGradient, 2, 0, args, given(count, names)));
}

export function sigmoid(_module: usize, args: usize, count: i32, names: usize): usize {
  return inline.always(elementwise(Formula.Sigmoid, 1, 0, args, given(count, names)));
}

export function sigmoid_gradient(_module: usize, args: usize, count: i32, names: usize): usize {
  return inline.always(elementwise(Formula.SigmoidGradient, 2, 0, args, given(count, names)));
}

export function relu(_module: usize, args: usize, count: i32, names: usize): usize {
  return inline.always(elementwise(Formula.Gate, 1, 0, args, given(count, names)));
}

export function multiply(_module: usize, args: usize, count: i32, names: usize): usize {
  return inline.always(elementwise(Formula.Multiply, 2, 0, args, given(count, names)));
}

export function weighted_sum(_module: usize, args: usize, count: i32, names: usize): usize {
  return inline.always(elementwise(Formula.WeightedSum, 2, 2, args, given(count, names)));
}

export function divide_by_root(_module: usize, args: usize, count: i32, names: usize): usize {
  return inline.always(elementwise(Formula.DivideByRoot, 2, 1, args, given(count, names)));
}

export function gate(_module: usize, args: usize, count: i32, names: usize): usize {
  return inline.always(elementwise(Formula.Gate, 2, 0, args, given(count, names)));
}

export function uniform(_module: usize, args: usize, count: i32, names: usize): usize {
  if (given(count, names) !== 4) return raise(Refusal.Type);
  const key = u32(double(args, 0));
  const counter = u32(double(args, 1));
  const low = scalar(args, 2);
  if (errorOccurred()) return 0;
  const out = argument(args, 3);
  const refusal = checkOutput(out);
  if (refusal) return raise(refusal);
  fillUniform(key, counter, low, out);
  return none;
}

export function warp(_module: usize, args: usize, count: i32, names: usize): usize {
  if (given(count, names) !== 3) return raise(Refusal.Type);
  const images = argument(args, 0);
  const maps = argument(args, 1);
  const out = argument(args, 2);
  const refusal = checkWarp(images, maps, out);
  if (refusal) return raise(refusal);
  warpImages(images, maps, out);
  return none;
}

export function short_decimals(_module: usize, args: usize, count: i32, names: usize): usize {
  if (given(count, names) !== 2) return raise(Refusal.Type);
  const text = argument(args, 0);
  const out = argument(args, 1);
  const refusal = checkDecimals(text, out);
  if (refusal) return raise(refusal);
  readDecimals(text, out);
  return none;
}

export function softmax(_module: usize, args: usize, count: i32, names: usize): usize {
  if (given(count, names) !== 2) return raise(Refusal.Type);
  const x = argument(args, 0);
  const out = argument(args, 1);
  const refusal = checkElementwise(x, out);
  if (refusal) return raise(refusal);
  if (x.ndim !== 2) return raise(Refusal.Shape);
  softmaxOfColumns(x, out);
  return none;
}

export function matmul(_module: usize, args: usize, count: i32, names: usize): usize {
  if (given(count, names) !== 3) return raise(Refusal.Type);
  const a = argument(args, 0);
  const b = argument(args, 1);
  const out = argument(args, 2);
  const refusal = checkProduct(a, b, out);
  if (refusal) return raise(refusal);
  product(a, b, out);
  return none;
}
