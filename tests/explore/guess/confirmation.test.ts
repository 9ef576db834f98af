import { expect, test } from 'vitest';
import { hasSettled, isConfirmed, surprise } from '../../../src/explore/guess/confirmation.ts';
import { dice, first } from '../chance.ts';
import { sequenceOf } from './sequences.ts';

const steps = (values) => values.slice(1).map((value, place) => value - values[place]);

/** Each value is as likely as it is frequent among the others, and one that comes once counts as a quarter. */
function bitsIn(values, count) {
  const chanceOf = (value) => (values.filter((other) => other === value).length - 1 || 1 / 4) / values.length;
  return -Math.log2(values.slice(-count).reduce((product, value) => product * chanceOf(value), 1));
}

test('surprise is the least of that in the terms, their differences and their second differences', () => {
  for (const roll of first(40, dice)) {
    let values = [0, 1, 0, 3, ...first(12, () => roll(0, 2))];
    for (let sums = roll(0, 3); sums > 0; sums--)
      values = values.map((_, end) => values.slice(0, end + 1).reduce((a, b) => a + b));
    const count = roll(1, 12);
    const least = Math.min(...[values, steps(values), steps(steps(values))].map((each) => bitsIn(each, count)));
    expect(surprise(values.map(BigInt), count)).toBeCloseTo(least, 9);
  }
});

test('differences that are all the same are left out', () => {
  expect(surprise([5n, 5n, 5n, 5n], 2)).toBe(Infinity);
  expect(surprise([1n, 2n, 3n, 4n], 2)).toBe(8);
});

test('a pattern is confirmed by as many terms as it needs, with 8 bits and 2 more for each doubling of its size', () => {
  const met = new Set();
  for (const roll of first(300, dice)) {
    const most = [1, 2, 1000][roll(0, 2)];
    const [terms, start, parameters] = [first(roll(10, 24), () => BigInt(roll(0, most))), roll(0, 3), roll(1, 6)];
    const spare = terms.length - start - parameters;
    const [isHalf, isUnlikely] = [
      2 * spare >= terms.length,
      2 ** surprise(terms, spare) >= 256 * (parameters * (start + 1)) ** 2,
    ];
    expect(isConfirmed(sequenceOf(terms), start, parameters)).toBe(isHalf && isUnlikely);
    met.add(`${isHalf} ${isUnlikely}`);
  }
  expect(met.size).toBe(4);
});

test.each([
  ['no start: half are spare', 0, 3, 0, 6],
  ['a start of 1: eight are spare', 1, 1, 1, 10],
  ['a start of 2: eight are spare', 2, 1, 2, 11],
  ['a start of 2: half are spare', 2, 9, 1, 22],
  ['a longer start: two thirds are spare', 3, 8, 3, 33],
  ['the same with many exceptions', 10, 1, 10, 33],
  ['two exceptions fall in the first 1/16', 3, 1, 2, 48],
  ['one exception falls in the first 1/256', 4, 1, 1, 1024],
])('a polynomial has settled, with %s', (_, start, parameters, exceptions, fewest) => {
  const lengths = [fewest - 1, fewest, fewest + 1];
  expect(lengths.map((length) => hasSettled(length, start, parameters, exceptions))).toEqual([false, true, true]);
});
