// Moves up to a vector's worth of floats, `step` bytes apart, in and out of a vector. Edges and
// strided arrays thus go through the same arithmetic as everything else, and give the same bits.

/** How many fit in a vector: four, or two of float64. */
export function lanesOf<T>(): i32 {
  return 16 / sizeof<T>();
}

export function gather<T = f32>(at: usize, step: i32, count: i32): v128 {
  if (step === sizeof<T>() && count >= lanesOf<T>()) return v128.load(at);
  let lanes = f32x4.splat(0);
  if (count > 0) lanes = v128.load_lane<T>(at, lanes, 0);
  if (count > 1) lanes = v128.load_lane<T>(at + step, lanes, 1);
  if (sizeof<T>() === 4) {
    if (count > 2) lanes = v128.load32_lane(at + 2 * step, lanes, 2);
    if (count > 3) lanes = v128.load32_lane(at + 3 * step, lanes, 3);
  }
  return lanes;
}

export function scatter<T = f32>(at: usize, step: i32, count: i32, lanes: v128): void {
  if (step === sizeof<T>() && count >= lanesOf<T>()) {
    v128.store(at, lanes);
    return;
  }
  if (count > 0) v128.store_lane<T>(at, lanes, 0);
  if (count > 1) v128.store_lane<T>(at + step, lanes, 1);
  if (sizeof<T>() === 4) {
    if (count > 2) v128.store32_lane(at + 2 * step, lanes, 2);
    if (count > 3) v128.store32_lane(at + 3 * step, lanes, 3);
  }
}

/** sum + x·y, rounded twice: a fused form would differ from one processor to the next. */
export function plusProduct<T = f32>(sum: v128, x: v128, y: v128): v128 {
  return v128.add<T>(sum, v128.mul<T>(x, y));
}
