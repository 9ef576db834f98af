// Roots and logarithms of large integers that are rounded or tested for being whole. A float has too few digits for that:
// Math.log2(2 ** 49 - 1) is 49. So the answer is worked out again in bigints.
import { isLarge, noteOf, noteResult, roundingError } from '../exact/rounding.ts';
import { printOperand, slip, TESTED_WHOLE, TO_INTEGER } from './values.ts';

/** Each function of `Math`, with its inverse on integers. */
const INVERSES: Readonly<Record<string, (k: bigint) => bigint>> = {
  sqrt: (k) => k * k,
  cbrt: (k) => k * k * k,
  log2: (k) => 2n ** k,
  log10: (k) => 10n ** k,
};

export const ROOTS: readonly string[] = Object.keys(INVERSES);

/** Up to here, each of them is an integer just when it should be. */
export const LARGEST_SOUND_ARGUMENT: number = 2 ** 40;

/** The greatest k ≥ 0 whose inverse is at most x. */
function floorOf(inverse: (k: bigint) => bigint, x: bigint): bigint {
  let [low, high] = [0n, 1n];
  while (inverse(high) <= x) [low, high] = [high, 2n * high];
  while (high - low > 1n) {
    const middle = (low + high) / 2n;
    if (inverse(middle) <= x) low = middle;
    else high = middle;
  }
  return low;
}

export function checkRoot(result: number, argument: number, name: string, place: string, flags: number): void {
  const note = noteOf(argument);
  if (note === undefined && !(Number.isSafeInteger(argument) && Number.isInteger(result))) return;
  const meanings = note?.meanings ?? [BigInt(argument)];
  if (meanings === 'unknown') throw roundingError(note?.place ?? place);
  const inverse = INVERSES[name]!;
  const exact = meanings.map((x) => {
    const floor = floorOf(inverse, x);
    return { floor, ceil: inverse(floor) === x ? floor : floor + 1n };
  });
  const fault = (): TypeError =>
    slip(place, `Math.${name}(${printOperand(argument)})`, 'A float has too few digits for that. Use bigints.');
  if (flags & TESTED_WHOLE && exact.some(({ floor, ceil }) => (floor === ceil) !== Number.isInteger(result))) {
    throw fault();
  }
  for (const way of ['floor', 'trunc', 'ceil'] as const) {
    if (!(flags & TO_INTEGER[way])) continue;
    const integers = exact.map(({ floor, ceil }) => (way === 'ceil' ? ceil : floor));
    if (isLarge(result)) noteResult(result, integers, note?.place ?? place);
    else if (integers.some((k) => k !== BigInt(Math[way](result)))) throw fault();
  }
}
