import assert from "node:assert/strict";
import { test } from "node:test";
import { decimal, percent, withWholeEquations } from "../../../app/views/numbers";

test("every share of 400 rows that ends in a half rounds up", () => {
  for (let right = 1; right < 400; right += 2) {
    assert.equal(percent(right / 400), `${((right * 25 + 5) / 100).toFixed(1)}%`);
  }
});

test("a number has a true minus, no negative zero, and a dash if it is undefined", () => {
  const printed = [-1.5, -0.001, -2e7, Number.NaN, null].map((value) => decimal(value));
  assert.deepEqual(printed, ["−1.50", "0.00", "−2.00e+7", "–", "–"]);
});

test("a short equation cannot break across lines, and a long chain still can", () => {
  const joined = (text: string) => withWholeEquations(text).replaceAll("\u00a0", "~");
  assert.equal(joined("At H = 32, z ≥ 0"), "At H~=~32, z~≥~0");
  assert.equal(joined("H = 32개를 거쳐"), "H~=~32개를 거쳐");
  assert.equal(joined("a = b = c = d"), "a~=~b = c~=~d");
  assert.equal(joined("z = tanh(W₂tanh(W₁x))"), "z = tanh(W₂tanh(W₁x))");
});
