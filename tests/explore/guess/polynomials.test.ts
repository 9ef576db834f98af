import { expect, test } from 'vitest';
import { guess } from '../../../src/explore/guess/guess.ts';
import { fitPolynomial } from '../../../src/explore/guess/polynomial.ts';
import { dice, first } from '../chance.ts';
import { mod, sequenceOf } from './sequences.ts';

const fit = (terms, offset?) => fitPolynomial(sequenceOf(terms, offset));

test('planted polynomials come back with their coefficients, their exceptions and their spare terms', () => {
  for (const roll of first(25, dice)) {
    const [period, degree, offset, start] = [roll(1, 4), roll(2, 3), roll(-5, 5), roll(0, 2)];
    // The leading coefficients differ, and only the first has the full degree for certain.
    const polynomials = first(period, (residue) => [
      ...first(residue === 0 ? degree : roll(0, degree), () => roll(-5, 5)),
      residue + 1,
    ]);
    const term = (n) => polynomials[mod(n, period)].reduceRight((sum, next) => sum * n + next);
    const exceptions = start === 0 ? [] : [{ index: offset + start - 1, value: 1000 }];
    const terms = first(44, (n) => (n === exceptions[0]?.index ? 1000 : term(n)), offset);
    expect(fit(terms, offset)).toEqual({
      formula: { kind: 'polynomial', period, polynomials, from: offset + start, exceptions },
      spare: 44 - start - period * (degree + 1),
    });
  }
});

test('the polynomial of a residue may be 0', () => {
  expect(guess(first(30, (n) => (n % 2) * n)).polynomials).toEqual([[0], [0, 1]]);
});

test('the degree is at most 20', () => {
  const power = (degree) => fit(first(44, (n) => BigInt(n) ** BigInt(degree)))?.formula.polynomials;
  expect([20, 21].map(power)).toEqual([[[...first(20, () => 0), 1]], undefined]);
});

test('the period is at most 60', () => {
  const periodOf = (period) => fit(first(250, (n) => n * (1 + (n % period)) ** 3))?.formula.period;
  expect([60, 61].map(periodOf)).toEqual([60, undefined]);
});

test.each([
  ['a cubic', (n) => n ** 3, 8],
  ['a quadratic after one exception', (n) => (n === 0 ? 5 : n * n), 12],
  ['a line after four exceptions', (n) => (n < 4 ? 50 : n), 18],
  ['two quadratics', (n) => (2 + 5 * (n % 2)) * n * n, 12],
  ['two quadratics after three exceptions', (n) => (n < 3 ? -7 - n : (2 + 5 * (n % 2)) * n * n), 18],
])('%s is confirmed by just so many terms', (_, term, fewest) => {
  const counts = [fewest - 1, fewest, fewest + 1];
  expect(counts.map((count) => fit(first(count, term)) !== undefined)).toEqual([false, true, true]);
});

test('a constant, a cycle and a cycle with a saltus are not judged again as polynomials', () => {
  for (const term of [() => 4, (n) => n % 3, (n) => n + 5 * (n % 3), (n) => (n === 0 ? 99 : n + 5 * (n % 3))]) {
    expect(fit(first(40, term))).toBeUndefined();
  }
});
