import { expect, test } from 'vitest';
import { guess } from '../../../src/explore/guess/guess.ts';
import { fitRecurrence } from '../../../src/explore/guess/recurrence.ts';
import { dice, first } from '../chance.ts';
import { sequenceOf } from './sequences.ts';

const fit = (terms) => fitRecurrence(sequenceOf(terms));

function continued(initial, coefficients, count) {
  const terms = initial.map(BigInt);
  while (terms.length < count)
    terms.push(coefficients.reduce((sum, weight, back) => sum + BigInt(weight) * terms.at(-1 - back), 0n));
  return terms;
}

test('a planted recurrence comes back with its coefficients, its first terms and its spare terms', () => {
  for (const roll of first(25, dice)) {
    const [order, offset] = [roll(1, 4), roll(-3, 3)];
    const coefficients = [...first(order - 1, () => roll(-2, 2)), 7];
    const initial = first(order + roll(0, 3), () => roll(100, 999));
    expect(guess(continued(initial, coefficients, 30), { offset })).toMatchObject({
      kind: 'recurrence',
      coefficients,
      initial,
      from: offset + initial.length,
      spare: 30 - initial.length - order,
    });
  }
});

test('the terms may start with zeros, and the coefficients may be fractions', () => {
  expect(guess(continued([0, 0, 1], [1, 1, 1], 20))).toMatchObject({ coefficients: [1, 1, 1], initial: [0, 0, 1] });
  expect(guess(first(8, (n) => `${2 ** n}/${3 ** n}`))).toMatchObject({ coefficients: ['2/3'], initial: [1] });
});

test.each([
  [[3, 10], [1, 1], 8],
  [[500, 71, 3, 10], [1, 1], 12],
  [[3, 10, 41], [2, 0, 5], 12],
])('after %j, half of the terms must be spare', (initial, coefficients, fewest) => {
  const spareOf = (count) => fit(continued(initial, coefficients, count))?.spare;
  expect([fewest - 1, fewest].map(spareOf)).toEqual([undefined, fewest / 2]);
});

test('there are at most 24 initial terms', () => {
  const fromOf = (count) =>
    fit(
      continued(
        first(count, (n) => 1 + (n ** 3 % 11)),
        [13],
        60,
      ),
    )?.formula.from;
  expect([24, 25].map(fromOf)).toEqual([24, undefined]);
});

test('terms that end in zeros have no recurrence', () => {
  expect(fit([3, 1, ...first(30, () => 0)])).toBeUndefined();
});

test('a cycle seen too few times is not offered as a recurrence, if it has at most three different steps', () => {
  const walk = (steps) => first(29, (n) => first(n, (i) => steps[i % steps.length]).reduce((a, b) => a + b, 0));
  const even = walk([1, 2, 1, 2, 2]);
  for (const terms of [even, [50, 90, ...even]]) {
    expect([fit(terms)?.formula.kind, guess(terms)]).toEqual(['recurrence', null]);
  }

  // Each of these is the negative of the one four before, so it has period 8.
  const [three, four] = [
    [1, 1, 1, 1],
    [1, 1, 1, 2],
  ].map((initial) => continued(initial, [0, 0, 0, -1], 23));
  expect([fit(three)?.formula.kind, guess(three)]).toEqual(['recurrence', null]);
  expect(guess(four)).toMatchObject({ coefficients: [0, 0, 0, -1] });
  const steps = continued([-1, 1, 2, 2], [0, 0, 0, -1], 23);
  expect(guess(steps)).toMatchObject({ coefficients: [0, 0, 0, -1] });
});
