const TICKS = 4;

/** A few round values that take in `low` and `high`. */
export function ticksFor(low: number, high: number, whole: boolean): number[] {
  const rough = Math.max((high - low || Math.abs(high) / 20 || 1) / TICKS, whole ? 1 : 0.001);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const [first, last] = [Math.floor(low / step + 1e-9), Math.ceil(high / step - 1e-9)];
  const start = first === last ? first - 1 : first;
  return Array.from({ length: last - start + 1 }, (_, n) => (start + n) * step);
}
