// Quotients of integers past 2^53 are right or refused. The oracle is fraction.js, or Pascal's triangle in bigints.
import Fraction from 'fraction.js';
import { afterEach, expect, test } from 'vitest';
import { noteOf } from '../../src/exact/rounding.ts';
import { forgetLargeNumbers, roundedAt } from '../exact/ledger.ts';
import { outcomeOf, runGuarded, runPlain } from './guarded.ts';

afterEach(forgetLargeNumbers);

const ROUNDED = roundedAt('claims.ts:1');

const TRIANGLE = [[1n]];
while (TRIANGLE.length <= 56) TRIANGLE.push([...TRIANGLE.at(-1), 0n].map((x, k, row) => x + (row[k - 1] ?? 0n)));

test.each([
  'fact(n) / (fact(k) * fact(n - k))',
  'Math.round(fact(n) / (fact(k) * fact(n - k)))',
  'Math.floor(fact(n) / (fact(k) * fact(n - k)))',
])('%s is refused just where JavaScript gets it wrong', (expression) => {
  const code = `const fact = (k) => (k === 0 ? 1 : k * fact(k - 1)); return (n, k) => ${expression}`;
  const [guarded, plain] = [runGuarded(code), runPlain(code)];
  const pairs = [20, 23, 30, 55].flatMap((n) => TRIANGLE[n].map((_, k) => [n, k]));
  const expected = pairs.map(([n, k]) => (plain(n, k) === Number(TRIANGLE[n][k]) ? plain(n, k) : ROUNDED));
  expect(expected).toContain(ROUNDED);
  expect(pairs.map(([n, k]) => (forgetLargeNumbers(), outcomeOf(() => guarded(n, k))))).toEqual(expected);
});

test.each([
  ['floor', (x) => x.floor()],
  ['ceil', (x) => x.ceil()],
  ['trunc', (x) => (x.s < 0n ? x.ceil() : x.floor())],
  ['round', (x) => x.add(1, 2).floor()],
])('Math.%s of a quotient is a division of integers', (name, round) => {
  const quotient = runGuarded(`return (a, b) => Math.${name}(Number(a) / b)`);
  const refusals = new Set();
  for (const [sign, power] of [1, -1].flatMap((sign) => [54, 60].map((power) => [sign, power]))) {
    for (const [rest, b] of [-3, 0, 1, 4].flatMap((rest) => [7, -7, 8, -8, 2 ** 30].map((b) => [rest, b]))) {
      const a = BigInt(sign) * 2n ** BigInt(power) + BigInt(rest);
      const { s, n } = round(new Fraction(a, BigInt(b)));
      const float = Math[name](Number(a) / b);
      forgetLargeNumbers();
      const outcome = outcomeOf(() => quotient(a, b));
      refusals.add(outcome === ROUNDED);
      if (Number.isSafeInteger(float)) expect(outcome).toBe(BigInt(float) === s * n ? float : ROUNDED);
      else expect(noteOf(outcome).meanings).toContain(s * n);
    }
  }
  expect(refusals.size).toBe(2);
});
