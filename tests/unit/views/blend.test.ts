import assert from "node:assert/strict";
import { test } from "node:test";
import { layBehind } from "../../../app/views/plane/blend";

const sheetOf = (width: number, bytes: number[]) => ({
  width,
  pixels: new Int32Array(Uint8Array.from(bytes).buffer),
});

test("a pixel behind another shows through as source-over says", () => {
  const [near, far] = [
    [255, 0, 90],
    [10, 255, 240],
  ];
  for (let front = 0; front <= 255; front += 15) {
    for (let back = 15; back <= 255; back += 15) {
      const sheet = sheetOf(1, [...near, front]);
      layBehind(sheet, sheetOf(1, [...far, back]), [0]);
      const through = back * (1 - front / 255);
      const alpha = front + through;
      const exact = [...near.map((c, i) => (c * front + far[i] * through) / alpha), alpha];
      const found = new Uint8Array(sheet.pixels.buffer);
      // A colour's error counts for as much as the pixel covers.
      for (const [i, value] of exact.entries()) {
        assert.ok((Math.abs(found[i] - value) * alpha) / 255 < 1.5, `${front} over ${back}`);
      }
    }
  }
});

test("a sprite keeps its shape at each corner, and the first copy stays on top", () => {
  const [a, b, c] = [-1, -2, -3]; // opaque
  const sheet = { width: 4, pixels: new Int32Array(12) };
  layBehind(sheet, { width: 2, pixels: Int32Array.of(a, 0, b, c) }, [0, 5]);
  assert.deepEqual([...sheet.pixels], [a, 0, 0, 0, b, c, 0, 0, 0, b, c, 0]);
});
