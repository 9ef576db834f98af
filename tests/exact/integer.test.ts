import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { gcd } from '../../src/exact/gcd.ts';
import { bigGcd, modulo, overCommonDenominator, ratio, squareRoot } from '../../src/exact/integer.ts';

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const PAIRS = range(-12, 12).flatMap((a) => range(-12, 12).map((b) => [a, b]));

test('a gcd is the greatest number that divides both, and 0 for two zeros', () => {
  const greatest = PAIRS.map(([a, b]) => (a || b ? range(1, 12).findLast((d) => a % d === 0 && b % d === 0) : 0));
  expect(PAIRS.map(([a, b]) => gcd(a, b))).toEqual(greatest);
  expect(PAIRS.map(([a, b]) => bigGcd(BigInt(a), BigInt(b)))).toEqual(greatest.map(BigInt));
});

test('a residue lies from 0 up to the modulus, for negative numbers too', () => {
  const pairs = PAIRS.filter(([, m]) => m > 0);
  expect(pairs.map(([a, m]) => modulo(a, m))).toEqual(pairs.map(([a, m]) => a - m * Math.floor(a / m)));
});

test('a ratio has the one spelling of a rational', () => {
  expect([ratio(6n, 3n), ratio(2n, -4n), ratio(0n, -4n), ratio(2n ** 54n, 2n)]).toEqual([
    2,
    '-1/2',
    0,
    '9007199254740992',
  ]);
});

test.each([
  [[], [], 1n],
  [['1/4', '-5/6', '2', '0'], [3n, -10n, 24n, 0n], 12n],
  [['-1/2', '3/2'], [-1n, 3n], 2n],
])('%j go over their least common denominator', (texts, numerators, denominator) => {
  expect(overCommonDenominator(texts.map((text) => new Fraction(text)))).toEqual({ numerators, denominator });
});

test('a square root is rounded down, also where the float is too high or too low', () => {
  const roots = [1n, 2n, 3n, 10n, 2n ** 27n, 2n ** 53n + 1n, 2n ** 58n + 7n, 2n ** 58n - 7n, 3n ** 37n];
  expect(squareRoot(0n)).toBe(0n);
  for (const r of roots) expect([r * r - 1n, r * r, r * r + 2n * r].map(squareRoot)).toEqual([r - 1n, r, r]);
});
