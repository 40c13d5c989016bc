/** Numbers as they are printed. An undefined one is a dash. */

type Maybe = number | null | undefined;

const DASH = "–";

export function withMinus(text: string): string {
  return text.replace(/-(?=\d)/g, "−");
}

/** Keeps "H = 32" on one line. Only short sides are joined, so that a phone can wrap the rest. */
export function withWholeEquations(text: string): string {
  return text.replace(/(?<!\S)(\S{1,10}) ([=<>≤≥≈]) (\S{1,10})(?!\S)/g, "$1\u00a0$2\u00a0$3");
}

export function percent(fraction: Maybe, digits = 1): string {
  // 201 of 400 is stored a hair under 50.25%, and must round up as 225 of 400 does.
  return fraction == null ? DASH : `${(100 * fraction + 1e-9).toFixed(digits)}%`;
}

export function decimal(value: Maybe, digits = 2): string {
  if (value == null || !Number.isFinite(value)) return DASH;
  const text = Math.abs(value) < 1e6 ? value.toFixed(digits) : value.toExponential(2);
  return withMinus(Number(text) === 0 ? (0).toFixed(digits) : text);
}

/** In six characters at most, however far a run has diverged: 0.693, 12.35, 1235, 1.2e11. */
export function loss(value: Maybe): string {
  if (value == null || !Number.isFinite(value) || value < 9.9995) return decimal(value, 3);
  const text = value < 9999.5 ? value.toPrecision(4) : value.toExponential(value < 9.95e99 ? 1 : 0);
  return text.replace("+", "");
}

/** For an axis: 1.5, 500, 2e11. */
export function roundNumber(value: number): string {
  return value < 1000 ? String(value) : value.toExponential().replace("+", "");
}
