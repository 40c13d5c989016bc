// Reads the decimals that take one rounding: digits that float64 holds exactly, times or over a
// power of ten that it holds too (Clinger, 1990). The result is then the nearest float64.

import { NdArray } from "./ndarray";

const TOO_LONG: i64 = 1_000_000_000_000_000;
const LARGEST_POWER = 22;
const PLUS = 0x2b;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
const E = 0x65;
const LOWER_CASE = 0x20;

export function readDecimals(text: NdArray, out: NdArray): void {
  const step = text.columnStep;
  const outStep = out.columnStep;
  const count = out.columns;
  let at = text.data;
  // No scan can leave the text, as each stops at the zero byte that ends its last cell.
  let left = text.columns;
  while (left > 0 && load<u8>(at + (left - 1) * step)) left--;
  const end = at + left * step;
  for (let cell = 0; cell < count; cell++) {
    let value: f64 = NaN;
    if (at !== end) {
      const sign = load<u8>(at);
      at += select(step, 0, i32(sign === MINUS) | i32(sign === PLUS));
      let whole: i64 = 0;
      let digits = 0;
      let point = -1;
      for (; ; at += step) {
        const digit = u32(load<u8>(at)) - ZERO;
        if (digit < 10) {
          if (whole < TOO_LONG) whole = 10 * whole + digit;
          digits++;
        } else if (point < 0 && load<u8>(at) === POINT) point = digits;
        else break;
      }
      let power = point < 0 ? 0 : point - digits;
      if ((load<u8>(at) | LOWER_CASE) === E) {
        at += step;
        const direction = load<u8>(at);
        if (direction === MINUS || direction === PLUS) at += step;
        const first = at;
        let exponent = 0;
        for (; u32(load<u8>(at)) - ZERO < 10 && exponent < 100; at += step) {
          exponent = 10 * exponent + load<u8>(at) - ZERO;
        }
        if (at === first) digits = 0;
        power += direction === MINUS ? -exponent : exponent;
      }
      if (!load<u8>(at) && digits && whole < TOO_LONG && abs(power) <= LARGEST_POWER) {
        let scale: f64 = 1;
        for (let i = abs(power); i; i--) scale *= 10;
        value = power < 0 ? f64(whole) / scale : f64(whole) * scale;
        value = select(-value, value, sign === MINUS);
      }
      while (load<u8>(at)) at += step;
      at += step;
    }
    store<f64>(out.data + cell * outStep, value);
  }
}
