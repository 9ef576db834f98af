import { readSequence } from '../../../src/explore/guess/sequence.ts';

export const sequenceOf = (terms, offset = 0) => readSequence(terms, offset);

export const mod = (value, modulus) => ((value % modulus) + modulus) % modulus;

/** ⌊(n + shift)·slope + halves / 2⌋, by bisection on squares. */
export function beattyAt({ slope, shift, halves }, n) {
  const [rational, multiple, radicand, denominator] = [
    slope.rational,
    slope.multiple,
    slope.radicand,
    slope.denominator,
  ].map(BigInt);
  const x = BigInt(n) + BigInt(shift);
  const right = 2n * x * multiple;
  function isAtMost(whole) {
    const left = (2n * whole - BigInt(halves)) * denominator - 2n * x * rational;
    const signedSquare = (value) => (value < 0n ? -1n : 1n) * value * value;
    return signedSquare(left) <= signedSquare(right) * radicand;
  }
  const reach = (x < 0n ? 1n - x : 1n + x) * 1000n;
  let [low, high] = [-reach, reach];
  while (high - low > 1n) {
    const middle = (low + high) / 2n;
    if (isAtMost(middle)) low = middle;
    else high = middle;
  }
  return low;
}
